"""Telling people who are not looking that the game waits for them: once for each turn."""

from __future__ import annotations

from typing import Any

from msgspec import Struct

from mazehall.descriptor import LivePlay
from mazehall.tables.course import Course
from mazehall.tables.presence import Presence
from mazehall.tables.room import Room
from mazehall.tables.waits import awaited

#: A page that is in view says so every four seconds. One that has fallen silent is in a pocket.
SILENT_SECONDS = 10


class Turn(Struct):
    since: float
    #: When the seat had last moved as the turn began.
    moved_at: int | None
    is_known: bool = False


class Alerts:
    def __init__(self) -> None:
        self._turns: dict[int, Turn] = {}

    def follow(self, live: LivePlay[Any], course: Course, room: Room, now: float) -> None:
        before, match = self._turns, course.match
        self._turns = {}
        for seat in awaited(live, match, room):
            turn, moved_at = before.get(seat), course.moved_at.get(seat)
            if turn is None or (turn.moved_at != moved_at and not live.is_mid_turn(match.state)):
                turn = Turn(now, moved_at)
            self._turns[seat] = turn

    def take_as_known(self) -> None:
        for turn in self._turns.values():
            turn.is_known = True

    def take_due(self, presence: Presence, now: float) -> list[int]:
        """The seats to tell now. Someone who has seen their turn on the page is not told of it."""
        due = []
        for seat, turn in self._turns.items():
            looks = [one.looked_at for one in presence.at(seat) if one.looked_at is not None]
            if turn.is_known or any(at > turn.since for at in looks):
                turn.is_known = True
            elif all(now - at > SILENT_SECONDS for at in looks):
                turn.is_known = True
                due.append(seat)
        return due
