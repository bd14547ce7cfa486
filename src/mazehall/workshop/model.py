"""A workshop as it is stored. Released fields must keep decoding."""

from __future__ import annotations

from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from mazehall.engine import Json
from mazehall.tables.errors import Refused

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


class Workshop(Struct, frozen=True, omit_defaults=True):
    code: str
    title: str
    day: str
    #: The hash of the facilitator's token. It opens no table, so hands and chat stay out of their sight.
    token: str
    options: Json
    content: str | None = None
    #: Every upload that was ever chosen, so that all can be deleted.
    uploads: tuple[str, ...] = ()
    spare_seats: bool = True
    people: tuple[Person, ...] = ()
    joined: int = 0
    #: The code of each table, from the start on.
    tables: tuple[str, ...] = ()
    paused: bool = False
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

    def names_at(self, table: int) -> list[str]:
        """Empty unless everyone at the table has agreed."""
        people = self.at(table)
        return [person.name for person in people] if all(p.agrees_to_names for p in people) else []


class Note(Struct, frozen=True):
    author: int
    id: str
    table_number: int
    #: Both count from 1: the table's game, and the discussion in it.
    game: int
    discussion: int
    text: str
