"""Opening a workshop to change it, and carrying its decisions to the tables.

A decision is stored first, with a chore. Chores can be done twice without harm, so a crash loses nothing.
"""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from time import time
from weakref import WeakValueDictionary

from msgspec.structs import replace

from mazehall.engine import Content
from mazehall.server import limits
from mazehall.server.codes import new_token, tidy_code, token_hash
from mazehall.server.errors import Refused
from mazehall.server.hall import Hall
from mazehall.server.table import lobby, log
from mazehall.server.table.live import Table
from mazehall.server.table.room import Room, Seat
from mazehall.server.workshop import storage
from mazehall.server.workshop.model import FEWEST, GAME, MOST, Workshop

_locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()


class Desk:
    """One workshop, held for a change."""

    def __init__(self, hall: Hall, workshop: Workshop, version: int) -> None:
        self.hall, self.workshop, self._version = hall, workshop, version

    async def save(self, workshop: Workshop, content: Content | None = None) -> None:
        await self._write(workshop, content)
        await self.do_chores()

    async def do_chores(self) -> None:
        workshop = self.workshop
        if "delete" in workshop.chores:
            await self.hall.delete(workshop.tables)
            await self.hall.store.run(lambda db: storage.remove(db, workshop))
        elif workshop.chores:
            content = await self.hall.store.run(lambda db: storage.content_of(db, workshop))
            for number, code in enumerate(workshop.tables, 1):
                await self._bring_up_to_date(number, code, content)
            people = tuple(replace(person, seated=person.table is not None) for person in workshop.people)
            await self._write(replace(workshop, people=people, chores=(), leaving=()))

    async def _write(self, workshop: Workshop, content: Content | None = None) -> None:
        await self.hall.store.run(lambda db: storage.write(db, workshop, self._version, content))
        self.workshop, self._version = workshop, self._version + 1

    async def _bring_up_to_date(self, number: int, code: str, content: Content | None) -> None:
        workshop, people = self.workshop, self.workshop.at(number)
        if people and not any(person.seated for person in people):
            await self.hall.store.create(code, log.encode(log.RoomChanged(self._new_room(len(people)))))
        table = await table_or_none(self.hall, code)
        if table is None:
            return
        async with table.lock:
            room = self._reseated(table.room, number)
            if room != table.room:
                await table.change_room(room)
            if is_new := table.games == 0:
                if content:
                    await self.hall.store.keep_content(content, code)
                await lobby.start(table)
            if (is_new or "pause" in workshop.chores) and table.room.paused != workshop.paused:
                await table.change_room(replace(table.room, paused=workshop.paused))

    def _new_room(self, people: int) -> Room:
        """Locked, and with a host's token that nobody is given."""
        workshop = self.workshop
        seats = (Seat(level="hard"),) * min(MOST, max(FEWEST, people + workshop.spare_seats))
        host = token_hash(new_token())
        return Room(
            GAME, workshop.options, seats, host, workshop.content, locked=True, workshop=workshop.code
        )

    def _reseated(self, room: Room, number: int) -> Room:
        for person in self.workshop.leaving:
            if (seat := room.seat_of(person.token)) is not None:
                room = room.with_seat(seat, name=None, token=None, away=False, host=False)
        for person in self.workshop.at(number):
            if not person.seated and room.seat_of(person.token) is None and (free := free_seats(room)):
                room = room.with_seat(free[0], name=person.name, token=person.token, open=False)
        return room


def free_seats(room: Room) -> list[int]:
    return [number for number, seat in enumerate(room.seats) if seat.token is None]


async def table_or_none(hall: Hall, code: str) -> Table | None:
    """None for a table that has expired."""
    try:
        return await hall.find(code)
    except Refused as refusal:
        if refusal.status == 404:
            return None
        raise


@asynccontextmanager
async def holding(hall: Hall, typed_code: str, address: str | None = None) -> AsyncIterator[Desk]:
    code = tidy_code(typed_code)
    async with _locks.setdefault(code, asyncio.Lock()):
        desk = Desk(hall, *await _read(hall, code, address))
        await desk.do_chores()
        if "delete" in desk.workshop.chores:
            raise Refused(404, "workshop.refused.no_such_workshop")
        yield desk


async def look_up(hall: Hall, typed_code: str, address: str | None = None) -> Workshop:
    """The workshop to read, without waiting unless something is being done to its tables."""
    workshop, _ = await _read(hall, tidy_code(typed_code), address)
    if not workshop.chores:
        return workshop
    async with holding(hall, typed_code) as desk:
        return desk.workshop


async def expire(hall: Hall) -> None:
    days = hall.settings.keep_days
    before = time() - days * 86400 if days else 0
    for code in await hall.store.run(lambda db: storage.neglected(db, before)):
        with suppress(Refused):
            async with holding(hall, code) as desk:
                await desk.save(replace(desk.workshop, chores=("delete",)))


async def _read(hall: Hall, code: str, address: str | None) -> tuple[Workshop, int]:
    if address:
        hall.addresses.of(address).spend(limits.GUESSES, cost=0)
    if found := await hall.store.run(lambda db: storage.read(db, code)):
        return found
    if address:
        hall.addresses.of(address).spend(limits.GUESSES)
    raise Refused(404, "workshop.refused.no_such_workshop")
