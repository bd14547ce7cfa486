"""Who gets which seat, and who waits on the bench. Nothing here is stored."""

from __future__ import annotations

from collections.abc import Callable, Container, Sequence
from typing import Any

from msgspec.structs import replace

from mazehall.games import find_game
from mazehall.tables.errors import Refused
from mazehall.tables.room import Room, Seat

#: For each seat, the place that its occupant comes from, or None for a new and empty one.
#: Places count through the seats and on along the bench.
Origins = Sequence[int | None]


def moved(room: Room, origins: Origins) -> Room:
    """Whoever is left out goes to the end of the bench."""
    places, count = room.places, len(room.seats)
    seats = tuple(Seat(level=room.seats[-1].level) if old is None else places[old] for old in origins)
    others = [places[old] for old in (*range(count, len(places)), *range(count)) if old not in origins]
    bench = tuple(replace(person, away=False) for person in others if person.token)
    return replace(room, seats=seats, bench=bench)


def rearranged(room: Room, origins: Origins) -> Room:
    """Like `moved`, and the options that are about seats follow their people."""
    old_seats = [old if old is not None and old < len(room.seats) else None for old in origins]
    options = find_game(room.game).lobby.reseat(room.options, old_seats)
    return replace(moved(room, origins), options=options)


def swapped(room: Room, one: int, other: int) -> Room:
    origins = list(range(len(room.places)))
    if max(one, other) >= len(origins):
        raise Refused(400, "engine.no_such_seat", last=len(origins) - 1)
    origins[one], origins[other] = other, one
    return rearranged(room, origins[: len(room.seats)])


def resized(room: Room, players: int) -> Room:
    """Empty seats come and go at the end; people keep their order."""
    seated = [number for number, seat in enumerate(room.seats) if seat.token]
    if len(seated) > players:
        raise Refused(409, "server.too_many_people")
    return room if players == len(room.seats) else rearranged(room, _fitted(room, seated, players))


def by_claim(room: Room, players: int, claim: Callable[[Seat], Any]) -> Origins:
    """So many seats for the people whose `claim` sorts first. Those who stay keep their order."""
    places = room.places
    people = [place for place, person in enumerate(places) if person.token]
    chosen = sorted(people, key=lambda place: claim(places[place]))[:players]
    arriving = (place for place in chosen if place >= len(room.seats))
    origins = _fitted(room, chosen, players)
    return [old if old in chosen else next(arriving, old) for old in origins]


def _fitted(room: Room, staying: Container[int], players: int) -> Origins:
    """The seats as they are, without the people who do not stay, and cut or padded to that number."""
    origins = [old if old in staying or not seat.token else None for old, seat in enumerate(room.seats)]
    while len(origins) > players:
        del origins[max(number for number, old in enumerate(origins) if old is None or old not in staying)]
    return origins + [None] * (players - len(origins))


def filled(room: Room, present: Container[str | None], playing: bool = False) -> Room:
    """The free seats go to those on the bench whose tokens are `present`."""
    seats, bench = list(room.seats), list(room.bench)
    free = [number for number, seat in enumerate(seats) if seat.is_free(playing)]
    waiting = [person for person in bench if person.token in present]
    for number, person in zip(free, waiting, strict=False):
        seats[number] = replace(person, level=seats[number].level)
        bench.remove(person)
    return replace(room, seats=tuple(seats), bench=tuple(bench))
