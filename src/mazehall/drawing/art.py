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

from mazehall.drawing.theme import INK, SEAT_COLOURS, SHAPES

PAGE = Path(__file__).parent.parent / "page"
FONT = "Nunito, 'DejaVu Sans', Verdana, sans-serif"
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
