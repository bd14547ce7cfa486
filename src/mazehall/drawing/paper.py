"""A game on paper, as plain data. Lengths are in millimetres, and sizes of type in points.

A game's `print_kit.py` has `kit(content, options, say)`, which returns a `Kit`.
`mazehall.printing` lays it out.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from mazehall.drawing.art import at, box, icon, path
from mazehall.drawing.theme import INK
from mazehall.language import Text, in_language, translate

#: The largest piece that fits within a printer's margins on both A4 and Letter.
WIDEST, TALLEST = 190, 254
WHITE, SOFT = "#ffffff", "#685e58"
Size = tuple[float, float]
CARD: Size = (60, 84)
SMALL_CARD: Size = (46, 63)
STANDEE: Size = (20, 62)


class Say(Struct, frozen=True):
    """Gives the sentence for a key in one language."""

    language: str

    def __call__(self, key: str, /, **values: Any) -> str:
        return translate(key, self.language, **values)

    def own(self, text: Text | dict[str, str]) -> str:
        """A card's own text, which it holds in each language."""
        return in_language(text, self.language)

    def section(self, heading: str, *keys: str, **values: Any) -> Section:
        lines = [line for key in keys for line in self(key, **values).splitlines()]
        return Section(self(heading), [Rule(line) for line in lines])


class Words(Struct, frozen=True):
    """A paragraph."""

    text: str
    size: float = 9
    bold: bool = False
    colour: str = INK
    #: Set on each line when a paragraph is wrapped, since a line may begin with a foreign word.
    right_to_left: bool = False


class TextBox(Struct, frozen=True):
    """Paragraphs that shrink together until they fit."""

    x: float
    y: float
    width: float
    height: float
    paragraphs: Sequence[Words]
    align: Literal["centre", "left"] = "centre"
    from_top: bool = False


class Face(Struct, frozen=True):
    """`art` is SVG shapes from `drawing.art`, without text, and with 0, 0 at the top left corner."""

    art: str = ""
    texts: Sequence[TextBox] = ()
    #: On a back, this colour bleeds past the cut.
    ground: str = WHITE


class Piece(Struct, frozen=True):
    front: Face
    back: Face | None = None
    count: int = 1


class Component(Struct, frozen=True):
    """Pieces of one size, which make one line in the list of components."""

    name: str
    size: Size
    pieces: Sequence[Piece]

    @property
    def count(self) -> int:
        return sum(piece.count for piece in self.pieces)


class Rule(Struct, frozen=True):
    """A paragraph of the rules sheet. `sign` is a picture for it, 10 across and centred on 0, 0."""

    text: str
    name: str = ""
    sign: str = ""


class Section(Struct, frozen=True):
    heading: str
    rules: Sequence[Rule]


class Kit(Struct, frozen=True):
    colour: str
    #: What players must find for themselves.
    bring: str
    sections: Sequence[Section]
    components: Sequence[Component]


def caption(x: float, y: float, width: float, text: object, size: float, colour: str = INK) -> TextBox:
    """A few bold words, centred on x, y."""
    height = size * 0.5
    return TextBox(x - width / 2, y - height / 2, width, height, [Words(str(text), size, True, colour)])


def tint(colour: str, strength: float = 0.12) -> str:
    """A pale shade, which takes little ink."""
    return "#" + bytes(round(255 - (255 - part) * strength) for part in bytes.fromhex(colour[1:])).hex()


def frame(size: Size, colour: str, fill: str = "none") -> str:
    """A border that keeps clear of the cut."""
    return box(2.5, 2.5, size[0] - 5, size[1] - 5, fill, rx=2.5, stroke=colour, stroke_width=0.5)


def card_back(size: Size, name: str, sign: str, colour: str) -> Face:
    """It has no border, which would show up a printer's slip between the two sides."""
    x, y, radius = size[0] / 2, size[1] / 2 - 4, min(size) * 0.27
    lozenge = path("M0-1.3 1.3 0 0 1.3-1.3 0z", WHITE, stroke=tint(colour, 0.6), stroke_width=0.03)
    art = at(x, y, at(0, 0, lozenge, scale=radius), icon(sign, radius * 1.2, colour))
    return Face(art, [caption(x, y + radius * 1.3 + 5, size[0] - 10, name, 12, colour)], tint(colour))


def standee(figure: str, colour: str) -> Piece:
    """A strip that folds into a tent, with `figure` (18 across, centred on 0, 0) on both sides."""
    feet = box(0, 0, 20, 9, tint(colour, 0.45)) + box(0, 53, 20, 9, tint(colour, 0.45))
    folds = path("M0 9h20M0 31h20M0 53h20", stroke=SOFT, stroke_width=0.2, stroke_dasharray="1 1")
    return Piece(Face(feet + folds + at(10, 20, figure, turn=180) + at(10, 42, figure)))


def board_halves(name: str, whole: Face) -> Component:
    """A square board, `TALLEST` across, as two halves to join. No text may lie across the join."""
    half = TALLEST / 2
    pieces = []
    for left in (0, half):
        texts = [replace(text, x=text.x - left) for text in whole.texts if left <= text.x < left + half]
        pieces.append(Piece(Face(at(-left, 0, whole.art), texts, whole.ground)))
    return Component(name, (half, TALLEST), pieces)
