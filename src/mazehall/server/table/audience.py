"""The sockets at a table, and the one way by which a game reaches them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from time import monotonic
from typing import Any

from mazehall.engine import Event, Json, Match
from mazehall.engine.events import seen_by
from mazehall.server.jobs import changed_keys
from mazehall.server.messages import State
from mazehall.server.table.client import Client, as_text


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
            client.shown = None
            client.send(State(seq, None, [], None))
        return
    seats = list({client.seat for client in clients})
    views = dict(zip(seats, match.rules.views(match.state, seats), strict=True))
    acting = [] if paused else match.to_act
    # Tabs of one seat, and spectators, share a message. Holding the old view keeps its id unique.
    made: dict[tuple[int | None, int], tuple[Json | None, str]] = {}
    for client in clients:
        seat, before = client.seat, client.shown
        client.shown = views[seat]
        if (key := (seat, id(before))) not in made:
            legal = match.legal(seat) if seat in acting else []
            news: Any = seen_by(events, seat)
            past: Any = seen_by(history, seat) if history else []
            state = State(seq, changed_keys(before, views[seat]), legal, match.result, paused, news, past)
            made[key] = (before, as_text(state))
        client.send_text(made[key][1])
