"""What worker processes do. This module imports nothing of the web server, so that they start quickly."""

from __future__ import annotations

from datetime import date
from typing import Any

import msgspec

from mazehall.engine import Bot, Content, Json, Preset
from mazehall.engine.packs.preview import Preview, preview
from mazehall.engine.record import plain, replay
from mazehall.engine.views import changed_keys
from mazehall.games import rules_of
from mazehall.server.limits import read_json
from mazehall.server.messages import Frame, Replay
from mazehall.server.workshop.report import Debrief


def decide(bot: Bot, view: Json, legal: list[Json]) -> tuple[Bot, Json | None, Json | None]:
    """The bot with what it now remembers, its action and its signal."""
    action = bot.choose(view, legal)
    return bot, action, bot.signal(view)


def advise(game: str, view: Json, legal: list[Json]) -> Json | None:
    return rules_of(game).new_bot("hard", 0).hint(view, legal)


def daily(game: str, day: date) -> Preset | None:
    return rules_of(game).daily(day)


def build_replay(record: bytes, seat: int | None, revealed: bool) -> bytes:
    """Every step of a record, as one viewer saw it. A bad record raises `ValueError`."""
    frames: list[Frame] = []
    states: list[Any] = []
    shown = None
    given = read_json(record)
    for match in replay(given, rules_of):
        view = match.rules.revealed_view(match.state) if revealed else match.view(seat)
        frames.append(Frame(match.clock_ms, changed_keys(shown, view), match.events(seat)))  # type: ignore[arg-type]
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


def debrief_pdf(debrief: Debrief) -> bytes:
    from mazehall.server.workshop.report_pdf import as_pdf

    return as_pdf(debrief)


def print_and_play(game: str, content: Content | None, language: str, paper: str) -> bytes:
    from mazehall.printing.print_and_play import print_game

    return bytes(print_game(rules_of(game), content, language, paper).output())
