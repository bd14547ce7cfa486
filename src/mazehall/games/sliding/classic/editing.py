"""The classic game's part in making a puzzle, and in playing on from a replay."""

from __future__ import annotations

from mazehall.engine import Json
from mazehall.games.sliding import progress
from mazehall.games.sliding.classic.view import ClassicView
from mazehall.games.sliding.puzzles.draft import Draft, Shape
from mazehall.games.sliding.puzzles.editing import Editing, Fault
from mazehall.games.sliding.shifting import CORNERS, GATES, GRID, SPARE, Gate


class ClassicEditing(Editing[ClassicView]):
    shape = Shape(tiles=SPARE + 1, goals=SPARE + 1)

    def draft_of(self, view: ClassicView, treasure: int) -> Draft:
        gate = _blocked(view)
        return Draft(
            tiles="".join(view.board) + view.spare,
            pawn=GRID.cell_at(view.pawns[view.turn]),
            goal=_treasures(view).index(treasure),
            blocked=None if gate is None else GATES.index(gate),
        )

    def position_of(self, view: ClassicView) -> Json:
        return progress.position_of(view, _treasures(view), spare=view.spare, blocked=_blocked(view))

    def fault(self, draft: Draft) -> Fault | None:
        if draft.goal in CORNERS:
            return "on_home"
        return "under_pawn" if draft.goal == draft.pawn else None


def _treasures(view: ClassicView) -> list[int | None]:
    """By place."""
    return [view.treasures[tile] for tile in view.tile_ids]


def _blocked(view: ClassicView) -> Gate | None:
    return (view.blocked.side, view.blocked.line) if view.blocked else None
