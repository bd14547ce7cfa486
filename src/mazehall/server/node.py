"""One server process: the parts that it hands its tables, and how a request reaches one."""

from __future__ import annotations

from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager, suppress

import msgspec

from mazehall.server import garbage, limits, metrics
from mazehall.server.push import WebPush
from mazehall.server.settings import Settings
from mazehall.server.storage import Store
from mazehall.server.workers import Processes
from mazehall.tables.clock import Clock
from mazehall.tables.codes import tidy_code, watch_code
from mazehall.tables.entries import RoomChanged
from mazehall.tables.errors import Refused
from mazehall.tables.hall import Hall
from mazehall.tables.policy import Policy
from mazehall.tables.room import Room
from mazehall.tables.services import Services
from mazehall.tables.table import Table


class Node:
    def __init__(self, settings: Settings, store: Store, policy_of: Callable[[Room], Policy]) -> None:
        self.settings = settings
        self.store = store
        self.collector = garbage.Collector()
        # Bots must not queue behind anyone's uploads, nor real-time bots behind deep searches.
        self._pools = [Processes(settings.bot_workers, niceness) for niceness in (19, 12, 10, 2)]
        spare_workers, self.file_workers, bot_workers, quick_workers = self._pools
        self.push = WebPush(settings, store)
        clock = Clock()
        self.addresses = limits.Addresses(clock, settings.rate_limits)
        self.services = Services(
            store=store,
            clock=clock,
            bot_workers=bot_workers,
            quick_workers=quick_workers,
            spare_workers=spare_workers,
            record_workers=self.file_workers,
            allowances=self.addresses,
            monitor=metrics.Metrics(),
            pusher=self.push,
            policy_of=policy_of,
            bot_pace=settings.bot_pace,
            host_grace=settings.host_grace,
        )
        self.hall = Hall(self.services)
        metrics.TABLES.set_function(lambda: len(self.hall.tables))

    async def table_or_none(self, code: str) -> Table | None:
        if self.store.shared and (table := self.hall.tables.get(code)):
            await self.drop_overtaken([table])
        return await self.hall.find(code)

    async def find(self, typed_code: str, address: str, *tokens: str | None, to_watch: bool = False) -> Table:
        """The live table; `to_watch`, also by its watch code. A miss is a guess, but a right token works."""
        allowance = self.addresses.of(address)
        if not any(tokens):
            allowance.spend(limits.GUESSES, cost=0)
        table = await self.table_or_none(tidy_code(typed_code))
        if table and any(map(table.room.knows, tokens)):
            return table
        if table is None and to_watch:
            table = await self._watched_by(tidy_code(typed_code))
        allowance.spend(limits.GUESSES, cost=0 if table else 1)
        if table is None:
            raise Refused(404, "server.no_such_table")
        return table

    @asynccontextmanager
    async def holding(self, typed_code: str, address: str, *tokens: str | None) -> AsyncIterator[Table]:
        """The live table with its lock held. `tokens` are hashes."""
        table = await self.find(typed_code, address, *tokens)
        async with table.lock:
            yield table

    async def _watched_by(self, wanted: str) -> Table | None:
        for code, body in (await self.store.first_entries(wanted[:4])).items():
            with suppress(msgspec.DecodeError):
                if watch_code(code, msgspec.json.decode(body, type=RoomChanged).room.host_token) == wanted:
                    return await self.table_or_none(code)
        return None

    async def delete(self, codes: Collection[str]) -> None:
        await self.store.delete(codes)
        self.hall.drop(codes)

    async def drop_overtaken(self, tables: list[Table]) -> None:
        """Another node may have taken over a table that has had nothing to write here."""
        if tables:
            stored = await self.store.last_seqs([table.code for table in tables])
            for table in tables:
                # A table that is writing will meet the fence by itself.
                if not table.lock.locked() and stored.get(table.code, table.log.seq + 1) > table.log.seq:
                    table.drop()

    async def close(self) -> None:
        await self.hall.close()
        await self.services.tasks.stop()
        await self.store.close()
        self.push.close()
        for pool in self._pools:
            pool.close()
