"""The time that a host gives its tables, and game time on top of it."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from time import monotonic
from typing import Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    """Real time, in seconds that never run backwards. A test hands in one that it moves itself."""

    def now(self) -> float:
        return monotonic()

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Timer:
        return asyncio.get_running_loop().call_later(seconds, callback)

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


class GameClock:
    """Milliseconds of play. It stands still in pauses and downtime, and has one alarm."""

    __slots__ = ("_alarm", "_base_ms", "_clock", "_since")

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._base_ms = 0
        self._since: float | None = None
        self._alarm: Timer | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    def now(self) -> int:
        if self._since is None:
            return self._base_ms
        return self._base_ms + int((self._clock.now() - self._since) * 1000)

    def run(self, running: bool) -> None:
        if running != self.running:
            self._base_ms = self.now()
            self._since = self._clock.now() if running else None

    def stop_at(self, ms: int) -> None:
        self._base_ms, self._since = ms, None

    def set_alarm(self, at_ms: int, callback: Callable[[], None]) -> None:
        # A millisecond more, since timers may fire a little early.
        self._alarm = self._clock.call_later((at_ms - self.now() + 1) / 1000, callback)

    def clear_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None
