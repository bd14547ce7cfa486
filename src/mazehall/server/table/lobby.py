"""Sitting down, choosing what to play, and starting. Callers hold the table's lock."""

from __future__ import annotations

import asyncio
from time import monotonic
from typing import Any

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from mazehall.engine import Content, Json, Match, Rules
from mazehall.engine.record import Input, feed, plain
from mazehall.engine.setup import make_setup
from mazehall.server.codes import new_token, token_hash
from mazehall.server.errors import Refused, bad_input
from mazehall.server.table import log
from mazehall.server.table.live import Table
from mazehall.server.table.room import Room, checked_name

COUNTDOWN_SECONDS = 3


def new_match(rules: Rules[Any], players: int | None, room: Room, content: Content | None) -> Match:
    seed = None if room.seed is None else int(room.seed)
    try:
        return Match(rules, make_setup(rules, players, seed, room.options, room.position, content))
    except ValueError as error:
        raise bad_input(error) from None


async def sit(table: Table, name: str, invited: bool = False, host: bool = False) -> tuple[int, str]:
    """The first free seat, and its token. Someone `invited` gets past a lock, and may replace any bot."""
    name = checked_name(name)
    if table.room.locked and not (invited or host):
        raise Refused(403, "server.locked")
    seats = enumerate(table.room.seats)
    free = [number for number, seat in seats if table.is_free(seat) or (invited and seat.token is None)]
    if not free:
        raise Refused(409, "server.already_started" if table.playing else "server.table_full")
    token = new_token()
    table.audience.last_seen[free[0]] = monotonic()
    await table.change_room(
        table.room.with_seat(free[0], name=name, token=token_hash(token), open=False, host=host)
    )
    return free[0], token


async def unseat(table: Table, seat: int) -> None:
    """Empty a seat. A bot plays it until someone new sits down."""
    table.ready.discard(seat)
    await table.change_room(
        table.room.with_seat(seat, name=None, token=None, away=False, host=False, open=True)
    )


async def configure(
    table: Table,
    players: int | None = None,
    options: Json | None = None,
    content: str | UnsetType | None = UNSET,
) -> None:
    """Change the number of seats, some options, or the uploaded content."""
    if table.playing:
        raise Refused(409, "server.already_started")
    if table.room.preset:
        raise Refused(409, "server.preset_is_fixed")
    if table.match and players is not None:
        raise Refused(409, "server.not_in_lobby")
    room = replace(table.room, options=table.room.options | (options or {}))
    if content is not UNSET:
        room = replace(room, content=content)
    cards = await table.hall.content(room.content)
    trial = new_match(table.rules, len(room.seats) if players is None else players, room, cards)
    room = replace(room.resized(trial.players), options=plain(trial.setup.options))
    if cards and room.content != table.room.content:
        await table.hall.store.keep_content(cards, table.code)
    table.ready.clear()
    table.starts_at = None
    await table.change_room(room)


async def clear(table: Table) -> None:
    """Back to the lobby, with the same people and options."""
    if table.match or table.faulty:
        await table.store(log.GameCleared())
        table.set_match(None)
        table.ready.clear()
        table.publish_all()


async def start(table: Table) -> None:
    """Begin a game or a rematch at once, with bots in the empty seats."""
    if table.playing:
        raise Refused(409, "server.already_started")
    await clear(table)
    seats = tuple(replace(seat, open=False) for seat in table.room.seats)
    room = replace(table.room, seats=seats, paused=table.room.paused and table.room.workshop is not None)
    match = new_match(table.rules, len(seats), room, await table.hall.content(room.content))
    setup = match.setup
    if setup.content:
        await table.hall.store.keep_content(setup.content, table.code)
    digest = setup.content.digest if setup.content else None
    began = log.GameBegan(
        setup.revision, setup.players, str(setup.seed), plain(setup.options), setup.position, digest
    )
    bots = Input(0, bots=room.bots)
    feed(match, bots)
    await table.store(log.RoomChanged(room), began, log.Played(bots))
    table.room = room
    table.games += 1
    table.starts_at = None
    table.ready.clear()
    table.audience.last_seen = dict.fromkeys(room.people, monotonic())
    table.set_match(match, match.happened)
    table.publish_all(match.happened)


async def start_gently(table: Table) -> None:
    """Like `start`, but a real-time game gets a countdown first."""
    if table.playing or not table.rules.real_time:
        await start(table)
        return
    await clear(table)
    starts_at = table.starts_at = monotonic() + COUNTDOWN_SECONDS
    table.publish_room()

    async def count_down() -> None:
        await asyncio.sleep(COUNTDOWN_SECONDS)
        async with table.lock:
            if table.starts_at == starts_at:
                table.starts_at = None
                await start(table)

    table.spawn(count_down())


async def set_ready(table: Table, seat: int, ready: bool) -> None:
    """When all are ready, a real-time game or a rematch begins. A rematch does not wait for who has left."""
    if table.playing:
        raise Refused(409, "server.already_started")
    if ready:
        table.ready.add(seat)
    else:
        table.ready.discard(seat)
        table.starts_at = None
    table.publish_room()
    needed = table.audience.online() if table.match else set(table.room.people)
    may_begin = table.match is not None or table.rules.real_time
    if ready and may_begin and needed <= table.ready and table.starts_at is None:
        await start_gently(table)
