"""What worker processes do. This module imports nothing of the web server, so that they start quickly."""

from __future__ import annotations

from datetime import date
from typing import Any

import msgspec

from mazehall.engine import Content, Preset
from mazehall.engine.packs.preview import Preview, preview
from mazehall.engine.record import plain, replay
from mazehall.engine.views import changed_keys
from mazehall.games import rules_of
from mazehall.server.limits import read_json
from mazehall.server.replies import Replay, ReplayStep


def daily(game: str, day: date) -> Preset | None:
    return rules_of(game).daily(day)


def build_replay(record: bytes, seat: int | None, revealed: bool) -> bytes:
    """Every step of a record, as one viewer saw it. A bad record raises `ValueError`."""
    frames: list[ReplayStep] = []
    states: list[Any] = []
    shown = None
    given = read_json(record)
    for match in replay(given, rules_of):
        view = match.rules.revealed_view(match.state) if revealed else match.view(seat)
        frames.append(ReplayStep(match.clock_ms, changed_keys(shown, view), match.events(seat)))  # type: ignore[arg-type]
        states.append(match.state)
        shown = view
    bots: list[int] = next((entry["bots"] for entry in given["inputs"] if entry.get("bots") is not None), [])
    marks = match.rules.review(states)
    options = plain(match.setup.options)
    return msgspec.json.encode(Replay(match.game, match.players, options, bots, frames, marks, match.result))


def pack_template(game: str, language: str) -> bytes:
    from mazehall.engine.packs.template import template

    cards = rules_of(game).cards
    assert cards
    return template(cards, language)


def pack_preview(game: str, data: bytes, name: str, mode: str, language: str) -> Preview:
    cards = rules_of(game).cards
    assert cards
    return preview(cards, data, name, mode, language)


def print_and_play(game: str, content: Content | None, language: str, paper: str) -> bytes:
    from mazehall.printing.print_and_play import print_game

    return bytes(print_game(rules_of(game), content, language, paper).output())
