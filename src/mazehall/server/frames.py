"""Counting a socket's frames before they are parsed. Pings and fragments never reach the application."""

from __future__ import annotations

from mazehall.server.limits import FRAMES, IDLE_FRAMES
from mazehall.tables.limits import Allowance

# The layout of a frame is that of RFC 6455, section 5.2.
_FINAL, _CONTROL, _MASKED = 0x80, 0x08, 0x80
_LENGTH_BYTES = {126: 2, 127: 8}


class FrameMeter:
    def __init__(self, allowance: Allowance) -> None:
        self._allowance = allowance
        self._unfinished_header = b""
        self._to_skip = 0

    def count(self, data: bytes) -> None:
        """Takes the next bytes after the handshake, and refuses once their frames come too fast."""
        data, at = self._unfinished_header + data, self._to_skip
        while at + 2 <= len(data):
            kind, length = data[at], data[at + 1] & ~_MASKED
            header_end = at + 2 + _LENGTH_BYTES.get(length, 0)
            if header_end > len(data):
                break
            if length in _LENGTH_BYTES:
                length = int.from_bytes(data[at + 2 : header_end])
            ends_message = kind & _FINAL and not kind & _CONTROL
            self._allowance.spend(FRAMES if ends_message else IDLE_FRAMES)
            at = header_end + (4 if data[at + 1] & _MASKED else 0) + length
        self._unfinished_header, self._to_skip = data[at:], max(0, at - len(data))
