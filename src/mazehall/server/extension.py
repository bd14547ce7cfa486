"""How a package that is built on the server plugs into it."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence

from msgspec import Struct
from starlette.requests import Request
from starlette.routing import BaseRoute

from mazehall.server.node import Node
from mazehall.tables.policy import Policy


class Extension(Struct, frozen=True):
    routes: Sequence[BaseRoute]
    #: For the rooms that have an organiser.
    policy: Policy
    #: Called as the node starts.
    start: Callable[[Node], None]
    #: Whether a token, by its hash, is that of an organiser whom the request names.
    vouches_for: Callable[[Request, str], Awaitable[bool]]
