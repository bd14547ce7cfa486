"""Opening a table as a page or a program asks: any game, a tutorial, a daily challenge or a puzzle."""

from __future__ import annotations

from datetime import UTC, date, datetime
from typing import Any, Literal

from msgspec import Struct

from mazehall.descriptor import Preset
from mazehall.engine import Edition, Json
from mazehall.engine.bots import Level
from mazehall.engine.setup import make_setup
from mazehall.games import GAME_IDS, find_game
from mazehall.tables.errors import Refused, bad_input
from mazehall.tables.hall import Hall

_dailies: dict[tuple[str, Edition], tuple[date, Preset | None]] = {}


class NewTable(Struct):
    game: str
    players: int | None = None
    options: Json | None = None
    bots: Level = "normal"
    content: str | None = None
    position: Json | None = None
    preset: Literal["tutorial", "daily", "puzzle"] | None = None
    #: Of an earlier daily puzzle, or of a puzzle on the ladder.
    day: date | None = None
    rung: int | None = None
    password: str | None = None


class NewSeat(Struct):
    name: str
    browser: str | None = None
    #: With no seat free, wait on the bench.
    may_wait: bool = False


async def open_table(hall: Hall, wanted: NewTable) -> Json:
    """The new table's `code` and `host_token`."""
    if wanted.preset and wanted.position is not None:
        raise Refused(400, "server.preset_is_fixed")
    code, token = await (_open_preset if wanted.preset else _open_chosen)(hall, wanted)
    return {"code": code, "host_token": token}


async def _open_chosen(hall: Hall, wanted: NewTable) -> tuple[str, str]:
    details: Json = {"content": wanted.content, "position": wanted.position}
    if wanted.position is not None and (state := _puzzle_at_start(wanted)):
        par = await hall.services.record_workers.run(_fewest_turns, wanted.game, state)
        details |= {"preset": "puzzle", "position": wanted.position | {"par": par}}
    return await hall.create(wanted.game, wanted.players, wanted.options or {}, wanted.bots, **details)


def _puzzle_at_start(wanted: NewTable) -> Any:
    """The first state, if the position is a puzzle."""
    try:
        game = find_game(wanted.game)
        if game.puzzles is None:
            return None
        state = game.rules.start(make_setup(game.rules, wanted.players, 0, wanted.options, wanted.position))
    except ValueError as error:
        raise bad_input(error) from None
    return state if game.puzzles.is_puzzle(state) else None


def _fewest_turns(game: str, state: Any) -> int | None:
    puzzles = find_game(game).puzzles
    return puzzles.fewest_turns(state) if puzzles else None


async def _open_preset(hall: Hall, wanted: NewTable) -> tuple[str, str]:
    if wanted.game not in GAME_IDS:
        raise Refused(400, "server.no_such_preset")
    game, today = find_game(wanted.game).in_edition(wanted.options), datetime.now(UTC).date()
    is_daily, day = wanted.preset == "daily", wanted.day or today
    if day > today or (day < today and not (is_daily and game.puzzles)):
        preset = None
    elif wanted.preset == "puzzle":
        preset = game.puzzles.rung(wanted.rung or 0) if game.puzzles else None
    elif is_daily and game.puzzles:
        preset = game.daily(day) if game.daily else None
    else:
        preset = await _daily(hall, wanted, today) if is_daily else game.tutorial
    if preset is None:
        raise Refused(400, "server.no_such_preset")
    level: Any = preset.level
    details = {
        "preset": wanted.preset,
        "day": str(day),
        "rung": wanted.rung if wanted.preset == "puzzle" else None,
        "seed": str(preset.seed),
        "position": preset.position,
    }
    is_resized = wanted.players is not None and is_daily and game.lobby.daily_for_groups
    players = wanted.players if is_resized else preset.players
    return await hall.create(game.id, players, preset.options, level, **details)


async def _daily(hall: Hall, wanted: NewTable, today: date) -> Preset | None:
    """Where there is no stock of puzzles, finding one can take seconds, so today's is kept."""
    edition: Edition = 2 if (wanted.options or {}).get("edition") == 2 else 1
    key = (wanted.game, edition)
    if key not in _dailies or _dailies[key][0] != today:
        _dailies[key] = (today, await hall.services.record_workers.run(_find_daily, *key, today))
    return _dailies[key][1]


def _find_daily(game: str, edition: Edition, day: date) -> Preset | None:
    daily_of = find_game(game).in_edition({"edition": edition}).daily
    return daily_of(day) if daily_of else None
