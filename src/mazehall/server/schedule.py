"""What a node does at regular times."""

from __future__ import annotations

import logging
from collections.abc import Awaitable, Callable

from mazehall.server import garbage
from mazehall.server.node import Node
from mazehall.tables.errors import StorageError
from mazehall.tables.upkeep import UPKEEP_SECONDS, Upkeep

logger = logging.getLogger("mazehall")


def every(node: Node, seconds: float, job: Callable[[], Awaitable[None]]) -> None:
    async def repeat() -> None:
        while True:
            try:
                await job()
            except StorageError:
                node.services.monitor.storage_failed()
            except Exception:
                logger.exception("A regular job failed")
            await node.services.clock.sleep(seconds)

    node.services.tasks.spawn(repeat())


def start_regular_jobs(node: Node) -> None:
    tables, upkeep = node.hall.tables.values(), Upkeep()

    async def forget_addresses() -> None:
        node.addresses.forget_rested()

    async def expire() -> None:
        if days := node.settings.keep_days:
            codes = await node.store.expire(before=await node.store.idle_before(days * 86400))
            node.hall.drop(codes)
            if codes:
                logger.warning("Tables deleted after %g idle days: %d", days, len(codes))

    every(node, UPKEEP_SECONDS, lambda: upkeep.look_after(tables))
    every(node, garbage.COLLECT_SECONDS, node.collector.collect)
    every(node, 60, forget_addresses)
    every(node, node.settings.expiry_seconds, expire)
    every(node, 3600, node.store.expire_uploads)
    if node.store.shared:
        every(node, 1, lambda: node.drop_overtaken(list(tables)))
    else:
        every(node, 2, node.store.checkpoint)
