"""Who is connected to a table, who has gone, and who is ready for the next game."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from mazehall.tables.clock import Clock
from mazehall.tables.connection import Connection, encode

#: How long a player may be gone before a real-time game waits for them, or others may seat a bot.
ABSENCE_SECONDS = 3
COUNTDOWN_SECONDS = 3


class Presence:
    def __init__(self, clock: Clock) -> None:
        self.connections: list[Connection] = []
        self._clock = clock
        #: When each seat was last seen. A seat that is missing counts as long gone.
        self._last_seen: dict[int | None, float] = {}

    def add(self, connection: Connection) -> None:
        self.connections.append(connection)

    def remove(self, connection: Connection) -> bool:
        if connection not in self.connections:
            return False
        self.connections.remove(connection)
        self.expect([connection.seat])
        return True

    def expect(self, seats: Iterable[int | None]) -> None:
        """Give these seats a moment to connect before they count as gone."""
        self._last_seen |= dict.fromkeys(seats, self._clock.now())

    def give_up_on(self, seat: int | None) -> None:
        self._last_seen.pop(seat, None)

    def at(self, seat: int | None) -> list[Connection]:
        return [connection for connection in self.connections if connection.seat == seat]

    def online(self) -> set[int]:
        return {connection.seat for connection in self.connections if connection.seat is not None}

    def gone(self, seats: Iterable[int]) -> list[int]:
        online, long_ago = self.online(), self._clock.now() - ABSENCE_SECONDS
        return [
            seat for seat in seats if seat not in online and self._last_seen.get(seat, long_ago) <= long_ago
        ]

    def tell(self, message: Any, but: Connection | None = None) -> None:
        text = encode(message)
        for connection in self.connections:
            if connection is not but:
                connection.send_encoded(text)


class Readiness:
    """The seats that want the next game to begin, and the countdown to it."""

    def __init__(self, clock: Clock) -> None:
        self.seats: set[int] = set()
        self.starts_at: float | None = None
        self._clock = clock

    def add(self, seat: int) -> None:
        self.seats.add(seat)

    def discard(self, seat: int) -> None:
        self.seats.discard(seat)

    def reset(self) -> None:
        self.seats.clear()
        self.stop_countdown()

    def start_countdown(self) -> float:
        self.starts_at = self._clock.now() + COUNTDOWN_SECONDS
        return self.starts_at

    def stop_countdown(self) -> None:
        self.starts_at = None

    @property
    def countdown_ms(self) -> int | None:
        return None if self.starts_at is None else max(0, int((self.starts_at - self._clock.now()) * 1000))
