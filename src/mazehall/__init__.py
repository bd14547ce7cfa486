"""Six tabletop maze games as a library. What this module exports is public; all else is private."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from typing import Any

# `games` is also the name of a subpackage. Importing that first lets the function below keep the name.
from mazehall.engine import Bot, IllegalAction, Match, Result
from mazehall.engine.record import read_record
from mazehall.engine.setup import make_setup
from mazehall.games import GAME_IDS, find_game, pack_content

__all__ = [
    "Bot",
    "IllegalAction",
    "Match",
    "Result",
    "bot",
    "env",
    "games",
    "gym",
    "join",
    "load",
    "new",
    "solve",
]
__version__ = "0.2.0"


def games() -> list[str]:
    """The id of every game."""
    return list(GAME_IDS)


def new(
    game: str,
    players: int | None = None,
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
    position: Mapping[str, Any] | None = None,
    pack: str | os.PathLike[str] | None = None,
    pack_mode: str = "join",
    pack_encoding: str | None = None,
) -> Match:
    """Start a match. A bad argument raises a `ValueError` that names it.

    `pack` is a file of cards, which `join` or `replace` the built-in ones. Notices about it are warnings.
    The encoding of a .csv or .toml pack is guessed, unless `pack_encoding` names it.
    """
    found = find_game(game).in_edition(options)
    content = pack_content(found, pack, pack_mode, pack_encoding)
    return found.new_match(make_setup(found.rules, players, seed, options, position, content))


def load(record: Mapping[str, Any]) -> Match:
    """Rebuild the match that `Match.record` described. A bad record raises a `ValueError`."""
    return read_record(record, find_game)


def bot(game: str, level: str = "normal", seed: int | None = None) -> Bot:
    """A player for one seat of one match, at the level `easy`, `normal` or `hard`."""
    return find_game(game).new_bot(level, seed)


def solve(position: Mapping[str, Any], max_turns: int = 4) -> list[dict[str, Any]] | None:
    """The shortest list of actions that reaches the `goal` of a classic position, or None if it takes longer.

    A bad argument raises a `ValueError`, and so does a search that finds no answer in two million slides.
    """
    from mazehall.games.sliding.classic import puzzle

    return puzzle.solve(position, max_turns)


def env(
    game: str,
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
    position: Mapping[str, Any] | None = None,
    *,
    parallel: bool = False,
    render_mode: str | None = None,
    max_steps: int = 10_000,
    tick_ms: int = 500,
    progress_reward: float = 0,
    pack: str | os.PathLike[str] | None = None,
    pack_mode: str = "join",
    pack_encoding: str | None = None,
) -> Any:
    """A PettingZoo environment: AEC, or `parallel` for a game in real time. It needs `mazehall[rl]`.

    An episode is truncated after `max_steps`. While a clock runs, each round of the agents takes `tick_ms`.
    """
    from mazehall.lab.extras import require

    require("pettingzoo", "rl")
    from mazehall.lab.environments import InTicks, InTurns

    content = pack_content(find_game(game).in_edition(options), pack, pack_mode, pack_encoding)
    form = InTicks if parallel else InTurns
    return form(game, players, options, position, render_mode, max_steps, tick_ms, progress_reward, content)


def gym(
    game: str,
    players: int | None = None,
    opponents: str | Sequence[str] = "normal",
    options: Mapping[str, Any] | None = None,
    position: Mapping[str, Any] | None = None,
    *,
    seat: int = 0,
    render_mode: str | None = None,
    max_steps: int = 10_000,
    tick_ms: int = 500,
    progress_reward: float = 0,
    pack: str | os.PathLike[str] | None = None,
    pack_mode: str = "join",
    pack_encoding: str | None = None,
) -> Any:
    """A Gymnasium environment for one seat, with `action_masks()`. It needs `mazehall[rl]`.

    `opponents` is a level or `package.module:factory`: one for all the other seats, or a list.
    """
    from mazehall.lab.extras import require

    require("pettingzoo", "rl")
    from mazehall.lab.one_seat import AmongBots, OneSeat

    content = pack_content(find_game(game).in_edition(options), pack, pack_mode, pack_encoding)
    table = AmongBots(
        game, players, options, position, render_mode, max_steps, tick_ms, progress_reward, content
    )
    table.seat_bots(seat, opponents)
    return OneSeat(table)


def join(link: str, bot: Bot, name: str = "Bot") -> Result:
    """Seat a bot at the live table of that link, and play one game. It reconnects by itself.

    A refusal raises a `ValueError`, and a table that stays out of reach a `ConnectionError`.
    """
    from mazehall.lab.joining import play_at

    return play_at(link, bot, name)
