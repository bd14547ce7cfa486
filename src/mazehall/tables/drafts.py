"""What an editor on the page asks a game about a draft. A server's worker or the browser's Python answers."""

from __future__ import annotations

from typing import Any

import msgspec

from mazehall.engine import Content, IllegalAction
from mazehall.games import GAME_IDS, find_game
from mazehall.tables.errors import Refused, bad_input
from mazehall.tables.reading import read_json

DRAFT_BYTES = 256 * 1024
#: This task gives the `Content` to play a draft with, which is then stored. All others give plain data.
KEEP = "keep"


def check_task(game: str, task: str) -> None:
    if game not in GAME_IDS or task not in find_game(game).drafts:
        raise Refused(404, "server.no_such_route")


def outline(game: str, content: Content | None) -> Any:
    """What a lobby shows of stored content."""
    cards = find_game(game).cards if game in GAME_IDS else None
    try:
        if cards and content and (found := cards.outline(content)):
            return found
    except ValueError as error:
        raise bad_input(error) from None
    raise Refused(404, "server.no_such_content")


def do_task(game: str, task: str, body: bytes) -> Any:
    if len(body) > DRAFT_BYTES:
        raise Refused(413, "server.too_large", limit=DRAFT_BYTES // 1024)
    try:
        return find_game(game).drafts[task](read_json(body))
    except IllegalAction:
        raise
    except (ValueError, msgspec.ValidationError) as error:
        raise bad_input(error) from None
