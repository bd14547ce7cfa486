"""95% intervals."""

from __future__ import annotations

from math import sqrt

Z = 1.959964


def wilson(successes: float, trials: int) -> tuple[float, float]:
    """The Wilson score interval of a rate."""
    if not trials:
        return 0.0, 1.0
    rate, weight = successes / trials, Z * Z / trials
    centre = rate + weight / 2
    spread = Z * sqrt(rate * (1 - rate) / trials + weight / (4 * trials))
    return max(0.0, (centre - spread) / (1 + weight)), min(1.0, (centre + spread) / (1 + weight))
