"""The registry of games. Each is imported only when it is asked for."""

from __future__ import annotations

from importlib import import_module
from typing import Any

from mazehall.engine import Rules

_PACKAGES = {
    "labyrinth": "sliding.classic",
    "labyrinth-travel": "sliding.travel",
    "labyrinth-coop": "sliding.coop",
    "magic-maze": "magic_maze",
    "escape": "escape",
    "skilltree": "skilltree",
}
GAME_IDS = tuple(_PACKAGES)


def package_of(game: str) -> str:
    if not isinstance(game, str) or game not in _PACKAGES:
        raise ValueError(f"Unknown game {game!r:.60}. The games are: {', '.join(GAME_IDS)}.")
    return f"{__name__}.{_PACKAGES[game]}"


def rules_of(game: str) -> Rules[Any]:
    rules: Rules[Any] = import_module(package_of(game)).RULES
    return rules
