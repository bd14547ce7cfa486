"""A bot's estimate of how likely each of its cards is to meet a challenge."""

from __future__ import annotations

from functools import lru_cache
from itertools import product

from mazehall.games.escape.cards import Challenge

#: The values that one of the four cards may have.
Range = tuple[int, ...]
HIGH_FROM = 7


def fits(phrase: str | None, value: int) -> bool:
    truths = {
        "high": value >= HIGH_FROM,
        "low": value < HIGH_FROM,
        "odd": value % 2 == 1,
        "even": value % 2 == 0,
    }
    return truths.get(phrase or "", True)


@lru_cache(maxsize=4096)
def chances(challenge: Challenge, mine: Range, others: tuple[Range, ...], depth: int) -> dict[int, float]:
    """For each of my values, the chance of success.

    At depth 0 the other three play any value of their range. Each further step takes it that everyone
    leans toward the values that did well at the step before, as teammates who want to succeed would.
    """
    ranges = (mine, *others)
    winning = [play for play in product(*ranges) if challenge.met_by(play)]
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
