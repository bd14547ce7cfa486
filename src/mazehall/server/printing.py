"""The route for a game's print-and-play PDF."""

from __future__ import annotations

from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from mazehall.games import GAME_IDS, find_game
from mazehall.printing.printed import Printed
from mazehall.server import jobs, limits
from mazehall.server.http import check_host, language_of, node_of, run_job, spend
from mazehall.server.workers import Overtime
from mazehall.tables.errors import Refused, bad_input
from mazehall.tables.reading import read_json

LOST_LETTERS_SHOWN = 12


def pdf_reply(printed: Printed, name: str) -> Response:
    """A header names some of the letters that no font has, so that a page can warn before it saves."""
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    if printed.lost_letters:
        headers["x-lost-letters"] = quote(printed.lost_letters[:LOST_LETTERS_SHOWN])
    return Response(printed.file, media_type="application/pdf", headers=headers)


async def send_pdf(request: Request) -> Response:
    spend(request, limits.UPLOADS)
    node, game, query = node_of(request), request.path_params["game"], request.query_params
    if game not in GAME_IDS:
        raise Refused(404, "server.no_such_route")
    paper, digest = query.get("paper") or "a4", query.get("content") or None
    if paper not in ("a4", "letter"):
        raise bad_input(ValueError("`paper` must be one of: a4, letter"))
    if digest and find_game(game).cards is None:
        raise Refused(400, "pack.no_packs")
    if digest:
        await check_host(request)
    options = read_json(query.get("options") or "{}")
    content = await node.services.content(digest)
    try:
        printed = await run_job(
            request,
            jobs.print_and_play,
            game,
            content,
            language_of(request),
            paper,
            options,
            node.settings.fonts,
        )
    except ValueError as error:
        raise bad_input(error) from None
    except Overtime:
        raise Refused(413, "paper.too_slow") from None
    return pdf_reply(printed, f"{game}.pdf")


ROUTES = [Route("/api/print/{game}", send_pdf)]
