"""The results of a tournament, as rows for the terminal and as a report."""

from __future__ import annotations

from html import escape

from mazehall.drawing.art import printable
from mazehall.engine import Json
from mazehall.games import find_game
from mazehall.lab import plots
from mazehall.lab.report import page, table
from mazehall.lab.tables import Estimate, Row


def title(results: Json) -> str:
    each = "team" if find_game(results["game"]).cooperative else "pairing"
    return (
        f"{results['game']}: {results['games']:,} games for each {each}, "
        f"{results['players']} players, seed {results['seed']}"
    )


def _ratings(results: Json) -> dict[str, Estimate]:
    return {printable(one["bot"]): Estimate(one["rating"], one["interval"]) for one in results["ratings"]}


def rating_cells(results: Json) -> list[list[str]]:
    rows = [[bot, rating.written(".0f")] for bot, rating in _ratings(results).items()]
    return [["bot", "rating (95% interval)"], *rows]


def pairing_cells(results: Json) -> list[list[str]]:
    rows = [
        [printable(" against ".join(one["bots"])), *(f"{count:,}" for count in [*one["wins"], one["draws"]])]
        for one in results["pairings"]
    ]
    return [["pairing", "won", "lost", "drawn"], *rows]


def report(results: Json) -> str:
    rows = [Row(bot, [rating], None) for bot, rating in _ratings(results).items()]
    about = "Bars are 95% intervals. A lead of 400 points is odds of ten to one in a game that is not drawn."
    plot = plots.intervals(rows, "Ratings", from_zero=False)
    tables = table(rating_cells(results)) + "<h2>Pairings</h2>" + table(pairing_cells(results))
    return page(escape(title(results)), f"<p>{about}</p>\n<h2>Ratings</h2>\n{plot}\n{tables}")
