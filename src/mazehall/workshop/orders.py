"""What a facilitator can do."""

from __future__ import annotations

import random
import unicodedata
from datetime import UTC, datetime
from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from mazehall.engine import Json
from mazehall.engine.record_format import plain
from mazehall.games import find_game
from mazehall.tables import lobby
from mazehall.tables.codes import new_code
from mazehall.tables.errors import Refused
from mazehall.tables.room import Room
from mazehall.workshop import seating
from mazehall.workshop.holding import HeldWorkshop, free_seats
from mazehall.workshop.model import FEWEST, GAME, MAX_TABLES, MOST, Workshop

TITLE_CHARS = 80
MESSAGE_CHARS = 300
_REMEMBERED_UPLOADS = 100


class _Order(Struct, tag_field="type", tag=str.lower, forbid_unknown_fields=True):
    pass


class Configure(_Order):
    options: Json = {}
    content: str | UnsetType | None = UNSET
    spare_seats: bool | None = None


class Split(_Order):
    size: Annotated[int, Meta(ge=FEWEST, le=MOST)] = seating.USUAL_SIZE
    by: Literal["fields", "chance"] = "fields"


class Move(_Order):
    """The number after the last table opens a new one."""

    person: int
    table: Annotated[int, Meta(ge=1, le=MAX_TABLES)]


class Remove(_Order):
    person: int


class Start(_Order):
    pass


class Pause(_Order):
    paused: bool


class Announce(_Order):
    text: str


Order = Configure | Split | Move | Remove | Start | Pause | Announce


async def carry_out(held: HeldWorkshop, order: Order) -> None:
    workshop = held.workshop
    match order:
        case Announce(text):
            text = checked_text(text, MESSAGE_CHARS, fewest=0)
            await held.save(replace(workshop, message=text, messages_sent=workshop.messages_sent + 1))
        case Pause(paused):
            if not workshop.started:
                raise Refused(409, "workshop.refused.not_started")
            await held.save(replace(workshop, paused=paused, pending=("pause",)))
        case Remove(person_id):
            gone = workshop.person(person_id)
            workshop = replace(
                workshop, people=tuple(person for person in workshop.people if person is not gone)
            )
            await held.save(
                replace(workshop, leaving=(gone,), pending=("seat",)) if gone.seated else workshop
            )
        case Move():
            await _move(held, order)
        case _ if workshop.started:
            raise Refused(409, "workshop.refused.started")
        case Configure():
            await _configure(held, order)
        case _ if not workshop.people:
            raise Refused(409, "workshop.refused.nobody")
        case Split(size, by):
            people = seating.split(workshop.people, size, by == "fields", random.Random())
            await held.save(replace(workshop, people=people))
        case Start():
            workshop = replace(workshop, people=seating.completed(workshop.people))
            codes = tuple(new_code(beside=workshop.code) for _ in range(workshop.table_count))
            await held.save(replace(workshop, tables=codes, day=today(), pending=("seat",)))


async def _configure(held: HeldWorkshop, order: Configure) -> None:
    workshop, content = held.workshop, None
    if order.content is not UNSET:
        content = await held.node.services.content(order.content)
        uploads = dict.fromkeys([*workshop.uploads, content.digest] if content else workshop.uploads)
        workshop = replace(workshop, content=order.content, uploads=tuple(uploads)[-_REMEMBERED_UPLOADS:])
    if order.spare_seats is not None:
        workshop = replace(workshop, spare_seats=order.spare_seats)
    trial = lobby.new_match(
        find_game(GAME), FEWEST, Room(GAME, workshop.options | order.options, (), ""), content
    )
    await held.save(replace(workshop, options=plain(trial.setup.options)), content)


async def _move(held: HeldWorkshop, order: Move) -> None:
    """Before the start anyone can move. After it, the unseated take a bot's seat or open a table."""
    workshop, number = held.workshop, order.table
    person = workshop.person(order.person)
    if person.seated and person.table:
        table = await held.node.table_or_none(workshop.tables[person.table - 1])
        if table and table.room.seat_of(person.token) is not None:
            raise Refused(409, "workshop.refused.started")
    elif person.table == number:
        return
    if number > workshop.table_count + 1:
        raise Refused(404, "workshop.refused.no_such_table")
    if not await _has_room(held, workshop, number):
        raise Refused(409, "workshop.refused.table_full", table=number)
    workshop = workshop.with_person(person.id, table=number, seated=False)
    if workshop.started:
        opened = (new_code(beside=workshop.code),) * (number > len(workshop.tables))
        workshop = replace(workshop, tables=workshop.tables + opened, pending=("seat",))
    await held.save(workshop)


async def _has_room(held: HeldWorkshop, workshop: Workshop, number: int) -> bool:
    if number > len(workshop.tables):
        return len(workshop.at(number)) < MOST
    table = await held.node.table_or_none(workshop.tables[number - 1])
    return bool(table and free_seats(table.room))


def today() -> str:
    return str(datetime.now(UTC).date())


def checked_text(typed: str, most: int, fewest: int = 1) -> str:
    """Lines with single spaces, and no control characters."""
    lines = (" ".join(line.split()) for line in typed.splitlines())
    text = "\n".join(line for line in lines if line)
    if not fewest <= len(text) <= most or any(
        unicodedata.category(c) == "Cc" for c in text.replace("\n", "")
    ):
        raise Refused(400, "workshop.refused.bad_text", fewest=fewest, most=most)
    return text
