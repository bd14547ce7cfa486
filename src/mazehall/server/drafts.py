"""The routes that the page's editors ask, and the lobbies of what they made."""

from __future__ import annotations

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from mazehall.server import limits
from mazehall.server.http import check_password, node_of, read_bytes, reply, run_job, spend
from mazehall.server.workers import Overtime
from mazehall.tables.drafts import DRAFT_BYTES, KEEP, check_task, do_task, outline
from mazehall.tables.errors import Refused
from mazehall.tables.reading import read_as


class _Guarded(Struct):
    password: str | None = None


async def answer_editor(request: Request) -> Response:
    game, task = request.path_params["game"], request.path_params["task"]
    spend(request, limits.UPLOADS if task == KEEP else limits.DRAFTS)
    check_task(game, task)
    body = await read_bytes(request, DRAFT_BYTES)
    if task == KEEP:
        check_password(request, read_as(_Guarded, body).password)
    try:
        answer = await run_job(request, do_task, game, task, body)
    except Overtime:
        raise Refused(413, "server.draft_too_slow") from None
    if task != KEEP:
        return reply(answer)
    await node_of(request).store.keep_content(answer)
    return reply({"content": answer.digest})


async def send_outline(request: Request) -> Response:
    spend(request, limits.DRAFTS)
    content = await node_of(request).services.content(request.path_params["digest"])
    return reply(await run_job(request, outline, request.path_params["game"], content))


ROUTES = [
    Route("/api/drafts/{game}/{task}", answer_editor, methods=["POST"]),
    Route("/api/outlines/{game}/{digest}", send_outline),
]
