"""The route that the page's editors ask."""

from __future__ import annotations

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from mazehall.server import limits
from mazehall.server.http import check_host, node_of, read_bytes, reply, run_job, spend
from mazehall.server.workers import Overtime
from mazehall.tables.drafts import DRAFT_BYTES, KEEP, check_task, do_task
from mazehall.tables.errors import Refused


async def answer_editor(request: Request) -> Response:
    game, task = request.path_params["game"], request.path_params["task"]
    spend(request, limits.UPLOADS if task == KEEP else limits.DRAFTS)
    check_task(game, task)
    if task == KEEP:
        await check_host(request)
    try:
        answer = await run_job(request, do_task, game, task, await read_bytes(request, DRAFT_BYTES))
    except Overtime:
        raise Refused(413, "server.draft_too_slow") from None
    if task != KEEP:
        return reply(answer)
    await node_of(request).store.keep_content(answer)
    return reply({"content": answer.digest})


ROUTES = [Route("/api/drafts/{game}/{task}", answer_editor, methods=["POST"])]
