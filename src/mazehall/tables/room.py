"""Who sits at a table and what they have agreed to play. It is stored whole at each change."""

from __future__ import annotations

from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from mazehall.engine import Json
from mazehall.engine.bots import Level
from mazehall.tables.errors import Refused
from mazehall.tables.names import distinct


class Seat(Struct, frozen=True, omit_defaults=True):
    name: str | None = None
    #: The hash of the person's token; None where nobody sits.
    token: str | None = None
    #: The person has handed the seat to a bot for now.
    away: bool = False
    #: The host has opened the seat to a newcomer in mid-game.
    open: bool = False
    host: bool = False
    level: Level = "normal"
    #: The hash of a number that the person's browser has made up for this table.
    browser: str | None = None

    @property
    def by_bot(self) -> bool:
        return self.token is None or self.away

    def is_free(self, playing: bool) -> bool:
        return self.token is None and (self.open or not playing)


class Room(Struct, frozen=True, omit_defaults=True):
    game: str
    options: Json
    seats: tuple[Seat, ...]
    host_token: str
    content: str | None = None
    locked: bool = False
    paused: bool = False
    #: The browsers that a host has shut out.
    kept_out: tuple[str, ...] = ()
    #: A tutorial or a daily challenge, which fixes the seed and perhaps the position.
    preset: str | None = None
    day: str | None = None
    seed: str | None = None
    position: Json | None = None
    #: The code of the gathering that runs this table, if one does.
    organiser: str | None = field(default=None, name="workshop")
    #: Its organiser has ended the gathering.
    ended: bool = False

    @property
    def bots(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.by_bot]

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if not seat.by_bot]

    def seat_of(self, token_hash: str | None) -> int | None:
        held = (number for number, seat in enumerate(self.seats) if seat.token and seat.token == token_hash)
        return next(held, None)

    def free_name(self, name: str, seat: int) -> str:
        """The name for that seat, made distinct from the others'."""
        return distinct(name, [other.name for n, other in enumerate(self.seats) if other.name and n != seat])

    def knows(self, token_hash: str | None) -> bool:
        return token_hash == self.host_token or self.seat_of(token_hash) is not None

    def is_hosted_by(self, token_hash: str | None) -> bool:
        seat = self.seat_of(token_hash)
        return token_hash == self.host_token or (seat is not None and self.seats[seat].host)

    def with_seat(self, number: int, **changes: Any) -> Room:
        seats = list(self.seats)
        seats[number] = replace(seats[number], **changes)
        return replace(self, seats=tuple(seats))

    def resized(self, players: int) -> Room:
        """Empty seats come and go at the end; people keep their order."""
        seats = list(self.seats)
        while len(seats) > players:
            empty = [number for number, seat in enumerate(seats) if seat.token is None]
            if not empty:
                raise Refused(409, "server.too_many_people")
            del seats[empty[-1]]
        seats += [Seat(level=seats[-1].level)] * (players - len(seats))
        return replace(self, seats=tuple(seats))
