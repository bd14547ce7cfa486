"""Where batches are played: in this process, on this machine's cores, or on a Dask cluster."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import (
    FIRST_COMPLETED,
    BrokenExecutor,
    CancelledError,
    Executor,
    Future,
    ProcessPoolExecutor,
    wait,
)
from contextlib import contextmanager
from itertools import islice
from typing import NamedTuple, TypeVar

from mazehall.lab.extras import require

T = TypeVar("T")
CLUSTER_PATIENCE_S = 10
LARGEST_BATCH = 25
#: So that no worker is left with a long last batch while the others idle.
BATCHES_A_WORKER = 40


class Pool(NamedTuple):
    #: None plays in this process.
    executor: Executor | None
    workers: int

    def in_batches(self, play: Callable[[range], T], count: int) -> Iterator[T]:
        """In any order. Only a few batches are under way at once, so memory does not grow with the run."""
        size = max(1, min(LARGEST_BATCH, count // (self.workers * BATCHES_A_WORKER)))
        batches = (range(first, min(first + size, count)) for first in range(0, count, size))
        if self.executor is None:
            yield from map(play, batches)
            return
        under_way: set[Future[T]] = set()
        while True:
            for batch in islice(batches, 3 * self.workers - len(under_way)):
                under_way.add(self.executor.submit(play, batch))
            if not under_way:
                return
            done, under_way = wait(under_way, return_when=FIRST_COMPLETED)
            yield from (future.result() for future in done)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def local(workers: int) -> Iterator[Pool]:
    if workers == 1:
        yield Pool(None, 1)
        return
    # Spawned, because the progress bar has a thread, which a fork would copy in mid-step.
    executor = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _begin_work)
    try:
        yield Pool(executor, workers)
    except BrokenExecutor:
        raise ValueError("A worker process ended in the middle of a game.") from None
    finally:
        executor.shutdown(cancel_futures=True)


def _begin_work() -> None:
    """A worker keeps standard output clear for the results, and ends with the command, however that ends."""
    sys.stdout = sys.stderr
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


@contextmanager
def cluster(address: str) -> Iterator[Pool]:
    distributed = require("distributed", "cluster")
    try:
        client = distributed.Client(address, timeout=CLUSTER_PATIENCE_S, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise ValueError(f"Cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=CLUSTER_PATIENCE_S)
        except TimeoutError:
            raise ValueError(f"The Dask cluster at {address} has no workers.") from None
        try:
            yield Pool(client.get_executor(pure=False), sum(client.nthreads().values()))
        except (OSError, CancelledError, distributed.KilledWorker) as error:
            raise ValueError(f"The Dask cluster at {address} failed: {error!r}") from None
