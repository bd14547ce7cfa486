import random
from collections import Counter

import pytest

from mazehall.workshop.model import Person
from mazehall.workshop.seating import completed, split


def crowd(size, chance):
    return [Person(number, "", chance.choice("aaabbcdef"), "") for number in range(size)]


@pytest.mark.parametrize("wanted", range(4, 9))
def test_any_crowd_makes_balanced_tables_of_four_to_eight_with_each_field_spread_evenly(wanted):
    chance = random.Random(wanted)
    for size in range(4, 121):
        people = split(crowd(size, chance), wanted, True, chance)
        sizes = Counter(person.table for person in people)
        assert 4 <= min(sizes.values()) <= max(sizes.values()) <= min(8, min(sizes.values()) + 1)
        assert size % wanted or set(sizes.values()) == {wanted}
        seated = Counter((person.field, person.table) for person in people)
        for field in "abcdef":
            shares = [seated[field, table] for table in sizes]
            assert max(shares) - min(shares) <= 1


@pytest.mark.parametrize(
    ("plan", "sizes"),
    [
        ([None] * 3, [3]),
        ([1] * 5 + [3] * 4 + [None], [5, 5]),
        ([1] * 8 + [None] * 2, [8, 2]),
        ([2] * 4 + [None] * 10, [4, 5, 5]),
    ],
)
def test_at_the_start_everyone_has_a_table_and_no_table_is_empty(plan, sizes):
    people = completed([Person(number, "", "", "", table) for number, table in enumerate(plan)])
    assert Counter(person.table for person in people) == dict(enumerate(sizes, 1))
