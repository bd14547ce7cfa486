"""Opening a table as a page or a program asks: a game of its choice, a tutorial or a daily challenge."""

from __future__ import annotations

from datetime import UTC, date, datetime
from typing import Any, Literal

from msgspec import Struct

from mazehall.descriptor import Preset
from mazehall.engine import Edition, Json
from mazehall.engine.bots import Level
from mazehall.games import GAME_IDS, find_game
from mazehall.tables.errors import Refused
from mazehall.tables.hall import Hall

_dailies: dict[tuple[str, Edition], tuple[date, Preset | None]] = {}


class NewTable(Struct):
    game: str
    players: int | None = None
    options: Json | None = None
    bots: Level = "normal"
    content: str | None = None
    preset: Literal["tutorial", "daily"] | None = None
    password: str | None = None


class NewSeat(Struct):
    name: str
    browser: str | None = None
    #: With no seat free, wait on the bench.
    may_wait: bool = False


async def open_table(hall: Hall, wanted: NewTable) -> Json:
    """The new table's `code` and `host_token`."""
    if wanted.preset:
        code, token = await _open_preset(hall, wanted)
    else:
        options = wanted.options or {}
        code, token = await hall.create(
            wanted.game, wanted.players, options, wanted.bots, content=wanted.content
        )
    return {"code": code, "host_token": token}


async def _open_preset(hall: Hall, wanted: NewTable) -> tuple[str, str]:
    if wanted.game not in GAME_IDS:
        raise Refused(400, "server.no_such_preset")
    game, today = find_game(wanted.game).in_edition(wanted.options), datetime.now(UTC).date()
    is_daily = wanted.preset == "daily"
    preset = await _daily(hall, wanted, today) if is_daily else game.tutorial
    if preset is None:
        raise Refused(400, "server.no_such_preset")
    level: Any = preset.level
    details = {
        "preset": wanted.preset,
        "day": str(today),
        "seed": str(preset.seed),
        "position": preset.position,
    }
    is_resized = wanted.players is not None and is_daily and game.lobby.daily_for_groups
    players = wanted.players if is_resized else preset.players
    return await hall.create(game.id, players, preset.options, level, **details)


async def _daily(hall: Hall, wanted: NewTable, today: date) -> Preset | None:
    """Finding one can take seconds, so today's is kept."""
    edition: Edition = 2 if (wanted.options or {}).get("edition") == 2 else 1
    key = (wanted.game, edition)
    if key not in _dailies or _dailies[key][0] != today:
        _dailies[key] = (today, await hall.services.record_workers.run(_find_daily, *key, today))
    return _dailies[key][1]


def _find_daily(game: str, edition: Edition, day: date) -> Preset | None:
    daily_of = find_game(game).in_edition({"edition": edition}).daily
    return daily_of(day) if daily_of else None
