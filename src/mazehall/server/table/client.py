"""One socket at a table. Its queue is bounded, so a slow reader never holds up the others."""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import Any

import msgspec
from starlette.types import Send

from mazehall.engine import IllegalAction, Json
from mazehall.server import metrics
from mazehall.server.limits import SEND_QUEUE, Allowance
from mazehall.server.messages import Refusal

#: Close codes: do not come back with the same hello; and come straight back.
TURNED_AWAY = 1008
RECONNECT = 1012

as_text = msgspec.json.Encoder().encode


class Client:
    def __init__(self, send: Send, write: Callable[[bytes], bool], allowance: Allowance) -> None:
        self.allowance = allowance
        self.token: str | None = None
        self.seat: int | None = None
        self.has_host_token = False
        #: The common and own parts of the last view sent, from which the next difference is taken.
        self.shown: tuple[Json, Json] | tuple[None, None] = (None, None)
        #: When the last heartbeat came, for clients that send them.
        self.last_ping: float | None = None
        self.closing: int | None = None
        self._send = send
        self._write = write
        self._queue: deque[bytes] = deque()
        self._more: asyncio.Future[None] | None = None

    def send(self, message: Any) -> None:
        self.send_text(as_text(message))

    def send_text(self, text: bytes) -> None:
        if self.closing or (not self._queue and self._write(text)):
            return
        if len(self._queue) >= SEND_QUEUE:
            self._queue.clear()
            self.close(RECONNECT)
        else:
            self._queue.append(text)
            self._wake()

    def refuse(self, refusal: IllegalAction, act_id: str | None = None) -> None:
        metrics.REFUSALS.labels(refusal.key).inc()
        self.send(Refusal(act_id, refusal.reason, refusal.key, refusal.values))

    def turn_away(self, refusal: IllegalAction, act_id: str | None = None) -> None:
        self.refuse(refusal, act_id)
        self.close(TURNED_AWAY)

    def close(self, code: int) -> None:
        """Closes the socket after what is already queued."""
        self.closing = self.closing or code
        self._wake()

    def is_silent(self, seconds: float) -> bool:
        return self.last_ping is not None and monotonic() - self.last_ping > seconds

    async def pump(self) -> None:
        """Writes the queue to the socket until it is closed."""
        queue, send, loop = self._queue, self._send, asyncio.get_running_loop()
        # Servers raise one or the other for a socket that has gone.
        with suppress(OSError, RuntimeError):
            while queue or not self.closing:
                if queue:
                    # It stays in the queue while it waits, so that nothing is written past it.
                    await send({"type": "websocket.send", "text": queue[0].decode()})
                    if queue:
                        queue.popleft()
                else:
                    self._more = loop.create_future()
                    await self._more
            await send({"type": "websocket.close", "code": self.closing})

    def _wake(self) -> None:
        if self._more is not None and not self._more.done():
            self._more.set_result(None)
