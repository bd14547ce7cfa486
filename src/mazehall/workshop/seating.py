"""Splitting people into tables."""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Sequence
from math import ceil

from msgspec.structs import replace

from mazehall.packs.names import folded
from mazehall.workshop.model import FEWEST, MOST, Person

USUAL_SIZE = 5


def table_count(people: int, size: int) -> int:
    """As near to `size` as tables of 4 to 8 allow. Fewer than four people share one table with bots."""
    return max(1, ceil(people / MOST), min(round(people / size), people // FEWEST))


def split(people: Sequence[Person], size: int, mix: bool, chance: random.Random) -> tuple[Person, ...]:
    """Deals people round the tables like cards. Dealt field by field, each field spreads as far as it can."""
    order = chance.sample(people, len(people))
    if mix:
        fields = defaultdict(list)
        for person in order:
            fields[folded(person.field)].append(person)
        order = [person for field in sorted(fields.values(), key=len, reverse=True) for person in field]
    count = table_count(len(people), size)
    tables = {person.id: place % count + 1 for place, person in enumerate(order)}
    return tuple(replace(person, table=tables[person.id]) for person in people)


def completed(people: Sequence[Person]) -> tuple[Person, ...]:
    """The facilitator's plan, with those who have no table at the smallest ones and no table empty."""
    numbers = sorted({person.table for person in people if person.table})
    tables = [[person for person in people if person.table == number] for number in numbers]
    waiting = [person for person in people if person.table is None]
    if len(waiting) >= FEWEST or not tables:
        extra = split(waiting, USUAL_SIZE, mix=True, chance=random.Random())
        count = table_count(len(waiting), USUAL_SIZE)
        tables += [[person for person in extra if person.table == number + 1] for number in range(count)]
    else:
        for person in waiting:
            if all(len(table) == MOST for table in tables):
                tables.append([])
            min(tables, key=len).append(person)
    seated = {person.id: number for number, table in enumerate(tables, 1) for person in table}
    return tuple(replace(person, table=seated[person.id]) for person in people)
