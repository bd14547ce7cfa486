"""What workshops add to a server."""

from __future__ import annotations

from mazehall.server.extension import Extension
from mazehall.server.node import Node
from mazehall.server.schedule import every
from mazehall.workshop.access import vouches_for
from mazehall.workshop.holding import IDLE_SECONDS, expire, forget_idle
from mazehall.workshop.policy import WorkshopPolicy
from mazehall.workshop.routes import ROUTES


def _start(node: Node) -> None:
    every(node, node.settings.expiry_seconds, lambda: expire(node))
    every(node, IDLE_SECONDS, forget_idle)


WORKSHOPS = Extension(ROUTES, WorkshopPolicy(), _start, vouches_for)
