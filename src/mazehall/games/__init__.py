"""The registry of games. Each is imported only when it is asked for."""

from __future__ import annotations

import os
import warnings
from importlib import import_module
from typing import TYPE_CHECKING, Any

from mazehall.descriptor import Game
from mazehall.engine import Content
from mazehall.engine.given import brief

if TYPE_CHECKING:
    from mazehall.packs import ContentFormat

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


def pack_formats() -> list[ContentFormat]:
    return [cards for game in GAME_IDS if (cards := find_game(game).cards)]


def pack_content(
    game: Game[Any], path: str | os.PathLike[str] | None, mode: str, encoding: str | None
) -> Content | None:
    """The content that a pack makes, if there is one. Notices about it are warnings."""
    if path is None:
        return None
    from mazehall.packs import open_pack

    if game.cards is None:
        raise ValueError(f"{game.id} takes no pack.")
    if not isinstance(path, str | os.PathLike):
        raise ValueError("The pack must be the path of a file.")
    content, notices = game.cards.content(open_pack(path, [game.cards], encoding, mode, pack_formats), mode)
    for notice in notices:
        warnings.warn(notice.describe(), stacklevel=3)
    return content
