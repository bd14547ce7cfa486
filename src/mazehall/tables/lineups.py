"""Who sat in each game of a table, as its log tells it."""

from __future__ import annotations

from msgspec import Struct

from mazehall.tables.entries import GameBegan, Played, RoomChanged, decode
from mazehall.tables.pacer import Pacer
from mazehall.tables.room import Room


class Sitter(Struct, frozen=True):
    seat: int
    #: The last name that they had in this game.
    name: str
    #: The hash of their token.
    token: str


async def read_lineups(bodies: list[str], pacer: Pacer) -> list[list[Sitter]]:
    """For each game, all who held a seat while it was being played, in the order in which they sat down.

    A log does not mark the end of a game, but a game has inputs only until then: one at its start, and
    one whenever a person takes over from a bot. So a room counts if an input follows it.
    The log must be one that `read_history` has found sound.
    """
    games: list[dict[tuple[int, str], Sitter]] = []
    room: Room | None = None
    counted = False
    async for body in pacer.each(bodies):
        match decode(body):
            case RoomChanged(changed):
                room, counted = changed, False
            case GameBegan():
                games.append({})
                counted = False
            case Played() if room and not counted:
                counted = True
                for number, seat in enumerate(room.seats):
                    if seat.token:
                        games[-1][number, seat.token] = Sitter(number, seat.name or "", seat.token)
    return [list(sitters.values()) for sitters in games]
