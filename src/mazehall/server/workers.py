"""Processes for work that would hold up the event loop: bots, hints and replays."""

from __future__ import annotations

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import Any, TypeVar

from mazehall.server.limits import JOB_CPU_SECONDS
from mazehall.tables.errors import Unavailable

T = TypeVar("T")


class Overtime(Exception):
    """A job used more than its share of CPU."""


class Processes:
    """A bounded pool, started at its first job."""

    def __init__(self, size: int, niceness: int, cpu_seconds: float = JOB_CPU_SECONDS) -> None:
        self._size = size
        self._cpu_seconds = cpu_seconds
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, job: Callable[..., T], /, *arguments: Any) -> T:
        # A dead worker breaks every waiting job, and most of those were not to blame.
        for _ in range(2):
            with suppress(BrokenProcessPool):
                return await self._submit(job, arguments)
        raise Unavailable("server.worker_failed")

    async def _submit(self, job: Callable[..., T], arguments: tuple[Any, ...]) -> T:
        if self._pool is None:
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self._size, context, _prepare, (self._niceness,))
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(_within_budget, self._cpu_seconds, job, arguments))
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            raise

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


def _prepare(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_server, daemon=True).start()
    if os.name == "posix":
        os.nice(niceness)
        signal.signal(signal.SIGVTALRM, _raise_overtime)


def _exit_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def _raise_overtime(*_: Any) -> None:
    raise Overtime


def _within_budget(seconds: float, job: Callable[..., T], arguments: tuple[Any, ...]) -> T:
    if os.name != "posix":
        return job(*arguments)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        return job(*arguments)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
