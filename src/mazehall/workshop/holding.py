"""Opening a workshop to change it, and carrying its decisions to the tables.

A decision is stored first, marked as pending. Carrying it out twice does no harm, so a crash loses nothing.
"""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from weakref import WeakValueDictionary

from msgspec.structs import replace

from mazehall.engine import Content
from mazehall.server import limits
from mazehall.server.node import Node
from mazehall.tables import entries, lobby
from mazehall.tables.codes import new_token, tidy_code, token_hash
from mazehall.tables.errors import Refused
from mazehall.tables.room import Room, Seat
from mazehall.workshop import storage
from mazehall.workshop.model import FEWEST, GAME, MOST, Workshop

_locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()


class HeldWorkshop:
    """One workshop, held for a change."""

    def __init__(self, node: Node, workshop: Workshop, version: int) -> None:
        self.node, self.workshop, self._version = node, workshop, version

    async def save(self, workshop: Workshop, content: Content | None = None) -> None:
        await self._write(workshop, content)
        await self.do_pending()

    async def do_pending(self) -> None:
        workshop = self.workshop
        if "delete" in workshop.pending:
            await self.node.delete(workshop.tables)
            await self.node.store.run(lambda db: storage.remove(db, workshop))
        elif workshop.pending:
            content = await self.node.store.run(lambda db: storage.content_of(db, workshop))
            for number, code in enumerate(workshop.tables, 1):
                await self._bring_up_to_date(number, code, content)
            people = tuple(replace(person, seated=person.table is not None) for person in workshop.people)
            await self._write(replace(workshop, people=people, pending=(), leaving=()))

    async def _write(self, workshop: Workshop, content: Content | None = None) -> None:
        await self.node.store.run(lambda db: storage.write(db, workshop, self._version, content))
        self.workshop, self._version = workshop, self._version + 1

    async def _bring_up_to_date(self, number: int, code: str, content: Content | None) -> None:
        workshop, people = self.workshop, self.workshop.at(number)
        if people and not any(person.seated for person in people):
            await self.node.store.create(
                code, entries.encode(entries.RoomChanged(self._new_room(len(people))))
            )
        table = await self.node.table_or_none(code)
        if table is None:
            return
        async with table.lock:
            room = self._reseated(table.room, number)
            if room != table.room:
                await table.change_room(room)
            if is_new := table.log.games == 0:
                if content:
                    await self.node.store.keep_content(content, code)
                await lobby.start(table)
            if (is_new or "pause" in workshop.pending) and table.room.paused != workshop.paused:
                await table.change_room(replace(table.room, paused=workshop.paused))

    def _new_room(self, people: int) -> Room:
        """Locked, and with a host's token that nobody is given."""
        workshop = self.workshop
        seats = (Seat(level="hard"),) * min(MOST, max(FEWEST, people + workshop.spare_seats))
        host = token_hash(new_token())
        return Room(
            GAME, workshop.options, seats, host, workshop.content, locked=True, organiser=workshop.code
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


@asynccontextmanager
async def holding(node: Node, typed_code: str, address: str | None = None) -> AsyncIterator[HeldWorkshop]:
    code = tidy_code(typed_code)
    async with _locks.setdefault(code, asyncio.Lock()):
        held = HeldWorkshop(node, *await _read(node, code, address))
        await held.do_pending()
        if "delete" in held.workshop.pending:
            raise Refused(404, "workshop.refused.no_such_workshop")
        yield held


async def look_up(node: Node, typed_code: str, address: str | None = None) -> Workshop:
    """The workshop to read, without waiting unless something is being done to its tables."""
    workshop, _ = await _read(node, tidy_code(typed_code), address)
    if not workshop.pending:
        return workshop
    async with holding(node, typed_code) as held:
        return held.workshop


async def expire(node: Node) -> None:
    days = node.settings.keep_days
    before = await node.store.idle_before(days * 86400) if days else 0
    for code in await node.store.run(lambda db: storage.neglected(db, before)):
        with suppress(Refused):
            async with holding(node, code) as held:
                await held.save(replace(held.workshop, pending=("delete",)))


async def _read(node: Node, code: str, address: str | None) -> tuple[Workshop, int]:
    if address:
        node.addresses.of(address).spend(limits.GUESSES, cost=0)
    if found := await node.store.run(lambda db: storage.read(db, code)):
        return found
    if address:
        node.addresses.of(address).spend(limits.GUESSES)
    raise Refused(404, "workshop.refused.no_such_workshop")
