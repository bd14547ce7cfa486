"""A workshop's time plan. It follows the time of day, which goes on while the server is down."""

from __future__ import annotations

from msgspec import Struct


class Countdown(Struct, frozen=True):
    #: What was left at `since`, or what is left while it stands still.
    seconds: float
    since: float | None = None

    def left(self, now: float) -> float:
        passed = 0 if self.since is None else max(0, now - self.since)
        return max(0, self.seconds - passed)

    def set_going(self, going: bool, now: float) -> Countdown:
        return Countdown(self.left(now), now if going else None)
