"""Playing many bot games, in batches, on any executor."""

from __future__ import annotations

import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from mazehall.engine import Bot, IllegalAction, Json, Match, Setup
from mazehall.games import find_game
from mazehall.lab.autoplay import play_out
from mazehall.lab.pools import Pool
from mazehall.lab.seating import seat_bot
from mazehall.lab.tally import Ending, Tally

MOST_GAMES = 1 << 32


class Plan(msgspec.Struct, frozen=True):
    game: str
    #: One, or the two that are compared. Their own seeds are not used.
    setups: tuple[Setup, ...]
    #: A name for each seat.
    bots: tuple[str, ...]
    seed: int
    games: int
    max_turns: int
    #: The option in which two setups differ, or `pack`, and its two values.
    compared: tuple[str, list[Any]] | None = None

    def seed_of(self, number: int) -> int:
        """Runs with different seeds share no game."""
        return self.seed * MOST_GAMES + number

    def seated(self, setup: Setup, number: int) -> tuple[Match, list[Bot]]:
        game, seed = find_game(self.game), self.seed_of(number)
        bots = [seat_bot(game, name, seat, setup.players, seed) for seat, name in enumerate(self.bots)]
        return game.new_match(replace(setup, seed=seed)), bots

    def tallies(self) -> list[Tally]:
        """One for each setup, and then one for their difference."""
        return [Tally(len(self.bots)) for _ in range(2 * len(self.setups) - 1)]


def simulate(plan: Plan, pool: Pool, progress: Callable[[int], object] = lambda games: None) -> Json:
    """The results. They depend on the plan alone. A bot that fails raises a `ValueError`."""
    totals = plan.tallies()
    for tallies in pool.in_batches(partial(play_batch, plan), plan.games):
        for total, tally in zip(totals, tallies, strict=True):
            total.merge(tally)
        progress(tallies[0].turns.count)
    results = {
        "game": plan.game,
        "players": len(plan.bots),
        "bots": plan.bots,
        "seed": str(plan.seed),
        "options": msgspec.to_builtins(plan.setups[0].options),
        **totals[0].as_run(),
        "compare": None,
    }
    if plan.compared:
        results["compare"] = {
            "option": plan.compared[0],
            "values": plan.compared[1],
            "runs": [total.as_run() for total in totals[:2]],
            "difference": totals[2].as_difference(),
        }
    return results


def play_batch(plan: Plan, numbers: range) -> list[Tally]:
    tallies = plan.tallies()
    for number in numbers:
        endings = [played(plan, setup, number) for setup in plan.setups]
        if plan.compared:
            endings.append(endings[1].minus(endings[0]))
        for tally, ending in zip(tallies, endings, strict=True):
            tally.add(ending)
    return tallies


def played(plan: Plan, setup: Setup, number: int) -> Ending:
    match, bots = plan.seated(setup, number)
    try:
        return Ending.of(play_out(match, bots, plan.max_turns))
    except IllegalAction as error:
        fault = f"a bot's action was refused. {error}"
    except (Exception, SystemExit) as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        fault = f"{type(error).__name__} at {Path(place.filename).name}, line {place.lineno}: {error}"
    raise ValueError(f"In the game with seed {plan.seed_of(number)}, after {match.turns} turns: {fault:.400}")
