"""Bradley-Terry ratings, on Elo's scale."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from math import log

import choix  # type: ignore[import-untyped,unused-ignore]
import numpy as np

from mazehall.engine import Json
from mazehall.lab.statistics import Z

_MIDDLE = 1500
#: A lead of 400 points is odds of ten to one.
_POINTS = 400 / log(10)


def ratings(bots: Sequence[str], wins: Counter[tuple[str, str]], repeats: float = 1) -> list[Json]:
    """Best first. `wins` counts by winner and loser, and holds each piece of evidence `repeats` times."""
    # Half a win more each way, spread over the rivals, keeps the rating of an unbeaten bot finite.
    spare = 0.5 / (len(bots) - 1)
    counts = np.array([[wins[a, b] / repeats + spare * (a != b) for b in bots] for a in bots])
    strengths = choix.ilsr_pairwise_dense(counts, max_iter=10_000)
    chances = 1 / (1 + np.exp(strengths[None, :] - strengths[:, None]))
    information = (counts + counts.T) * chances * chances.T
    # Only differences can be known, so the inverse is taken with the mean held still.
    covariance = np.linalg.inv(np.diag(information.sum(axis=1)) - information + 1 / len(bots)) - 1 / len(bots)
    points = _MIDDLE + _POINTS * (strengths - strengths.mean())
    spreads = Z * _POINTS * np.sqrt(covariance.diagonal())
    rated = sorted(zip(bots, points, spreads, strict=True), key=lambda one: -round(one[1], 6))
    return [
        {"bot": bot, "rating": round(rating), "interval": [round(rating - spread), round(rating + spread)]}
        for bot, rating, spread in rated
    ]
