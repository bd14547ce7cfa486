"""The messages that wait for one socket."""

from __future__ import annotations

import asyncio
from collections import deque
from contextlib import suppress

from starlette.types import Send

from mazehall.server.limits import SEND_QUEUE

_GOODBYE_SECONDS = 2


class Outbox:
    """An `Outlet`, with a task of its own that hands the messages to ASGI."""

    def __init__(self, send: Send) -> None:
        self._send = send
        self._waiting: deque[str] = deque()
        self._close_code: int | None = None
        self._wake: asyncio.Future[None] | None = None
        self._sender = asyncio.create_task(self._send_all())

    def send(self, text: str) -> bool:
        if len(self._waiting) >= SEND_QUEUE:
            self._waiting.clear()
            return False
        self._waiting.append(text)
        self._wake_sender()
        return True

    def close(self, code: int) -> None:
        self._close_code = self._close_code or code
        self._wake_sender()

    async def finish(self) -> None:
        """Close, and wait a short while for a slow reader to take the last messages."""
        self.close(1000)
        await asyncio.wait([self._sender], timeout=_GOODBYE_SECONDS)
        self._sender.cancel()

    def _wake_sender(self) -> None:
        if self._wake and not self._wake.done():
            self._wake.set_result(None)

    async def _send_all(self) -> None:
        # Servers raise one or the other for a socket that has gone.
        with suppress(OSError, RuntimeError):
            while self._waiting or self._close_code is None:
                if self._waiting:
                    await self._send({"type": "websocket.send", "text": self._waiting.popleft()})
                else:
                    self._wake = asyncio.get_running_loop().create_future()
                    await self._wake
            await self._send({"type": "websocket.close", "code": self._close_code})
