"""What an editor on the page asks a game about a draft. A server's worker or the browser's Python answers."""

from __future__ import annotations

from typing import Any

from mazehall.engine import IllegalAction
from mazehall.games import GAME_IDS, find_game
from mazehall.tables.errors import Refused, bad_input
from mazehall.tables.reading import read_json

DRAFT_BYTES = 64 * 1024
#: This task gives the `Content` to play a draft with, which is then stored. All others give plain data.
KEEP = "keep"


def check_task(game: str, task: str) -> None:
    if game not in GAME_IDS or task not in find_game(game).drafts:
        raise Refused(404, "server.no_such_route")


def do_task(game: str, task: str, body: bytes) -> Any:
    if len(body) > DRAFT_BYTES:
        raise Refused(413, "server.too_large", limit=DRAFT_BYTES // 1024)
    try:
        return find_game(game).drafts[task](read_json(body))
    except IllegalAction:
        raise
    except ValueError as error:
        raise bad_input(error) from None
