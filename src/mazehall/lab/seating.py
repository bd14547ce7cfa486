"""Making the bots of a simulation from their names: a level, or `package.module:factory`."""

from __future__ import annotations

import inspect
import random
from collections.abc import Callable
from functools import cache
from pkgutil import resolve_name
from typing import Any

from mazehall.descriptor import Game
from mazehall.engine import Bot, Rng


def seat_bot(game: Game[Any], name: str, seat: int, players: int, game_seed: int) -> Bot:
    # Hashed, so that a bot cannot work out the deal from its own seed.
    seed = Rng.seeded(game_seed, f"seat {seat}").stream().below(1 << 32)
    if ":" not in name:
        return game.new_bot(name, seed)
    factory, wanted = _factory(name)
    # Even a bot that draws from the `random` module then plays the same on any worker.
    random.seed(seed)
    offered = {"game": game.id, "players": players, "seat": seat, "seed": seed, "level": "normal"}
    try:
        bot: Bot = factory(**{key: offered[key] for key in offered if key in wanted})
    except Exception as error:
        raise ValueError(f"Cannot make the bot {name}: {type(error).__name__}: {error}") from None
    if not callable(getattr(bot, "choose", None)):
        raise ValueError(f"What {name} returns has no method choose(view, legal).")
    return bot


@cache
def _factory(name: str) -> tuple[Callable[..., Any], frozenset[str]]:
    try:
        factory = resolve_name(name)
        return factory, frozenset(inspect.signature(factory).parameters)
    except Exception as error:
        raise ValueError(f"Cannot load the bot {name}: {type(error).__name__}: {error}") from None
