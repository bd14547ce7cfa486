"""A workshop as it is stored. Released fields must keep decoding."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from mazehall.engine import Json
from mazehall.packs.names import folded
from mazehall.tables.errors import Refused
from mazehall.tables.lineups import Sitter
from mazehall.workshop.timing import Countdown

GAME = "escape"
FEWEST, MOST = 4, 8
MAX_PEOPLE = 120
MAX_TABLES = 40
MAX_NOTES_A_TABLE = 300
NOTE_CHARS = 2000

Pending = Literal["seat", "pause", "delete"]


class Person(Struct, frozen=True, omit_defaults=True):
    id: int
    name: str
    field: str
    #: The hash of their token, which also holds their seat.
    token: str
    #: Tables count from 1.
    table: int | None = None
    #: Their table has been told of them.
    seated: bool = False
    agrees_to_names: bool = False
    #: The name that they typed, if it was taken.
    typed: str = ""
    #: The ids of those who had joined under that name before.
    namesakes: tuple[int, ...] = ()
    #: The id and the token that they had on each device before this one.
    earlier: tuple[tuple[int, str], ...] = ()

    @property
    def ids(self) -> list[int]:
        return [self.id, *(person_id for person_id, _ in self.earlier)]

    @property
    def tokens(self) -> list[str]:
        return [self.token, *(token for _, token in self.earlier)]

    def is_called(self, name: str) -> bool:
        return any((folded(own) or own) == (folded(name) or name) for own in (self.name, self.typed))


class Workshop(Struct, frozen=True, omit_defaults=True, dict=True):
    code: str
    title: str
    day: str
    #: The hash of the facilitator's token. It opens no table, so hands and chat stay out of their sight.
    token: str
    options: Json
    content: str | None = None
    #: The name of the file that the content came from.
    pack_name: str = ""
    #: Every upload that was ever chosen, so that all can be deleted.
    uploads: tuple[str, ...] = ()
    spare_seats: bool = True
    people: tuple[Person, ...] = ()
    #: Those who were removed after they had sat at a table. The debrief still needs their consent.
    former: tuple[Person, ...] = ()
    joined: int = 0
    #: The code of each table, from the start on.
    tables: tuple[str, ...] = ()
    paused: bool = False
    ended: bool = False
    countdown: Countdown | None = None
    message: str = ""
    messages_sent: int = 0
    #: What has been decided and not yet done at the tables. After a crash, the next request does it.
    pending: tuple[Pending, ...] = msgspec.field(default=(), name="chores")
    #: Those who were removed, until their seats are empty.
    leaving: tuple[Person, ...] = ()

    @property
    def started(self) -> bool:
        return bool(self.tables)

    @property
    def running(self) -> bool:
        return self.started and not (self.paused or self.ended)

    @property
    def everyone(self) -> tuple[Person, ...]:
        return self.people + self.former

    @property
    def table_count(self) -> int:
        return len(self.tables) or max((person.table or 0 for person in self.people), default=0)

    def at(self, table: int | None) -> list[Person]:
        return [person for person in self.people if person.table == table]

    def person(self, person_id: int) -> Person:
        for person in self.people:
            if person.id == person_id:
                return person
        raise Refused(404, "workshop.refused.no_such_person")

    def with_person(self, person_id: int, **changes: Any) -> Workshop:
        changed = replace(self.person(person_id), **changes)
        return replace(self, people=tuple(changed if p.id == person_id else p for p in self.people))

    @cached_property
    def _by_token(self) -> dict[str, Person]:
        return {token: person for person in self.everyone for token in person.tokens}

    def holder_of(self, token: str | None) -> Person | None:
        return next((person for person in self.people if person.token == token), None)

    def players(self, sitters: Iterable[Sitter]) -> list[Person]:
        """Each of these people once. Whoever is known only from a table's log has agreed to nothing."""
        found = (self._by_token.get(sitter.token) or Person(0, "", "", sitter.token) for sitter in sitters)
        return sorted({person.token: person for person in found}.values(), key=lambda person: min(person.ids))


def no_such_workshop() -> Refused:
    return Refused(404, "workshop.refused.no_such_workshop")


class Note(Struct, frozen=True):
    author: int
    id: str
    table_number: int
    #: Both count from 1: the table's game, and the discussion in it. A note on no discussion has 0.
    game: int
    discussion: int
    text: str
