"""What workshops add to a server."""

from __future__ import annotations

from mazehall.server.extension import Extension
from mazehall.server.node import Node
from mazehall.server.schedule import every
from mazehall.tables.errors import Refused
from mazehall.tables.policy import Policy
from mazehall.tables.room import Room
from mazehall.workshop.holding import expire
from mazehall.workshop.routes import ROUTES


class WorkshopPolicy(Policy):
    """The facilitator starts and pauses the tables."""

    keeps_pause = True

    def check_pause(self) -> None:
        raise Refused(403, "workshop.refused.facilitator_pauses")

    def needs_host(self, room: Room, in_lobby: bool) -> bool:
        return not (in_lobby or room.paused)


def _start(node: Node) -> None:
    every(node, node.settings.expiry_seconds, lambda: expire(node))


WORKSHOPS = Extension(ROUTES, WorkshopPolicy(), _start)
