"""Who played each game of a table and how it ended, as its log tells it."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

from mazehall.engine import Result
from mazehall.tables.room import Room

Outcome = Result | Literal["abandoned"]


class Sitter(Struct, frozen=True):
    seat: int
    #: The last name that they had in this game.
    name: str
    #: The hash of their token.
    token: str


class Lineup(Struct):
    game: str
    colours: list[int]
    #: All who held a seat while it was being played, in the order in which they sat down.
    sitters: dict[tuple[int, str], Sitter] = {}
    #: Who held each seat at its last input.
    last: list[Sitter | None] = []
    take_backs: int = 0
    #: None until the table leaves the game, and for the games that release 0.1.0 stored.
    outcome: Outcome | None = None


class Lineups:
    """A log does not mark the end of a game, but a game has inputs only until then.

    It has one at its start, and one whenever a person takes over from a bot. So a room counts if an input
    follows it.
    """

    def __init__(self, room: Room) -> None:
        self.games: list[Lineup] = []
        self._room = room
        self._counted = False

    def token_at(self, seat: int | None) -> str | None:
        return None if seat is None else self._room.seats[seat].token

    def room_changed(self, room: Room) -> None:
        self._room, self._counted = room, False

    def game_began(self) -> None:
        self.games.append(Lineup(self._room.game, self._room.colours))
        self._counted = False

    def played(self) -> None:
        if self._counted:
            return
        self._counted, lineup = True, self.games[-1]
        lineup.last = [
            Sitter(number, seat.name or "", seat.token) if seat.token else None
            for number, seat in enumerate(self._room.seats)
        ]
        lineup.sitters |= {(sitter.seat, sitter.token): sitter for sitter in lineup.last if sitter}

    def took_back(self) -> None:
        self.games[-1].take_backs += 1

    def game_cleared(self, outcome: Outcome | None) -> None:
        if self.games:
            self.games[-1].outcome = outcome
