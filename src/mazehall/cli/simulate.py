"""`mazehall simulate`."""

from __future__ import annotations

import json
import os
import sys
import tempfile
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Option

from mazehall.cli.errors import Mistake
from mazehall.cli.options import GivenOptions, read_option, read_value
from mazehall.cli.pack_encoding import PackEncoding
from mazehall.descriptor import Game
from mazehall.engine import Json, Setup
from mazehall.engine.setup import checked_seed, make_setup
from mazehall.games import GAME_IDS, find_game

if TYPE_CHECKING:
    from mazehall.lab.simulation import Plan


def simulate(
    game: Annotated[str, typer.Argument(help=f"One of: {', '.join(GAME_IDS)}.")],
    players: Annotated[
        int | None, Option(help="By default one for each of --bots, or the usual number.")
    ] = None,
    games: Annotated[int, Option(min=1, max=1_000_000_000, help="How many to play.")] = 100,
    bots: Annotated[
        str, Option(help="easy, normal, hard or package.module:factory. One for each seat, or one for all.")
    ] = "normal",
    seed: Annotated[int | None, Option(help="Repeats a run. By default one is drawn, and shown.")] = None,
    option: GivenOptions = None,
    compare: Annotated[
        str | None, Option(metavar="KEY=A,B", help="Play two values of an option on the same seeds.")
    ] = None,
    pack: Annotated[Path | None, Option(help="Your own cards, which join the built-in ones.")] = None,
    encoding: PackEncoding = None,
    max_turns: Annotated[int, Option(min=1, help="Stop a game here, and count it as unfinished.")] = 10_000,
    workers: Annotated[int | None, Option(min=1, max=1024, help="By default one for each core.")] = None,
    cluster: Annotated[str | None, Option(metavar="ADDRESS", help="Play on this Dask cluster.")] = None,
    report: Annotated[Path | None, Option(metavar="FILE.html", help="Also draw the plots.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print the results as JSON.")] = False,
) -> None:
    """Play bot games, and report wins by seat, game length and the game's own figures."""
    from mazehall.lab.report import report as html
    from mazehall.lab.simulation import Plan

    if cluster is not None and workers:
        raise Mistake("--workers is for this machine. With --cluster, the cluster's workers are used.")
    if report:
        _check_writable(report)
    names = tuple(name.strip() for name in bots.split(","))
    if players is None and len(names) > 1:
        players = len(names)
    if ":" in bots:
        sys.path.insert(0, os.getcwd())
    try:
        found = find_game(game)
        compared, variants = _variants(dict(map(read_option, option or [])), compare)
        setups = tuple(_setup(found, players, options, pack, encoding) for options in variants)
        seats = setups[0].players
        if len(names) not in (1, seats):
            raise Mistake(
                f"--bots names {len(names)} bots for {seats} seats: give one for each, or one for all."
            )
        seed = checked_seed(None) % 1_000_000 if seed is None else seed
        if abs(seed) >= 1 << 128:
            raise Mistake("--seed must be a whole number of at most 128 bits.")
        plan = Plan(game, setups, names * (seats // len(names)), seed, games, max_turns, compared)
        results = _run(plan, workers, cluster)
    except (ValueError, ImportError) as error:
        raise Mistake(str(error)) from None
    if as_json:
        print(json.dumps(results))
    else:
        _print(results)
    if report:
        try:
            report.write_text(html(results), encoding="utf-8", errors="replace")
        except OSError as error:
            raise Mistake(f"Cannot write {report}: {error.strerror}.") from None


def _variants(options: Json, compare: str | None) -> tuple[str | None, list[Json]]:
    if compare is None:
        return None, [options]
    key, _, listed = (part.strip() for part in compare.partition("="))
    values = read_value(f"[{listed}]")
    if not isinstance(values, list):
        values = [read_value(value.strip()) for value in listed.split(",")]
    if len(values) != 2 or values[0] == values[1]:
        raise Mistake(f"--compare takes KEY=A,B with two different values, not {compare!r:.60}.")
    if key in options:
        raise Mistake(f"{key!r:.60} is given to both --option and --compare.")
    return key, [options | {key: value} for value in values]


def _setup(
    game: Game[Any], players: int | None, options: Json, pack: Path | None, encoding: str | None
) -> Setup:
    content = game.in_edition(options).pack_content(pack, "join", encoding) if pack else None
    return make_setup(game.rules, players, 0, options, None, content)


def _check_writable(path: Path) -> None:
    """Before the games, so that a long run is not lost to a slip."""
    try:
        with path.open("a") if path.exists() else tempfile.TemporaryFile(dir=path.parent):
            pass
    except OSError as error:
        raise Mistake(f"Cannot write {path}: {error.strerror}.") from None


def _run(plan: Plan, workers: int | None, address: str | None) -> Json:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from mazehall.lab import pools, simulation

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    bar = Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal, refresh_per_second=4
    )
    # What a user's bot prints must not end up among the results.
    with redirect_stdout(sys.stderr):
        # Bad options and bots are found here, before any worker starts.
        for setup in plan.setups:
            plan.seated(setup, 0)
        place = (
            pools.local(min(workers or pools.cores(), plan.games))
            if address is None
            else pools.cluster(address)
        )
        with place as pool, bar:
            task = bar.add_task(plan.game, total=plan.games)
            return simulation.simulate(plan, pool, lambda games: bar.advance(task, games))


def _print(results: Json) -> None:
    from mazehall.lab import tables

    rows = [tables.headings(results), *tables.all_cells(results)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    print(tables.title(results), end="\n\n")
    for row in rows:
        print("   ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())
    if results["compare"]:
        print("\nBrackets are 95% intervals. The difference is the second minus the first, seed by seed.")
