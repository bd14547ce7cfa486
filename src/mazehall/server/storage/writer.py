"""Appending to the tables' logs. Whatever arrives during one commit shares the next."""

from __future__ import annotations

import asyncio
import threading
from collections import deque
from queue import SimpleQueue
from time import monotonic, sleep, time
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import Engine, PoolProxiedConnection
from sqlalchemy.exc import SQLAlchemyError

from mazehall.tables.errors import LostFence, StorageError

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


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        # Every move is written here, so it goes straight to the driver.
        self._driver = engine.dialect.loaded_dbapi
        self._connection: PoolProxiedConnection | None = None
        self._loop = asyncio.get_running_loop()
        self._waiting: SimpleQueue[_Append | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="log writer", daemon=True)
        self._thread.start()

    def append(self, code: str, first_seq: int, bodies: list[str]) -> asyncio.Future[None]:
        """All or none. Fails with `LostFence` or `StorageError`."""
        stored: asyncio.Future[None] = self._loop.create_future()
        self._waiting.put(_Append(code, first_seq, bodies, stored))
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
            batch = [append for append in taken if append]
            closing = len(batch) < len(taken)
            writers += [append.code for append in batch]
            if batch:
                self._loop.call_soon_threadsafe(_settle, batch, self._write(batch))
        self._disconnect()

    def _write(self, batch: list[_Append]) -> list[Exception | None]:
        try:
            self._commit(batch)
        except self._driver.IntegrityError:
            self._disconnect()
            if len(batch) == 1:
                return [LostFence()]
            return [self._write([append])[0] for append in batch]
        except (self._driver.Error, SQLAlchemyError) as error:
            self._disconnect()
            return [StorageError.of(error) for _ in batch]
        return [None] * len(batch)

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


def _settle(batch: list[_Append], errors: list[Exception | None]) -> None:
    for append, error in zip(batch, errors, strict=True):
        if append.stored.cancelled():
            continue
        if error:
            append.stored.set_exception(error)
        else:
            append.stored.set_result(None)
