"""A real-time game stands still while one of its people is gone, and until all are ready to go on."""

from __future__ import annotations

from mazehall.tables.clock import Clock, GameClock
from mazehall.tables.connection import Connection
from mazehall.tables.dropouts import Dropouts
from mazehall.tables.messages import Halt
from mazehall.tables.presence import Presence
from mazehall.tables.resuming import Resumption


class Attendance:
    """Of one game."""

    def __init__(self, presence: Presence, game_clock: GameClock, clock: Clock) -> None:
        self.dropouts = Dropouts(presence, game_clock)
        self.resumption = Resumption(clock, has_begun=game_clock.now() > 0)
        self._presence = presence
        self._someone_is_gone = False

    @property
    def halt(self) -> Halt | None:
        return "absent" if self._someone_is_gone else "resuming" if self.resumption.pending else None

    def welcome(self, connection: Connection) -> None:
        """Call before it is added."""
        if self.dropouts.welcome(connection):
            self.resumption.interrupt()

    def review(self, people: list[int], is_halted_otherwise: bool) -> bool:
        """`people` are the seats that must be there. True if anything has changed."""
        presence, resumption = self._presence, self.resumption
        before = (self._someone_is_gone, resumption.pending, resumption.ends_at)
        self._someone_is_gone = bool(presence.gone(people))
        self.dropouts.follow(people)
        if people and (self._someone_is_gone or is_halted_otherwise):
            resumption.interrupt()
        else:
            players = [connection for connection in presence.connections if connection.seat in people]
            resumption.go_on(players, all_here=bool(people) and presence.online() >= set(people))
        return before != (self._someone_is_gone, resumption.pending, resumption.ends_at)
