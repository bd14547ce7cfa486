"""The registry of games. Each is imported only when it is asked for."""

from __future__ import annotations

from importlib import import_module
from typing import Any

from mazehall.descriptor import Game
from mazehall.engine.given import brief

_PACKAGES = {
    "labyrinth": "sliding.classic",
    "labyrinth-travel": "sliding.travel",
    "labyrinth-coop": "sliding.coop",
    "magic-maze": "magic_maze",
    "escape": "escape",
    "skilltree": "skilltree",
}
GAME_IDS = tuple(_PACKAGES)


def find_game(game: str) -> Game[Any]:
    if not isinstance(game, str) or game not in _PACKAGES:
        raise ValueError(f"Unknown game {brief(game)}. The games are: {', '.join(GAME_IDS)}.")
    found: Game[Any] = import_module(f"{__name__}.{_PACKAGES[game]}.game").GAME
    return found
