"""The classic game for a learning agent."""

from __future__ import annotations

from collections.abc import Hashable

from mazehall.encoding import Encoding, Feature, Layout
from mazehall.engine import Json
from mazehall.games.sliding.classic.view import ClassicView
from mazehall.games.sliding.encoding import (
    FIRST_MOVE,
    OPEN_SIDES,
    RACE,
    SHIFTS,
    Planes,
    cards_left,
)
from mazehall.games.sliding.shifting import GATES, GRID, SPARE

_ENTRANCES = {gate: GRID.place(GRID.line(*gate)[0]) for gate in GATES}


class ClassicEncoding(Encoding[ClassicView]):
    layout = Layout((7, 7), **RACE, spare=Feature(4), spare_wanted=Feature(), blocked=Feature())
    actions = FIRST_MOVE + len(GRID.cells)

    def observe(self, view: ClassicView) -> bytearray:
        planes = Planes(
            self.layout,
            view,
            moving=[view.phase == "move"],
            left=cards_left(view),
            spare=OPEN_SIDES[view.spare],
            spare_wanted=[view.treasures[view.tile_ids[SPARE]] in view.cards],
        )
        if blocked := view.blocked:
            planes.mark("blocked", _ENTRANCES[blocked.side, blocked.line])
        return planes.values

    def progress(self, view: ClassicView) -> int:
        return -view.left[view.seat or 0]

    def numbers(self, legal: list[Json], view: ClassicView) -> list[int]:
        if view.phase == "move":
            return [FIRST_MOVE + GRID.cell_at(move["to"]) for move in legal]
        return [SHIFTS[shift["side"]][shift["line"]][shift["tile"]] for shift in legal]

    def situation(self, view: ClassicView) -> Hashable:
        return (view.spare, view.blocked) if view.phase == "slide" else None
