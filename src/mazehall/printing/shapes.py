"""The SVG of `engine.art` as PDF drawing operators.

fpdf2 can draw SVG, but too slowly for a set with hundreds of pictures, and it cannot reuse one.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from math import radians
from xml.etree.ElementTree import Element, fromstring

from fontTools.misc.transform import Identity  # type: ignore[import-untyped]
from fontTools.pens.recordingPen import RecordingPen  # type: ignore[import-untyped]
from fontTools.svgLib.path import PathBuilder, parse_path  # type: ignore[import-untyped]
from msgspec import Struct

_OPERATORS = {"moveTo": "m", "lineTo": "l", "curveTo": "c", "closePath": "h", "endPath": ""}


class Shape(Struct, frozen=True):
    operators: str
    fill_opacity: float
    stroke_opacity: float


@lru_cache(maxsize=256)
def shapes_of(art: str) -> list[Shape]:
    return list(_shapes(fromstring(f"<g>{art}</g>"), {}, "", 1))


def rgb(colour: str) -> tuple[int, int, int]:
    red, green, blue = bytes.fromhex(colour[1:])
    return red, green, blue


def _shapes(element: Element, inherited: Mapping[str, str], place: str, opacity: float) -> Iterator[Shape]:
    style = {**inherited, **element.attrib}
    place += _matrix(element.get("transform", ""))
    opacity *= float(element.get("opacity", 1))
    if element.tag == "g":
        for child in element:
            yield from _shapes(child, style, place, opacity)
        return
    pen, paint = _paints(style)
    yield Shape(
        f"q {place}{pen} {_outline(_path_of(element))} {paint} Q",
        opacity * float(style.get("fill-opacity", 1)),
        opacity * float(style.get("stroke-opacity", 1)),
    )


def _matrix(transform: str) -> str:
    matrix = Identity
    for name, given in re.findall(r"(\w+)\(([^)]*)\)", transform):
        numbers = [float(number) for number in given.split()]
        matrix = getattr(matrix, name)(*(map(radians, numbers) if name == "rotate" else numbers))
    return " ".join(f"{number:.5f}" for number in matrix) + " cm " if transform else ""


def _paints(style: Mapping[str, str]) -> tuple[str, str]:
    """The operators that set the colours and the pen, and the one that then paints."""
    fill, stroke = style.get("fill", "none"), style.get("stroke", "none")
    pen = [
        " ".join(f"{part / 255:.3f}" for part in rgb(colour)) + operator
        for colour, operator in ((fill, " rg"), (stroke, " RG"))
        if colour != "none"
    ]
    if stroke == "none":
        return " ".join(pen), "n" if fill == "none" else "f"
    cap, join = (int(style.get(name) == "round") for name in ("stroke-linecap", "stroke-linejoin"))
    pen.append(f"{style.get('stroke-width', 1)} w {cap} J {join} j [{style.get('stroke-dasharray', '')}] 0 d")
    return " ".join(pen), "S" if fill == "none" else "B"


def _path_of(element: Element) -> str:
    if element.tag == "path":
        return element.attrib["d"]
    builder = PathBuilder()
    if not builder.add_path_from_element(element):
        raise NotImplementedError(f"<{element.tag}> cannot be printed as a shape.")
    return str(builder.paths[0])


@lru_cache(maxsize=1024)
def _outline(data: str) -> str:
    pen = RecordingPen()
    parse_path(data, pen)
    steps, here = [], (0.0, 0.0)
    for verb, points in pen.value:
        if verb == "qCurveTo":
            (x, y), end = points
            verb, points = "curveTo", [*(((a + 2 * x) / 3, (b + 2 * y) / 3) for a, b in (here, end)), end]
        steps += [*(f"{x:.2f} {y:.2f}" for x, y in points), _OPERATORS[verb]]
        here = points[-1] if points else here
    return " ".join(steps)
