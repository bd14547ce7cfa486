"""The options that are about seats, after people have moved. Each is given the old number of each seat."""

from __future__ import annotations

from collections.abc import Sequence

from mazehall.engine import Json

OldSeats = Sequence[int | None]


def with_first(options: Json, old_seats: OldSeats) -> Json:
    first = options.get("first", 0)
    if first == "random":
        return options
    return options | {"first": old_seats.index(first) if first in old_seats else first % len(old_seats)}


def with_handicap(options: Json, old_seats: OldSeats, each: int, deck: int) -> Json:
    """A new seat gets `each`. While the deck is too small for that, the largest hand gives up a card."""
    if not (handicap := options.get("handicap")):
        return options
    sizes = [each if old is None else handicap[old] for old in old_seats]
    while sum(sizes) > deck:
        sizes[sizes.index(max(sizes))] -= 1
    return options | {"handicap": sizes}


def with_characters(options: Json, old_seats: OldSeats, colours: Sequence[str]) -> Json:
    given = options["characters"]
    kept = [None if old is None else given[old] for old in old_seats]
    spare = iter([colour for colour in dict.fromkeys([*given, *colours]) if colour not in kept])
    return options | {"characters": [*[colour or next(spare) for colour in kept], *spare]}
