"""The one way by which a game reaches the connections at its table."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from mazehall.engine import Event, Match
from mazehall.engine.events import seen_by
from mazehall.tables.connection import Connection, encode
from mazehall.tables.messages import State
from mazehall.tables.snapshot import Snapshot


def show(
    connections: Sequence[Connection],
    seq: int,
    match: Match | None,
    paused: bool,
    events: Sequence[Event] = (),
    history: Iterable[Event] = (),
) -> None:
    """Send each connection its own projection, less what it already has."""
    if match is None:
        for connection in connections:
            connection.shown = None
            connection.send(State(seq, None, [], None))
        return
    now = Snapshot(match.rules, match.state)
    acting = () if paused else match.to_act
    has_secrets = bool(history) or any(event.audience is not None for event in events)

    def message(seat: int | None, changes: Any) -> str:
        legal = match.legal(seat) if seat in acting else []
        news: Any = seen_by(events, seat)
        past: Any = seen_by(history, seat)
        return encode(State(seq, changes, legal, match.result, paused, news, past))

    for before, by_seat in _grouped(connections).items():
        seats = [*by_seat]
        # Viewers who are given the very same changes, and have nothing of their own, share one message.
        shared: dict[int, str] = {}
        for seat, changes in zip(seats, now.since(before, seats), strict=True):
            if has_secrets or seat in acting:
                text = message(seat, changes)
            else:
                text = shared[id(changes)] = shared.get(id(changes)) or message(seat, changes)
            for connection in by_seat[seat]:
                connection.shown = now
                connection.send_encoded(text)


def _grouped(connections: Sequence[Connection]) -> dict[Snapshot | None, dict[int | None, list[Connection]]]:
    """By what they last saw, and then by seat."""
    groups: dict[Snapshot | None, dict[int | None, list[Connection]]] = {}
    for connection in connections:
        groups.setdefault(connection.shown, {}).setdefault(connection.seat, []).append(connection)
    return groups
