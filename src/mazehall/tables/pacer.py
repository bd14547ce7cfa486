"""Long work on the event loop, done in slices between which every table gets its turn."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Iterable
from time import perf_counter
from typing import TypeVar

T = TypeVar("T")
SLICE_SECONDS = 0.001


class Pacer:
    """For work whose result is too large to come back from a process. A thread would hold Python's lock."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()

    async def each(self, items: Iterable[T]) -> AsyncIterator[T]:
        due = perf_counter() + SLICE_SECONDS
        for item in items:
            yield item
            if perf_counter() >= due:
                # However many are at work, the loop runs one slice in each of its rounds.
                async with self._turn:
                    await asyncio.sleep(0)
                due = perf_counter() + SLICE_SECONDS
