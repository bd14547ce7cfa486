"""The plots of a report, as SVG."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import ceil, floor, log10

from mazehall.drawing.art import at, box, disc, label, path, picture
from mazehall.drawing.theme import INK
from mazehall.lab.tables import Estimate, Row

WIDTH, LEFT, RIGHT = 860, 230, 830
#: The second run is also hollow, so that nothing rests on colour alone.
COLOURS = ("#1f66c9", "#c2570c")
_GRID, _SOFT = "#e2d8c3", "#6b5d4c"


def round_step(span: float, most: int) -> float:
    """The smallest of 1, 2 or 5 times a power of ten that cuts `span` into at most `most` parts."""
    power = 10.0 ** floor(log10(span / most))
    return next(power * factor for factor in (1, 2, 5, 10) if span / (power * factor) <= most)


def intervals(rows: Sequence[Row], title: str, from_zero: bool = True) -> str:
    """A dot and a bar for each estimate, on one axis."""
    estimates = [estimate for row in rows for estimate in row.estimates if estimate]
    ends = [end for estimate in estimates for end in estimate.interval or [estimate.value]] + [0] * from_zero
    step = round_step((max(ends) - min(ends)) or 1, 8)
    first, last = floor(min(ends) / step), max(1, ceil(round(max(ends) / step, 9)))
    pitch = 14 + 16 * len(rows[0].estimates)
    bottom = 6 + pitch * len(rows)

    def x(value: float) -> float:
        return LEFT + (value / step - first) / (last - first) * (RIGHT - LEFT)

    def mark(estimate: Estimate, run: int, y: float) -> str:
        low, high = estimate.interval or (estimate.value, estimate.value)
        bar = path(f"M{x(low):.1f} {y}H{x(high):.1f}", stroke=COLOURS[run], stroke_width=3)
        dot = disc(5, "#ffffff" if run else COLOURS[run], stroke=COLOURS[run], stroke_width=2.5)
        return bar + at(x(estimate.value), y, dot)

    parts = []
    for tick in range(first, last + 1):
        written = f"{100 * tick * step:g}%" if rows[0].is_share else f"{tick * step:g}"
        parts += [
            box(x(tick * step), 0, 1, bottom, _GRID),
            label(written, x(tick * step), bottom + 16, 13, _SOFT, "middle"),
        ]
    for index, row in enumerate(rows):
        top = 3 + pitch * index
        parts.append(label(f"{row.name:.30}", LEFT - 14, top + pitch / 2 + 5, 14, INK, "end"))
        parts += [mark(one, run, top + 15 + 16 * run) for run, one in enumerate(row.estimates) if one]
    return picture(WIDTH, bottom + 26, parts, title)


def histogram(runs: Sequence[Sequence[tuple[int, int]]], title: str) -> str:
    """Of each run's pairs of a length and a count."""
    lengths = [length for run in runs for length, _ in run]
    width = ceil(round_step(max(lengths) - min(lengths) + 1, 40))
    bins = range(min(lengths) // width, max(lengths) // width + 1)
    counts = [[sum(count for length, count in run if length // width == b) for b in bins] for run in runs]
    tallest = max(map(max, counts))
    step = ceil(round_step(tallest, 5))
    top, left, bottom = step * ceil(tallest / step), 70, 230
    pitch = (RIGHT - left) / len(bins)

    def y(count: float) -> float:
        return bottom - count / top * (bottom - 26)

    def bars(run: int) -> Iterator[str]:
        each = (pitch - 3) / len(runs)
        for index, count in enumerate(counts[run]):
            if count:
                x, look = left + index * pitch + run * each, 0.25 if run else 1
                yield box(
                    x + 2,
                    y(count),
                    each - 1,
                    bottom - y(count),
                    COLOURS[run],
                    fill_opacity=look,
                    stroke=COLOURS[run],
                )

    parts = [
        label("games", left - 8, 12, 13, _SOFT, "end"),
        label("turns", RIGHT, bottom + 38, 13, _SOFT, "end"),
    ]
    for count in range(0, top + 1, step):
        parts += [
            box(left, y(count), RIGHT - left, 1, _GRID),
            label(f"{count:,}", left - 8, y(count) + 4, 13, _SOFT, "end"),
        ]
    every = ceil(round_step(len(bins), 12))
    for index, number in enumerate(bins):
        if number % every == 0:
            # A bar of one length stands over its number; a wider one begins at it.
            x = left + (index + 0.5 * (width == 1)) * pitch
            parts.append(label(number * width, x, bottom + 18, 13, _SOFT, "middle"))
    parts += [bar for run in range(len(runs)) for bar in bars(run)]
    return picture(WIDTH, bottom + 46, parts, title)
