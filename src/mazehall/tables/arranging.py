"""Between games: changing the game, moving people, and what each picks. Callers hold the table's lock."""

from __future__ import annotations

from msgspec.structs import replace

from mazehall.engine import Json
from mazehall.engine.record_format import plain
from mazehall.games import find_game
from mazehall.tables import lobby, seating
from mazehall.tables import messages as m
from mazehall.tables.connection import Connection
from mazehall.tables.errors import Refused, bad_input
from mazehall.tables.evening import games_in_a_row
from mazehall.tables.room import Room, start_for
from mazehall.tables.table import Table


async def change_game(table: Table, game_id: str, options: Json) -> None:
    """To the lobby of another game, with a seat for as many as it takes."""
    _check_between_games(table)
    try:
        game = find_game(game_id)
    except ValueError as error:
        raise bad_input(error) from None
    people, counts = sum(bool(place.token) for place in table.room.places), game.rules.players
    players = min(max(people, counts[0] if people > 1 else game.rules.usual_players), counts[-1])
    room = replace(
        seating.moved(table.room, _in_turn(table, players)),
        game=game.id,
        options=options,
        start=start_for(options),
        content=None,
        position=None,
    )
    room = replace(room, options=plain(lobby.new_match(game, players, room, None).setup.options))
    await lobby.clear(table)
    await _rearrange(table, room)


async def start(table: Table, wanted: m.Start) -> None:
    if wanted.options:
        await lobby.configure(table, options=wanted.options)
    may_move = table.room.start == "fixed" and table.game.lobby.starter and table.policy.is_open_ended
    if wanted.moves_round and may_move:
        await table.change_room(replace(table.room, start="moves"))
    if wanted.with_bench:
        await _bring_in_bench(table)
    await lobby.start_with_countdown(table)


async def _bring_in_bench(table: Table) -> None:
    """Those who have waited take the seats of those who have played longest."""
    _check_between_games(table)
    await lobby.clear(table)
    await _rearrange(table, seating.rearranged(table.room, _in_turn(table, len(table.room.seats))))


async def swap(table: Table, one: int, other: int) -> None:
    _check_in_lobby(table)
    await _rearrange(table, seating.swapped(table.room, one, other))


async def give_hints(table: Table, seat: int, hints: bool) -> None:
    table.policy.check_configure(only_seats=False)
    _check_seat(table.room, seat)
    await table.change_room(table.room.with_seat(seat, hints=hints))


async def pick(table: Table, sender: Connection, wanted: m.Pick) -> None:
    """A player takes what no other person has. A host may make two people swap."""
    _check_in_lobby(table)
    room, seat, is_host = table.room, wanted.seat, table.is_host(sender)
    _check_seat(room, seat)
    if seat != sender.seat and not is_host:
        raise Refused(403, "server.host_only")

    def check_free(holder: int) -> None:
        if holder != seat and holder < len(room.seats) and room.seats[holder].token and not is_host:
            raise Refused(409, "server.already_picked", name=room.seats[holder].name)

    if wanted.colour is not None:
        if wanted.colour in (colours := room.colours):
            check_free(holder := colours.index(wanted.colour))
            room = room.with_seat(holder, colour=colours[seat])
        room = room.with_seat(seat, colour=wanted.colour)
    if wanted.figure is not None:
        table.policy.check_configure(only_seats=False)
        option, known = table.game.lobby.figures or ("", ())
        if wanted.figure not in known:
            raise bad_input(ValueError(f"{room.game} has no figure {wanted.figure!r:.40}"))
        figures = list(dict.fromkeys([*room.options[option], *known]))
        # A team has one figure, in the place of its first seat.
        teams = table.game.lobby.teams(len(room.seats), room.options)
        place, holder = teams[seat] if teams else seat, figures.index(wanted.figure)
        if holder != place and (not teams or holder in teams):
            check_free(holder)
        figures[holder], figures[place] = figures[place], wanted.figure
        room = replace(room, options=room.options | {option: figures})
    await table.change_room(room)


async def leave_bench(table: Table, sender: Connection, wanted: m.LeaveBench) -> None:
    room = table.room
    if wanted.place >= len(room.bench):
        raise Refused(409, "server.nobody_there")
    person = room.bench[wanted.place]
    if not (table.is_host(sender) or (person.token == sender.token and not wanted.keep_out)):
        raise Refused(403, "server.host_only")
    room = room.keeping_out(person) if wanted.keep_out else room
    await table.change_room(replace(room, bench=tuple(other for other in room.bench if other is not person)))


def _in_turn(table: Table, players: int) -> seating.Origins:
    present, runs = table.present, games_in_a_row(table)
    return seating.by_claim(
        table.room, players, lambda person: (person.token not in present, runs[person.token])
    )


async def _rearrange(table: Table, room: Room) -> None:
    table.readiness.reset()
    await table.change_room(room)


def _check_between_games(table: Table) -> None:
    if not table.policy.is_open_ended:
        raise Refused(409, "server.keeps_its_game")
    if table.playing:
        raise Refused(409, "server.already_started")


def _check_in_lobby(table: Table) -> None:
    if table.match:
        raise Refused(409, "server.only_in_lobby")


def _check_seat(room: Room, seat: int) -> None:
    if seat >= len(room.seats):
        raise Refused(400, "engine.no_such_seat", last=len(room.seats) - 1)
