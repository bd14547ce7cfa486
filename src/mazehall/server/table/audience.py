"""The sockets at a table, and the one way by which a game reaches them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from time import monotonic
from typing import Any

from mazehall.engine import Event, Match
from mazehall.engine.events import seen_by
from mazehall.server.messages import State
from mazehall.server.table.client import Client, encode
from mazehall.server.table.scene import Scene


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
        text = encode(message)
        for client in self.clients:
            if client is not but:
                client.send_encoded(text)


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
    now = Scene(match.rules, match.state)
    acting = () if paused else match.to_act
    # Clients that last saw the same scene from the same seat share one message.
    groups: dict[Scene | None, dict[int | None, list[Client]]] = {}
    for client in clients:
        groups.setdefault(client.shown, {}).setdefault(client.seat, []).append(client)
    open_to_all = not history and all(event.audience is None for event in events)
    for before, by_seat in groups.items():
        seats = [*by_seat]
        # Where the rules give several viewers the very same view, those with nothing of their own share too.
        made: dict[Any, bytes] = {}
        for seat, view in zip(seats, now.since(before, seats), strict=True):
            key = id(view) if open_to_all and seat not in acting else (seat,)
            if key not in made:
                legal = match.legal(seat) if seat in acting else []
                news: Any = seen_by(events, seat)
                past: Any = seen_by(history, seat) if history else []
                made[key] = encode(State(seq, view, legal, match.result, paused, news, past))
            for client in by_seat[seat]:
                client.shown = now
                client.send_encoded(made[key])
