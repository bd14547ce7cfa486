"""A bot's estimate of how likely each of its cards is to meet a challenge."""

from __future__ import annotations

from functools import lru_cache
from itertools import combinations_with_replacement, permutations, product
from math import comb, fsum

from mazehall.games.escape.cards import Challenge

#: The values that one of the four cards may have.
Range = tuple[int, ...]
HIGH_FROM = 7
_ANY = tuple(range(1, 14))
#: What a teammate of whom nothing is known is taken to hold.
_USUAL = (1, 2, 3, 4, 5, 6, 7, 10)


def fits(phrase: str | None, value: int) -> bool:
    truths = {
        "high": value >= HIGH_FROM,
        "low": value < HIGH_FROM,
        "odd": value % 2 == 1,
        "even": value % 2 == 0,
    }
    return truths.get(phrase or "", True)


@lru_cache(maxsize=64)
def completions(challenge: Challenge) -> dict[tuple[int, ...], frozenset[int]]:
    """For any three values, the fourth ones that meet a challenge."""
    table: dict[tuple[int, ...], frozenset[int]] = {}
    for three in combinations_with_replacement(_ANY, 3):
        fourths = frozenset(value for value in _ANY if challenge.met_by((*three, value)))
        table |= dict.fromkeys(permutations(three), fourths)
    return table


@lru_cache(maxsize=4096)
def chances(challenge: Challenge, mine: Range, others: tuple[Range, ...], depth: int) -> dict[int, float]:
    """For each of my values, the chance of success.

    At depth 0 the other three play any value of their range. Each further step takes it that everyone
    leans toward the values that did well at the step before, as teammates who want to succeed would.
    """
    ranges, fourths = (mine, *others), completions(challenge)
    winning = [
        (*three, last) for three in product(*ranges[:3]) for last in ranges[3] if last in fourths[three]
    ]
    leaning = [dict.fromkeys(values, 1 / len(values)) for values in ranges]
    for _ in range(depth + 1):
        merit = [dict.fromkeys(values, 0.0) for values in ranges]
        (pa, pb, pc, pd), (ma, mb, mc, md) = leaning, merit
        for a, b, c, d in winning:
            front, back = pa[a] * pb[b], pc[c] * pd[d]
            ma[a] += pb[b] * back
            mb[b] += pa[a] * back
            mc[c] += front * pd[d]
            md[d] += front * pc[c]
        leaning = [_normalised(weights) for weights in merit]
    return merit[0]


def _normalised(merit: dict[int, float]) -> dict[int, float]:
    weights = {value: weight * weight + 1e-9 for value, weight in merit.items()}
    # Added in a loop, since `sum` rounds differently from Python 3.12 on.
    total = 0.0
    for weight in weights.values():
        total += weight
    return {value: weight / total for value, weight in weights.items()}


@lru_cache(maxsize=256)
def worth(challenge: Challenge) -> dict[int, float]:
    """How much each value helps, before it is known who else plays."""
    return chances(challenge, _ANY, (_USUAL,) * 3, 0)


def best_of(merits: list[float], held: int) -> float:
    """The merit to expect of the best card, in a hand of `held` that are drawn from these."""
    held = min(held, len(merits))
    ways = (merit * comb(lesser, held - 1) for lesser, merit in enumerate(sorted(merits)))
    return fsum(ways) / comb(len(merits), held)
