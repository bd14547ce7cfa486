"""A workshop in memory: reading it, changing it, and carrying its decisions to the tables.

A decision is stored first, marked as pending. Carrying it out twice does no harm, so a crash loses nothing.
"""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from weakref import WeakValueDictionary

from msgspec.structs import replace
from sqlalchemy import Connection

from mazehall.engine import Content
from mazehall.server.node import Node
from mazehall.tables import entries
from mazehall.tables.codes import tidy_code
from mazehall.tables.errors import Refused
from mazehall.tables.table import Table
from mazehall.workshop import rooms, storage
from mazehall.workshop.games import TableReader
from mazehall.workshop.model import Note, Workshop, no_such_workshop

#: How long phones are answered from memory. Only a change made by another process can be missed.
FRESH_SECONDS = 1
IDLE_SECONDS = 60

_locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
_in_memory: dict[str, HeldWorkshop] = {}


class HeldWorkshop:
    """One workshop with its notes. It may be changed only within `holding`."""

    def __init__(self, node: Node, workshop: Workshop) -> None:
        self.node, self.workshop = node, workshop
        #: Rises with each change to the workshop or its notes.
        self.version = 0
        #: By the number of their table.
        self.notes: dict[int, list[Note]] = {}
        self.reader = TableReader(node)
        self.read_at = 0.0

    @property
    def age(self) -> float:
        return self.node.services.clock.now() - self.read_at

    async def table(self, number: int | None, to_change: bool = False) -> Table | None:
        """None before the start, and for a table that is gone or damaged."""
        if not number or number > len(self.workshop.tables):
            return None
        return await self.reader.table(self.workshop.tables[number - 1], to_change)

    def is_damaged(self, number: int | None) -> bool:
        return any(map(self.reader.is_damaged, self.workshop.tables[number - 1 : number] if number else ()))

    def nudge(self, number: int | None = None) -> None:
        """Has the pages at one table, or at all, ask what is new. They do so on each `table` message."""
        for code in self.workshop.tables[number - 1 : number] if number else self.workshop.tables:
            if table := self.node.hall.tables.get(code):
                table.publish_room()

    async def content(self) -> Content | None:
        return await self.node.store.run(lambda db: storage.content_of(db, self.workshop))

    async def save(self, workshop: Workshop, content: Content | None = None) -> None:
        await self._write(workshop, content)
        await self.do_pending()

    async def change_notes(self, change: Callable[[Connection], int | None]) -> None:
        """`change` gives the number of the table whose notes it has changed, if any."""

        def run(db: Connection) -> dict[int, list[Note]]:
            storage.write(db, self.workshop, self.version)
            number = change(db)
            return {number: storage.read_notes(db, self.workshop.code, number)} if number else {}

        changed = await self.node.store.run(run)
        self.notes, self.version = self.notes | changed, self.version + 1
        for number in changed:
            self.nudge(number)

    async def do_pending(self) -> None:
        workshop = self.workshop
        if "delete" in workshop.pending:
            await self.node.delete(workshop.tables)
            await self.node.store.run(lambda db: storage.remove(db, workshop))
            _in_memory.pop(workshop.code, None)
        elif workshop.pending:
            content = await self.content()
            for number, code in enumerate(workshop.tables, 1):
                await self._bring_up_to_date(number, code, content)
            people = tuple(replace(person, seated=person.table is not None) for person in workshop.people)
            await self._write(replace(workshop, people=people, pending=(), leaving=()))

    async def _write(self, workshop: Workshop, content: Content | None = None) -> None:
        await self.node.store.run(lambda db: storage.write(db, workshop, self.version, content))
        self.workshop, self.version = workshop, self.version + 1

    async def _bring_up_to_date(self, number: int, code: str, content: Content | None) -> None:
        workshop, people = self.workshop, self.workshop.at(number)
        if people and not any(person.seated for person in people):
            room = rooms.new_room(workshop, len(people))
            await self.node.store.create(code, entries.encode(entries.RoomChanged(room)))
        if not (table := await self.table(number, to_change=True)):
            return
        games = [] if all(person.seated for person in people) else await self.reader.games(table)
        async with table.lock:
            room = rooms.reseated(table.room, workshop, number, [s for game in games for s in game.sitters])
            room = replace(room, paused=workshop.paused or workshop.ended, ended=workshop.ended)
            if room != table.room:
                await table.change_room(room)
            if table.log.games == 0 and not workshop.ended:
                await rooms.begin(table, workshop, content)


@asynccontextmanager
async def holding(node: Node, typed_code: str, within: float = 0) -> AsyncIterator[HeldWorkshop]:
    """The workshop as it is stored, or as it was within that many seconds."""
    code = tidy_code(typed_code)
    async with _locks.setdefault(code, asyncio.Lock()):
        held = _recent(code, within) or await _read(node, code)
        await held.do_pending()
        if "delete" in held.workshop.pending:
            raise no_such_workshop()
        yield held


async def look_up(node: Node, typed_code: str, within: float = 0) -> HeldWorkshop:
    """The workshop to read."""
    if held := _recent(tidy_code(typed_code), within):
        return held
    async with holding(node, typed_code, within) as held:
        return held


async def expire(node: Node) -> None:
    days = node.settings.keep_days
    before = await node.store.idle_before(days * 86400) if days else 0
    for code in await node.store.run(lambda db: storage.neglected(db, before)):
        with suppress(Refused):
            async with holding(node, code) as held:
                await held.save(replace(held.workshop, pending=("delete",)))


async def forget_idle() -> None:
    for code in [code for code, held in _in_memory.items() if held.age > IDLE_SECONDS]:
        del _in_memory[code]


def _recent(code: str, within: float) -> HeldWorkshop | None:
    held = _in_memory.get(code)
    return held if held and held.age < within and not held.workshop.pending else None


async def _read(node: Node, code: str) -> HeldWorkshop:
    if not (found := await node.store.run(lambda db: storage.read(db, code))):
        _in_memory.pop(code, None)
        raise no_such_workshop()
    workshop, version = found
    held = _in_memory.get(code) or HeldWorkshop(node, workshop)
    if version != held.version:
        notes: dict[int, list[Note]] = {}
        for note in await node.store.run(lambda db: storage.read_notes(db, code)):
            notes.setdefault(note.table_number, []).append(note)
        held.workshop, held.version, held.notes = workshop, version, notes
    held.read_at = node.services.clock.now()
    _in_memory[code] = held
    return held
