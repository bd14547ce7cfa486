"""Nine Doors, with all that goes with its rules."""

from __future__ import annotations

from mazehall.descriptor import Game, Page
from mazehall.engine import GameBot, Json
from mazehall.games.nine_doors.rules import DOORS, DoorRules, View


class Guesser(GameBot[View]):
    view_type = View

    def decide(self, view: View, legal: list[Json]) -> Json | None:
        return self.random.pick(legal) if legal else None


GAME = Game(rules=DoorRules(), bot=Guesser, colour="#7a4a12", page=Page(facts=lambda: {"DOORS": DOORS}))
