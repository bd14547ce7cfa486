"""One page or program at a table."""

from __future__ import annotations

from typing import Any, Protocol

import msgspec

from mazehall.engine.views import Snapshot
from mazehall.tables.errors import Explained
from mazehall.tables.messages import Refusal
from mazehall.tables.services import Monitor

#: Close codes: do not come back with the same hello; and come straight back.
TURNED_AWAY = 1008
RECONNECT = 1012

_encode = msgspec.json.Encoder().encode


def encode(message: Any) -> str:
    return _encode(message).decode()


class Outlet(Protocol):
    """The way to the other end. Neither method waits, so a slow reader never holds up the others."""

    def send(self, text: str) -> bool:
        """False if the reader is too far behind."""

    def close(self, code: int) -> None:
        """Close after what has been sent so far."""


class Connection:
    def __init__(self, outlet: Outlet, origin: str, monitor: Monitor) -> None:
        #: Where it comes from, such as an address.
        self.origin = origin
        self.token: str | None = None
        self.seat: int | None = None
        self.has_host_token = False
        self.browser: str | None = None
        #: It came by the link for watching, and must not learn the table's code.
        self.only_watches = False
        #: Its page shows a replay, and not the table.
        self.in_replay = False
        #: What it was last shown, from which the next difference is taken.
        self.shown: Snapshot | None = None
        #: When the last heartbeat came, for those that send them.
        self.last_ping: float | None = None
        #: When its page last said that it was in view, unless it has been hidden since.
        self.looked_at: float | None = None
        #: A page sends heartbeats from the start, and says when it can draw the board.
        self.is_page = self.has_board = False
        self.closed = False
        self._outlet = outlet
        self._monitor = monitor

    def move_to(self, seat: int | None) -> None:
        if seat != self.seat:
            self.seat, self.shown = seat, None

    def send(self, message: Any) -> None:
        self.send_encoded(encode(message))

    def send_encoded(self, text: str) -> None:
        if not (self.closed or self._outlet.send(text)):
            self.close(RECONNECT)

    def refuse(self, refusal: Explained, act_id: str | None = None) -> None:
        self._monitor.refused(refusal.key)
        self.send(Refusal(act_id, refusal.reason, refusal.key, refusal.values))

    def turn_away(self, refusal: Explained, act_id: str | None = None) -> None:
        self.refuse(refusal, act_id)
        self.close(TURNED_AWAY)

    def close(self, code: int) -> None:
        if not self.closed:
            self.closed = True
            self._outlet.close(code)
