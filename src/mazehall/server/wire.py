"""A short cut from a table to its sockets.

Sending through ASGI wakes a task for each message, which is a large part of the cost of a move. This leans
on the insides of uvicorn's protocol class, which is why `pyproject.toml` bounds uvicorn's version.
"""

from __future__ import annotations

from struct import pack

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

EXTENSION = "mazehall.write"


class SocketProtocol(WebSocketsSansIOProtocol):
    async def run_asgi(self) -> None:
        self.scope["extensions"][EXTENSION] = {"write": self.write}
        await super().run_asgi()

    def write(self, text: bytes) -> bool:
        """Send a text frame now. False if the socket is full or closing, and nothing was sent."""
        if self.close_sent or not self.writable.is_set() or self.transport.is_closing():
            return False
        self.transport.write(frame_header(len(text)) + text)
        return True


def frame_header(length: int) -> bytes:
    """Of a whole, unmasked text frame (RFC 6455, 5.2). Compression is off, so nothing else applies."""
    if length < 126:
        return bytes((0x81, length))
    return pack("!BBH", 0x81, 126, length) if length < 65536 else pack("!BBQ", 0x81, 127, length)
