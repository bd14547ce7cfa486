"""The results of a simulation as rows, which the terminal and the report both show."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import NamedTuple

from mazehall.drawing.art import printable
from mazehall.engine import Json


class Estimate(NamedTuple):
    value: float
    interval: Sequence[float] | None

    def written(self, form: str) -> str:
        if self.interval is None:
            return format(self.value, form)
        return f"{self.value:{form}} ({self.interval[0]:{form}} to {self.interval[1]:{form}})"


class Row(NamedTuple):
    name: str
    #: One for each run; None where a run has no such figure.
    estimates: list[Estimate | None]
    difference: Estimate | None
    is_share: bool = False

    def cells(self) -> list[str]:
        largest = max(abs(estimate.value) for estimate in self.estimates if estimate)
        form = ".1%" if self.is_share else ".1f" if largest >= 20 else ".2f"
        cells = [estimate.written(form) if estimate else "-" for estimate in self.estimates]
        if len(cells) > 1:
            cells.append(self.difference.written(f"+{form}") if self.difference else "-")
        return [self.name, *cells]


def runs_of(results: Json) -> dict[str, Json]:
    """Each run by its heading."""
    if not (compare := results["compare"]):
        return {"mean (95% interval)": results}
    headings = [f"{compare['option']}={json.dumps(value)}" for value in compare["values"]]
    return dict(zip(headings, compare["runs"], strict=True))


def headings(results: Json) -> list[str]:
    return ["", *runs_of(results), *(["difference"] if results["compare"] else [])]


def title(results: Json) -> str:
    each = " with each value" if results["compare"] else ""
    games = f"{results['games']:,} game{'s' * (results['games'] > 1)}"
    return f"{results['game']}: {games}{each}, seed {results['seed']}"


def win_rows(results: Json) -> list[Row]:
    runs, compare = runs_of(results).values(), results["compare"]
    return [
        Row(
            f"seat {seat} wins ({bot})",
            [Estimate(run["wins"][seat] / run["games"], run["win_intervals"][seat]) for run in runs],
            compare and _estimate(compare["difference"]["wins"][seat]),
            is_share=True,
        )
        for seat, bot in enumerate(results["bots"])
    ]


def figure_rows(results: Json) -> list[Row]:
    """The length of a game, and then its own figures."""
    runs, compare = runs_of(results).values(), results["compare"]
    turns: list[Estimate | None] = [Estimate(run["mean_turns"], run["turns_interval"]) for run in runs]
    return [Row("turns", turns, compare and _estimate(compare["difference"]["turns"]))] + [
        Row(
            printable(name.replace("_", " ")),
            [_estimate(run["figures"].get(name)) for run in runs],
            compare and _estimate(compare["difference"]["figures"].get(name)),
        )
        for name in sorted({name for run in runs for name in run["figures"]})
    ]


def ending_rows(results: Json) -> list[list[str]]:
    runs = runs_of(results).values()
    reasons = sorted({reason for run in runs for reason in run["reasons"]})
    rows = [
        [f"ended: {r.replace('_', ' ')}", *(f"{run['reasons'].get(r, 0):,}" for run in runs)] for r in reasons
    ]
    rows.append(["unfinished", *(f"{run['unfinished']:,}" for run in runs)])
    return [[*row, ""] for row in rows] if results["compare"] else rows


def all_cells(results: Json) -> list[list[str]]:
    return [row.cells() for row in win_rows(results) + figure_rows(results)] + ending_rows(results)


def _estimate(figure: Json | None) -> Estimate | None:
    return Estimate(figure["mean"], figure["interval"]) if figure else None
