"""The travel game on paper."""

from __future__ import annotations

from mazehall.drawing.art import at, box, disc
from mazehall.drawing.paper import WHITE, Component, Face, Kit, Piece, Say, caption, tint
from mazehall.engine import Content
from mazehall.games.sliding import picture as draw
from mazehall.games.sliding import printed
from mazehall.games.sliding.board import CROSS, EAST, NORTH, SOUTH, WEST, parse
from mazehall.games.sliding.look import SHORE
from mazehall.games.sliding.travel import COLOUR
from mazehall.games.sliding.travel.maze import DOORS, GRID, TREASURE_PLACES
from mazehall.games.sliding.travel.rules import DEALT_TILES, TravelOptions

LOOK = printed.pale(SHORE)
SIDE, PITCH, TILE = 188, 30, 29.5
_OUTWARD = {NORTH: (0, -1), EAST: (1, 0), SOUTH: (0, 1), WEST: (-1, 0)}


def kit(content: Content | None, options: TravelOptions, say: Say) -> Kit:
    # Tiles are never turned, so each shows which way is up.
    up = at(-37, -37, disc(9, WHITE), at(0, 0, draw.arrow(-90, COLOUR), scale=0.3))
    tiles = [
        Piece(printed.tile(sides, LOOK, up + (draw.drawing("key", 46) if sides == CROSS else ""), size=TILE))
        for sides in (CROSS, *parse("││──"), *DEALT_TILES)
    ]
    cards = (printed.treasure_card("shore", n, COLOUR, say, n // 4 + 1) for n in range(len(TREASURE_PLACES)))
    components = [
        Component(say("print.board"), (SIDE, SIDE), [Piece(_board())]),
        Component(say("sliding_print.tiles"), (TILE, TILE), tiles),
        printed.pawns(printed.LIVERIES, say),
        printed.treasure_cards(cards, say),
    ]
    rules = "sliding.travel.rules"
    to_edge = options.push == "edge"
    variants = ["sliding_print.travel.variants"] * (not to_edge)
    variants += ["sliding_print.finish_round"] * (not options.finish_round)
    sections = [
        say.section("print.goal", f"{rules}.goal"),
        say.section("print.setup", "sliding_print.travel.setup"),
        say.section(f"{rules}.push_title", f"{rules}.push", *["sliding_print.travel.edge"] * to_edge),
        say.section(f"{rules}.walk_title", f"{rules}.walk", "sliding_print.travel.collect"),
        say.section(f"{rules}.key_title", f"{rules}.key"),
        say.section(
            "print.end", "sliding_print.travel.end", *["sliding_print.round_finished"] * options.finish_round
        ),
        say.section("print.variants", *variants),
    ]
    return Kit(COLOUR, say("sliding_print.bring"), sections, components)


def _beyond(cell: int, side: int) -> tuple[float, float]:
    (row, column), (across, down) = GRID.places[cell], _OUTWARD[side]
    return SIDE / 2 + (column - 2) * PITCH + 24.3 * across, SIDE / 2 + (row - 2) * PITCH + 24.3 * down


def _board() -> Face:
    edge = (SIDE - 5 * PITCH) / 2
    parts = [
        box(
            edge + column * PITCH, edge + row * PITCH, PITCH, PITCH, WHITE, stroke=LOOK.wall, stroke_width=0.3
        )
        for row, column in GRID.places
    ]
    parts += [
        box(edge - 0.3, edge - 0.3, 5 * PITCH + 0.6, 5 * PITCH + 0.6, stroke=COLOUR, stroke_width=0.6),
        at(SIDE / 2, SIDE / 2, draw.drawing("key", 14), opacity=0.3),
        at(edge / 2, edge / 2, disc(6, WHITE), at(0, 0, draw.arrow(-90, COLOUR), scale=0.2)),
    ]
    parts += [
        at(*_beyond(*place), draw.treasure("shore", n, 12.5)) for n, place in enumerate(TREASURE_PLACES)
    ]
    numbers = []
    for wall, (cell, side) in enumerate(DOORS.items()):
        x, y = _beyond(cell, side)
        parts.append(at(x, y, draw.door(printed.LIVERIES[wall]), scale=0.21, turn=90 * wall))
        across, down = _OUTWARD[side]
        numbers.append(caption(x - 14 * down, y + 14 * across, 6, wall + 1, 14, COLOUR))
    return Face("".join(parts), numbers, tint(COLOUR))
