"""What a page needs to know of each game before it opens a table."""

from __future__ import annotations

from functools import cache
from typing import Any

import msgspec

from mazehall.descriptor import Game
from mazehall.engine import Json
from mazehall.games import GAME_IDS, find_game


class GameInfo(msgspec.Struct):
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


@cache
def games_on_offer() -> list[GameInfo]:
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
