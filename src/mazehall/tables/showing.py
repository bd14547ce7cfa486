"""The one way by which a game and its room reach the connections at their table."""

from __future__ import annotations

from collections.abc import Container, Iterable, Sequence
from typing import Any

from mazehall.engine import Event, Match, Private
from mazehall.engine.events import seen_by
from mazehall.engine.views import Snapshot
from mazehall.tables.connection import Connection, encode
from mazehall.tables.describing import for_watchers
from mazehall.tables.messages import State, TableInfo
from mazehall.tables.room import Room


def show(
    connections: Sequence[Connection],
    seq: int,
    match: Match | None,
    paused: bool,
    events: Sequence[Event] = (),
    history: Iterable[Event] = (),
    may_go_back: Container[int | None] = (),
) -> None:
    """Send each connection its own projection, less what it already has."""
    if match is None:
        for connection in connections:
            connection.shown = None
            connection.send(State(seq, None, [], None))
        return
    now = Snapshot(match.rules, match.state)
    acting = () if paused else match.to_act
    has_secrets = any(isinstance(event, Private) for event in events)
    public_news: Any = seen_by(events, None)
    encoded: list[tuple[State, str]] = []
    for connection in connections:
        seat = connection.seat
        changes = now.since(connection.shown, seat)
        legal = match.legal(seat) if seat in acting else []
        news: Any = seen_by(events, seat) if has_secrets else public_news
        past: Any = seen_by(history, seat) if history else []
        connection.shown = now
        state = State(seq, changes, legal, match.result, paused, news, past, seat in may_go_back)
        connection.send_encoded(_encode_once(state, encoded))


def show_room(connections: Sequence[Connection], room: Room, info: TableInfo) -> None:
    """`info` is as a spectator sees it."""
    bench = {person.token: place for place, person in enumerate(room.bench)}
    for connection in connections:
        info.seat, info.bench_place = connection.seat, bench.get(connection.token)
        info.host = connection.has_host_token or room.is_hosted_by(connection.token)
        connection.send(for_watchers(info) if connection.only_watches else info)


def _encode_once(state: State, encoded: list[tuple[State, str]]) -> str:
    """Most viewers are sent the same. Comparing is quick, since what they share is the very same objects."""
    for earlier, text in encoded:
        if earlier == state:
            return text
    encoded.append((state, text := encode(state)))
    return text
