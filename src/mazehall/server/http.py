"""Reading requests and writing replies, for every route."""

from __future__ import annotations

from collections.abc import Callable
from hmac import compare_digest
from typing import Any, TypeVar

import msgspec
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from mazehall.language import languages
from mazehall.server import limits
from mazehall.server.node import Node
from mazehall.tables.codes import tidy_code, token_hash
from mazehall.tables.errors import Refused
from mazehall.tables.limits import Rate
from mazehall.tables.reading import read_as, whole_number

T = TypeVar("T")


def node_of(request: HTTPConnection) -> Node:
    node: Node = request.app.state.node
    return node


def address_of(request: HTTPConnection) -> str:
    return request.client.host if request.client else "unknown"


def spend(request: HTTPConnection, rate: Rate, cost: int = 1) -> None:
    node_of(request).addresses.of(address_of(request)).spend(rate, cost)


async def run_job(request: Request, job: Callable[..., T], /, *arguments: Any) -> T:
    """In a file worker, when it is the turn of the request's address."""
    node = node_of(request)
    async with node.addresses.turn(address_of(request)):
        return await node.file_workers.run(job, *arguments)


def bearer(request: Request) -> str | None:
    """The token or password in the Authorization header, whose bytes Starlette has read as Latin-1."""
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.encode("latin-1").decode(errors="replace").strip() if scheme.lower() == "bearer" else None


def bearer_hash(request: Request) -> str | None:
    token = bearer(request)
    return None if token is None else token_hash(token)


def check_password(request: Request, given: str | None, refusal: str = "server.password") -> None:
    """For routes that create something, on a server that has a password."""
    if password := node_of(request).settings.password:
        spend(request, limits.GUESSES, cost=0)
        if not compare_digest(token_hash(given or ""), token_hash(password)):
            spend(request, limits.GUESSES)
            raise Refused(403, refusal)


async def check_host(request: Request) -> None:
    """For costly routes, on a server that has a password: that, or the token of who runs a gathering."""
    node, query, token = node_of(request), request.query_params, bearer_hash(request)
    if not node.settings.password:
        return
    if token and "table" in query:
        table = await node.table_or_none(tidy_code(query["table"]))
        if table and table.room.is_hosted_by(token):
            return
    if token and await request.app.state.extension.vouches_for(request, token):
        return
    check_password(request, bearer(request), "server.password_or_host")


async def read_bytes(request: Request, limit: int) -> bytes:
    too_large = Refused(413, "server.too_large", limit=limit // 1024)
    announced = request.headers.get("content-length", "")
    if announced.isdecimal() and int(announced) > limit:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise too_large
    return bytes(body)


async def read_body(request: Request, shape: type[T], limit: int = limits.MESSAGE_BYTES) -> T:
    return read_as(shape, await read_bytes(request, limit))


def query_number(request: Request, name: str) -> int | None:
    return whole_number(name, request.query_params.get(name))


def language_of(request: Request) -> str:
    wanted = request.query_params.get("language", "")
    return wanted if wanted in languages() else "en"


def reply(value: Any, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, media_type="application/json")
