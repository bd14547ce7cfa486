"""A record as the frames that a page steps through."""

from __future__ import annotations

from typing import Any

import msgspec
from msgspec import Struct

from mazehall.descriptor import Mark
from mazehall.engine import Json, Result
from mazehall.engine.record import replay
from mazehall.engine.record_format import plain
from mazehall.engine.views import changed_keys
from mazehall.games import find_game
from mazehall.tables.messages import GameEvent
from mazehall.tables.reading import read_json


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


def build_replay(record: bytes, seat: int | None, revealed: bool) -> bytes:
    """Every step of a record, as one viewer saw it. A bad record raises `ValueError`."""
    frames: list[ReplayStep] = []
    states: list[Any] = []
    shown = None
    given = read_json(record)
    for match in replay(given, find_game):
        view = match.rules.revealed_view(match.state) if revealed else match.typed_view(seat)
        frames.append(ReplayStep(match.clock_ms, changed_keys(shown, view), match.events(seat)))  # type: ignore[arg-type]
        states.append(match.state)
        shown = view
    bots: list[int] = next((entry["bots"] for entry in given["inputs"] if entry.get("bots") is not None), [])
    marks = find_game(match.game).remarks(states)
    options = plain(match.setup.options)
    return msgspec.json.encode(Replay(match.game, match.players, options, bots, frames, marks, match.result))
