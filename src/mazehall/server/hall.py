"""All the tables of this node: making them, fetching them from their logs, and letting them go."""

from __future__ import annotations

import asyncio
import gc
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Coroutine
from contextlib import asynccontextmanager, suppress
from time import time
from typing import Any
from weakref import WeakValueDictionary

from msgspec.structs import replace

from mazehall.engine import Content, IllegalAction, Json, Match
from mazehall.engine.record import plain
from mazehall.games import rules_of
from mazehall.server import limits, metrics
from mazehall.server.codes import new_code, new_token, tidy_code, token_hash
from mazehall.server.errors import Refused, bad_input
from mazehall.server.messages import Level
from mazehall.server.settings import Settings
from mazehall.server.storage import StorageError, Store
from mazehall.server.table import lobby, log, upkeep
from mazehall.server.table.live import Table
from mazehall.server.table.room import Room, Seat
from mazehall.server.workers import Workers

logger = logging.getLogger("mazehall")
_UPKEEP_AT_ONCE = 200
_FULL_COLLECTION_SECONDS = 3600


class Hall:
    #: How long a player may be gone before a real-time game waits for them.
    absence_seconds = 3.0

    def __init__(self, settings: Settings, store: Store) -> None:
        self.settings = settings
        self.store = store
        self.addresses = limits.Addresses(settings.rate_limits)
        # Bots must not queue behind anyone's uploads, nor real-time bots behind deep searches.
        self.workers = Workers(settings.bot_workers, niceness=12)
        self.bot_workers = Workers(settings.bot_workers, niceness=10)
        self.quick_workers = Workers(settings.bot_workers, niceness=2)
        self.tables: dict[str, Table] = {}
        self._loading: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._tasks: set[asyncio.Task[None]] = set()
        metrics.TABLES.set_function(lambda: len(self.tables))
        self.every(0.5, self._look_after_tables)
        self.every(0.5, self._collect_young_garbage)
        self.every(_FULL_COLLECTION_SECONDS, self._collect_all_garbage)
        self.every(60, self._forget_addresses)
        self.every(settings.expiry_seconds, self._expire)
        if store.shared:
            self.every(1, lambda: self._drop_overtaken(list(self.tables.values())))
        else:
            self.every(2, store.checkpoint)

    async def create(
        self, game: str, players: int | None, options: Json, level: Level = "normal", **details: Any
    ) -> tuple[str, str]:
        """A new table's code and host token. `details` are further fields of its `Room`."""
        try:
            rules = rules_of(game)
        except ValueError as error:
            raise bad_input(error) from None
        host_token = new_token()
        room = Room(game, options, (), token_hash(host_token), **details)
        content = await self.content(room.content)
        trial = lobby.new_match(rules, players, room, content)
        room = replace(room, options=plain(trial.setup.options), seats=(Seat(level=level),) * trial.players)
        code = new_code(beside=room.workshop)
        while not await self.store.create(code, log.encode(log.RoomChanged(room))):
            code = new_code(beside=room.workshop)
        if content:
            await self.store.keep_content(content, code)
        return code, host_token

    async def find(self, typed_code: str, address: str | None = None) -> Table:
        """The live table, loaded if need be. A miss counts against the `address` as a guess."""
        code = tidy_code(typed_code)
        if address:
            self.addresses.of(address).spend(limits.GUESSES, cost=0)
        async with self._loading.setdefault(code, asyncio.Lock()):
            if self.store.shared and code in self.tables:
                await self._drop_overtaken([self.tables[code]])
            table = self.tables.get(code) or await self._load(code)
        if table is None:
            if address:
                self.addresses.of(address).spend(limits.GUESSES)
            raise Refused(404, "server.no_such_table")
        return table

    @asynccontextmanager
    async def holding(self, code: str, address: str | None = None) -> AsyncIterator[Table]:
        """The live table with its lock held."""
        table = await self.find(code, address)
        async with table.lock:
            yield table

    async def content(self, digest: str | None) -> Content | None:
        if digest is None:
            return None
        if content := await self.store.content(digest):
            return content
        raise Refused(400, "server.no_such_content")

    async def finished_match(self, table: Table, number: int | None = None) -> Match | None:
        """The table's last finished game, or its game of that number (from 1) if that one is finished."""
        if table.match and table.match.result and number in (None, table.games):
            return table.match
        games = log.read_history(await self.store.read(table.code)).games
        candidates = games[: -1 if table.playing else None]
        if number is not None:
            candidates = candidates[number - 1 : number] if number > 0 else []
        for past in reversed(candidates):
            content = await self.content(past.began.content)
            match, _ = await asyncio.to_thread(past.rebuild, table.room.game, content)
            if match.result:
                return match
        return None

    async def delete(self, codes: Collection[str]) -> None:
        await self.store.delete(codes)
        self._drop(codes)

    def forget(self, table: Table) -> None:
        if self.tables.get(table.code) is table:
            del self.tables[table.code]

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def every(self, seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
        async def repeat() -> None:
            while True:
                try:
                    await chore()
                except StorageError:
                    metrics.STORAGE_FAILURES.inc()
                except Exception:
                    logger.exception("A periodic chore failed")
                await asyncio.sleep(seconds)

        self.spawn(repeat())

    async def close(self) -> None:
        """Store every running clock, then stop."""

        async def put_away(table: Table) -> None:
            async with table.lock:
                with suppress(IllegalAction):
                    await table.pass_time(table.clock.now())
                table.drop()

        await asyncio.gather(*map(put_away, list(self.tables.values())), return_exceptions=True)
        for task in list(self._tasks):
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.store.close()
        for pool in (self.workers, self.bot_workers, self.quick_workers):
            pool.close()

    async def _load(self, code: str) -> Table | None:
        if not (bodies := await self.store.read(code)):
            return None
        history = log.read_history(bodies)
        table = Table(self, code, history)
        if not history.in_lobby:
            past = history.games[-1]
            content = await self.content(past.began.content)
            try:
                table.set_match(*await asyncio.to_thread(past.rebuild, table.room.game, content))
            except Exception:
                table.stop_for_fault()
        self.tables[code] = table
        table.publish_all()
        return table

    def _drop(self, codes: Collection[str]) -> None:
        for code in codes:
            if table := self.tables.get(code):
                table.drop()

    async def _drop_overtaken(self, tables: list[Table]) -> None:
        """Another node may have taken over a table that has had nothing to write here."""
        if tables:
            stored = await self.store.last_seqs([table.code for table in tables])
            for table in tables:
                # A table that is writing will meet the fence by itself.
                if not table.lock.locked() and stored.get(table.code, table.seq + 1) > table.seq:
                    table.drop()

    async def _look_after_tables(self) -> None:
        for number, table in enumerate(list(self.tables.values()), 1):
            try:
                upkeep.look_after(table)
            except Exception:
                table.stop_for_fault()
            if number % _UPKEEP_AT_ONCE == 0:
                await asyncio.sleep(0)

    async def _collect_young_garbage(self) -> None:
        """Python waits for net growth, so where new objects replace old ones it collects late, and long."""
        gc.collect(1)

    async def _collect_all_garbage(self) -> None:
        """The young collections keep Python's own from ever falling due. Rare, since it halts play."""
        gc.collect()

    async def _forget_addresses(self) -> None:
        self.addresses.forget_rested()

    async def _expire(self) -> None:
        if self.settings.keep_days:
            self._drop(await self.store.expire(before=time() - self.settings.keep_days * 86400))
