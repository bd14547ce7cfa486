"""For whom a table is waiting, and for how long it has been. Times are the game's, and stop in a pause."""

from __future__ import annotations

from typing import Any

from msgspec import Struct

from mazehall.descriptor import LivePlay
from mazehall.engine import Match
from mazehall.tables.course import Course
from mazehall.tables.messages import WaitInfo
from mazehall.tables.presence import Presence
from mazehall.tables.room import Room

#: With no turn clock, someone counts as idle after this long.
IDLE_SECONDS = 45
#: Everyone is shown this much of the end of a turn clock.
WARNING_MS = 15_000


class Wait(Struct):
    since: int
    #: When the seat had last moved as the wait began.
    moved_at: int | None
    #: When the turn clock runs out or, with none, the seat counts as idle.
    due: int
    #: The seats that want a bot to stand in, and since when.
    votes: set[int] = set()
    asked_at: int = 0


def awaited(live: LivePlay[Any], match: Match, room: Room) -> list[int]:
    """The people for whom the game waits. In real time that is all of them, always."""
    if match.rules.real_time:
        return room.people
    return [
        seat for seat in match.to_act if live.waits_for(match.state, seat) and not room.seats[seat].by_bot
    ]


class Waits:
    def __init__(self) -> None:
        self.open: dict[int, Wait] = {}
        #: The turn clock in force, or 0.
        self.seconds = 0
        #: Seats that let one of the game's own time limits pass.
        self.missed: set[int] = set()
        #: Seats whose turn clock ran out, and when, until a bot has made that move.
        self.forfeited: dict[int, int] = {}
        #: People who are back, and get their seat as soon as that move is made.
        self.returning: set[int] = set()
        #: What connections were last told, less the times.
        self.told: list[tuple[int, int, int]] = []
        self._seq: int | None = None

    def follow(self, live: LivePlay[Any], course: Course, room: Room, seq: int, now: int) -> None:
        if seq == self._seq:
            return
        match, before = course.match, self.open
        seconds = 0 if match.rules.real_time else room.turn_seconds
        if seconds != self.seconds:
            before = {}
        self._seq, self.seconds, self.open = seq, seconds, {}
        for seat in awaited(live, match, room):
            wait, moved_at = before.get(seat), course.moved_at.get(seat)
            if wait is None or (wait.moved_at != moved_at and not live.is_mid_turn(match.state)):
                wait = Wait(now, moved_at, now)
            # What is asked can change with no move by this seat, and may then need longer.
            wait.due = max(wait.due, wait.since + live.time_for_move(match.state, seconds or IDLE_SECONDS))
            self.open[seat] = wait

    def miss(self, live: LivePlay[Any], match: Match, room: Room, presence: Presence) -> None:
        """The deadline of this match has passed."""
        self.missed.update(live.too_slow(match.state), presence.gone(awaited(live, match, room)))

    def overdue(self, now: int) -> list[int]:
        return [seat for seat, wait in self.open.items() if now >= wait.due]

    def worth_showing(self, now: int) -> list[WaitInfo]:
        return [
            WaitInfo(seat, max(0, wait.due - now) if self.seconds else None, sorted(wait.votes))
            for seat, wait in self.open.items()
            if now >= wait.due - (WARNING_MS if self.seconds else 0)
        ]
