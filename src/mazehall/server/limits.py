"""The limits of the server, beside those of each table. All are stated in docs/hosting.md."""

from __future__ import annotations

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from mazehall.tables.clock import Clock
from mazehall.tables.errors import Refused
from mazehall.tables.limits import Allowances, Rate

MESSAGE_BYTES = 16 * 1024
#: Up to this size an oversized message is answered; past it, its socket is closed unread.
FRAME_BYTES = 1024 * 1024
RECORD_BYTES = 4 * 1024 * 1024
#: How far a socket's reader may fall behind: in messages, in bytes and in time.
SEND_QUEUE = 256
UNSENT_BYTES = 2 * 1024 * 1024
STALL_SECONDS = 60
#: A socket is pinged this often, and closed if it takes as long to answer.
PING_SECONDS = 20
SOCKETS_PER_ADDRESS = 1000
HELLO_SECONDS = 10
JOB_CPU_SECONDS = 20

REQUESTS = Rate("requests", 10_000, 200)
TABLES = Rate("tables", 300, 0.5)
JOINS = Rate("joins", 600, 5)
GUESSES = Rate("guesses", 120, 0.5)
UPLOADS = Rate("uploads", 60, 0.5)
DRAFTS = Rate("drafts", 1200, 10)
MESSAGES = Rate("messages", 400, 100)
#: Of messages past their rate. Whoever goes on regardless loses the socket.
REFUSALS = Rate("messages", 2000, 10)
#: On one socket: all frames, and those that end no message, such as pings.
FRAMES = Rate("messages", 3000, 200)
IDLE_FRAMES = Rate("messages", 100, 2)
WAITING_JOBS = 150


class Addresses(Allowances):
    """What each client address has used."""

    def __init__(self, clock: Clock, enforced: bool) -> None:
        super().__init__(clock, enforced)
        self._sockets: Counter[str] = Counter()
        self._jobs: Counter[str] = Counter()
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, address: str) -> AsyncIterator[None]:
        """An address has one slow job at a time, so that nobody waits behind a pile of another's."""
        if self._enforced and self._jobs[address] >= WAITING_JOBS:
            raise Refused(429, "server.too_many.uploads")
        self._jobs[address] += 1
        try:
            async with self._turns.setdefault(address, asyncio.Lock()):
                yield
        finally:
            self._jobs -= Counter([address])

    def open_socket(self, address: str) -> None:
        """Counts the socket even if it refuses: every call is paired with `close_socket`."""
        self._sockets[address] += 1
        if self._enforced and self._sockets[address] > SOCKETS_PER_ADDRESS:
            raise Refused(429, "server.too_many.sockets")

    def close_socket(self, address: str) -> None:
        self._sockets[address] -= 1
        if not self._sockets[address]:
            del self._sockets[address]
