"""A short cut between a table and its sockets.

Plain ASGI wakes a task and makes system calls for each message, which is a large part of the cost of a move.
This leans on the insides of uvicorn's protocol class, which is why `pyproject.toml` bounds uvicorn's version.
"""

from __future__ import annotations

from asyncio import BaseTransport, TimerHandle
from struct import pack
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import CloseCode

from mazehall.server.limits import PING_SECONDS, SEND_QUEUE, STALL_SECONDS

EXTENSION = "mazehall.write"


class SocketProtocol(WebSocketsSansIOProtocol):
    def __init__(self, *given: Any, **named: Any) -> None:
        super().__init__(*given, **named)
        self._outbox: list[bytes] = []
        self._stall: TimerHandle | None = None
        self._heard_at = self.loop.time()

    def connection_made(self, transport: BaseTransport) -> None:
        super().connection_made(transport)
        # Any byte that the system will not take then counts as a stall.
        self.transport.set_write_buffer_limits(0)

    def connection_lost(self, exc: Exception | None) -> None:
        self._end_stall()
        super().connection_lost(exc)
        # This, and `write` in the scope, are cycles that would keep the socket in memory.
        self.conn.parser.close()

    async def run_asgi(self) -> None:
        self.scope["extensions"][EXTENSION] = {"write": self.write}
        await super().run_asgi()
        del self.scope["extensions"][EXTENSION]

    def write(self, text: bytes) -> bool:
        """Queue a text frame. False if the reader is too far behind: what waited for it is then let go."""
        outbox = self._outbox
        if len(outbox) >= SEND_QUEUE:
            self._flush()
            if outbox:
                outbox.clear()
                return False
        # One write takes all that this turn of the loop has for the socket, such as a state and its ack.
        if not outbox:
            self.loop.call_soon(self._flush)
        outbox.append(frame_header(len(text)) + text)
        return True

    def _flush(self) -> None:
        if self.close_sent or self.transport.is_closing():
            self._outbox.clear()
        elif self._outbox and self.writable.is_set():
            frames = b"".join(self._outbox)
            self._outbox.clear()
            self.transport.write(frames)

    def pause_writing(self) -> None:
        """Closing a transport waits for its last bytes to be read, which may be never."""
        super().pause_writing()
        self._stall = self.loop.call_later(STALL_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        self._end_stall()
        super().resume_writing()
        self._flush()

    def _end_stall(self) -> None:
        if self._stall:
            self._stall.cancel()

    def send_keepalive_ping(self) -> None:
        """A socket that has just spoken is alive; asking it would be most of the cost of a quiet table."""
        if (wait := self._heard_at + PING_SECONDS - self.loop.time()) > 0:
            self.ping_timer = self.loop.call_later(wait, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()

    def handle_ping(self) -> None:
        """Pongs that nobody reads are not piled up."""
        pongs = self.conn.data_to_send()
        if self.writable.is_set():
            self.transport.write(b"".join(pongs))

    async def send(self, message: Any) -> None:
        self._flush()
        await super().send(message)

    def shutdown(self) -> None:
        self._flush()
        super().shutdown()

    def send_receive_event_to_app(self) -> None:
        """Unlike uvicorn, stop reading only once messages pile up, and let no stranger fill the log."""
        self._heard_at = self.loop.time()
        if self.close_sent or self.curr_msg_data_type != "text":
            super().send_receive_event_to_app()
            return
        data, self.frames = b"".join(self.frames), []
        try:
            self.queue.put_nowait({"type": "websocket.receive", "text": data.decode()})
        except UnicodeDecodeError:
            self.conn.fail(CloseCode.INVALID_DATA)
            self.handle_parser_exception()
            return
        if self.queue.qsize() > 1 and not self.read_paused:
            self.read_paused = True
            self.transport.pause_reading()


def frame_header(length: int) -> bytes:
    """Of a whole, unmasked text frame (RFC 6455, 5.2). Compression is off, so nothing else applies."""
    if length < 126:
        return bytes((0x81, length))
    return pack("!BBH", 0x81, 126, length) if length < 65536 else pack("!BBQ", 0x81, 127, length)
