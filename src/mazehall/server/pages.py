"""Serving the built page. All its addresses are relative, so it works under any path of a proxy."""

from __future__ import annotations

from pathlib import Path

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Route

from mazehall.server.http import address_of, node_of
from mazehall.server.previews import tags_for
from mazehall.tables.codes import LOCAL_GROUP
from mazehall.tables.errors import Refused

PAGE = Path(__file__).parent.parent / "page"


def page(request: Request, status: int = 200, head: str = "") -> Response:
    to_root = "../" * (request.scope["path"].count("/") - 1) or "./"
    html = (PAGE / "index.html").read_text(encoding="utf-8")
    html = html.replace('<base href="./"', f'<base href="{to_root}"').replace("<title>", f"{head}<title>")
    return HTMLResponse(html, status)


def wants_page(request: Request) -> bool:
    return "text/html" in request.headers.get("accept", "")


async def any_page(request: Request) -> Response:
    return page(request)


async def table_page(request: Request) -> Response:
    if request.path_params["code"].startswith(LOCAL_GROUP):
        # The browser hosts this table, so its address is no wrong guess.
        return page(request)
    try:
        table = await node_of(request).find(request.path_params["code"], address_of(request), to_watch=True)
    except Refused as refusal:
        if not wants_page(request):
            raise
        # The page itself says why, in the visitor's language.
        return page(request, refusal.status)
    return page(request, head=tags_for(request, table.room))


ROUTES: list[BaseRoute] = [
    Route("/", any_page),
    Route("/t/{code}", table_page),
    Route("/t/{code}/{part}", table_page),
    Route("/rules/{game}", any_page),
    Route("/replay", any_page),
    Route("/puzzles", any_page),
    Route("/puzzles/daily", any_page),
    Route("/puzzle/{game}", any_page),
    Route("/make/puzzle", any_page),
    Route("/make/puzzle/{game}", any_page),
    Route("/mall", any_page),
    Route("/make/mall", any_page),
    Route("/about", any_page),
]
