"""Appending to the tables' logs. Whatever arrives during one commit shares the next."""

from __future__ import annotations

import asyncio
import threading
from collections import deque
from collections.abc import Sequence
from queue import SimpleQueue
from time import monotonic, sleep, time
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import Engine, PoolProxiedConnection
from sqlalchemy.exc import SQLAlchemyError

from mazehall.server.storage import wal
from mazehall.server.storage.trouble import Trouble
from mazehall.tables.errors import LostFence

# A commit costs far more CPU than a row. Once this many different tables are among the latest writers,
# commits are spaced out so that more rows share each; a few tables, however fast, never wait.
_BUSY_TABLES = 16
_BUSY_COMMIT_SECONDS = 0.015
# One statement that commits itself: a node that hangs half way then leaves no row locked.
_POSTGRES_INSERT = "INSERT INTO entries SELECT * FROM json_populate_recordset(NULL::entries, %s::json)"
_SQLITE_INSERT = "INSERT INTO entries (code, seq, stored_at, body) VALUES (:code, :seq, :stored_at, :body)"


class _Append(NamedTuple):
    code: str
    first_seq: int
    bodies: list[str]
    stored: asyncio.Future[None]


class _Checkpoint(NamedTuple):
    scrub: bool
    stored: asyncio.Future[None]


class Writer:
    def __init__(self, engine: Engine, trouble: Trouble) -> None:
        self._engine = engine
        self._trouble = trouble
        # The last server may have been killed while it owed one.
        self._owes_scrub = True
        # Every move is written here, so it goes straight to the driver.
        self._driver = engine.dialect.loaded_dbapi
        self._connection: PoolProxiedConnection | None = None
        self._loop = asyncio.get_running_loop()
        self._waiting: SimpleQueue[_Append | _Checkpoint | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="log writer", daemon=True)
        self._thread.start()

    def append(self, code: str, first_seq: int, bodies: list[str]) -> asyncio.Future[None]:
        """All or none. Fails with `LostFence` or `StorageError`."""
        stored: asyncio.Future[None] = self._loop.create_future()
        self._waiting.put(_Append(code, first_seq, bodies, stored))
        return stored

    def checkpoint(self, scrub: bool) -> asyncio.Future[None]:
        """For SQLite. A scrub that a reader prevents is made at a later checkpoint."""
        stored: asyncio.Future[None] = self._loop.create_future()
        self._waiting.put(_Checkpoint(scrub, stored))
        return stored

    async def close(self) -> None:
        self._waiting.put(None)
        await asyncio.to_thread(self._thread.join)

    def _run(self) -> None:
        closing, last_commit = False, 0.0
        writers: deque[str] = deque(maxlen=2 * _BUSY_TABLES)
        while not closing:
            if len(set(writers)) >= _BUSY_TABLES:
                sleep(max(0, last_commit + _BUSY_COMMIT_SECONDS - monotonic()))
            taken = [self._waiting.get()]
            last_commit = monotonic()
            while not self._waiting.empty():
                taken.append(self._waiting.get())
            batch = [append for append in taken if type(append) is _Append]
            writers += [append.code for append in batch]
            if batch:
                self._loop.call_soon_threadsafe(_settle, batch, self._write(batch))
            if len(batch) < len(taken):
                closing = None in taken
                asked = [job for job in taken if type(job) is _Checkpoint]
                self._loop.call_soon_threadsafe(_settle, asked, [self._checkpoint(job) for job in asked])
        self._disconnect()

    def _write(self, batch: list[_Append]) -> list[Exception | None]:
        """Never raises: if this thread ended, every table would wait for ever."""
        try:
            self._commit(batch)
        except Exception as error:
            self._disconnect()
            is_outage = isinstance(error, self._driver.OperationalError | SQLAlchemyError)
            if len(batch) > 1 and not is_outage:
                # One table's row may be at fault, and must spoil no other's.
                return [self._write([append])[0] for append in batch]
            if isinstance(error, self._driver.IntegrityError):
                return [LostFence()]
            return [self._trouble.explain(error) for _ in batch]
        return [None] * len(batch)

    def _checkpoint(self, asked: _Checkpoint) -> Exception | None:
        self._owes_scrub |= asked.scrub
        try:
            if wal.checkpoint(self._engine, then_empty=self._owes_scrub):
                self._owes_scrub = False
        except Exception as error:
            return self._trouble.explain(error)
        return None

    def _commit(self, batch: list[_Append]) -> None:
        now = int(time())
        rows = [
            {"code": append.code, "seq": seq, "stored_at": now, "body": body}
            for append in batch
            for seq, body in enumerate(append.bodies, append.first_seq)
        ]
        if self._connection is None:
            self._connection = self._engine.raw_connection()
        if self._engine.dialect.name == "sqlite":
            self._connection.cursor().executemany(_SQLITE_INSERT, rows)
            self._connection.commit()
        else:
            driver: Any = self._connection.driver_connection
            driver.autocommit = True
            driver.execute(_POSTGRES_INSERT, [msgspec.json.encode(rows).decode()])

    def _disconnect(self) -> None:
        """Closing also rolls back whatever was begun."""
        if self._connection is not None:
            self._connection.invalidate()
            self._connection = None


def _settle(jobs: Sequence[_Append | _Checkpoint], errors: list[Exception | None]) -> None:
    for job, error in zip(jobs, errors, strict=True):
        if job.stored.cancelled():
            continue
        if error:
            job.stored.set_exception(error)
        else:
            job.stored.set_result(None)
