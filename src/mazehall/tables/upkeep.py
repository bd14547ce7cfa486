"""Regular care of the tables in memory: noticing who has gone, finding a host, and trying the store again."""

from __future__ import annotations

import asyncio
from collections.abc import Iterable
from weakref import WeakKeyDictionary

from mazehall.tables import alerting, hurrying
from mazehall.tables.connection import RECONNECT, Connection
from mazehall.tables.table import Table

#: How often a host should call `Upkeep.look_after`.
UPKEEP_SECONDS = 0.5
#: In a real-time game, pages send a heartbeat more often than once a second.
SILENT_SECONDS = 6
IDLE_SECONDS = 120
_AT_ONCE = 200


class Upkeep:
    def __init__(self) -> None:
        self._without_host_since: WeakKeyDictionary[Table, float] = WeakKeyDictionary()

    async def look_after(self, tables: Iterable[Table]) -> None:
        for number, table in enumerate(list(tables), 1):
            try:
                self._look_after(table)
            except Exception:
                table.stop_for_fault()
            if number % _AT_ONCE == 0:
                await asyncio.sleep(0)

    def _look_after(self, table: Table) -> None:
        # A connection that has stopped reading cannot finish closing until its host cuts it off.
        for connection in [connection for connection in table.presence.connections if connection.closed]:
            table.release(connection)
        if table.lock.locked():
            return
        if table.idle_seconds > IDLE_SECONDS:
            table.drop()
            return
        if table.game.rules.real_time and table.playing:
            _let_go_of_the_silent(table)
            table.notice_absence()
        if table.waits_for_store:
            table.spawn(_try_storage(table))
        else:
            self._find_host(table)
            hurrying.look_after(table)
            alerting.look_after(table)
            if table.canvas.unstored:
                table.spawn(_store_drawing(table))

    def _find_host(self, table: Table) -> None:
        connections, now = _attentive(table), table.services.clock.now()
        has_host = any(table.is_host(connection) for connection in connections)
        if has_host or not connections or not table.policy.needs_host(table.room, table.match is None):
            self._without_host_since.pop(table, None)
        elif now - self._without_host_since.setdefault(table, now) >= table.services.host_grace:
            del self._without_host_since[table]
            table.spawn(_pass_host(table))


def _attentive(table: Table) -> list[Connection]:
    """All but those of people whom a bot plays for because they are idle."""
    seats = table.room.seats
    return [one for one in table.presence.connections if one.seat is None or not seats[one.seat].is_idle]


def _let_go_of_the_silent(table: Table) -> None:
    long_ago = table.services.clock.now() - SILENT_SECONDS
    for connection in list(table.presence.connections):
        if connection.last_ping is not None and connection.last_ping < long_ago:
            connection.close(RECONNECT)
            table.release(connection)
            table.presence.give_up_on(connection.seat)


async def _try_storage(table: Table) -> None:
    async with table.lock:
        await table.try_storage()


async def _store_drawing(table: Table) -> None:
    async with table.lock:
        await table.store_drawing()


async def _pass_host(table: Table) -> None:
    async with table.lock:
        if online := [connection.seat for connection in _attentive(table) if connection.seat is not None]:
            await table.change_room(table.room.with_seat(min(online), host=True))
