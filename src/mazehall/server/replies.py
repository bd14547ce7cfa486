"""What the page is sent over HTTP. `scripts/page_types.py` writes its types from these."""

from __future__ import annotations

from msgspec import Struct

from mazehall.tables.catalogue import GameInfo


class Network(Struct):
    #: What the system calls the adapter.
    name: str
    url: str


class Site(Struct):
    games: list[GameInfo]
    #: The address to put in invitations, where the page's own would not do.
    share_url: str | None
    password: bool
    #: Only the holder of the host's link can create tables.
    host_only: bool
    #: For a page on the server's own machine: the addresses to choose from, the likeliest first.
    networks: list[Network] | None
