"""The combinations that an arena card can ask for, and what they can give."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Annotated

from msgspec import Meta, Struct

REWARDS = ("lp", "mp", "cool", "chest", "level")


class Rung(Struct, frozen=True):
    needs: str
    size: int
    reward: str
    amount: Annotated[int, Meta(ge=1, le=10)] = 1

    def __post_init__(self) -> None:
        if self.needs not in COMBINATIONS or self.reward not in REWARDS:
            raise ValueError("unknown combination or reward")


def _groups(values: Sequence[int]) -> list[int]:
    return [*sorted((values.count(value) for value in set(values)), reverse=True), 0]


def _has_run(values: Sequence[int], size: int) -> bool:
    return any(all(start + step in values for step in range(size)) for start in values)


COMBINATIONS: dict[str, Callable[[Sequence[int], int], bool]] = {
    "alike": lambda values, size: _groups(values)[0] >= size,
    "pairs": lambda values, size: sum(group // 2 for group in _groups(values)) >= size,
    "full_house": lambda values, _: _groups(values)[0] >= 3 and _groups(values)[1] >= 2,
    "run": _has_run,
    "different": lambda values, size: len(set(values)) >= size,
    "even": lambda values, size: sum(value % 2 == 0 for value in values) >= size,
    "odd": lambda values, size: sum(value % 2 for value in values) >= size,
    "at_least": lambda values, size: sum(values) >= size,
    "at_most": lambda values, size: sum(values) <= size,
}


def best_rung(ladder: Sequence[Rung], values: Sequence[int]) -> int | None:
    reached = [place for place, rung in enumerate(ladder) if COMBINATIONS[rung.needs](values, rung.size)]
    return reached[-1] if reached and values else None
