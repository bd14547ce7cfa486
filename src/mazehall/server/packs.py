"""The routes for content packs: the template, and an upload with its preview."""

from __future__ import annotations

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from mazehall.games import GAME_IDS, find_game
from mazehall.packs import MAX_BYTES, MODES
from mazehall.server import jobs, limits
from mazehall.server.http import check_host, language_of, node_of, read_bytes, reply, run_job, spend
from mazehall.server.workers import Overtime
from mazehall.tables.errors import Refused, bad_input

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


async def send_template(request: Request) -> Response:
    spend(request, limits.UPLOADS)
    game = _game_of(request)
    file = await run_job(request, jobs.pack_template, game, language_of(request))
    cards = find_game(game).cards
    ending, media_type = ("xlsx", XLSX) if cards and cards.has_sheets else ("toml", "application/toml")
    headers = {"content-disposition": f'attachment; filename="{game}.{ending}"'}
    return Response(file, media_type=media_type, headers=headers)


async def read_upload(request: Request) -> Response:
    """The body is the file. Nothing is stored without `keep`, and then `content` is the hash to play with."""
    spend(request, limits.UPLOADS)
    node, game, query = node_of(request), _game_of(request), request.query_params
    mode = query.get("mode", "join")
    if mode not in MODES:
        raise bad_input(ValueError(f"`mode` must be one of: {', '.join(MODES)}"))
    if query.get("edition", "1") not in ("1", "2"):
        raise bad_input(ValueError("`edition` must be 1 or 2"))
    edition = int(query.get("edition", "1"))
    if "keep" in query:
        await check_host(request)
    data = await read_bytes(request, MAX_BYTES)
    name, encoding = query.get("name", ""), query.get("encoding") or None
    try:
        seen = await run_job(
            request, jobs.pack_preview, game, edition, data, name, mode, language_of(request), encoding
        )
    except Overtime:
        raise Refused(413, "pack.too_slow") from None
    about = {"notices": seen.notices, "encodings": seen.encodings}
    if seen.content is None:
        refusal = {"error": seen.problems[0], "key": "pack.refused", "values": {}, "problems": seen.problems}
        return reply(refusal | about, 422)
    if "keep" in query:
        await node.store.keep_content(seen.content)
    digest = seen.content.digest if "keep" in query else None
    return reply({"content": digest, "decks": seen.decks} | about)


def _game_of(request: Request) -> str:
    game: str = request.path_params["game"]
    if game not in GAME_IDS or find_game(game).cards is None:
        raise Refused(404, "pack.no_packs")
    return game


ROUTES = [
    Route("/api/packs/{game}", read_upload, methods=["POST"]),
    Route("/api/packs/{game}/template", send_template),
]
