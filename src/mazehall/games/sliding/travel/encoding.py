"""The travel game for a learning agent."""

from __future__ import annotations

from mazehall.encoding import Encoding, Feature, Layout
from mazehall.engine import Json
from mazehall.games.sliding.board import SIDES
from mazehall.games.sliding.encoding import RACE, Planes, cards_left, from_viewer
from mazehall.games.sliding.travel.maze import DOORS, GRID, RUNS, TREASURE_PLACES
from mazehall.games.sliding.travel.view import TravelView

_PUSHES = {(*GRID.places[lift], *GRID.places[start]): number for number, (lift, start) in enumerate(RUNS)}
_SIDE_NUMBERS = {side: number for number, side in enumerate(SIDES.values())}


class TravelEncoding(Encoding[TravelView]):
    layout = Layout((5, 5), **RACE, wanted_side=Feature(4))
    actions = len(RUNS) + len(GRID.cells)

    def observe(self, view: TravelView) -> bytearray:
        planes = Planes(self.layout, view, moving=[view.phase == "move"], left=cards_left(view))
        home = GRID.cell_at(from_viewer(view, view.homes)[0])
        for cell, side in [TREASURE_PLACES[card] for card in view.cards] or [(home, DOORS[home])]:
            planes.mark("wanted_side", GRID.places[cell], _SIDE_NUMBERS[side])
        return planes.values

    def progress(self, view: TravelView) -> int:
        return -view.left[view.seat or 0]

    def numbers(self, legal: list[Json], view: TravelView) -> list[int]:
        if view.phase == "move":
            return [len(RUNS) + GRID.cell_at(move["to"]) for move in legal]
        return [_PUSHES[*push["lift"], *push["from"]] for push in legal]
