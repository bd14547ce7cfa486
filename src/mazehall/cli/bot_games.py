"""What `simulate` and `tournament` share: their flags, their workers and their progress bar."""

from __future__ import annotations

import os
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Option

from mazehall.cli.errors import Mistake
from mazehall.descriptor import Game
from mazehall.engine import Json, Setup
from mazehall.engine.setup import checked_seed, make_setup
from mazehall.games import GAME_IDS, pack_content

if TYPE_CHECKING:
    from mazehall.lab.pools import Pool
    from mazehall.lab.simulation import Plan

GameId = Annotated[str, typer.Argument(help=f"One of: {', '.join(GAME_IDS)}.")]
Seed = Annotated[int | None, Option(help="Repeats a run. By default one is drawn, and shown.")]
Pack = Annotated[Path | None, Option(help="Your own cards, which join the built-in ones.")]
MaxTurns = Annotated[int, Option(min=1, help="Stop a game here, and count it as unfinished.")]
Workers = Annotated[int | None, Option(min=1, max=1024, help="By default one for each core.")]
Cluster = Annotated[str | None, Option(metavar="ADDRESS", help="Play on this Dask cluster.")]
Report = Annotated[Path | None, Option(metavar="FILE.html", help="Also draw the plots.")]
AsJson = Annotated[bool, Option("--json", help="Print the results as JSON.")]


def bot_names(listed: str) -> tuple[str, ...]:
    if ":" in listed:
        sys.path.insert(0, os.getcwd())
    return tuple(name.strip() for name in listed.split(","))


def run_seed(seed: int | None) -> int:
    if seed is not None and abs(seed) >= 1 << 128:
        raise Mistake("--seed must be a whole number of at most 128 bits.")
    return checked_seed(None) % 1_000_000 if seed is None else seed


def setup_for(
    game: Game[Any], players: int | None, options: Json, pack: Path | None, encoding: str | None
) -> Setup:
    content = pack_content(game.in_edition(options), pack, "join", encoding)
    return make_setup(game.rules, players, 0, options, None, content)


def check_flags(workers: int | None, cluster: str | None, report: Path | None) -> None:
    """Before the games, so that a long run is not lost to a slip."""
    if cluster is not None and workers:
        raise Mistake("--workers is for this machine. With --cluster, the cluster's workers are used.")
    if report is None:
        return
    try:
        with report.open("a") if report.exists() else tempfile.TemporaryFile(dir=report.parent):
            pass
    except OSError as error:
        raise Mistake(f"Cannot write {report}: {error.strerror}.") from None


@contextmanager
def playing(
    plans: Iterable[Plan], total: int, workers: int | None, address: str | None
) -> Iterator[tuple[Pool, Callable[[int], object]]]:
    """Where to play `total` games, and what to call with each number of games that is done."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from mazehall.lab import pools

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    bar = Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal, refresh_per_second=4
    )
    # What a user's bot prints must not end up among the results.
    with redirect_stdout(sys.stderr):
        # Bad options and bots are found here, before any worker starts.
        for plan in plans:
            for setup in plan.setups:
                plan.seated(setup, 0)
        place = (
            pools.local(min(workers or pools.cores(), total)) if address is None else pools.cluster(address)
        )
        with place as pool, bar:
            task = bar.add_task(plan.game, total=total)
            yield pool, lambda games: bar.advance(task, games)


def print_rows(rows: list[list[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("   ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())


def write_report(file: Path, html: str) -> None:
    try:
        file.write_text(html, encoding="utf-8", errors="replace")
    except OSError as error:
        raise Mistake(f"Cannot write {file}: {error.strerror}.") from None
