"""The HTTP routes for tables, replays and the site."""

from __future__ import annotations

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from mazehall.engine import IllegalAction
from mazehall.server import jobs, limits
from mazehall.server.http import (
    address_of,
    bearer_hash,
    check_password,
    node_of,
    query_number,
    read_body,
    read_bytes,
    reply,
    run_job,
    spend,
)
from mazehall.server.workers import Overtime
from mazehall.tables import lobby
from mazehall.tables.codes import tidy_code
from mazehall.tables.describing import for_watchers
from mazehall.tables.errors import Refused, bad_input
from mazehall.tables.evening import evening_of, games_left
from mazehall.tables.glance import glance_at
from mazehall.tables.opening import NewSeat, NewTable, open_table
from mazehall.tables.replays import build_replay
from mazehall.tables.table import Table

QR_CHARS = 300


async def create_table(request: Request) -> Response:
    spend(request, limits.TABLES)
    wanted = await read_body(request, NewTable)
    check_password(request, wanted.password)
    return reply(await open_table(node_of(request).hall, wanted), 201)


async def describe_table(request: Request) -> Response:
    info = (await _visible_table(request)).info()
    return reply(info if info.code == tidy_code(request.path_params["code"]) else for_watchers(info))


async def send_glance(request: Request) -> Response:
    spend(request, limits.JOINS)
    return reply(glance_at(await _visible_table(request), bearer_hash(request)))


async def take_seat(request: Request) -> Response:
    spend(request, limits.JOINS)
    wanted = await read_body(request, NewSeat)
    async with node_of(request).holding(*_asked_for(request)) as table:
        is_host = table.room.is_hosted_by(bearer_hash(request))
        seat, token = await lobby.sit(table, wanted.name, is_host, wanted.browser, wanted.may_wait)
    return reply({"seat": seat, "token": token}, 201)


async def start_table(request: Request) -> Response:
    async with node_of(request).holding(*_asked_for(request)) as table:
        if not table.room.is_hosted_by(bearer_hash(request)):
            raise Refused(403 if bearer_hash(request) else 401, "server.host_only")
        await lobby.start(table)
    return reply({"seq": table.log.seq})


async def send_record(request: Request) -> Response:
    table = await _visible_table(request)
    node, number = node_of(request), query_number(request, "game")
    spend(request, limits.JOINS)
    try:
        async with node.addresses.turn(address_of(request)):
            record = await node.hall.record(table, number)
    except Overtime:
        raise Refused(413, "server.record_too_long") from None
    if record is None:
        raise Refused(409, "server.no_record")
    return Response(record, media_type="application/json")


async def describe_evening(request: Request) -> Response:
    table = await _visible_table(request)
    node, number = node_of(request), query_number(request, "game")
    spend(request, limits.JOINS)
    try:
        if not all(lineup.outcome for lineup in games_left(table)):
            async with node.addresses.turn(address_of(request)):
                await node.hall.find_outcomes(table)
    except Overtime:
        raise Refused(413, "server.record_too_long") from None
    return reply(evening_of(table, number))


async def make_replay(request: Request) -> Response:
    spend(request, limits.UPLOADS)
    seat, revealed = query_number(request, "seat"), "revealed" in request.query_params
    record = await read_bytes(request, limits.RECORD_BYTES)
    try:
        built = await run_job(request, build_replay, record, seat, revealed)
    except IllegalAction:
        raise
    except ValueError as error:
        raise bad_input(error) from None
    except Overtime:
        raise Refused(413, "server.record_too_long") from None
    return Response(built, media_type="application/json")


async def draw_qr(request: Request) -> Response:
    spend(request, limits.JOINS)
    url = request.query_params.get("url", "")
    if not 0 < len(url) <= QR_CHARS:
        raise bad_input(ValueError(f"`url` must have 1 to {QR_CHARS} characters"))
    picture = await run_job(request, jobs.qr_code, url)
    return Response(picture, media_type="image/svg+xml", headers={"cache-control": "max-age=86400"})


def _asked_for(request: Request) -> tuple[str, str, str | None]:
    return request.path_params["code"], address_of(request), bearer_hash(request)


async def _visible_table(request: Request) -> Table:
    table = await node_of(request).find(*_asked_for(request), to_watch=True)
    if table.room.locked and not table.room.knows(bearer_hash(request)):
        raise Refused(403, "server.locked")
    return table


ROUTES = [
    Route("/api/tables", create_table, methods=["POST"]),
    Route("/api/tables/{code}", describe_table),
    Route("/api/tables/{code}/seats", take_seat, methods=["POST"]),
    Route("/api/tables/{code}/start", start_table, methods=["POST"]),
    Route("/api/tables/{code}/record", send_record),
    Route("/api/tables/{code}/evening", describe_evening),
    Route("/api/tables/{code}/glance", send_glance),
    Route("/api/replay", make_replay, methods=["POST"]),
    Route("/api/qr", draw_qr),
]
