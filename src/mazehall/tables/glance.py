"""A table in one line, for a player's list of their tables."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

from mazehall.tables.table import Table
from mazehall.tables.waits import awaited


class Glance(Struct):
    game: str
    #: For each seat; null for a bot.
    names: list[str | None]
    state: Literal["lobby", "your_turn", "waiting", "finished"]


def glance_at(table: Table, token: str | None) -> Glance:
    """`token` is a hash."""
    room, match = table.room, table.match
    names = [seat.name for seat in room.seats]
    if match is None or match.result:
        return Glance(room.game, names, "finished" if match else "lobby")
    is_due = not match.rules.real_time and room.seat_of(token) in awaited(table.game.live, match, room)
    return Glance(room.game, names, "your_turn" if is_due else "waiting")
