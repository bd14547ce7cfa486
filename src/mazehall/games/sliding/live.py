"""A race at a table with people at it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from mazehall.descriptor import LivePlay
from mazehall.engine import Event
from mazehall.games.sliding.maze import Move
from mazehall.games.sliding.race import Race, RaceRules
from mazehall.games.sliding.view import Outlook, routes


class LiveRace(LivePlay[Race]):
    takes_back = True

    def __init__(self, rules: RaceRules[Any]) -> None:
        self._rules = rules

    def bot_pause(self, state: Race, seat: int) -> int:
        return 700 if state.has_slid else 1300

    def tells_nothing(self, before: Race, after: Race, events: Sequence[Event]) -> bool:
        return after.hands == before.hands

    def is_mid_turn(self, state: Race) -> bool:
        return state.has_slid

    def gives_hints(self, state: Race) -> bool:
        return state.options.hints or state.par is not None

    def preview(self, state: Race, seat: int, action: Any) -> Any:
        if isinstance(action, Move):
            return super().preview(state, seat, action)
        slid, _ = self._rules.apply(state, seat, action)
        return Outlook(routes(slid.maze, seat))
