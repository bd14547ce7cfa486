"""What a page needs to know about this server: its games, and how to invite others to it."""

from __future__ import annotations

import asyncio
from functools import cache
from typing import Any

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from mazehall.descriptor import Game
from mazehall.games import GAME_IDS, find_game
from mazehall.server.http import address_of, node_of, reply
from mazehall.server.network import home_networks
from mazehall.server.replies import GameInfo, Site

LOOPBACK = ("127.0.0.1", "::1")


async def describe_site(request: Request) -> Response:
    settings = node_of(request).settings
    share_url, networks = settings.public_url, None
    if not share_url and settings.home_port and _from_own_machine(request):
        networks = await asyncio.to_thread(home_networks, settings.home_port)
        share_url = networks[0].url if networks else None
    return reply(Site(_games(), share_url, bool(settings.password), settings.host_only, networks))


def _from_own_machine(request: Request) -> bool:
    """A proxy or tunnel on this machine connects from it too, and may even rewrite `Host`."""
    is_forwarded = "x-forwarded-for" in request.headers or "forwarded" in request.headers
    is_local = address_of(request) in LOOPBACK and request.url.hostname in ("localhost", *LOOPBACK)
    return is_local and not is_forwarded


@cache
def _games() -> list[GameInfo]:
    return [_game_info(find_game(game)) for game in GAME_IDS]


def _game_info(game: Game[Any]) -> GameInfo:
    rules, offer = game.rules, game.lobby
    schema = msgspec.json.schema(rules.options)["$defs"][rules.options.__name__]
    return GameInfo(
        id=rules.id,
        fewest=rules.players[0],
        most=rules.players[-1],
        usual=rules.usual_players,
        tutorial=game.tutorial is not None,
        daily=game.daily is not None,
        printable=game.print_kit is not None,
        real_time=rules.real_time,
        options=schema["properties"],
        choices={
            players: {name: list(values) for name, values in offer.choices(players).items()}
            for players in rules.players
        },
        short_game=offer.short_game,
        shares_device=offer.shares_device,
        daily_for_groups=offer.daily_for_groups,
    )


ROUTES = [Route("/api/site", describe_site)]
