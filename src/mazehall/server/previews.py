"""What a chat app shows of an invitation: Open Graph tags, and a picture of the game."""

from __future__ import annotations

import inspect
from html import escape
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from mazehall.games import GAME_IDS, find_game
from mazehall.language import languages, translate
from mazehall.server.http import node_of
from mazehall.tables.room import Room


def picture_of(game: str) -> Path:
    """`scripts/previews.py` draws it from the game's cover."""
    return Path(inspect.getfile(type(find_game(game).rules))).parent / "cover/preview.jpg"


def tags_for(request: Request, room: Room) -> str:
    """No name of a player is in them, since a chat app's own servers fetch them."""
    wanted = request.headers.get("accept-language", "")[:2].lower()
    language = wanted if wanted in languages() else "en"
    tags = {"title": translate(f"games.{room.game}.title", language)}
    if picture_of(room.game).exists():
        site = node_of(request).settings.public_url or str(request.base_url).rstrip("/")
        tags["image"] = f"{site}/previews/{room.game}.jpg"
    if not room.locked:
        tags |= {"site_name": "Mazehall", "description": translate(f"games.{room.game}.blurb", language)}
    return "".join(f'<meta property="og:{name}" content="{escape(value)}" />' for name, value in tags.items())


async def send_picture(request: Request) -> Response:
    game = request.path_params["game"]
    if game not in GAME_IDS or not picture_of(game).exists():
        raise HTTPException(404)
    return FileResponse(picture_of(game), media_type="image/jpeg", headers={"cache-control": "max-age=86400"})


ROUTES = [Route("/previews/{game}.jpg", send_picture)]
