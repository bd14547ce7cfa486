"""Game time at a live table. It is monotonic, and stands still in pauses and downtime."""

from __future__ import annotations

from time import monotonic


class GameClock:
    __slots__ = ("_base_ms", "_since")

    def __init__(self, at_ms: int = 0) -> None:
        self._base_ms = at_ms
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    def now(self) -> int:
        if self._since is None:
            return self._base_ms
        return self._base_ms + int((monotonic() - self._since) * 1000)

    def run(self, running: bool) -> None:
        if running != self.running:
            self._base_ms = self.now()
            self._since = monotonic() if running else None
