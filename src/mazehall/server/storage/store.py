"""What the server asks of its database."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from time import time
from typing import Any, TypeVar

from sqlalchemy import Column, Connection, Engine, ScalarSelect, Table, delete, exists, select
from sqlalchemy.exc import SQLAlchemyError

from mazehall.engine import Content
from mazehall.server.storage.schema import content_uses, contents, entries, tables
from mazehall.server.storage.writer import Writer
from mazehall.tables.errors import DamagedLog, StorageError

T = TypeVar("T")
_EXPIRED_AT_ONCE = 100
# Or else the locks of a node that hangs in a transaction would stop every other node.
_RELEASE_IF_HUNG = "SET LOCAL idle_in_transaction_session_timeout = '3s'"


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._writer = Writer(engine)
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
                raise StorageError.of(error) from None

        return await asyncio.get_running_loop().run_in_executor(self._threads, transact)

    async def close(self) -> None:
        await self._writer.close()
        self._threads.shutdown()
        self._engine.dispose()

    async def ping(self) -> None:
        await self.run(lambda db: db.execute(select(tables.c.code).limit(1)).all())

    async def checkpoint(self) -> None:
        """Copy SQLite's write-ahead log into the database, while commits go on."""
        await self.run(lambda db: db.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").all())

    async def create(self, code: str, body: str) -> bool:
        """Begin a table's log. False if the code is taken."""

        def insert(db: Connection) -> bool:
            if not db.execute(_insert_new(db, tables).values(code=code).returning(tables.c.code)).first():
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

    async def last_seqs(self, codes: Collection[str]) -> dict[str, int]:
        query = select(tables.c.code, _latest(entries.c.seq)).where(tables.c.code.in_(codes))
        return await self.run(lambda db: {row[0]: row[1] for row in db.execute(query)})

    async def delete(self, codes: Collection[str]) -> None:
        """Remove tables, and the content that they alone used."""

        def remove(db: Connection) -> None:
            used = list(db.scalars(select(content_uses.c.digest).where(content_uses.c.code.in_(codes))))
            db.execute(delete(tables).where(tables.c.code.in_(codes)))
            db.execute(delete(contents).where(contents.c.digest.in_(set(used)), ~_in_use()))

        await self.run(remove)

    async def scrub(self) -> None:
        """Empty SQLite's write-ahead log, in which deleted rows would otherwise linger."""
        if not self.shared:
            await self.run(lambda db: db.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all())

    async def expire(self, before: float) -> list[str]:
        """Remove the tables and uploads that nobody has touched since then. Returns the tables' codes."""
        stale = select(tables.c.code).where(_latest(entries.c.stored_at) < before)
        codes = await self.run(lambda db: list(db.scalars(stale)))
        for start in range(0, len(codes), _EXPIRED_AT_ONCE):
            await self.delete(codes[start : start + _EXPIRED_AT_ONCE])
        unused = delete(contents).where(contents.c.stored_at < before, ~_in_use())
        await self.run(lambda db: db.execute(unused))
        return codes

    async def keep_content(self, content: Content, code: str | None = None) -> None:
        """Store content by its hash. It lasts as long as the table `code`, or else until it expires."""

        def insert(db: Connection) -> None:
            row = {"digest": content.digest, "stored_at": int(time()), "body": content.encoded.decode()}
            db.execute(_insert_new(db, contents).values(row))
            if code:
                db.execute(_insert_new(db, content_uses).values(digest=content.digest, code=code))

        await self.run(insert)

    async def content(self, digest: str) -> Content | None:
        if not (digest.isascii() and digest.isalnum()):
            return None
        query = select(contents.c.body).where(contents.c.digest == digest)
        body = await self.run(lambda db: db.scalar(query))
        return None if body is None else Content(digest, body.encode())


def _latest(column: Column[int]) -> ScalarSelect[int]:
    of_table = select(column).where(entries.c.code == tables.c.code)
    return of_table.order_by(entries.c.seq.desc()).limit(1).scalar_subquery()


def _in_use() -> Any:
    return exists().where(content_uses.c.digest == contents.c.digest)


def _insert_new(db: Connection, table: Table) -> Any:
    return import_module(f"sqlalchemy.dialects.{db.dialect.name}").insert(table).on_conflict_do_nothing()
