"""Small SVG parts for pictures of a view.

They use plain attributes only, with no ids or style sheets, so that any number of pictures can share a
notebook and any renderer can draw them.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from html import escape
from pathlib import Path

import msgspec

PAGE = Path(__file__).parent.parent / "page"
FONT = "Nunito, 'DejaVu Sans', Verdana, sans-serif"
INK, PAPER, GOLD = "#24160c", "#fbf3df", "#ffdf4d"
#: About 20 across and centred on 0, 0, so that no colour stands alone. In the order of the seats.
SHAPES = {
    "circle": "M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0",
    "square": "M-7-7h14v14h-14z",
    "triangle": "M0-9.5 9.5 7h-19z",
    "diamond": "M0-10 9 0 0 10-9 0z",
    "star": "M0-10 3-3.5 10-3 4.6 2 6.2 9 0 5.3-6.2 9-4.6 2-10-3-3-3.5z",
    "moon": "M3-9a9.3 9.3 0 1 0 6 13A8 8 0 0 1 3-9",
    "cross": "M-3-9h6v6h6v6h-6v6h-6v-6h-6v-6h6z",
    "heart": "M0 9C-16-2-6-14 0-5 6-14 16-2 0 9",
    "hexagon": "M0-9.5 8.2-4.7v9.4L0 9.5l-8.2-4.8v-9.4z",
    "drop": "M0-10C12 3 6 9 0 9S-12 3 0-10",
    "bolt": "M3-10-7 2h6l-2 8L7-2H1z",
    "bowtie": "M-9-8 0-2l9-6V8L0 2l-9 6z",
}
#: White reads on each of these.
SEAT_COLOURS = (
    *("#c9302c", "#1f66c9", "#1d7d42", "#8140b8", "#a85a00", "#0b7a85"),
    *("#bd2c7d", "#5d6b12", "#4a4fb5", "#7a5235", "#52616e", "#8f1f3f"),
)
#: A colour and the path of its shape.
Livery = tuple[str, str]
Value = str | float | None


def seat_livery(seat: int) -> Livery:
    return SEAT_COLOURS[seat % 12], [*SHAPES.values()][seat % 12]


def tag(name: str, /, *children: str, **attributes: Value) -> str:
    """An element. `stroke_width=2` becomes `stroke-width="2"`, and None leaves an attribute out."""
    written = "".join(
        f' {key.replace("_", "-")}="{escape(value) if isinstance(value, str) else round(value, 4)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def at(x: float, y: float, /, *children: str, scale: float = 1, turn: float = 0, **attributes: Value) -> str:
    """Moves what is drawn round 0, 0 to x, y."""
    transform = f"translate({x:.5g} {y:.5g})"
    transform += (f" rotate({turn:.5g})" if turn else "") + (f" scale({scale:.5g})" if scale != 1 else "")
    return tag("g", *children, transform=transform, **attributes)


def path(d: str, fill: str = "none", **attributes: Value) -> str:
    return tag("path", d=d, fill=fill, **attributes)


def disc(radius: float, fill: str = "none", **attributes: Value) -> str:
    return tag("circle", r=radius, fill=fill, **attributes)


def box(x: float, y: float, width: float, height: float, fill: str = "none", **attributes: Value) -> str:
    return tag("rect", x=x, y=y, width=width, height=height, fill=fill, **attributes)


def printable(words: object) -> str:
    """Without the control characters that would break XML or steer a terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in str(words))


def label(
    words: object,
    x: float,
    y: float,
    size: float,
    fill: str = INK,
    anchor: str = "start",
    bold: bool = False,
) -> str:
    """One line of text. The words may come from a user's cards: they stay text."""
    safe, weight = escape(printable(words)), "bold" if bold else None
    return tag("text", safe, x=x, y=y, font_size=size, fill=fill, text_anchor=anchor, font_weight=weight)


@cache
def icons() -> dict[str, str]:
    """Path data on a 512 grid for every name in any `icons.txt`. Empty until the page has been built."""
    try:
        return msgspec.json.decode((PAGE / "icons.json").read_bytes(), type=dict[str, str])
    except OSError:
        return {}


def icon(name: str, size: float, fill: str) -> str:
    """An icon centred on 0, 0, or a plain shape in its place."""
    if outline := icons().get(name):
        return at(-size / 2, -size / 2, path(outline, fill), scale=size / 512)
    return at(0, 0, path([*SHAPES.values()][sum(name.encode()) % len(SHAPES)], fill), scale=size / 26)


def badge(livery: Livery, radius: float = 15) -> str:
    colour, shape = livery
    face = disc(15, colour, stroke="#ffffff", stroke_width=1.5)
    return at(0, 0, face, at(0, 0, path(shape, "#ffffff"), scale=0.85), scale=radius / 15)


def picture(width: float, height: float, parts: Iterable[str], title: str, scale: float = 1) -> str:
    """A whole SVG document, shown at `scale` pixels to a unit."""
    return tag(
        "svg",
        tag("title", escape(title)),
        *parts,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width:.5g} {height:.5g}",
        width=round(width * scale),
        height=round(height * scale),
        font_family=FONT,
        role="img",
    )
