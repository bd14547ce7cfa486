"""One socket at a table. Sending never waits, so a slow reader never holds up the others."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import Any

import msgspec
from starlette.types import Send

from mazehall.engine import IllegalAction
from mazehall.server import metrics
from mazehall.server.limits import Allowance
from mazehall.server.messages import Refusal
from mazehall.server.table.scene import Scene

#: Close codes: do not come back with the same hello; and come straight back.
TURNED_AWAY = 1008
RECONNECT = 1012
_GOODBYE_SECONDS = 2

encode = msgspec.json.Encoder().encode


class Client:
    def __init__(self, send: Send, write: Callable[[bytes], bool], allowance: Allowance) -> None:
        self.allowance = allowance
        self.token: str | None = None
        self.seat: int | None = None
        self.has_host_token = False
        #: What it was last shown, from which the next difference is taken.
        self.shown: Scene | None = None
        #: When the last heartbeat came, for clients that send them.
        self.last_ping: float | None = None
        self.closing: asyncio.Task[None] | None = None
        self._send = send
        self._write = write

    def move_to(self, seat: int | None) -> None:
        if seat != self.seat:
            self.seat, self.shown = seat, None

    def send(self, message: Any) -> None:
        self.send_encoded(encode(message))

    def send_encoded(self, message: bytes) -> None:
        if not (self.closing or self._write(message)):
            self.close(RECONNECT)

    def refuse(self, refusal: IllegalAction, act_id: str | None = None) -> None:
        metrics.REFUSALS.labels(refusal.key).inc()
        self.send(Refusal(act_id, refusal.reason, refusal.key, refusal.values))

    def turn_away(self, refusal: IllegalAction, act_id: str | None = None) -> None:
        self.refuse(refusal, act_id)
        self.close(TURNED_AWAY)

    def close(self, code: int) -> None:
        """Closes the socket after what is already queued."""
        self.closing = self.closing or asyncio.create_task(self._send_close(code))

    async def finish(self) -> None:
        """Close, and wait a short while for a slow reader to take the last messages."""
        self.close(1000)
        assert self.closing
        await asyncio.wait([self.closing], timeout=_GOODBYE_SECONDS)
        self.closing.cancel()

    def is_silent(self, seconds: float) -> bool:
        return self.last_ping is not None and monotonic() - self.last_ping > seconds

    async def _send_close(self, code: int) -> None:
        # Servers raise one or the other for a socket that has gone.
        with suppress(OSError, RuntimeError):
            await self._send({"type": "websocket.close", "code": code})
