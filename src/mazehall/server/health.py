"""The routes by which a balancer or a monitor asks how a node is."""

from __future__ import annotations

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from mazehall.server.http import node_of, reply


async def liveness(request: Request) -> Response:
    """For a balancer. Nodes share their database, so its outage is no reason to send players to another."""
    return reply({"alive": True})


async def health(request: Request) -> Response:
    await node_of(request).store.ping()
    return reply({"ready": True})


async def report_metrics(request: Request) -> Response:
    if not node_of(request).settings.metrics:
        raise HTTPException(404)
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)


ROUTES = [
    Route("/livez", liveness),
    Route("/healthz", health),
    Route("/metrics", report_metrics),
]
