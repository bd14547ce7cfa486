"""A view of Skilltree as text and as SVG."""

from __future__ import annotations

from collections.abc import Iterator
from math import cos, radians, sin

from mazehall.drawing.art import (
    INK,
    PAPER,
    at,
    badge,
    box,
    disc,
    icon,
    label,
    path,
    picture,
    printable,
    seat_livery,
)
from mazehall.engine import Json
from mazehall.games.skilltree import board

SIDE, PANEL = 1000, 440
_RING, _LOOP = 240, 160
#: How many degrees round its loop a homeland's nearest spaces lie from the gate, to keep clear of the ring.
_GAP = 58
#: The icon and colour of each marker, and of each homeland.
MARKERS = {
    "lp3": ("hearts", "#cf3341"),
    "lp5": ("hearts", "#a81c2b"),
    "mp3": ("round-star", "#b57a00"),
    "mp5": ("round-star", "#966300"),
    "cool": ("sands-of-time", "#2672bd"),
    "quest": ("scroll-unfurled", "#7544ad"),
    "monster": ("daemon-skull", "#35292b"),
    "chest": ("locked-chest", "#1d7d5c"),
    "castle": ("castle", "#5c5148"),
}
LANDS = (
    ("sand-snake", "#e3c07b"),
    ("golem-head", "#8f8aa8"),
    ("cricket", "#c08e72"),
    ("deer-head", "#7fae6b"),
)


def text(view: Json) -> str:
    def spaces(first: int, count: int) -> str:
        return " ".join(f"{space:>2} {_occupied(view, space):<11}" for space in range(first, first + count))

    lines = [f"{'' if first else 'ring':<10}{spaces(first, 4)}" for first in range(0, board.RING, 4)]
    for land, name in enumerate(board.HOMELANDS):
        lines += [
            f"{name:<10}{spaces(board.castle(land), 4)}",
            f"{'':<10}{spaces(board.castle(land) + 4, 4)}",
        ]
    for number, hero in enumerate(view["heroes"]):
        lines.append(
            f"Hero {number}: {_title(hero)}, {hero['lp']} LP, {hero['mp']} MP, {_belongings(view, hero)}"
        )
    return "\n".join(printable(line).rstrip() for line in [*lines, *_scene(view)])


def svg(view: Json) -> str:
    parts = [
        box(0, 0, SIDE + PANEL, SIDE, PAPER, rx=32),
        at(SIDE / 2, SIDE / 2, realm(view["board"]), *_figures(view)),
        *(at(SIDE + 24, 24 + 182 * number, *_sheet(view, number)) for number in range(len(view["heroes"]))),
    ]
    top = 60 + 182 * len(view["heroes"])
    parts += [label(f"{line:.40}", SIDE + 28, top + 34 * row, 21) for row, line in enumerate(_scene(view))]
    return picture(SIDE + PANEL, SIDE, parts, "Skilltree", scale=0.55)


def realm(markers: list[str]) -> str:
    """The board, 1000 across and centred on 0, 0."""
    parts = [box(-500, -500, SIDE, SIDE, "#3a2f28", rx=32)]
    for land, (tribe, colour) in enumerate(LANDS):
        parts.append(at(0, 0, box(-488, -488, 484, 484, colour, rx=24), turn=90 * land))
        road = disc(_LOOP, stroke=PAPER, stroke_width=26)
        parts.append(at(*_centre(land), road, at(0, 0, icon(tribe, 130, INK), opacity=0.35)))
    parts.append(disc(_RING, "#4f7f8c", stroke=PAPER, stroke_width=26))
    parts.append(at(0, 0, icon("magic-swirl", 220, PAPER), opacity=0.3))
    parts += [at(*point_of(space), marker(name)) for space, name in enumerate(markers)]
    return "".join(parts)


def marker(name: str) -> str:
    if name not in MARKERS:
        return disc(33, PAPER, stroke="#b9a77c", stroke_width=3, stroke_dasharray="8 7")
    sign, colour = MARKERS[name]
    size = 1.25 if name == "castle" else 1
    amount = (
        at(24, 24, disc(15, PAPER), label(name[-1], 0, 8, 23, INK, "middle", True))
        if name[-1].isdigit()
        else ""
    )
    return at(
        0, 0, disc(36, colour, stroke=PAPER, stroke_width=4), icon(sign, 46, "#ffffff"), amount, scale=size
    )


def point_of(space: int) -> tuple[float, float]:
    """The ring runs clockwise and each loop the other way, so that a lap is a figure of eight."""
    if space < board.RING:
        return _polar(_RING, _bearing(0) + 22.5 * space)
    land = board.homeland_of(space)
    x, y = _polar(_LOOP, _bearing(land) + 180 - _GAP - (space + 3) % 8 * (360 - 2 * _GAP) / 7)
    return x + _centre(land)[0], y + _centre(land)[1]


def _polar(radius: float, degrees: float) -> tuple[float, float]:
    return round(radius * cos(radians(degrees)), 1), round(radius * sin(radians(degrees)), 1)


def _bearing(land: int) -> int:
    return 225 + 90 * land


def _centre(land: int) -> tuple[float, float]:
    return _polar(_RING + _LOOP, _bearing(land))


def _figures(view: Json) -> Iterator[str]:
    spaces = [hero["space"] for hero in view["heroes"]]
    for number, space in enumerate(spaces):
        x, y = point_of(space)
        shift = 44 * (spaces[:number].count(space) - (spaces.count(space) - 1) / 2)
        livery = seat_livery(view["heroes"][number]["seats"][0])
        pin = path("M0 0-25-34a31 31 0 1 1 50 0z", "#ffffff", stroke=INK, stroke_width=4)
        yield at(x + shift, y - 4, pin, at(0, -52, badge(livery, 26)))


def _sheet(view: Json, number: int) -> Iterator[str]:
    hero, width = view["heroes"][number], PANEL - 48
    yield box(
        0, 0, width, 168, "#ffe9a3" if view["turn"] and view["turn"]["hero"] == number else "#f0e4c6", rx=18
    )
    yield at(36, 34, badge(seat_livery(hero["seats"][0]), 22))
    yield label(f"{hero['class'] or 'No class yet'}, level {hero['level']}", 70, 43, 25, bold=True)
    for y, name, colour in ((68, "lp", "#cf3341"), (98, "mp", "#b57a00")):
        yield label(f"{hero[name]} {name.upper()}", 84, y + 19, 21, anchor="end", bold=True)
        for point in range(10):
            yield box(96 + 28 * point, y, 24, 22, colour if point < hero[name] else "#dccdaa", rx=5)
    yield label(f"{_seats(hero)}, {_belongings(view, hero)}"[:42], 18, 151, 19)


def _occupied(view: Json, space: int) -> str:
    heroes = "".join(str(number) for number, hero in enumerate(view["heroes"]) if hero["space"] == space)
    name = "." if view["board"][space] == board.EMPTY else str(view["board"][space])
    return f"{name}<{heroes}>" if heroes else name


def _seats(hero: Json) -> str:
    return f"seat{'s' * (len(hero['seats']) > 1)} {' '.join(map(str, hero['seats']))}"


def _title(hero: Json) -> str:
    return f"{_seats(hero)}, {hero['class'] or 'no class yet'}, level {hero['level']}"


def _belongings(view: Json, hero: Json) -> str:
    return f"{view['weapons'][hero['weapon']]['name']['en']}, {hero['gold']} gold"


def _scene(view: Json) -> list[str]:
    """What is under way, in short lines."""
    lines = []
    if quest := view["quest"]:
        lines.append(f"Quest: {quest['card']['name']['en']}")
    if fight := view["fight"]:
        lines.append(f"Fight: {fight['kind']}, throw {fight['throw']}")
        for side in fight["sides"]:
            name = fight["monster"]["name"]["en"] if side["hero"] is None else f"Hero {side['hero']}"
            dice = " ".join(str(die["value"]) for die in side["dice"])
            lines.append(f"{name}: {side['lp']} LP" + (f", dice {dice}" if dice else ""))
    if waiting := view["prompt"]["waiting"]:
        lines.append(f"Waiting for {waiting}: {view['prompt']['name'].replace('_', ' ')}")
    return lines
