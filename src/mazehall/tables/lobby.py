"""Sitting down, choosing what to play, and starting. Callers hold the table's lock."""

from __future__ import annotations

from typing import Any

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from mazehall.descriptor import Game
from mazehall.engine import Content, Json, Match
from mazehall.engine.record_format import plain
from mazehall.engine.setup import make_setup
from mazehall.tables.codes import new_token, token_hash
from mazehall.tables.errors import Refused, bad_input
from mazehall.tables.limits import KEPT_OUT
from mazehall.tables.names import checked_name
from mazehall.tables.presence import COUNTDOWN_SECONDS
from mazehall.tables.room import Room
from mazehall.tables.table import Table


def new_match(game: Game[Any], players: int | None, room: Room, content: Content | None) -> Match:
    seed = None if room.seed is None else int(room.seed)
    try:
        return game.new_match(make_setup(game.rules, players, seed, room.options, room.position, content))
    except ValueError as error:
        raise bad_input(error) from None


def check_takes_content(game: Game[Any], digest: str | None) -> None:
    if digest is not None and game.rules.built_in_content() is None:
        raise Refused(400, "pack.no_packs")


async def sit(table: Table, name: str, host: bool = False, browser: str | None = None) -> tuple[int, str]:
    """The first free seat, and its token. A host gets past a lock."""
    name = checked_name(name)
    if table.room.locked and not host:
        raise Refused(403, "server.locked")
    browser = browser and token_hash(browser)
    if browser in table.room.kept_out and not host:
        raise Refused(403, "server.kept_out")
    seats = enumerate(table.room.seats)
    free = [number for number, seat in seats if seat.is_free(table.playing)]
    if not free:
        raise Refused(409, "server.already_started" if table.playing else "server.table_full")
    token = new_token()
    table.presence.expect(free[:1])
    await table.change_room(
        table.room.with_seat(
            free[0],
            name=table.room.free_name(name, free[0]),
            token=token_hash(token),
            open=False,
            host=host,
            browser=browser,
        )
    )
    return free[0], token


async def unseat(table: Table, seat: int, keep_out: bool = False) -> None:
    """Empty a seat. A bot plays it until someone new sits down."""
    room, browser = table.room, table.room.seats[seat].browser
    if keep_out and browser:
        room = replace(room, kept_out=(*room.kept_out, browser)[-KEPT_OUT:])
    table.readiness.discard(seat)
    await table.change_room(
        room.with_seat(seat, name=None, token=None, away=False, host=False, open=True, browser=None)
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
    table.policy.check_configure(only_seats=not options and content is UNSET)
    if table.match and players is not None:
        raise Refused(409, "server.not_in_lobby")
    room = replace(table.room, options=table.room.options | (options or {}))
    if content is not UNSET:
        check_takes_content(table.game, content)
        room = replace(room, content=content)
    cards = await table.services.content(room.content)
    trial = new_match(table.game, len(room.seats) if players is None else players, room, cards)
    room = replace(room.resized(trial.players), options=plain(trial.setup.options))
    if cards and room.content != table.room.content:
        await table.services.store.keep_content(cards, table.code)
    table.readiness.reset()
    await table.change_room(room)


async def start(table: Table) -> None:
    """Begin a game or a rematch at once, with bots in the empty seats."""
    if table.playing:
        raise Refused(409, "server.already_started")
    table.policy.check_start(table.room)
    await table.clear_game()
    seats = tuple(replace(seat, open=False) for seat in table.room.seats)
    room = replace(table.room, seats=seats, paused=table.room.paused and table.policy.keeps_pause)
    content = await table.services.content(room.content)
    await table.begin_game(room, new_match(table.game, len(seats), room, content))


async def start_with_countdown(table: Table) -> None:
    """Like `start`, but a real-time game gets a countdown first."""
    if table.playing or not table.game.rules.real_time:
        await start(table)
        return
    await table.clear_game()
    starts_at = table.readiness.start_countdown()
    table.publish_room()

    async def count_down() -> None:
        await table.services.clock.sleep(COUNTDOWN_SECONDS)
        async with table.lock:
            if table.readiness.starts_at == starts_at:
                table.readiness.stop_countdown()
                await start(table)

    table.spawn(count_down())


async def set_ready(table: Table, seat: int, ready: bool) -> None:
    """When all are ready, a real-time game or a rematch begins. A rematch does not wait for who has left."""
    if table.playing:
        raise Refused(409, "server.already_started")
    table.policy.check_start(table.room)
    readiness = table.readiness
    if ready:
        readiness.add(seat)
    else:
        readiness.discard(seat)
        readiness.stop_countdown()
    table.publish_room()
    needed = table.presence.online() if table.match else set(table.room.people)
    may_begin = table.match is not None or table.game.rules.real_time
    if ready and may_begin and needed <= readiness.seats and readiness.starts_at is None:
        await start_with_countdown(table)
