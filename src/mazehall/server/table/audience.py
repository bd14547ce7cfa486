"""The sockets at a table, and the one way by which a game reaches them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from time import monotonic
from typing import Any

from mazehall.engine import Event, Match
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
    clients: Iterable[Client],
    seq: int,
    match: Match | None,
    paused: bool,
    events: Sequence[Event] = (),
    history: Iterable[Event] = (),
) -> None:
    """Send each client its own projection, less what it already has."""
    # Tabs of one seat, and spectators, share a message. Holding the old view keeps its id unique.
    made: dict[tuple[int | None, int], tuple[Any, Any, str]] = {}
    for client in clients:
        seat, before = client.seat, client.shown
        if (key := (seat, id(before))) not in made:
            view = None
            state = State(seq, None, [], None)
            if match:
                view = match.rules.view(match.state, seat)
                state.view = changed_keys(before, view)
                state.result = match.result
                state.paused = paused
                state.legal = [] if paused else match.legal(seat)
                state.events = seen_by(events, seat)  # type: ignore[assignment]
                if history:
                    state.history = seen_by(history, seat)  # type: ignore[assignment]
            made[key] = (before, view, as_text(state))
        _, client.shown, text = made[key]
        client.send_text(text)
