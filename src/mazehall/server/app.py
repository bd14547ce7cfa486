"""The application: its routes, its headers, and what it does with refusals."""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from sqlalchemy import Engine
from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import BaseRoute
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mazehall.engine import IllegalAction
from mazehall.server import assets, drafts, health, metrics, packs, pages, previews, printing, routes, site
from mazehall.server.extension import Extension
from mazehall.server.http import reply, spend
from mazehall.server.limits import REQUESTS
from mazehall.server.node import Node
from mazehall.server.schedule import start_regular_jobs
from mazehall.server.settings import Settings
from mazehall.server.sockets import serve_socket
from mazehall.server.storage import Store
from mazehall.tables.errors import Refused, StorageError, Unavailable
from mazehall.tables.policy import Policy, usual_policy
from mazehall.tables.room import Room

ROUTES: list[BaseRoute] = [
    *routes.ROUTES,
    *health.ROUTES,
    *site.ROUTES,
    *packs.ROUTES,
    *drafts.ROUTES,
    *printing.ROUTES,
    *pages.ROUTES,
    *assets.ROUTES,
    *previews.ROUTES,
]


def security_headers(settings: Settings) -> dict[str, str]:
    framers = " ".join(settings.allow_frames) or "'none'"
    return {
        "content-security-policy": (
            "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; "
            "manifest-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
            f"connect-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors {framers}"
        ),
        "x-content-type-options": "nosniff",
        # A table's address is all that a stranger needs.
        "referrer-policy": "same-origin",
    }


def make_app(settings: Settings, database: Engine, extension: Extension) -> Starlette:
    def policy_of(room: Room) -> Policy:
        return extension.policy if room.organiser else usual_policy(room)

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        app.state.node = node = Node(settings, Store(database), policy_of)
        app.state.extension = extension
        start_regular_jobs(node)
        extension.start(node)
        yield
        await node.close()

    return Starlette(
        routes=[*ROUTES, *extension.routes],
        lifespan=lifespan,
        middleware=[
            Middleware(PathAndHeaders, prefix=settings.path_prefix, headers=security_headers(settings)),
            Middleware(GZipMiddleware, minimum_size=150, compresslevel=6),
        ],
        exception_handlers=dict.fromkeys(
            (IllegalAction, Unavailable, HTTPException, ClientDisconnect), _refuse
        ),
    )


class PathAndHeaders:
    """Takes off the public path, for proxies that leave it on, counts the request, and adds headers.

    Sockets turn off here: every layer that they passed through would cost something at each move.
    """

    def __init__(self, app: ASGIApp, prefix: str, headers: dict[str, str]) -> None:
        self.app = app
        self.prefix = prefix
        self.headers = headers

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self.prefix and scope.get("path", "").startswith(f"{self.prefix}/"):
            scope["path"] = scope["path"].removeprefix(self.prefix)
        if scope["type"] != "http":
            await (serve_socket if scope["type"] == "websocket" else self.app)(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(self.headers)
                lasting = scope["path"].startswith("/assets/") and message["status"] < 400
                headers.setdefault("cache-control", "max-age=31536000, immutable" if lasting else "no-store")
            await send(message)

        request = Request(scope)
        try:
            # A balancer that is not trusted shares its address with every visitor.
            if scope["path"] != "/livez":
                spend(request, REQUESTS)
        except Refused as refusal:
            await (await _refuse(request, refusal))(scope, receive, send_with_headers)
        else:
            await self.app(scope, receive, send_with_headers)


async def _refuse(request: Request, error: Any) -> Response:
    if isinstance(error, StorageError):
        metrics.STORAGE_FAILURES.inc()
    elif not isinstance(error, IllegalAction | Unavailable):
        status = getattr(error, "status_code", 400)
        if status == 404 and pages.wants_page(request):
            return pages.page(request, status)
        error = Refused(status, "server.wrong_method" if status == 405 else "server.no_such_route")
    metrics.REFUSALS.labels(error.key).inc()
    body = {"error": error.reason, "key": error.key, "values": error.values}
    return reply(body, getattr(error, "status", 400))
