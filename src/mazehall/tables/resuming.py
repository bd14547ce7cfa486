"""After a real-time game has stood still, it goes on with a countdown, once every page has its board."""

from __future__ import annotations

from collections.abc import Sequence

from mazehall.tables.clock import Clock
from mazehall.tables.connection import Connection
from mazehall.tables.presence import COUNTDOWN_SECONDS

#: A page that stays connected and never gets its board holds the others no longer than this.
BOARD_SECONDS = 10


class Resumption:
    def __init__(self, clock: Clock, has_begun: bool = False) -> None:
        self.pending = False
        self.ends_at: float | None = None
        self._clock = clock
        #: Play has been under way with everybody there. Until then there is nothing to resume.
        self._has_begun = has_begun
        self._waits_since: float | None = None

    def interrupt(self) -> None:
        self.pending, self.ends_at, self._waits_since = self._has_begun, None, None

    def go_on(self, players: Sequence[Connection], all_here: bool) -> None:
        """Nothing else holds the game. Programs need neither a board nor a countdown."""
        self._has_begun |= all_here
        if not self.pending:
            return
        pages, now = [player for player in players if player.is_page], self._clock.now()
        if self._waits_since is None:
            self._waits_since = now
        if not pages or (self.ends_at is not None and now >= self.ends_at):
            self.pending, self.ends_at = False, None
        elif self.ends_at is None and (
            all(page.has_board for page in pages) or now - self._waits_since >= BOARD_SECONDS
        ):
            self.ends_at = now + COUNTDOWN_SECONDS

    @property
    def countdown_ms(self) -> int | None:
        return None if self.ends_at is None else max(0, round((self.ends_at - self._clock.now()) * 1000))
