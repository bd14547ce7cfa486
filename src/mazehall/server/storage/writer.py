"""Appending to the tables' logs. Whatever arrives during one commit shares the next."""

from __future__ import annotations

import asyncio
import threading
from contextlib import suppress
from queue import SimpleQueue
from time import time
from typing import NamedTuple

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from mazehall.server.storage.database import StorageError
from mazehall.server.storage.schema import entries


class LostFence(Exception):
    """Another node has written this entry first, or the table has been deleted."""


class _Append(NamedTuple):
    code: str
    first_seq: int
    bodies: list[str]
    stored: asyncio.Future[None]


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._connection: Connection | None = None
        self._insert = entries.insert()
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
        closing = False
        while not closing:
            taken = [self._waiting.get()]
            while not self._waiting.empty():
                taken.append(self._waiting.get())
            batch = [append for append in taken if append]
            closing = len(batch) < len(taken)
            if batch:
                self._loop.call_soon_threadsafe(_settle, batch, self._write(batch))
        self._disconnect()

    def _write(self, batch: list[_Append]) -> list[Exception | None]:
        try:
            self._commit(batch)
        except IntegrityError:
            if len(batch) == 1:
                return [LostFence()]
            return [self._write([append])[0] for append in batch]
        except SQLAlchemyError as error:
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
            self._connection = self._engine.connect()
        with self._connection.begin():
            self._connection.execute(self._insert, rows)

    def _disconnect(self) -> None:
        if self._connection is not None:
            with suppress(SQLAlchemyError):
                self._connection.close()
            self._connection = None


def _settle(batch: list[_Append], errors: list[Exception | None]) -> None:
    for append, error in zip(batch, errors, strict=True):
        if append.stored.cancelled():
            continue
        if error:
            append.stored.set_exception(error)
        else:
            append.stored.set_result(None)
