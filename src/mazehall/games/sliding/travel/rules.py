"""The travel Labyrinth, by Marco Teubner after Max J. Kobbert."""

from __future__ import annotations

from typing import Literal

from mazehall.engine import Setup, Stream
from mazehall.games.sliding.board import CROSS, NORTH, SOUTH, TILES, parse
from mazehall.games.sliding.maze import Move, Push, homes_of
from mazehall.games.sliding.position import Position
from mazehall.games.sliding.race import Race, RaceOptions, RaceRules
from mazehall.games.sliding.travel.maze import DOORS, GRID, TravelMaze
from mazehall.games.sliding.travel.view import TravelView, public_view

CENTRE = 12
DEALT_TILES = parse("├┤┬┴┌┐└┘│─" * 2)


class TravelOptions(RaceOptions, frozen=True):
    push: Literal["any", "edge"] = "any"


def _deal_tiles(random: Stream) -> tuple[int, ...]:
    laid = {cell: TILES["│" if side in (NORTH, SOUTH) else "─"] for cell, side in DOORS.items()}
    laid[CENTRE] = CROSS
    dealt = iter(random.shuffled(DEALT_TILES))
    return tuple(laid[cell] if cell in laid else next(dealt) for cell in GRID.cells)


class TravelRules(RaceRules[TravelView]):
    id = "labyrinth-travel"
    options = TravelOptions
    actions = (Push, Move)
    view_type = TravelView

    def start(self, setup: Setup) -> Race:
        players, random = setup.players, setup.rng.stream()
        pawns = tuple(TravelMaze.homes[home] for home in homes_of(players))
        if setup.position is None:
            tiles = _deal_tiles(random)
        else:
            position = Position.read(setup.position)
            if position.goal:
                raise ValueError("Bad position: only the classic game takes a `goal`.")
            tiles, pawns = position.tiles(GRID), position.pawn_cells(GRID, pawns)
        walls = [random.shuffled(range(4 * wall, 4 * wall + 4)) for wall in range(4)]
        hands = tuple(tuple(cards[seat] for cards in walls) for seat in range(players))
        maze = TravelMaze(tiles, tuple(GRID.cells), pawns, setup.options.push == "edge")
        return Race(maze, hands, ((),) * players, setup.options, random.rng(), any_order=True)

    def public_view(self, race: Race) -> TravelView:
        return public_view(race)
