"""What dice are likely to do. The samples are fixed, so every bot on every machine sees the same odds.

Bots add floats with `fsum`, since `sum` rounds differently from Python 3.12 on.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from functools import lru_cache
from math import fsum

from mazehall.engine import Rng
from mazehall.games.skilltree import effects
from mazehall.games.skilltree.dice import Side, harm, pairs_lost, thrown
from mazehall.games.skilltree.effects import Effect, Sides

Arms = tuple[int, ...]
THROWS, THROWS_FOR_AN_ABILITY = 200, 36
#: In LP, where there is a stake.
COST_OF_FALLING = 8


@lru_cache(maxsize=512)
def _throws(mine: Arms, theirs: Arms) -> list[Sides]:
    roll = Rng.seeded(0, "odds").stream().roll
    return [
        (thrown(Side(0, 6, 10, mine), roll), thrown(Side(1, 6, 10, theirs), roll, 10)) for _ in range(THROWS)
    ]


@lru_cache(maxsize=512)
def _losses(mine: Arms, theirs: Arms) -> list[tuple[tuple[int, int], float]]:
    """How often each side loses how many pairs, leaving out throws that cost nothing."""
    counts = Counter(losses for sides in _throws(mine, theirs) if any(losses := pairs_lost(*sides)))
    return [(losses, count / counts.total()) for losses, count in counts.items()]


@lru_cache(maxsize=4096)
def _endings(
    arms: tuple[Arms, Arms], lp: tuple[int, int], tolls: tuple[int, int]
) -> dict[tuple[int, int], float]:
    chances: dict[tuple[int, int], float] = defaultdict(float, {lp: 1.0})
    for mine in range(lp[0], 0, -1):
        for theirs in range(lp[1], 0, -1):
            if chance := chances.pop((mine, theirs), 0):
                for (a, b), share in _losses(*arms):
                    chances[max(0, mine - a * tolls[0]), max(0, theirs - b * tolls[1])] += chance * share
    return dict(chances)


def endings(mine: Side, theirs: Side) -> dict[tuple[int, int], float]:
    """The chance of each pair of LP at the end of a fight without abilities."""
    return _endings((mine.arms, theirs.arms), (mine.lp, theirs.lp), (mine.toll, theirs.toll))


def chance_to_win(mine: Side, theirs: Side) -> float:
    return fsum(chance for (lp, _), chance in endings(mine, theirs).items() if lp)


def throws_to_go(mine: Side, theirs: Side) -> float:
    """Roughly, after this one."""
    pace = 0.42 * min(len(mine.arms), len(theirs.arms))
    return max(0.0, min(mine.lp / mine.toll, theirs.lp / theirs.toll) / pace - 1)


def lead(mine: Side, theirs: Side, stake: float = 0) -> float:
    """The lead in LP once this throw has done its harm. Felling the other counts for `stake` more."""
    if mine.lp and theirs.lp:
        to_me, to_them = harm(mine, theirs)
    else:
        to_me = to_them = 0
    my_lp, their_lp = max(0, mine.lp - to_me), max(0, theirs.lp - to_them)
    if not my_lp:
        return -their_lp - (COST_OF_FALLING if stake else 0)
    return my_lp - their_lp + (0 if their_lp else stake)


def upper_hand(mine: Side, theirs: Side) -> int:
    """1 if this throw wins an encounter, -1 if it loses it, or 0."""
    to_me, to_them = harm(mine, theirs)
    margin = theirs.lost + to_them - mine.lost - to_me
    return (margin > 0) - (margin < 0)


@lru_cache(maxsize=16384)
def swing(doing: tuple[Effect, ...], when: str | None, mine: Arms, theirs: Arms) -> tuple[float, float]:
    """The LP that effects are worth on an average throw, and on the best third of throws."""
    roll = Rng.seeded(1, "odds").stream().roll
    gains = []
    for sides in _throws(mine, theirs)[:THROWS_FOR_AN_ABILITY]:
        share = 0.4 if when == "hurt" else 1 if not when else effects.CONDITIONS[when](*sides)
        acts = share and effects.is_wise(doing, *sides)
        gains.append(share * (lead(*effects.act(doing, *sides, roll)) - lead(*sides)) if acts else 0)
    best = sorted(gains)[-len(gains) // 3 :]
    return fsum(gains) / len(gains), fsum(best) / len(best)
