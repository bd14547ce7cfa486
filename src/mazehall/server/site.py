"""What a page needs to know about this server: its games, and how to invite others to it."""

from __future__ import annotations

import asyncio

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from mazehall.server import limits
from mazehall.server.http import address_of, node_of, reply, spend
from mazehall.server.network import home_networks
from mazehall.server.replies import Site
from mazehall.tables.catalogue import games_on_offer

LOOPBACK = ("127.0.0.1", "::1")


async def describe_site(request: Request) -> Response:
    settings = node_of(request).settings
    share_url, networks = settings.public_url, None
    if not share_url and settings.home_port and _from_own_machine(request):
        networks = await asyncio.to_thread(home_networks, settings.home_port)
        share_url = networks[0].url if networks else None
    return reply(Site(games_on_offer(), share_url, bool(settings.password), settings.host_only, networks))


def _from_own_machine(request: Request) -> bool:
    """A proxy or tunnel on this machine connects from it too, and may even rewrite `Host`."""
    is_forwarded = "x-forwarded-for" in request.headers or "forwarded" in request.headers
    is_local = address_of(request) in LOOPBACK and request.url.hostname in ("localhost", *LOOPBACK)
    return is_local and not is_forwarded


async def send_push_key(request: Request) -> Response:
    spend(request, limits.JOINS)
    return reply({"key": await node_of(request).push.public_key()})


ROUTES = [Route("/api/site", describe_site), Route("/api/push-key", send_push_key)]
