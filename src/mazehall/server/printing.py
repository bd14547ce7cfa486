"""The route for a game's print-and-play PDF."""

from __future__ import annotations

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from mazehall.games import GAME_IDS, find_game
from mazehall.server import jobs, limits
from mazehall.server.http import check_host, language_of, node_of, run_job, spend
from mazehall.server.workers import Overtime
from mazehall.tables.errors import Refused, bad_input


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
    content = await node.services.content(digest)
    try:
        file = await run_job(request, jobs.print_and_play, game, content, language_of(request), paper)
    except ValueError as error:
        raise bad_input(error) from None
    except Overtime:
        raise Refused(413, "paper.too_slow") from None
    headers = {"content-disposition": f'attachment; filename="{game}.pdf"'}
    return Response(file, media_type="application/pdf", headers=headers)


ROUTES = [Route("/api/print/{game}", send_pdf)]
