"""All that connections are told about a table, apart from its game."""

from __future__ import annotations

from mazehall.engine import Match
from mazehall.games import find_game
from mazehall.tables.messages import Halt, SeatInfo, TableInfo
from mazehall.tables.presence import Presence, Readiness
from mazehall.tables.room import Room


def describe(
    code: str,
    room: Room,
    match: Match | None,
    games: int,
    halt: Halt | None,
    presence: Presence,
    readiness: Readiness,
) -> TableInfo:
    """As a spectator sees it."""
    online = presence.online()
    playing = match is not None and match.result is None
    seats = [
        SeatInfo(
            name=seat.name,
            bot=seat.by_bot and match is not None,
            level=seat.level,
            free=seat.is_free(playing),
            online=number in online,
            ready=number in readiness.seats,
            host=seat.host,
        )
        for number, seat in enumerate(room.seats)
    ]
    return TableInfo(
        code=code,
        game=room.game,
        options=room.options,
        content=room.content,
        seats=seats,
        seat=None,
        host=False,
        locked=room.locked,
        spectators=len(presence.at(None)),
        games=games,
        real_time=find_game(room.game).rules.real_time,
        preset=room.preset,
        day=room.day,
        organiser=room.organiser,
        halt=halt,
        countdown_ms=readiness.countdown_ms,
    )
