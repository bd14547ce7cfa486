"""The paper pieces that the three sliding games share, in pale colours that spare the ink."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from mazehall.drawing.art import Livery, at, box, disc, seat_livery
from mazehall.drawing.paper import (
    SMALL_CARD,
    STANDEE,
    TALLEST,
    Component,
    Face,
    Piece,
    Say,
    caption,
    card_back,
    frame,
    standee,
    tint,
)
from mazehall.games.sliding import picture as draw
from mazehall.games.sliding.board import GLYPHS
from mazehall.games.sliding.look import Look
from mazehall.games.sliding.shifting import FIXED, GRID, LINES

#: The places of the large board are a little wider than its tiles, so that lines slide.
PITCH, TILE = 34, 33.4
LIVERIES = [seat_livery(seat) for seat in range(4)]


def pale(look: Look) -> Look:
    wall, fixed = tint(look.wall, 0.42), tint(look.fixed_wall, 0.55)
    return Look(look.frame, look.frame_edge, wall, fixed, look.wall, "#ffffff")


def tile(sides: int, look: Look, mark: str = "", fixed: bool = False, size: float = TILE) -> Face:
    art = at(size / 2, size / 2, draw.tile(GLYPHS[sides], look, fixed), mark, scale=size / 99)
    return Face(art, ground=look.fixed_wall if fixed else look.wall)


def middle_of(row: float, column: float) -> tuple[float, float]:
    return TALLEST / 2 + (column - 3) * PITCH, TALLEST / 2 + (row - 3) * PITCH


def large_board(look: Look, marks: dict[int, str]) -> str:
    """The 7×7 board, with a faint copy of each fixed tile to glue it on."""
    wall = tint(look.wall, 0.4)
    faint = Look(look.frame, look.frame_edge, wall, wall, wall, "#ffffff")
    parts = [
        box(4, 4, TALLEST - 8, TALLEST - 8, stroke=tint(look.frame, 0.2), stroke_width=8),
        box(7.7, 7.7, TALLEST - 15.4, TALLEST - 15.4, stroke=look.frame, stroke_width=0.5),
    ]
    place = box(-PITCH / 2, -PITCH / 2, PITCH, PITCH, stroke=faint.wall, stroke_width=0.3)
    parts += [at(*middle_of(row, column), place) for row, column in GRID.places]
    for cell, sides in FIXED.items():
        mark = at(0, 0, marks.get(cell, ""), opacity=0.3)
        copy = draw.tile(GLYPHS[sides], faint)
        parts.append(at(*middle_of(*GRID.places[cell]), copy, mark, scale=TILE / 99))
    for line in LINES:
        for quarter, end in enumerate([(line, -0.63), (-0.63, line), (line, 6.63), (6.63, line)]):
            parts.append(at(*middle_of(*end), draw.arrow(90 * quarter, look.frame), scale=0.2))
    return "".join(parts)


def treasure_card(hoard: str, number: int, colour: str, say: Say, wall: int | None = None) -> Piece:
    name, shade = draw.hoard(hoard)[number]
    halo = disc(17, tint(shade, 0.45), stroke=colour, stroke_width=0.3)
    art = frame(SMALL_CARD, colour) + at(23, 26, halo, draw.treasure(hoard, number, 22))
    front = Face(art, [caption(23, 51.5, 37, say(f"sliding.treasure.{name}"), 14, colour)])
    title = say("sliding_print.treasure") if wall is None else say("sliding_print.wall", number=wall)
    return Piece(front, card_back(SMALL_CARD, title, "open-treasure-chest", colour))


def treasure_cards(cards: Iterable[Piece], say: Say) -> Component:
    return Component(say("sliding_print.treasure_cards"), SMALL_CARD, list(cards))


def pawns(liveries: Sequence[Livery], say: Say) -> Component:
    figures = [standee(at(0, 1, draw.pawn(livery), scale=0.23), livery[0]) for livery in liveries]
    return Component(say("sliding_print.pawns"), STANDEE, figures)
