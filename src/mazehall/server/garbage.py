"""All that the server does about Python's garbage collector, whose long pauses show as late moves."""

from __future__ import annotations

import gc

COLLECT_SECONDS = 0.5
_FULL_COLLECTION_SECONDS = 3600
#: A closed socket leaves reference cycles in the web stack, of some tens of kilobytes.
_SOCKETS_PER_FULL_COLLECTION = 2000


def freeze_what_is_loaded() -> None:
    """Call once before serving: what exists by then will never be garbage."""
    gc.freeze()
    gc.set_threshold(10_000, 10, 2000)


class Collector:
    """Python waits for net growth, so where new objects replace old ones it collects late, and long.

    Collecting the young ones often keeps each pause short. It also keeps Python's own full collection from
    ever falling due, so that is done here too, and rarely, since it halts every table.
    """

    def __init__(self) -> None:
        self._rounds = self._closed_sockets = 0

    def socket_closed(self) -> None:
        self._closed_sockets += 1

    async def collect(self) -> None:
        """Call every `COLLECT_SECONDS`."""
        self._rounds += 1
        is_overdue = self._rounds * COLLECT_SECONDS >= _FULL_COLLECTION_SECONDS
        if is_overdue or self._closed_sockets >= _SOCKETS_PER_FULL_COLLECTION:
            self._rounds = self._closed_sockets = 0
            gc.collect()
        else:
            gc.collect(1)
