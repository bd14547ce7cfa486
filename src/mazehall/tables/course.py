"""A game as far as it has come, and the points to which it could go back."""

from __future__ import annotations

from collections import deque
from typing import Any, NamedTuple

from msgspec.structs import replace

from mazehall.descriptor import LivePlay
from mazehall.engine import Event, Match
from mazehall.engine.record_format import Input

RECENT_EVENTS = 80
POINTS_KEPT = 8
#: How far the time of a real-time game can go back.
RECENT_MS = 20_000


class Point(NamedTuple):
    """Just before a person's turn or choice, with how many inputs and events there had been."""

    seat: int
    match: Match
    inputs: int
    events: int


class Course:
    def __init__(self, live: LivePlay[Any], match: Match) -> None:
        self.match = match
        self.start = Point(0, match, inputs=0, events=0)
        self.events: deque[Event] = deque(maxlen=RECENT_EVENTS)
        self.played_by_bots: set[int] = set()
        #: When each seat last acted, and when any person did.
        self.moved_at: dict[int, int] = {}
        self.last_move_by_people = 0
        #: In real time, the latest inputs, each with the match before it.
        self._recent: deque[tuple[Input, Match]] = deque()
        self._live = live
        self._inputs = self._events_told = 0
        self._bots: list[int] = []
        #: Nothing hidden has come to light since the first of these.
        self._points: deque[Point] = deque(maxlen=POINTS_KEPT)

    def after(self, given: Input) -> Match:
        """Works on a copy, so that nothing changes until `keep`."""
        match = self.match.copy()
        match.feed(given)
        return match

    def keep(self, given: Input, after: Match) -> None:
        seat = given.seat
        if given.bots is not None:
            self._bots = given.bots
        elif seat is not None and given.action is not None:
            self.moved_at[seat] = given.at
            if seat in self._bots:
                self.played_by_bots.add(seat)
            else:
                self.last_move_by_people = given.at
        if after.rules.real_time:
            self._recent.append((given, self.match))
            while self._recent[0][0].at < given.at - RECENT_MS:
                self._recent.popleft()
        if self.is_final(after):
            self._points.clear()
        elif seat is not None and given.action is not None and self._needs_point(seat):
            self._points.append(Point(seat, self.match, self._inputs, self._events_told))
        self.match = after
        self.events += after.happened
        self._inputs += 1
        self._events_told += len(after.happened)

    def _needs_point(self, seat: int) -> bool:
        has_one_for_this_turn = self._live.is_mid_turn(self.match.state) and self.point_of(seat) is not None
        return seat not in self._bots and not has_one_for_this_turn

    def is_final(self, after: Match) -> bool:
        """Whether the step to `after` leaves no way back."""
        return bool(after.result) or not self._live.tells_nothing(
            self.match.state, after.state, after.happened
        )

    @property
    def seats_with_a_way_back(self) -> set[int]:
        return {point.seat for point in self._points}

    def point_of(self, seat: int) -> Point | None:
        return next((point for point in reversed(self._points) if point.seat == seat), None)

    @property
    def earliest_ms(self) -> int:
        """The earliest time that `retimed` takes."""
        return (self._recent[0][1] if self._recent else self.match).clock_ms

    def retimed(self, at: int) -> Match:
        """The match as if every input after that time had been made at it."""
        later = [(given, before) for given, before in self._recent if given.at > at]
        match = (later[0][1] if later else self.match).copy()
        for given, _ in later:
            match.feed(replace(given, at=at))
        return match

    def give_back(self, at: int) -> None:
        """Keep what `retimed` gives."""
        later: list[Input] = []
        while self._recent and self._recent[-1][0].at > at:
            for _ in range(min(len(self.events), len(self.match.happened))):
                self.events.pop()
            given, self.match = self._recent.pop()
            later.append(replace(given, at=at))
        for given in reversed(later):
            self._recent.append((given, self.match))
            self.match = self.after(given)
            self.events += self.match.happened
        self.moved_at = {seat: min(moved, at) for seat, moved in self.moved_at.items()}
        self.last_move_by_people = min(self.last_move_by_people, at)

    def go_back(self, point: Point) -> None:
        while self._points and self._points[-1].inputs >= point.inputs:
            self._points.pop()
        for _ in range(min(len(self.events), self._events_told - point.events)):
            self.events.pop()
        self.match, self._inputs, self._events_told = point.match, point.inputs, point.events
        self.moved_at.clear()
