"""Making a workshop's tables what its facilitator has decided. Doing so twice does no harm."""

from __future__ import annotations

from msgspec.structs import replace

from mazehall.engine import Content
from mazehall.tables import lobby
from mazehall.tables.codes import new_token, token_hash
from mazehall.tables.lineups import Sitter
from mazehall.tables.room import Room, Seat
from mazehall.tables.table import Table
from mazehall.workshop.model import FEWEST, GAME, MOST, Person, Workshop


def new_room(workshop: Workshop, people: int) -> Room:
    """Locked, and with a host's token that nobody is given."""
    seats = (Seat(level="hard"),) * min(MOST, max(FEWEST, people + workshop.spare_seats))
    host = token_hash(new_token())
    return Room(GAME, workshop.options, seats, host, workshop.content, locked=True, organiser=workshop.code)


def free_seats(room: Room) -> list[int]:
    return [number for number, seat in enumerate(room.seats) if seat.token is None]


def reseated(room: Room, workshop: Workshop, number: int, sitters: list[Sitter]) -> Room:
    """`sitters` are all who have sat at this table."""
    for person in workshop.leaving:
        if (seat := room.seat_of(person.token)) is not None:
            room = room.with_seat(seat, name=None, token=None, away=False)
    for person in workshop.at(number):
        if not person.seated and (seat := _seat_for(person, room, sitters)) is not None:
            room = room.with_seat(seat, name=person.name, token=person.token, open=False, away=False)
    return room


def _seat_for(person: Person, room: Room, sitters: list[Sitter]) -> int | None:
    """Their own character if they had one. Otherwise, if possible, one that nobody may come back for."""
    for token in person.tokens:
        if (held := room.seat_of(token)) is not None:
            return held
    own = {
        sitter.seat for sitter in sitters if sitter.token in person.tokens or person.is_called(sitter.name)
    }
    used = {sitter.seat for sitter in sitters}
    return min(free_seats(room), key=lambda seat: (seat not in own, seat in used), default=None)


def may_begin(table: Table) -> bool:
    return not table.playing or table.halt == "fault"


async def begin(table: Table, workshop: Workshop, content: Content | None) -> None:
    """A new game with the workshop's cards and options. The caller holds the table's lock."""
    await lobby.clear(table)
    if content:
        await table.services.store.keep_content(content, table.code)
    room = replace(table.room, options=workshop.options, content=workshop.content, locked=True)
    if room != table.room:
        await table.change_room(room)
    await lobby.start(table)
