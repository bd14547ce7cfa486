"""All that connections are told about a table, apart from its game."""

from __future__ import annotations

from typing import Protocol

from msgspec.structs import replace

from mazehall.engine import Match
from mazehall.games import find_game
from mazehall.tables.attendance import Attendance
from mazehall.tables.clock import GameClock
from mazehall.tables.codes import watch_code
from mazehall.tables.course import Course
from mazehall.tables.log import Log
from mazehall.tables.messages import BenchInfo, Finisher, Halt, SeatInfo, TableInfo, WishInfo
from mazehall.tables.policy import Policy
from mazehall.tables.presence import Presence, Readiness
from mazehall.tables.room import Room
from mazehall.tables.waits import Waits
from mazehall.tables.wishes import Wishes


class Described(Protocol):
    code: str
    log: Log
    policy: Policy
    presence: Presence
    readiness: Readiness
    wishes: Wishes
    clock: GameClock
    attendance: Attendance
    waits: Waits

    @property
    def room(self) -> Room: ...

    @property
    def present(self) -> set[str | None]: ...

    @property
    def match(self) -> Match | None: ...

    @property
    def course(self) -> Course | None: ...

    @property
    def halt(self) -> Halt | None: ...

    @property
    def offers_take_back(self) -> bool: ...


def describe(table: Described) -> TableInfo:
    """As a spectator sees it."""
    room, match, presence, readiness = table.room, table.match, table.presence, table.readiness
    wish = table.wishes.open
    online = presence.online()
    playing = match is not None and match.result is None
    colours, teams = room.colours, find_game(room.game).lobby.teams(len(room.seats), room.options)
    in_replay = {connection.seat for connection in presence.connections if connection.in_replay}
    present, benched = table.present, {person.token for person in room.bench}
    seats = [
        SeatInfo(
            name=seat.name,
            bot=seat.by_bot and match is not None,
            level=seat.level,
            free=seat.is_free(playing),
            online=number in online,
            ready=number in readiness.seats,
            host=seat.host,
            bot_moved=table.course is not None and number in table.course.played_by_bots,
            colour=colours[number],
            team=teams[number] if teams else None,
            hints=seat.hints,
            alerts=seat.subscription is not None,
            in_replay=number in in_replay,
        )
        for number, seat in enumerate(room.seats)
    ]
    return TableInfo(
        code=table.code,
        watch_code=watch_code(table.code, room.host_token),
        game=room.game,
        options=room.options,
        content=room.content,
        seats=seats,
        seat=None,
        host=False,
        locked=room.locked,
        spectators=sum(connection.token not in benched for connection in presence.at(None)),
        games=table.log.games,
        real_time=find_game(room.game).rules.real_time,
        preset=room.preset,
        day=room.day,
        rung=room.rung,
        organiser=room.organiser,
        halt=table.halt,
        take_backs=table.log.take_backs if table.offers_take_back else None,
        wish=WishInfo(wish.point.seat, sorted(wish.waiting)) if wish else None,
        bench=[BenchInfo(person.name or "", person.token in present) for person in room.bench],
        bench_place=None,
        open_ended=table.policy.is_open_ended,
        finishers=_finishers(table) if match and not playing else [],
        countdown_ms=table.attendance.resumption.countdown_ms if playing else readiness.countdown_ms,
        may_pause=table.policy.players_pause,
        paused_by=room.paused_by if room.paused else None,
        turn_seconds=room.turn_seconds if table.policy.hurries else None,
        waits=table.waits.worth_showing(table.clock.now()) if playing else [],
    )


def _finishers(table: Described) -> list[Finisher]:
    return [
        Finisher(sitter.name, sitter.token == seat.token) if sitter else Finisher(None, seat.token is None)
        for sitter, seat in zip(table.log.lineups.games[-1].last, table.room.seats, strict=False)
    ]


def for_watchers(info: TableInfo) -> TableInfo:
    seats = [replace(seat, free=False) for seat in info.seats]
    return replace(info, code=info.watch_code, seats=seats, organiser=None, open_ended=False)
