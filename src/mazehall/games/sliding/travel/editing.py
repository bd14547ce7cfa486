"""The travel game's part in making a puzzle, and in playing on from a replay."""

from __future__ import annotations

from mazehall.engine import Json
from mazehall.games.sliding import progress
from mazehall.games.sliding.puzzles.draft import Draft, Shape
from mazehall.games.sliding.puzzles.editing import Editing
from mazehall.games.sliding.travel.maze import GRID, TREASURE_PLACES
from mazehall.games.sliding.travel.view import TravelView


class TravelEditing(Editing[TravelView]):
    shape = Shape(tiles=len(GRID.cells), goals=len(TREASURE_PLACES))

    def draft_of(self, view: TravelView, treasure: int) -> Draft:
        pawn = GRID.cell_at(view.pawns[view.turn])
        return Draft("".join(view.board), pawn, treasure, edge_only=view.edge_only)

    def position_of(self, view: TravelView) -> Json:
        return progress.position_of(view)
