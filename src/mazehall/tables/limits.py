"""The limits of a table. Each is far above real use, and stated in docs/hosting.md."""

from __future__ import annotations

from collections.abc import Hashable
from typing import NamedTuple

from mazehall.tables.clock import Clock
from mazehall.tables.errors import Refused

NAME_CHARS = 32
CHAT_CHARS = 500
ID_CHARS = 200
CONNECTIONS_PER_SEAT = 10
SPECTATORS = 200
KEPT_OUT = 20
BENCH = 20
GAMES_LISTED = 100
#: Chat is counted apart, so that talk cannot wear a table out. Past its limit, it is only passed on.
STEPS_PER_TABLE = 200_000
STORED_LINES = {"players": 10_000, "spectators": 500}
STROKES = 1000
STROKE_NUMBERS = 60_000
#: Of all the drawings at a table, in bytes. Past it, strokes are only passed on.
STORED_DRAWINGS = 1_000_000
TURN_SECONDS = (0, 30, 60, 120, 300)


class Rate(NamedTuple):
    what: str
    burst: int
    per_second: float


CHAT = Rate("chat", 20, 1)
HINTS = Rate("hints", 10, 0.5)
NUDGES = Rate("nudges", 2, 0.1)
CHANGES = Rate("changes", 120, 2)


class Allowance:
    """Token buckets, for one address, seat or socket."""

    __slots__ = ("_buckets", "_clock", "_enforced")

    def __init__(self, clock: Clock, enforced: bool = True) -> None:
        self._clock = clock
        self._enforced = enforced
        self._buckets: dict[Rate, tuple[float, float]] = {}

    def spend(self, rate: Rate, cost: int = 1) -> None:
        """Refuses when the bucket is empty. A `cost` of 0 only looks."""
        if not self._enforced:
            return
        now = self._clock.now()
        left = self._left(rate, now)
        if left < 1:
            raise Refused(429, f"server.too_many.{rate.what}")
        self._buckets[rate] = (left - cost, now)

    def is_full(self) -> bool:
        now = self._clock.now()
        return all(self._left(rate, now) >= rate.burst for rate in self._buckets)

    def _left(self, rate: Rate, now: float) -> float:
        left, then = self._buckets.get(rate, (rate.burst, now))
        return min(rate.burst, left + (now - then) * rate.per_second)


class Allowances:
    """An allowance for each who spends."""

    def __init__(self, clock: Clock, enforced: bool) -> None:
        self._clock = clock
        self._enforced = enforced
        self._allowances: dict[Hashable, Allowance] = {}

    def of(self, spender: Hashable) -> Allowance:
        if spender not in self._allowances:
            self._allowances[spender] = Allowance(self._clock, self._enforced)
        return self._allowances[spender]

    def forget_rested(self) -> None:
        self._allowances = {key: used for key, used in self._allowances.items() if not used.is_full()}
