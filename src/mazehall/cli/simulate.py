"""`mazehall simulate`."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from mazehall.cli import bot_games as shared
from mazehall.cli.errors import Mistake
from mazehall.cli.options import GivenOptions, read_option, read_value
from mazehall.cli.pack_encoding import PackEncoding
from mazehall.engine import Json
from mazehall.engine.record_format import plain
from mazehall.games import find_game

#: For `--compare pack=`: no pack at all.
BUILT_IN = "built-in"


def simulate(
    game: shared.GameId,
    players: Annotated[
        int | None, Option(help="By default one for each of --bots, or the usual number.")
    ] = None,
    games: Annotated[int, Option(min=1, max=1_000_000_000, help="How many to play.")] = 100,
    bots: Annotated[
        str, Option(help="easy, normal, hard or package.module:name. One for each seat, or one for all.")
    ] = "normal",
    seed: shared.Seed = None,
    option: GivenOptions = None,
    compare: Annotated[
        str | None,
        Option(
            metavar="KEY=A,B",
            help="Play two values of an option, or two packs, on the same seeds.",
        ),
    ] = None,
    pack: shared.Pack = None,
    encoding: PackEncoding = None,
    max_turns: shared.MaxTurns = 10_000,
    workers: shared.Workers = None,
    cluster: shared.Cluster = None,
    report: shared.Report = None,
    as_json: shared.AsJson = False,
) -> None:
    """Play bot games, and report wins by seat, game length and the game's own figures."""
    from mazehall.lab import simulation
    from mazehall.lab.report import report as html

    shared.check_flags(workers, cluster, report)
    names = shared.bot_names(bots)
    if players is None and len(names) > 1:
        players = len(names)
    try:
        found, options = find_game(game), dict(map(read_option, option or []))
        key, values = _compared(compare, [*options, *(["pack"] if pack else [])])
        if key == "pack":
            variants = [(options, None if name == BUILT_IN else Path(name)) for name in values]
        else:
            variants = [(options | {key: value}, pack) for value in values] if key else [(options, pack)]
        setups = tuple(shared.setup_for(found, players, *variant, encoding) for variant in variants)
        if key and key != "pack":
            values = [plain(setup.options)[key] for setup in setups]
        seats = setups[0].players
        if len(names) not in (1, seats):
            raise Mistake(
                f"--bots names {len(names)} bots for {seats} seats: give one for each, or one for all."
            )
        seated, compared = names * (seats // len(names)), (key, values) if key else None
        plan = simulation.Plan(game, setups, seated, shared.run_seed(seed), games, max_turns, compared)
        with shared.playing([plan], games, workers, cluster) as (pool, progress):
            results = simulation.simulate(plan, pool, progress)
    except (ValueError, ImportError) as error:
        raise Mistake(str(error)) from None
    if as_json:
        print(json.dumps(results))
    else:
        _print(results)
    if report:
        shared.write_report(report, html(results))


def _compared(compare: str | None, already_given: list[str]) -> tuple[str | None, list[Any]]:
    if compare is None:
        return None, []
    key, _, listed = (part.strip() for part in compare.partition("="))
    parts = [part.strip() for part in listed.split(",")]
    values = [part or BUILT_IN for part in parts] if key == "pack" else read_value(f"[{listed}]")
    if not isinstance(values, list):
        values = [*map(read_value, parts)]
    if len(values) != 2 or values[0] == values[1]:
        raise Mistake(f"--compare takes KEY=A,B with two different values, not {compare!r:.60}.")
    if key in already_given:
        raise Mistake(
            f"{key!r:.60} is given to both --{'pack' if key == 'pack' else 'option'} and --compare."
        )
    return key, values


def _print(results: Json) -> None:
    from mazehall.lab import tables

    print(tables.title(results), end="\n\n")
    shared.print_rows([tables.headings(results), *tables.all_cells(results)])
    if results["compare"]:
        print("\nBrackets are 95% intervals. The difference is the second minus the first, seed by seed.")
