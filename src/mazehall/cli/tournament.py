"""`mazehall tournament`."""

from __future__ import annotations

import json
from typing import Annotated

from typer import Option

from mazehall.cli import bot_games as shared
from mazehall.cli.errors import Mistake
from mazehall.cli.options import GivenOptions, read_option
from mazehall.cli.pack_encoding import PackEncoding
from mazehall.games import find_game

MOST_BOTS = 32


def tournament(
    game: shared.GameId,
    bots: Annotated[str, Option(help="Two or more of easy, normal, hard and package.module:name.")],
    games: Annotated[
        int, Option(min=1, max=1_000_000, help="How many each pairing, or each team, plays.")
    ] = 100,
    players: Annotated[
        int | None, Option(help="By default two, or a co-operative game's usual number.")
    ] = None,
    seed: shared.Seed = None,
    option: GivenOptions = None,
    pack: shared.Pack = None,
    encoding: PackEncoding = None,
    max_turns: shared.MaxTurns = 10_000,
    workers: shared.Workers = None,
    cluster: shared.Cluster = None,
    report: shared.Report = None,
    as_json: shared.AsJson = False,
) -> None:
    """Play every bot against every other on the same seeds, and rate them."""
    from mazehall.lab import standings
    from mazehall.lab.tournament import Tournament, hold

    shared.check_flags(workers, cluster, report)
    names = shared.bot_names(bots)
    if not 2 <= len(names) <= MOST_BOTS or len(set(names)) < len(names):
        raise Mistake(f"--bots takes 2 to {MOST_BOTS} different bots, such as easy,normal,hard.")
    try:
        found = find_game(game)
        if players is None and not found.cooperative:
            players = found.rules.players[0]
        setup = shared.setup_for(found, players, dict(map(read_option, option or [])), pack, encoding)
        planned = Tournament(game, setup, names, shared.run_seed(seed), games, max_turns)
        plans = [planned.plan([name] * setup.players) for name in names]
        with shared.playing(plans, games * planned.games_a_round, workers, cluster) as (pool, progress):
            results = hold(planned, pool, progress)
    except (ValueError, ImportError) as error:
        raise Mistake(str(error)) from None
    if as_json:
        print(json.dumps(results))
    else:
        print(standings.title(results))
        for rows in (standings.rating_cells(results), standings.pairing_cells(results)):
            print()
            shared.print_rows(rows)
    if report:
        shared.write_report(report, standings.report(results))
