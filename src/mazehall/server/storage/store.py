"""What the server asks of its database."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from time import time
from typing import TypeVar

from sqlalchemy import Column, Connection, Engine, ScalarSelect, delete, select
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from mazehall.engine import Content
from mazehall.server.storage import packs, uptime
from mazehall.server.storage.database import Turn, take_turn
from mazehall.server.storage.schema import content_uses, contents, entries, tables
from mazehall.server.storage.trouble import Trouble
from mazehall.server.storage.writer import Writer
from mazehall.tables.errors import DamagedDatabase, DamagedLog

T = TypeVar("T")
_TABLES_AT_ONCE = 100
# Or else the locks of a node that hangs in a transaction would stop every other node.
_RELEASE_IF_HUNG = "SET LOCAL idle_in_transaction_session_timeout = '3s'"


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._trouble = Trouble()
        self._writer = Writer(engine, self._trouble)
        self._threads = ThreadPoolExecutor(4, "database")
        #: Other nodes may be writing too.
        self.shared = engine.dialect.name != "sqlite"

    async def run(self, work: Callable[[Connection], T]) -> T:
        """Do `work` in one transaction, off the event loop. Fails with `StorageError`."""

        def transact() -> T:
            try:
                with self._engine.begin() as connection:
                    if self.shared:
                        connection.exec_driver_sql(_RELEASE_IF_HUNG)
                    return work(connection)
            except SQLAlchemyError as error:
                raise self._trouble.explain(error) from None

        return await asyncio.get_running_loop().run_in_executor(self._threads, transact)

    async def close(self) -> None:
        await self._writer.close()
        self._threads.shutdown()
        self._engine.dispose()

    async def ping(self) -> None:
        """Fails if the database does not answer, or has been found damaged."""
        if self._trouble.damage:
            raise DamagedDatabase(self._trouble.damage)
        await self.run(lambda db: db.execute(select(tables.c.code).limit(1)).all())

    async def checkpoint(self) -> None:
        """Copy SQLite's write-ahead log into the database."""
        await self._writer.checkpoint(scrub=False)

    async def create(self, code: str, body: str) -> bool:
        """Begin a table's log. False if the code is taken."""

        def insert(db: Connection) -> bool:
            try:
                db.execute(tables.insert().values(code=code))
            except IntegrityError:
                db.rollback()
                return False
            db.execute(entries.insert().values(code=code, seq=1, stored_at=int(time()), body=body))
            return True

        return await self.run(insert)

    def append(self, code: str, first_seq: int, bodies: list[str]) -> Awaitable[None]:
        return self._writer.append(code, first_seq, bodies)

    async def read(self, code: str) -> list[str]:
        """A table's whole log: entry n is at index n - 1."""
        query = select(entries.c.seq, entries.c.body).where(entries.c.code == code).order_by(entries.c.seq)

        def read_whole(db: Connection) -> list[str]:
            bodies: list[str] = []
            for seq, body in db.execute(query).all():
                if seq != len(bodies) + 1:
                    raise DamagedLog(f"entry {len(bodies) + 1} is missing")
                bodies.append(body)
            return bodies

        return await self.run(read_whole)

    async def first_entries(self, prefix: str) -> dict[str, str]:
        """Of the tables whose codes begin so, by code."""
        codes = select(tables.c.code).where(tables.c.code.between(f"{prefix}-AAAA", f"{prefix}-ZZZZ-ZZZZ"))
        query = select(entries.c.code, entries.c.body).where(entries.c.code.in_(codes), entries.c.seq == 1)
        return await self.run(lambda db: {row[0]: row[1] for row in db.execute(query)})

    async def last_seqs(self, codes: Collection[str]) -> dict[str, int]:
        query = select(tables.c.code, _latest(entries.c.seq)).where(tables.c.code.in_(codes))
        return await self.run(lambda db: {row[0]: row[1] for row in db.execute(query)})

    async def delete(self, codes: Collection[str]) -> None:
        """Remove tables, and the content that they alone used."""
        await self.run(lambda db: _remove(db, codes))

    async def scrub(self) -> None:
        """Empty SQLite's write-ahead log, where deleted rows linger: now, or once no backup is reading it."""
        if not self.shared:
            await self._writer.checkpoint(scrub=True)

    async def idle_before(self, seconds: float) -> float:
        """The `stored_at` below which a row has been idle that long, even if the clock is wrong."""
        return await self.run(lambda db: uptime.idle_before(db, int(time()), seconds))

    async def expire(self, before: float) -> list[str]:
        """Remove the tables that nobody has touched since then. Returns their codes."""
        stale = select(tables.c.code).where(_latest(entries.c.stored_at) < before)

        def remove_if_still_stale(db: Connection, found: list[str]) -> list[str]:
            take_turn(db, Turn.PACKS)
            _remove(db, codes := list(db.scalars(stale.where(tables.c.code.in_(found)))))
            return codes

        found, removed = await self.run(lambda db: list(db.scalars(stale))), []
        for start in range(0, len(found), _TABLES_AT_ONCE):
            some = found[start : start + _TABLES_AT_ONCE]
            removed += await self.run(partial(remove_if_still_stale, found=some))
        return removed

    async def expire_uploads(self) -> None:
        """Remove the packs that were uploaded a day ago, and that nothing uses."""
        before = await self.idle_before(packs.UNUSED_SECONDS)
        for digest in await self.run(lambda db: packs.stale(db, before, int(time()))):
            # One at a time, since on SQLite every move waits while megabytes are wiped.
            await self.run(partial(packs.remove_unused, digests=[digest], before=before))

    async def keep_content(self, content: Content, code: str | None = None) -> None:
        """Store content by its hash, for as long as the table `code` lasts.

        With no table it is an upload, which expires unless something uses it, and is refused past the cap.
        """
        if code:
            await self.run(lambda db: packs.use(db, content, code, int(time())))
        else:
            await self.run(lambda db: packs.upload(db, content, int(time())))

    async def content(self, digest: str) -> Content | None:
        if not (digest.isascii() and digest.isalnum()):
            return None
        query = select(contents.c.body).where(contents.c.digest == digest)
        body = await self.run(lambda db: db.scalar(query))
        return None if body is None else Content(digest, body.encode())


def _latest(column: Column[int]) -> ScalarSelect[int]:
    of_table = select(column).where(entries.c.code == tables.c.code)
    return of_table.order_by(entries.c.seq.desc()).limit(1).scalar_subquery()


def _remove(db: Connection, codes: Collection[str]) -> None:
    take_turn(db, Turn.PACKS)
    used = set(db.scalars(select(content_uses.c.digest).where(content_uses.c.code.in_(codes))))
    db.execute(delete(tables).where(tables.c.code.in_(codes)))
    packs.remove_unused(db, used)
