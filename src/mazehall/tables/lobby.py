"""Sitting down, choosing what to play, and starting. Callers hold the table's lock."""

from __future__ import annotations

from typing import Any

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from mazehall.descriptor import Game
from mazehall.engine import Content, IllegalAction, Json, Match
from mazehall.engine.record_format import plain
from mazehall.engine.setup import make_setup
from mazehall.tables import seating
from mazehall.tables.codes import new_token, token_hash
from mazehall.tables.errors import Refused, bad_input
from mazehall.tables.limits import BENCH
from mazehall.tables.names import checked_name
from mazehall.tables.presence import COUNTDOWN_SECONDS
from mazehall.tables.room import Room, Seat, start_for
from mazehall.tables.services import Services
from mazehall.tables.table import Table


def new_match(game: Game[Any], players: int | None, room: Room, content: Content | None) -> Match:
    seed = None if room.seed is None else int(room.seed)
    try:
        return game.new_match(make_setup(game.rules, players, seed, room.options, room.position, content))
    except IllegalAction:
        raise
    except ValueError as error:
        raise bad_input(error) from None


async def chosen_content(game: Game[Any], digest: str | None, services: Services) -> Content | None:
    if digest is not None and game.cards is None and game.rules.built_in_content() is None:
        raise Refused(400, "pack.no_packs")
    content = await services.content(digest)
    if content and not game.rules.takes_content(content):
        raise bad_input(ValueError(f"Bad content: these cards are not for {game.id}."))
    return content


async def sit(
    table: Table, name: str, host: bool = False, browser: str | None = None, may_wait: bool = False
) -> tuple[int | None, str]:
    """The first free seat, or None for the bench, and the person's token. A host gets past a lock."""
    name = checked_name(name)
    if table.room.locked and not host:
        raise Refused(403, "server.locked")
    browser = browser and token_hash(browser)
    if browser in table.room.kept_out and not host:
        raise Refused(403, "server.kept_out")
    room, token = seating.filled(table.room, table.present, table.playing), new_token()
    person = Seat(room.free_name(name, None), token_hash(token), host=host, browser=browser)
    room = seating.filled(replace(room, bench=(*room.bench, person)), {person.token}, table.playing)
    seat = room.seat_of(person.token)
    if seat is None and not (may_wait and table.policy.is_open_ended and len(room.bench) <= BENCH):
        raise Refused(409, "server.already_started" if table.playing else "server.table_full")
    table.presence.expect([seat])
    await table.change_room(room)
    return seat, token


async def unseat(table: Table, seat: int, keep_out: bool = False) -> None:
    """Empty a seat. It goes to whoever is waiting, or a bot plays it until someone new sits down."""
    room = table.room.keeping_out(table.room.seats[seat]) if keep_out else table.room
    seats = list(room.seats)
    seats[seat] = Seat(open=True, level=seats[seat].level)
    table.readiness.discard(seat)
    await table.change_room(seating.filled(replace(room, seats=tuple(seats)), table.present, table.playing))


async def rename(table: Table, token: str | None, name: str) -> None:
    room = table.room
    if room.person(token) is None:
        raise Refused(403, "server.not_seated")
    await table.change_room(room.renamed(token, room.free_name(checked_name(name), token)))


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
    room, options = table.room, options or {}
    if players in table.game.rules.players and players is not None:
        room = seating.filled(seating.resized(room, players), table.present)
    room = replace(room, options=room.options | options, start=start_for(options, room.start))
    if content is UNSET:
        cards = await table.services.content(room.content)
    else:
        cards = await chosen_content(table.game, content, table.services)
        room = replace(room, content=content)
    trial = new_match(table.game, len(room.seats) if players is None else players, room, cards)
    room = replace(room, options=plain(trial.setup.options))
    if cards and room.content != table.room.content:
        await table.services.store.keep_content(cards, table.code)
    table.readiness.reset()
    await table.change_room(room)


async def clear(table: Table) -> None:
    """Back to the lobby. After a finished game, the start moves round if it does so at this table."""
    room, match, starter = table.room, table.match, table.game.lobby.starter
    if match and match.result and starter and room.start == "moves":
        first = (starter(match.setup) + 1) % match.players
        room = replace(room, options=room.options | {"first": first}, start="chosen")
    await table.clear_game(room)


async def start(table: Table) -> None:
    """Begin a game or a rematch at once, with bots in the empty seats."""
    if table.playing:
        raise Refused(409, "server.already_started")
    table.policy.check_start(table.room)
    await clear(table)
    if (room := seating.filled(table.room, table.present)) != table.room:
        await table.change_room(room)
    seats = tuple(replace(seat, open=False) for seat in table.room.seats)
    room = replace(table.room, seats=seats, paused=table.room.paused and table.policy.keeps_pause)
    if room.start == "chosen" and table.policy.is_open_ended:
        room = replace(room, start="moves")
    content = await table.services.content(room.content)
    await table.begin_game(room, new_match(table.game, len(seats), room, content))


async def start_with_countdown(table: Table) -> None:
    """Like `start`, but a real-time game gets a countdown first."""
    if table.playing or not table.game.rules.real_time:
        await start(table)
        return
    await clear(table)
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
