"""What a facilitator can do."""

from __future__ import annotations

import random
from datetime import UTC, datetime
from time import time
from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from mazehall.engine import Content, Json
from mazehall.engine.record_format import plain
from mazehall.games import find_game
from mazehall.tables import lobby
from mazehall.tables.codes import new_code
from mazehall.tables.errors import Refused
from mazehall.tables.room import Room
from mazehall.workshop import people, rooms, seating
from mazehall.workshop.holding import HeldWorkshop
from mazehall.workshop.model import FEWEST, GAME, MAX_TABLES, MOST, Workshop
from mazehall.workshop.text import checked_line, checked_text
from mazehall.workshop.timing import Countdown

MESSAGE_CHARS = 300
PACK_NAME_CHARS = 100
MOST_MINUTES = 600
_REMEMBERED_UPLOADS = 100
TableNumber = Annotated[int, Meta(ge=1, le=MAX_TABLES)]


class _Order(Struct, tag_field="type", tag=str.lower, forbid_unknown_fields=True):
    pass


class Configure(_Order):
    options: Json = {}
    content: str | UnsetType | None = UNSET
    pack_name: str = ""
    spare_seats: bool | None = None


class Split(_Order):
    size: Annotated[int, Meta(ge=FEWEST, le=MOST)] = seating.USUAL_SIZE
    by: Literal["fields", "chance"] = "fields"


class Move(_Order):
    """The number after the last table opens a new one."""

    person: int
    table: TableNumber


class Remove(_Order):
    person: int


class Rejoin(_Order):
    """A newcomer is someone who `was` here before, on another device."""

    person: int
    was: int


class Start(_Order):
    """After the first, it begins a game at one table, or else at each that has none."""

    table: TableNumber | None = None


class Plan(_Order):
    """The time to play from now, or from the start."""

    minutes: Annotated[float, Meta(gt=0, le=MOST_MINUTES)] | None


class End(_Order):
    pass


class Pause(_Order):
    paused: bool


class Announce(_Order):
    text: str


Order = Configure | Split | Move | Remove | Rejoin | Start | Plan | Pause | Announce | End


async def carry_out(held: HeldWorkshop, order: Order) -> None:
    workshop = held.workshop
    match order:
        case Announce(text):
            text = checked_text(text, MESSAGE_CHARS, fewest=0)
            await held.save(replace(workshop, message=text, messages_sent=workshop.messages_sent + 1))
        case Remove(person_id):
            await held.save(people.without(workshop, person_id))
        case Rejoin(person_id, was):
            await held.save(people.rejoined(workshop, person_id, was))
        case Pause() | End() | Start(int()) if not workshop.started:
            raise Refused(409, "workshop.refused.not_started")
        case End():
            await held.save(_timed(replace(workshop, ended=True, paused=False, pending=("pause",))))
        case _ if workshop.ended:
            raise Refused(409, "workshop.refused.ended")
        case Pause(paused):
            await held.save(_timed(replace(workshop, paused=paused, pending=("pause",))))
        case Plan(minutes):
            await held.save(_timed(replace(workshop, countdown=Countdown(minutes * 60) if minutes else None)))
        case Move():
            await _move(held, order)
        case Start(number) if workshop.started:
            await _start_again(held, number)
        case _ if workshop.started:
            raise Refused(409, "workshop.refused.started")
        case Configure():
            await _configure(held, order)
        case _ if not workshop.people:
            raise Refused(409, "workshop.refused.nobody")
        case Split(size, by):
            split = seating.split(workshop.people, size, by == "fields", random.Random())
            await held.save(replace(workshop, people=split))
        case Start():
            workshop = replace(workshop, people=seating.completed(workshop.people))
            codes = tuple(new_code(beside=workshop.code) for _ in range(workshop.table_count))
            await held.save(_timed(replace(workshop, tables=codes, day=today(), pending=("seat",))))


def _timed(workshop: Workshop) -> Workshop:
    """With a time plan that runs just while the tables do."""
    countdown = workshop.countdown
    return replace(workshop, countdown=countdown and countdown.set_going(workshop.running, time()))


async def _start_again(held: HeldWorkshop, wanted: int | None) -> None:
    count, content, begun = len(held.workshop.tables), await held.content(), False
    if wanted and wanted > count:
        raise Refused(404, "workshop.refused.no_such_table")
    for number in [wanted] if wanted else range(1, count + 1):
        if table := await held.table(number, to_change=True):
            async with table.lock:
                if rooms.may_begin(table) if wanted else table.match is None:
                    await rooms.begin(table, held.workshop, content)
                    begun = True
    if not begun:
        raise Refused(409, "workshop.refused.cannot_begin" if wanted else "workshop.refused.started")


async def _configure(held: HeldWorkshop, order: Configure) -> None:
    workshop, content = held.workshop, None
    if order.content is not UNSET:
        name = checked_line(order.pack_name, PACK_NAME_CHARS, fewest=0) if order.content else ""
        content = await held.node.services.content(order.content)
        workshop = replace(workshop, pack_name=name)
        uploads = dict.fromkeys([*workshop.uploads, content.digest] if content else workshop.uploads)
        workshop = replace(workshop, content=order.content, uploads=tuple(uploads)[-_REMEMBERED_UPLOADS:])
    if order.spare_seats is not None:
        workshop = replace(workshop, spare_seats=order.spare_seats)
    kept = workshop.options
    if order.options.get("edition") not in (None, kept.get("edition", 1)):
        # Each edition has its own usual track and decks.
        kept = {name: value for name, value in kept.items() if name not in ("fail_at", "deck")}
    await held.save(replace(workshop, options=checked_options(kept | order.options, content)), content)


def checked_options(options: Json, content: Content | None = None) -> Json:
    """With all that they leave out filled in. Refused unless a game can begin with them."""
    trial = lobby.new_match(find_game(GAME), FEWEST, Room(GAME, options, (), ""), content)
    filled: Json = plain(trial.setup.options)
    return filled


async def _move(held: HeldWorkshop, order: Move) -> None:
    """Before the start anyone can move. After it, the unseated take a bot's seat or open a table."""
    workshop, number = held.workshop, order.table
    person = workshop.person(order.person)
    if person.seated and person.table:
        table = await held.table(person.table, to_change=True)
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
    table = await held.table(number, to_change=True)
    return bool(table and rooms.free_seats(table.room))


def today() -> str:
    return str(datetime.now(UTC).date())
