"""Rebuilding a match from its record."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, Protocol

import msgspec

from mazehall.engine.content import Content
from mazehall.engine.errors import IllegalAction, TooManyDeadlines
from mazehall.engine.match import Match
from mazehall.engine.record_format import FORMAT, Record, hash_of
from mazehall.engine.rules import Json, Rules, Setup
from mazehall.engine.setup import make_setup

#: How often time may run out in a record. Otherwise a few bytes could ask for hours of work.
MOST_DEADLINES, DEADLINES_PER_INPUT = 20_000, 10


class Playable(Protocol):
    @property
    def rules(self) -> Rules[Any, Any]: ...

    def new_match(self, setup: Setup) -> Match: ...


FindGame = Callable[[str], Playable]


def read_record(given: Any, find_game: FindGame) -> Match:
    *_, match = replay(given, find_game)
    return match


def unpickle(rules: Rules[Any, Any], record: Json) -> Match:
    """Matches that 0.1.0 pickled name this function."""
    parsed = _parse(record)
    *_, match = _steps(parsed, Match(rules, _setup(parsed, rules)))
    return match


def replay(given: Any, find_game: FindGame) -> Iterator[Match]:
    """The one match at its start, after each input, and at its last moment if time passed until then."""
    record = _parse(given)
    game = find_game(record.game)
    yield from _steps(record, game.new_match(_setup(record, game.rules)))


def _steps(record: Record, match: Match) -> Iterator[Match]:
    most = MOST_DEADLINES + DEADLINES_PER_INPUT * len(record.inputs)
    try:
        yield from _checked_steps(record, match, most)
    except TooManyDeadlines:
        raise ValueError(f"Bad record: time runs out more than {most:,} times in it.") from None


def _checked_steps(record: Record, match: Match, deadlines_left: int) -> Iterator[Match]:
    yield match
    for number, entry in enumerate(record.inputs, 1):
        try:
            deadlines_left -= match.feed(entry, deadlines_left)
        except IllegalAction as error:
            raise ValueError(f"Bad record: input {number} of `inputs` is not allowed. {error}") from None
        except ValueError as error:
            raise ValueError(f"Bad record: input {number} of `inputs`: {error}") from None
        yield match
    if record.clock_ms < match.clock_ms:
        raise ValueError("Bad record: `clock_ms` is earlier than its last input.")
    time_passed = record.clock_ms > match.clock_ms
    if time_passed:
        match.pass_time(record.clock_ms - match.clock_ms, deadlines_left)
    if hash_of(match, record.options, match.inputs()) != record.hash:
        raise ValueError("Bad record: its `hash` does not match the game, so it was cut short or altered.")
    if time_passed:
        yield match


def _parse(given: Any) -> Record:
    if isinstance(given, dict) and type(given.get("format")) is int and given["format"] != FORMAT:
        raise ValueError(f"Bad record: this release does not read `format` {given['format']!r:.20}.")
    try:
        return msgspec.convert(given, Record)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise ValueError(f"Bad record: {error!s:.200}.") from None


def _setup(record: Record, rules: Rules[Any, Any]) -> Setup:
    if record.revision > rules.revision:
        raise ValueError(f"Bad record: `revision` {record.revision} of {rules.id} needs a newer release.")
    try:
        content = None if record.content is None else Content.of(record.content)
    except (TypeError, UnicodeError, RecursionError):
        raise ValueError("Bad record: its `content` is not plain JSON.") from None
    if not (rules.takes_content(content) if content else rules.built_in_content() is None):
        raise ValueError(f"Bad record: its `content` does not belong to {rules.id}.")
    seed = int(record.seed)
    return make_setup(rules, record.players, seed, record.options, record.position, content, record.revision)
