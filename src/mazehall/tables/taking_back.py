"""Taking back a turn: at once among bots, and else once the others agree. Callers hold the table's lock."""

from __future__ import annotations

from mazehall.tables.errors import Refused
from mazehall.tables.table import Table
from mazehall.tables.wishes import Wish

ANSWER_SECONDS = 30


async def ask(table: Table, seat: int) -> None:
    if table.halt:
        raise Refused(409, f"server.halted.{table.halt}")
    point = table.course.point_of(seat) if table.course and table.offers_take_back else None
    if point is None:
        raise Refused(409, "server.take_back.too_late")
    if table.wishes.open:
        raise Refused(409, "server.take_back.being_asked")
    if table.wishes.was_refused(point):
        raise Refused(409, "server.take_back.was_refused")
    others = set(table.room.people) - {seat}
    if not others:
        await table.go_back(point)
        return
    # Whoever has gone is not waited for, but somebody must agree.
    present = others - set(table.presence.gone(others))
    table.wishes.make(wish := Wish(point, present or others))
    table.publish_room()

    async def lapse() -> None:
        await table.services.clock.sleep(ANSWER_SECONDS)
        async with table.lock:
            if table.wishes.open is wish:
                table.wishes.refuse()
                table.publish_room()

    table.spawn(lapse())


async def restart(table: Table, seat: int) -> None:
    if table.halt:
        raise Refused(409, f"server.halted.{table.halt}")
    course = table.course
    if not (course and table.policy.restarts and seat in course.match.to_act):
        raise Refused(409, "server.take_back.too_late")
    await table.go_back(course.start)


async def answer(table: Table, seat: int, agrees: bool) -> None:
    """Whoever asked withdraws by disagreeing. An answer that comes too late does nothing."""
    wish = table.wishes.open
    if wish is None:
        return
    if not agrees:
        table.wishes.refuse()
    elif wish.waiting <= {seat}:
        await table.go_back(wish.point)
    else:
        wish.waiting.discard(seat)
    table.publish_room()
