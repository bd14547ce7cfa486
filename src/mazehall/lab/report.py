"""The results of a simulation as one HTML file, which needs no script and loads nothing."""

from __future__ import annotations

import json
from html import escape
from itertools import groupby

from mazehall.engine import Json
from mazehall.lab import plots, tables

_STYLE = """
body { max-width: 54rem; margin: 2rem auto; padding: 0 1rem; color: #24160c; background: #fffaf0;
  font: 1rem/1.5 system-ui, sans-serif }
svg { display: block; width: 100%; height: auto; margin-bottom: 1rem; font-family: inherit }
h2 { margin-top: 2rem }
.scroll { overflow-x: auto }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; white-space: nowrap }
th, td { padding: .3rem .5rem; font-size: .85rem; border-bottom: 1px solid #e2d8c3; text-align: right }
th:first-child { text-align: left }
tbody th { font-weight: normal }
"""


def report(results: Json) -> str:
    runs, compare = tables.runs_of(results), results["compare"]
    title = escape(tables.title(results))
    options = [
        f"{k}={json.dumps(v)}" for k, v in results["options"].items() if not compare or k != compare["option"]
    ]
    about = f"Games between bots. Bars and brackets are 95% intervals. Options: {escape(', '.join(options))}."
    legend = ""
    if compare:
        about += " The difference is the second value minus the first, seed by seed."
        keys = zip(runs, plots.COLOURS, "●○", strict=True)
        legend = " &emsp; ".join(f'<b style="color: {c}">{dot} {escape(name)}</b>' for name, c, dot in keys)
    # Figures share an axis only with their own family, such as the wins with each tree.
    families = groupby(tables.figure_rows(results), lambda row: row.name.split()[:2])
    figures = [plots.intervals(rows := [*family], rows[0].name) for _, family in families]
    return page(
        title,
        f"""<p>{about}</p>
<p>{legend}</p>
<h2>Wins by seat</h2>
{plots.intervals(tables.win_rows(results), "Wins by seat")}
<h2>Game length</h2>
{plots.histogram([run["lengths"] for run in runs.values()], "Game length")}
<h2>Means</h2>
{"".join(figures)}
<h2>All figures</h2>
{table([tables.headings(results), *tables.all_cells(results)])}""",
    )


def table(rows: list[list[str]]) -> str:
    """The first row and the first column are headings."""
    head = "".join(f"<th scope=col>{escape(name or 'figure')}</th>" for name in rows[0])
    body = "\n".join(
        f"<tr><th scope=row>{escape(name)}</th>{''.join(f'<td>{escape(cell)}</td>' for cell in cells)}</tr>"
        for name, *cells in rows[1:]
    )
    return f"""<div class="scroll" tabindex="0"><table><thead><tr>{head}</tr></thead><tbody>
{body}
</tbody></table></div>"""


def page(title: str, body: str) -> str:
    """Both are HTML."""
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>{_STYLE}</style>
<main>
<h1>{title}</h1>
{body}
</main>
</html>
"""
