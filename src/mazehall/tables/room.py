"""Who sits at a table and what they have agreed to play. It is stored whole at each change."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from mazehall.engine import Json
from mazehall.engine.bots import Level
from mazehall.tables.limits import KEPT_OUT
from mazehall.tables.names import distinct

#: The option `first` is `fixed` until someone gives it. It is then `chosen` for the next game, after
#: which it `moves` round.
Start = Literal["fixed", "chosen", "moves"]


def start_for(options: Json, otherwise: Start = "fixed") -> Start:
    return "chosen" if "first" in options else otherwise


PushKey = Annotated[str, Meta(max_length=100, pattern=r"^[A-Za-z0-9_=-]+$")]


class PushKeys(Struct, frozen=True):
    p256dh: PushKey
    auth: PushKey


class Subscription(Struct, frozen=True):
    """Where a browser takes Web Push, as it says so itself."""

    endpoint: Annotated[str, Meta(max_length=1000)]
    keys: PushKeys
    language: Annotated[str, Meta(max_length=8)] = "en"


class Seat(Struct, frozen=True, omit_defaults=True):
    name: str | None = None
    #: The hash of the person's token; None where nobody sits.
    token: str | None = None
    #: The person has handed the seat to a bot for now.
    away: bool = False
    #: With `away`: it was not their own doing, and any sign of life gives the seat back.
    idle: bool = False
    #: The host has opened the seat to a newcomer in mid-game.
    open: bool = False
    host: bool = False
    level: Level = "normal"
    #: The hash of a number that the person's browser has made up for this table.
    browser: str | None = None
    #: The colour that the person has picked, by the number of the seat that usually has it.
    colour: int | None = None
    #: The host lets this person ask for hints.
    hints: bool = False
    #: The person is told there when it is their turn.
    subscription: Subscription | None = None

    @property
    def by_bot(self) -> bool:
        return self.token is None or self.away

    @property
    def is_idle(self) -> bool:
        return self.away and self.idle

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
    paused_by: int | None = None
    #: The turn clock, or 0 for none.
    turn_seconds: int = 0
    #: The browsers that a host has shut out.
    kept_out: tuple[str, ...] = ()
    #: A tutorial, a daily challenge or a puzzle, which fixes the seed and perhaps the position.
    preset: str | None = None
    day: str | None = None
    #: The place of its puzzle on the ladder.
    rung: int | None = None
    seed: str | None = None
    position: Json | None = None
    #: The code of the gathering that runs this table, if one does.
    organiser: str | None = field(default=None, name="workshop")
    #: Its organiser has ended the gathering.
    ended: bool = False
    #: People without a seat, the next to play first.
    bench: tuple[Seat, ...] = ()
    start: Start = "fixed"

    @property
    def places(self) -> tuple[Seat, ...]:
        return self.seats + self.bench

    @property
    def colours(self) -> list[int]:
        """No two are the same: a seat has the one that was picked, or else its own, or else a spare one."""
        picked = [(number, seat.colour) for number, seat in enumerate(self.seats) if seat.colour is not None]
        numbers = range(len(self.seats))
        colours: dict[int, int] = {}
        for number, colour in [*picked, *zip(numbers, numbers, strict=True)]:
            if colour not in colours.values():
                colours.setdefault(number, colour)
        spare = iter([colour for colour in numbers if colour not in colours.values()])
        return [colours[number] if number in colours else next(spare) for number in numbers]

    @property
    def bots(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.by_bot]

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if not seat.by_bot]

    @property
    def wants_alerts(self) -> bool:
        return any(seat.subscription for seat in self.seats)

    def seat_of(self, token_hash: str | None) -> int | None:
        held = (number for number, seat in enumerate(self.seats) if seat.token and seat.token == token_hash)
        return next(held, None)

    def person(self, token_hash: str | None) -> Seat | None:
        """In a seat or on the bench."""
        return next((place for place in self.places if place.token and place.token == token_hash), None)

    def free_name(self, name: str, token_hash: str | None) -> str:
        """The name for that person, made distinct from the others'."""
        return distinct(
            name, [other.name for other in self.places if other.name and other.token != token_hash]
        )

    def knows(self, token_hash: str | None) -> bool:
        return token_hash == self.host_token or self.person(token_hash) is not None

    def is_hosted_by(self, token_hash: str | None) -> bool:
        person = self.person(token_hash)
        return token_hash == self.host_token or (person is not None and person.host)

    def with_seat(self, number: int, **changes: Any) -> Room:
        seats = list(self.seats)
        seats[number] = replace(seats[number], **changes)
        return replace(self, seats=tuple(seats))

    def renamed(self, token_hash: str | None, name: str) -> Room:
        def named(people: tuple[Seat, ...]) -> tuple[Seat, ...]:
            return tuple(replace(one, name=name) if one.token == token_hash else one for one in people)

        return replace(self, seats=named(self.seats), bench=named(self.bench))

    def keeping_out(self, person: Seat) -> Room:
        return (
            replace(self, kept_out=(*self.kept_out, person.browser)[-KEPT_OUT:]) if person.browser else self
        )
