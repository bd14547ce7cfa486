"""The board, and what belongs to each homeland: markers, a figure, a sheet and counters."""

from __future__ import annotations

from itertools import pairwise
from math import atan2, degrees

from mazehall.drawing.art import at, box, disc, icon, path
from mazehall.drawing.paper import (
    SOFT,
    TALLEST,
    WHITE,
    Face,
    Piece,
    Say,
    TextBox,
    Words,
    caption,
    frame,
    standee,
    tint,
)
from mazehall.drawing.theme import INK
from mazehall.games.skilltree import board
from mazehall.games.skilltree.cards import Cards
from mazehall.games.skilltree.looks import MARKERS, TRIBES, point_of
from mazehall.games.skilltree.picture import SIDE
from mazehall.games.skilltree.trees import TOP_LEVEL

MARKER, COUNTER, HERO_SHEET = (17, 17), (11, 11), (189, 63)
LAND_COLOURS = ("#a87400", "#3d3947", "#b5432a", "#2f7a35")


def _point(space: int) -> tuple[float, float]:
    x, y = point_of(space)
    return (x / SIDE + 0.5) * TALLEST, (y / SIDE + 0.5) * TALLEST


def sign(name: str, radius: float) -> str:
    picture, colour = MARKERS[name]
    return disc(radius, tint(colour), stroke=colour, stroke_width=radius / 14) + icon(
        picture, radius * 1.3, colour
    )


def realm(say: Say) -> Face:
    half = TALLEST / 2
    parts = [
        at(half, half, box(-half + 3, -half + 3, half - 4, half - 4, tint(colour, 0.1), rx=6), turn=90 * land)
        for land, colour in enumerate(LAND_COLOURS)
    ]
    parts.append(at(half, half, disc(61, WHITE), icon("magic-swirl", 50, "#e6dfd8")))
    laps = [[board.castle(land), *board.lap(board.castle(land), land, False)] for land in range(4)]
    parts += [_road(*step) for step in sorted({step for lap in laps for step in pairwise(lap)})]
    texts = []
    for land, colour in enumerate(LAND_COLOURS):
        loop = [_point(board.castle(land) + step) for step in range(8)] + [_point(board.gate(land))]
        x, y = (sum(axis) / len(loop) for axis in zip(*loop, strict=True))
        parts.append(at(x, y - 5, icon(TRIBES[land], 26, tint(colour, 0.6))))
        texts.append(caption(x, y + 13, 40, say(f"skilltree.land.{board.HOMELANDS[land]}"), 15, colour))
    for space, name in enumerate(board.PRINTED):
        colour = LAND_COLOURS[board.homeland_of(space)]
        empty = disc(8.5, WHITE, stroke=colour, stroke_width=0.6, stroke_dasharray="2 1.3")
        parts.append(at(*_point(space), empty if name == board.EMPTY else sign(name, 9)))
    return Face("".join(parts), texts)


def _road(start: int, end: int) -> str:
    (x, y), (to_x, to_y) = _point(start), _point(end)
    road = path(f"M{x:.2f} {y:.2f}L{to_x:.2f} {to_y:.2f}", stroke="#dccfb4", stroke_width=6)
    arrow = path("M1.6 0-1.4 2v-4z", SOFT)
    return road + at((x + to_x) / 2, (y + to_y) / 2, arrow, turn=degrees(atan2(to_y - y, to_x - x)))


def markers(say: Say) -> list[Piece]:
    """Each shows its homeland's beast in a corner."""
    pieces = []
    for land, shade in enumerate(LAND_COLOURS):
        for name, count in board.MARKERS.items():
            picture, colour = MARKERS[name]
            art = at(9, 7, icon(picture, 9, colour)) + at(2.7, 2.7, icon(TRIBES[land], 3.6, shade))
            words = caption(8.5, 14, 15.5, say(f"skilltree.marker.{name}"), 7.5, colour)
            pieces.append(Piece(Face(art, [words], tint(shade, 0.1)), count=count))
    return pieces


def _beast(land: int, radius: float) -> str:
    return disc(radius, LAND_COLOURS[land]) + icon(TRIBES[land], radius * 1.4, WHITE)


def figure(land: int) -> Piece:
    return standee(_beast(land, 8.5), LAND_COLOURS[land])


def counters(land: int) -> Piece:
    """For LP, MP, level and weapon."""
    return Piece(Face(at(5.5, 5.5, _beast(land, 4.6))), count=4)


def hero_sheet(land: int, win_level: int, cards: Cards, say: Say) -> Piece:
    colour = LAND_COLOURS[land]
    art = frame(HERO_SHEET, colour) + at(21, 15, icon(TRIBES[land], 17, colour))
    words = [Words(say(f"skilltree.figure.{board.HOMELANDS[land]}"), 13, True, colour)]
    words.append(Words(say(f"skilltree.land.{board.HOMELANDS[land]}"), 8.5, True, colour))
    words.append(Words(say("skilltree_print.landmarks"), 7.5, colour=SOFT))
    words += [Words(f"{n}. {say.own(place)}", 8.5) for n, place in enumerate(cards.landmarks[land], 1)]
    texts = [TextBox(5, 25, 32, 33, words)]
    tracks = [
        (say("skilltree.lp"), range(11), MARKERS["lp3"][1]),
        (say("skilltree.mp"), range(11), MARKERS["mp3"][1]),
        (say("skilltree_print.level"), range(1, 11), INK),
        ("", range(11, TOP_LEVEL + 1), INK),
    ]
    for row, (name, numbers, shade) in enumerate(tracks):
        y = 12 + 13 * row
        texts.append(caption(45, y, 13, name, 11, shade))
        for column, number in enumerate(numbers):
            x = 58.5 + 12 * column
            fill = tint(shade, 0.25 if number == (win_level if shade == INK else 10) else 0.06)
            art += box(x - 5.6, y - 5.6, 11.2, 11.2, fill, rx=2, stroke=shade, stroke_width=0.25)
            texts.append(caption(x, y, 10, number, 11, shade))
    return Piece(Face(art, texts))
