"""Nudges, the turn clock, and bots that stand in for the idle. Callers of what is async hold the lock."""

from __future__ import annotations

from collections.abc import Iterable

from msgspec.structs import replace

from mazehall.tables.connection import Connection
from mazehall.tables.errors import Refused
from mazehall.tables.limits import NUDGES, TURN_SECONDS
from mazehall.tables.messages import Nudged, TimedOut
from mazehall.tables.table import Table
from mazehall.tables.waits import Wait

#: Whoever has not objected to a stand-in by then has agreed, since they may be idle too.
OBJECTION_MS = 15_000


def look_after(table: Table) -> None:
    """Done in upkeep, so that a move costs nothing more."""
    waits = table.waits
    _follow(table)
    shown = waits.worth_showing(table.clock.now())
    told = [(info.seat, waits.open[info.seat].due, len(info.votes)) for info in shown]
    if told != waits.told:
        waits.told = told
        table.publish_room()
    if _late(table) or _voted_out(table) or _free_to_return(table):
        table.spawn(_change_hands(table))


def nudge(table: Table, sender: Connection) -> None:
    """Reaches the others for whom the game waits. In real time, where silence is a rule, only the idle."""
    _check_may_hurry(table)
    if sender.only_watches:
        raise Refused(403, "server.only_watching")
    waits = table.waits
    seats = set(waits.overdue(table.clock.now()) if table.game.rules.real_time else waits.open) - {
        sender.seat
    }
    if not seats:
        raise Refused(409, "server.hurry.nobody")
    # Spectators have an allowance of their own, so that they cannot use up the players'.
    table.services.allowances.of((table.code, NUDGES, sender.seat is None)).spend(NUDGES)
    table.presence.tell(Nudged(sender.seat, sorted(seats)))


async def set_clock(table: Table, seconds: int) -> None:
    if not table.policy.hurries:
        raise Refused(409, "server.preset_is_fixed")
    if seconds not in TURN_SECONDS:
        raise Refused(400, "server.hurry.bad_clock", choices=", ".join(map(str, TURN_SECONDS)))
    await table.change_room(replace(table.room, turn_seconds=seconds))


async def vote(table: Table, voter: int, seat: int, agrees: bool) -> None:
    """For or against a bot standing in for an idle seat. One voice against ends the matter for a while."""
    _check_may_hurry(table)
    waits, now = table.waits, table.clock.now()
    if waits.seconds or seat == voter or seat not in waits.overdue(now):
        raise Refused(409, "server.hurry.not_idle")
    wait = waits.open[seat]
    if not agrees:
        wait.votes.clear()
    else:
        if not wait.votes:
            wait.asked_at = now
        wait.votes.add(voter)
    await _stand_in(table, _voted_out(table))
    table.publish_room()


async def come_back(table: Table, seat: int | None) -> None:
    """Any sign of life from someone idle gives them their seat again, but not a move that they forfeited."""
    if seat is not None and table.room.seats[seat].is_idle:
        table.waits.returning.add(seat)
        await _hand_back(table)


def _check_may_hurry(table: Table) -> None:
    if not table.policy.hurries:
        raise Refused(409, "server.preset_is_fixed")
    if table.halt:
        raise Refused(409, f"server.halted.{table.halt}")
    _follow(table)


def _follow(table: Table) -> None:
    if table.course and table.playing and table.policy.hurries:
        table.waits.follow(table.game.live, table.course, table.room, table.log.seq, table.clock.now())
    else:
        table.waits.open.clear()
        table.waits.missed.clear()


def _late(table: Table) -> list[int]:
    waits = table.waits
    if not table.clock.running or table.wishes.open:
        return []
    return sorted(waits.missed.union(waits.overdue(table.clock.now()) if waits.seconds else ()))


def _voted_out(table: Table) -> list[int]:
    def is_agreed(wait: Wait) -> bool:
        now = table.clock.now()
        voters = table.presence.online() & set(table.room.people) - set(table.waits.overdue(now))
        return voters <= wait.votes or now - wait.asked_at >= OBJECTION_MS

    return [seat for seat, wait in table.waits.open.items() if wait.votes and is_agreed(wait)]


def _free_to_return(table: Table) -> list[int]:
    return [seat for seat in table.waits.returning if not _owes_a_move(table, seat)]


def _owes_a_move(table: Table, seat: int) -> bool:
    course, live, since = table.course, table.game.live, table.waits.forfeited.get(seat)
    if course is None or since is None or seat not in course.match.to_act:
        return False
    state = course.match.state
    if course.moved_at.get(seat, -1) < since:
        return live.waits_for(state, seat)
    return live.is_mid_turn(state)


async def _change_hands(table: Table) -> None:
    async with table.lock:
        _follow(table)
        waits, now = table.waits, table.clock.now()
        late = [seat for seat in _late(table) if seat in table.room.people]
        await _stand_in(table, late + _voted_out(table))
        for seat in late:
            if seat not in waits.missed:
                waits.forfeited[seat] = now
                table.presence.tell(TimedOut(seat))
        waits.missed.clear()
        await _hand_back(table)


async def _stand_in(table: Table, seats: Iterable[int]) -> None:
    await _set_idle(table, list(seats), True)


async def _hand_back(table: Table) -> None:
    seats = _free_to_return(table)
    await _set_idle(table, [seat for seat in seats if table.room.seats[seat].is_idle], False)
    for seat in seats:
        table.waits.returning.discard(seat)
        table.waits.forfeited.pop(seat, None)


async def _set_idle(table: Table, seats: list[int], idle: bool) -> None:
    room = table.room
    for seat in seats:
        room = room.with_seat(seat, away=idle, idle=idle)
        table.waits.open.pop(seat, None)
    if seats:
        await table.change_room(room)
