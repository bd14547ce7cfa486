"""Regular care of a table: noticing who has gone, finding a host, and trying the database again."""

from __future__ import annotations

from time import monotonic

from mazehall.server.table import log
from mazehall.server.table.client import RECONNECT
from mazehall.server.table.live import Table

#: Pages send a heartbeat every two seconds.
SILENT_SECONDS = 6
IDLE_SECONDS = 120


def look_after(table: Table) -> None:
    now, clients = monotonic(), table.audience.clients
    # A socket that has stopped reading cannot even be closed until it is cut off as stalled.
    for client in [client for client in clients if client.closing]:
        table.release(client)
    if table.lock.locked():
        return
    if not clients and not table.clock.running and now - table.last_used > IDLE_SECONDS:
        table.drop()
        return
    if table.rules.real_time and table.playing:
        for client in [client for client in clients if client.is_silent(SILENT_SECONDS)]:
            client.close(RECONNECT)
            table.release(client)
            table.audience.last_seen.pop(client.seat, None)
        if table.notice_absence():
            table.publish_all()
            table.spawn(_store_time(table))
    if table.unsaved:
        table.spawn(_try_storage(table))
    elif not clients or _led_by_facilitator(table) or any(table.is_host(client) for client in clients):
        table.host_seen = now
    elif now - table.host_seen > table.settings.host_grace:
        table.host_seen = now
        table.spawn(_pass_host(table))


def _led_by_facilitator(table: Table) -> bool:
    return table.room.workshop is not None and (table.match is None or table.room.paused)


async def _store_time(table: Table) -> None:
    async with table.lock:
        await table.pass_time(table.clock.now())


async def _try_storage(table: Table) -> None:
    async with table.lock:
        if table.unsaved:
            await table.store(log.RoomChanged(table.room))


async def _pass_host(table: Table) -> None:
    async with table.lock:
        if online := table.audience.online():
            await table.change_room(table.room.with_seat(min(online), host=True))
