"""A table's store, on top of the browser's database."""

from __future__ import annotations

from collections.abc import Awaitable
from typing import Protocol, TypeVar

from mazehall.engine import Content
from mazehall.tables.errors import LostFence, StorageError

T = TypeVar("T")


class Shelf(Protocol):
    """`web/src/local/shelf.ts`. Only texts and numbers cross over; a log's entries are lines of JSON."""

    def append(self, code: str, first_seq: int, lines: str, /) -> Awaitable[bool]:
        """All or none. False if entry `first_seq` is not the next."""

    def read(self, code: str, /) -> Awaitable[str]: ...

    def keep(self, digest: str, content: str, /) -> Awaitable[object]: ...

    def content(self, digest: str, /) -> Awaitable[str]:
        """Empty if there is none."""


class BrowserStore:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf

    async def create(self, code: str, body: str) -> bool:
        return await _done(self._shelf.append(code, 1, body))

    async def append(self, code: str, first_seq: int, bodies: list[str]) -> None:
        if not await _done(self._shelf.append(code, first_seq, "\n".join(bodies))):
            raise LostFence

    async def read(self, code: str) -> list[str]:
        lines = await _done(self._shelf.read(code))
        return lines.split("\n") if lines else []

    async def keep_content(self, content: Content, code: str | None = None) -> None:
        await _done(self._shelf.keep(content.digest, content.encoded.decode()))

    async def content(self, digest: str) -> Content | None:
        text = await _done(self._shelf.content(digest))
        return Content(digest, text.encode()) if text else None


async def _done(request: Awaitable[T]) -> T:
    try:
        return await request
    except Exception as error:
        raise StorageError(str(error), "server.device_storage") from None
