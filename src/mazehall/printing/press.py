"""A document that draws the faces of pieces: their shapes, and text that shrinks to fit."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from mazehall.drawing.art import box
from mazehall.drawing.paper import Face, Size, TextBox, Words
from mazehall.printing.document import Document
from mazehall.printing.shapes import shapes_of
from mazehall.printing.typesetter import POINT

PAPERS: dict[str, Size] = {"a4": (210, 297), "letter": (215.9, 279.4)}
LEADING, PARAGRAPH_GAP = 1.25, 0.45
#: A line's words, and how far its top lies below the first line's.
Line = tuple[Words, float]


class Press(Document):
    def __init__(self, title: str, language: str, paper: str, fonts: Sequence[Path] = ()) -> None:
        super().__init__(title, language, fonts)
        self.paper = PAPERS[paper]
        self.set_auto_page_break(False)

    def new_page(self) -> None:
        self.add_page(format=self.paper)

    def draw(self, art: str, x: float = 0, y: float = 0, scale: float = 1, clip: Size | None = None) -> None:
        unit = self.k * scale
        self._out(f"q {unit:.5f} 0 0 {-unit:.5f} {x * self.k:.3f} {(self.h - y) * self.k:.3f} cm")
        if clip:
            self._out(f"0 0 {clip[0]} {clip[1]} re W n")
        for shape in shapes_of(art):
            if shape.fill_opacity == shape.stroke_opacity == 1:
                self._out(shape.operators)
                continue
            with self.local_context(fill_opacity=shape.fill_opacity, stroke_opacity=shape.stroke_opacity):
                self._out(shape.operators)
        self._out("Q")

    def face(self, face: Face, size: Size, x: float, y: float, scale: float = 1) -> None:
        # Even a white ground is painted, to cover the cut marks of its neighbours.
        self.draw(box(0, 0, *size, face.ground) + face.art, x, y, scale, clip=size)
        for text in face.texts:
            self.text_box(text, x, y, scale)

    def text_box(self, text: TextBox, x: float = 0, y: float = 0, scale: float = 1) -> None:
        lines, height = self.fitted(text)
        top = text.y + (0 if text.from_top else (text.height - height) / 2)
        for words, down in lines:
            spare = text.width - self.width_of(words.text, words.bold) * words.size
            left = text.x + (spare / 2 if text.align == "centre" else spare if words.right_to_left else 0)
            self.write_line(words, x + left * scale, y + (top + down) * scale, scale)

    def fitted(self, text: TextBox) -> tuple[list[Line], float]:
        """The lines at the largest size that fits, and their height. Only a very long word is split."""
        shrink = 1.0
        while True:
            lines: list[Line] = []
            down = gap = 0.0
            whole_words = True
            for given in text.paragraphs:
                size = given.size * shrink
                words = Words(given.text, size, given.bold, given.colour)
                whole_words &= all(
                    self.width_of(w.rstrip(" "), words.bold) * size <= text.width for w in self.split(words)
                )
                for line in self.wrapped(words, text.width):
                    lines.append((line, down + gap))
                    down, gap = down + gap + size * POINT * LEADING, 0
                gap = size * POINT * PARAGRAPH_GAP if lines else 0
            if down <= text.height and (whole_words or shrink < 0.7):
                return lines, down
            shrink *= min(0.96, (text.height / down) ** 0.4)
