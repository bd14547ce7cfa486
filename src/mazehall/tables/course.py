"""A game as far as it has come, and the points to which it could go back."""

from __future__ import annotations

from collections import deque
from typing import Any, NamedTuple

from mazehall.descriptor import LivePlay
from mazehall.engine import Event, Match
from mazehall.engine.record_format import Input

RECENT_EVENTS = 80
POINTS_KEPT = 8


class Point(NamedTuple):
    """Just before a person's turn or choice, with how many inputs and events there had been."""

    seat: int
    match: Match
    inputs: int
    events: int


class Course:
    def __init__(self, live: LivePlay[Any], match: Match) -> None:
        self.match = match
        self.events: deque[Event] = deque(maxlen=RECENT_EVENTS)
        self.played_by_bots: set[int] = set()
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
        elif given.action is not None and seat in self._bots:
            self.played_by_bots.add(seat)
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

    def go_back(self, point: Point) -> None:
        while self._points and self._points[-1].inputs >= point.inputs:
            self._points.pop()
        for _ in range(min(len(self.events), self._events_told - point.events)):
            self.events.pop()
        self.match, self._inputs, self._events_told = point.match, point.inputs, point.events
