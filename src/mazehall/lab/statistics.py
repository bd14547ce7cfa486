"""95% intervals."""

from __future__ import annotations

from fractions import Fraction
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


class Mean:
    """A running mean in constant memory. Its sums are exact, so the order of adding makes no difference."""

    def __init__(self) -> None:
        self.count = 0
        self._sum: Fraction | int = 0
        self._squares: Fraction | int = 0

    def add(self, value: float) -> None:
        exact = int(value) if value == int(value) else Fraction(value)
        self.count += 1
        self._sum += exact
        self._squares += exact * exact

    def merge(self, other: Mean) -> None:
        self.count += other.count
        self._sum += other._sum
        self._squares += other._squares

    @property
    def value(self) -> float:
        return float(self._sum / self.count)

    @property
    def is_rate(self) -> bool:
        """Whether every value was 0 or 1: no other whole number is its own square."""
        return isinstance(self._sum, int) and self._sum == self._squares

    @property
    def interval(self) -> tuple[float, float] | None:
        """Student's t interval. One value gives none."""
        if self.count < 2:
            return None
        variance = (self._squares - Fraction(self._sum) ** 2 / self.count) / (self.count - 1)
        spread = student(self.count - 1) * sqrt(variance / self.count)
        return self.value - spread, self.value + spread


def student(freedom: int) -> float:
    """The 97.5th percentile of Student's t. From five degrees of freedom on, a series is within 0.2%."""
    if freedom < 5:
        return (12.706, 4.303, 3.182, 2.776)[freedom - 1]
    terms = (
        (Z**3 + Z) / 4,
        (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
        (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
    )
    return Z + sum(term / freedom**power for power, term in enumerate(terms, 1))
