"""What a real-time game owes to people whose link has dropped: the time since they were last heard."""

from __future__ import annotations

from collections.abc import Iterable

from mazehall.engine import IllegalAction
from mazehall.engine.record_format import Input
from mazehall.tables.clock import GameClock
from mazehall.tables.connection import Connection
from mazehall.tables.course import Course
from mazehall.tables.entries import GaveBack
from mazehall.tables.presence import Presence

#: A silence longer than this was a dropped link, even if the same connection then speaks again.
LAPSE_MS = 2500
#: Bots play on no longer than this without a word from one of the people.
BOTS_STOP_MS = 1500
#: The most that a game gives back: in all, and of time in which the other people went on moving.
MOST_MS = 120_000
MOST_PLAYED_MS = 20_000


class Dropouts:
    """All times are those of the game, so a pause is no silence."""

    def __init__(self, presence: Presence, clock: GameClock) -> None:
        #: The time to which the game has yet to go back.
        self.owed: int | None = None
        self._presence = presence
        self._clock = clock
        self._heard: dict[int, int] = {}

    def follow(self, people: Iterable[int]) -> None:
        """Listen for these seats, and owe the time of those who have gone."""
        self._heard = {seat: self._heard.get(seat, self._clock.now()) for seat in people}
        for seat in self._presence.gone(self._heard):
            self._owe(seat)

    def hear(self, connection: Connection) -> None:
        seat, now = connection.seat, self._clock.now()
        if seat in self._heard:
            if now - self._heard[seat] > LAPSE_MS and self._last_heard(seat) < now:
                self._owe(seat)
            self._heard[seat] = now

    def welcome(self, connection: Connection) -> bool:
        """Call before it is added. True if it is a page that comes back from a dropped link."""
        seat = connection.seat
        if seat not in self._heard:
            return False
        had_dropped = not self._presence.at(seat) or self._clock.now() - self._last_heard(seat) > LAPSE_MS
        if is_back := connection.is_page and had_dropped:
            self._owe(seat)
        self._heard[seat] = self._clock.now()
        return is_back

    def part(self, connection: Connection) -> None:
        """Call once it is removed. A program was there until now, and has a moment to come back."""
        seat = connection.seat
        if seat in self._heard and connection.last_ping is None:
            self._heard[seat] = self._clock.now()
        elif seat in self._heard and not self._presence.at(seat):
            self._presence.give_up_on(seat)

    def all_heard_since(self, ms: int) -> bool:
        return self.owed is None and all(self._last_heard(seat) >= ms for seat in self._heard)

    @property
    def holds_bots(self) -> bool:
        return not self.all_heard_since(self._clock.now() - BOTS_STOP_MS)

    def settle(self, owed: int, now: int) -> None:
        """The debt is paid, as far as it will be, and the game's time is `now`."""
        self._heard = {seat: min(heard, now) for seat, heard in self._heard.items()}
        if self.owed == owed:
            self.owed = None

    def _last_heard(self, seat: int) -> int:
        """A program sends no heartbeats, so it counts as heard for as long as it is connected."""
        is_program = any(connection.last_ping is None for connection in self._presence.at(seat))
        return self._clock.now() if is_program else self._heard[seat]

    def _owe(self, seat: int) -> None:
        heard, now = self._heard[seat], self._clock.now()
        if heard < now:
            self.owed = heard if self.owed is None else min(heard, self.owed)
            self._heard[seat] = now


def refund(course: Course, owed: int, now: int, earlier: Iterable[GaveBack]) -> GaveBack | None:
    """As much of the time since `owed` as the limits allow. The moves made in it stand."""
    earlier = list(earlier)
    left = MOST_MS - sum(gave.ms for gave in earlier)
    left_to_play = MOST_PLAYED_MS - sum(gave.played_ms for gave in earlier)
    last_move = course.last_move_by_people
    to = max(owed, now - left, last_move - left_to_play, course.earliest_ms)
    # Made earlier, a move could end the game, as a flip of a glass that is still full does.
    for at in (to, max(to, *course.moved_at.values(), 0)):
        if at < now and _goes_on(course, at):
            return GaveBack(at, now - at, max(0, last_move - at))
    return None


def _goes_on(course: Course, at: int) -> bool:
    try:
        match = course.retimed(at)
        match.feed(Input(at))
    except IllegalAction:
        return False
    return match.result is None
