"""The sockets at a table, and the one way by which a game reaches them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from time import monotonic
from typing import Any

import msgspec

from mazehall.engine import Event, Json, Match
from mazehall.engine.events import seen_by
from mazehall.server.jobs import changed_keys
from mazehall.server.messages import State
from mazehall.server.table.client import Client, as_text

# Views are kept and compared as JSON, key by key: the garbage collector then has nothing of them to walk.
_split_encoded = msgspec.json.Decoder(list[dict[str, msgspec.Raw]]).decode


class Audience:
    def __init__(self) -> None:
        self.clients: list[Client] = []
        #: When each seat was last seen. Seats not seen since the table was loaded are missing.
        self.last_seen: dict[int | None, float] = {}

    def remove(self, client: Client) -> bool:
        if client not in self.clients:
            return False
        self.clients.remove(client)
        self.last_seen[client.seat] = monotonic()
        return True

    def count(self, seat: int | None) -> int:
        return sum(client.seat == seat for client in self.clients)

    def online(self) -> set[int]:
        return {client.seat for client in self.clients if client.seat is not None}

    def gone(self, seats: Iterable[int], seconds: float) -> list[int]:
        online, long_ago = self.online(), monotonic() - seconds
        return [
            seat for seat in seats if seat not in online and self.last_seen.get(seat, long_ago) <= long_ago
        ]

    def tell(self, message: Any, but: Client | None = None) -> None:
        text = as_text(message)
        for client in self.clients:
            if client is not but:
                client.send_text(text)


def show(
    clients: Sequence[Client],
    seq: int,
    match: Match | None,
    paused: bool,
    events: Sequence[Event] = (),
    history: Iterable[Event] = (),
) -> None:
    """Send each client its own projection, less what it already has."""
    if match is None:
        for client in clients:
            client.shown = (None, None)
            client.send(State(seq, None, [], None))
        return
    seats = list({client.seat for client in clients})
    common, parts = match.rules.views(match.state, seats)
    common, *parts = _split_encoded(as_text([common, *parts]))
    own = dict(zip(seats, parts, strict=True))
    acting = [] if paused else match.to_act
    # Clients that had the same share a difference or a whole message. Holding what they had keeps ids unique.
    had = [client.shown for client in clients]
    differences: dict[int, Json] = {}
    made: dict[tuple[int | None, int], bytes] = {}
    for client, (old_common, old_own) in zip(clients, had, strict=True):
        seat = client.seat
        client.shown = (common, own[seat])
        if (key := (seat, id(old_own))) not in made:
            if id(old_common) not in differences:
                differences[id(old_common)] = changed_keys(old_common, common)
            view = differences[id(old_common)] | changed_keys(old_own, own[seat])
            legal = match.legal(seat) if seat in acting else []
            news: Any = seen_by(events, seat)
            past: Any = seen_by(history, seat) if history else []
            made[key] = as_text(State(seq, view, legal, match.result, paused, news, past))
        client.send_text(made[key])
