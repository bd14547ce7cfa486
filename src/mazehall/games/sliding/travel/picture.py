"""A view of the travel game as text and as SVG."""

from __future__ import annotations

from collections.abc import Iterator

from mazehall.drawing import art
from mazehall.games.sliding import picture as draw
from mazehall.games.sliding.board import CROSS, EAST, NORTH, SOUTH, TILES, WEST
from mazehall.games.sliding.look import SHORE
from mazehall.games.sliding.travel.maze import DOORS, GRID, TREASURE_PLACES
from mazehall.games.sliding.travel.view import TravelView

_OUTWARD = {NORTH: (-1, 0), EAST: (0, 1), SOUTH: (1, 0), WEST: (0, -1)}


def text(view: TravelView) -> str:
    return "\n".join([*draw.board_text(view), *draw.seats_text(view, draw.race_notes(view))])


def svg(view: TravelView) -> str:
    liveries, side = draw.race_liveries(view), draw.side_of(view)
    keys = [place for place in GRID.places if TILES[view.board[place[0]][place[1]]] == CROSS]
    parts = [
        *draw.board(view, SHORE),
        *(draw.on(place, draw.drawing("key", 52)) for place in keys),
        *_walls(view, liveries),
        *draw.pawns(view, liveries),
        *draw.seats(view, liveries, draw.race_notes(view)),
    ]
    return art.picture(side + draw.PANEL, side, parts, "Labyrinth Travel", scale=0.65)


def beyond(cell: int, side: int) -> tuple[float, float]:
    """The place on the frame that a cell faces."""
    (row, column), (down, across) = GRID.places[cell], _OUTWARD[side]
    return row + 0.92 * down, column + 0.92 * across


def _walls(view: TravelView, liveries: list[art.Livery]) -> Iterator[str]:
    found = {card for cards in view.found for card in cards}
    for number, (cell, side) in enumerate(TREASURE_PLACES):
        treasure = art.at(0, 0, draw.treasure("shore", number), opacity=0.25 if number in found else None)
        yield draw.on(beyond(cell, side), draw.ring(32) if number in view.cards else "", treasure)
    for cell, side in DOORS.items():
        row, column = place = GRID.places[cell]
        livery = liveries[view.homes.index(place)] if place in view.homes else None
        door = draw.door(livery, is_open=bool(TILES[view.board[row][column]] & side))
        yield draw.on(beyond(cell, side), art.at(0, 0, door, scale=0.85))
