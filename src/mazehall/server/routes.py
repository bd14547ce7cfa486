"""The HTTP routes for tables, replays and the site."""

from __future__ import annotations

from datetime import UTC, date, datetime
from typing import Any, Literal

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from mazehall.descriptor import Preset
from mazehall.engine import Edition, IllegalAction, Json
from mazehall.engine.bots import Level
from mazehall.games import GAME_IDS, find_game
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
from mazehall.server.node import Node
from mazehall.server.workers import Overtime
from mazehall.tables import lobby
from mazehall.tables.codes import tidy_code
from mazehall.tables.describing import for_watchers
from mazehall.tables.errors import Refused, bad_input
from mazehall.tables.evening import evening_of, games_left
from mazehall.tables.table import Table

QR_CHARS = 300
_dailies: dict[tuple[str, Edition], tuple[date, Preset | None]] = {}


class NewTable(msgspec.Struct):
    game: str
    players: int | None = None
    options: Json | None = None
    bots: Level = "normal"
    content: str | None = None
    preset: Literal["tutorial", "daily"] | None = None
    password: str | None = None


class NewSeat(msgspec.Struct):
    name: str
    browser: str | None = None
    #: With no seat free, wait on the bench.
    may_wait: bool = False


async def create_table(request: Request) -> Response:
    spend(request, limits.TABLES)
    node, wanted = node_of(request), await read_body(request, NewTable)
    check_password(request, wanted.password)
    if wanted.preset:
        edition: Edition = 2 if (wanted.options or {}).get("edition") == 2 else 1
        code, token = await _create_preset(node, wanted.game, edition, wanted.preset, wanted.players)
    else:
        options = wanted.options or {}
        code, token = await node.hall.create(
            wanted.game, wanted.players, options, wanted.bots, content=wanted.content
        )
    return reply({"code": code, "host_token": token}, 201)


async def _create_preset(
    node: Node, game: str, edition: Edition, name: str, players: int | None
) -> tuple[str, str]:
    if game not in GAME_IDS:
        raise Refused(400, "server.no_such_preset")
    today, key = datetime.now(UTC).date(), (game, edition)
    if name == "daily" and (key not in _dailies or _dailies[key][0] != today):
        _dailies[key] = (today, await node.file_workers.run(jobs.daily, game, edition, today))
    preset = (
        _dailies[key][1] if name == "daily" else find_game(game).in_edition({"edition": edition}).tutorial
    )
    if preset is None:
        raise Refused(400, "server.no_such_preset")
    level: Any = preset.level
    details = {"preset": name, "day": str(today), "seed": str(preset.seed), "position": preset.position}
    if players is None or not (name == "daily" and find_game(game).lobby.daily_for_groups):
        players = preset.players
    return await node.hall.create(game, players, preset.options, level, **details)


async def describe_table(request: Request) -> Response:
    info = (await _visible_table(request)).info()
    return reply(info if info.code == tidy_code(request.path_params["code"]) else for_watchers(info))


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
        built = await run_job(request, jobs.build_replay, record, seat, revealed)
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
    Route("/api/replay", make_replay, methods=["POST"]),
    Route("/api/qr", draw_qr),
]
