"""What the page is sent over HTTP. `scripts/page_types.py` writes its types from these."""

from __future__ import annotations

from msgspec import Struct

from mazehall.descriptor import Mark
from mazehall.engine import Json, Result
from mazehall.tables.messages import GameEvent


class ReplayStep(Struct):
    at: int
    #: Only the keys that changed since the frame before.
    view: Json
    events: list[GameEvent]


class Replay(Struct):
    game: str
    players: int
    options: Json
    bots: list[int]
    frames: list[ReplayStep]
    marks: list[Mark]
    result: Result | None


class GameInfo(Struct):
    id: str
    fewest: int
    most: int
    usual: int
    tutorial: bool
    daily: bool
    printable: bool
    real_time: bool
    #: The JSON Schema of each option.
    options: dict[str, Json]
    #: By the number of seats, the values to offer for each option that is a number.
    choices: dict[int, dict[str, list[float]]]
    short_game: Json | None
    shares_device: bool
    daily_for_groups: bool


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
