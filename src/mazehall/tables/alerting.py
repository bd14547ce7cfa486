"""Asking for turn alerts, and sending them."""

from __future__ import annotations

from mazehall.tables.errors import Refused
from mazehall.tables.room import Subscription
from mazehall.tables.table import Table


async def subscribe(table: Table, seat: int, subscription: Subscription | None) -> None:
    """The caller holds the lock. A seat has one subscription: that of the browser that asked last."""
    pusher = table.services.pusher
    if subscription and not (pusher and table.policy.is_open_ended):
        raise Refused(409, "server.alerts.not_here")
    if subscription and pusher and not pusher.allows(subscription.endpoint):
        raise Refused(400, "server.alerts.unknown_service")
    if subscription != table.room.seats[seat].subscription:
        await table.change_room(table.room.with_seat(seat, subscription=subscription))


def look_after(table: Table) -> None:
    """Done in upkeep, so that a move costs nothing more."""
    course, room, now = table.course, table.room, table.services.clock.now()
    if not (course and room.wants_alerts) or table.game.rules.real_time or table.halt:
        return
    table.alerts.follow(table.game.live, course, room, now)
    for seat in table.alerts.take_due(table.presence, now):
        if subscription := room.seats[seat].subscription:
            table.spawn(_send(table, subscription))


async def _send(table: Table, subscription: Subscription) -> None:
    pusher = table.services.pusher
    # The first group of a code opens nothing, and is enough for a browser to find its own table.
    if pusher is None or await pusher.send(subscription, table.room.game, table.code[:4]):
        return
    async with table.lock:
        room = table.room
        for number, seat in enumerate(room.seats):
            if seat.subscription == subscription:
                room = room.with_seat(number, subscription=None)
        await table.change_room(room)
