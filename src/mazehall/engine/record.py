"""Game records: writing a match as plain JSON, and rebuilding it. Every released format must keep loading."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from hashlib import sha256
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from mazehall.engine.content import Content
from mazehall.engine.errors import IllegalAction
from mazehall.engine.match import Match
from mazehall.engine.rules import Json, Rules
from mazehall.engine.setup import make_setup

FORMAT = 1
Time = Annotated[int, Meta(ge=0)]
FindRules = Callable[[str], Rules[Any]]


class Input(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """One timed input: an action or a signal of a seat, the seats that are bots, or just the time."""

    at: Time
    seat: int | None = None
    action: Any = None
    signal: Any = None
    bots: list[int] | None = None


class Record(Struct, frozen=True):
    format: int
    game: str
    revision: Annotated[int, Meta(ge=1)]
    players: int
    options: Json
    position: Json | None
    content: Any
    seed: Annotated[str, Meta(pattern=r"^-?[0-9]{1,78}$")]
    inputs: list[Input]
    clock_ms: Time
    hash: str


def write_record(match: Match) -> Json:
    setup = match.setup
    inputs = match.inputs()
    return {
        "format": FORMAT,
        "game": match.game,
        "revision": setup.revision,
        "players": setup.players,
        "options": (options := plain(setup.options)),
        "position": plain(setup.position),
        "content": setup.content and setup.content.plain(),
        "seed": str(setup.seed),
        "inputs": inputs,
        "clock_ms": match.clock_ms,
        "hash": _hash(match, options, inputs),
    }


def read_record(given: Any, find_rules: FindRules) -> Match:
    *_, match = replay(given, find_rules)
    return match


def unpickle(rules: Rules[Any], record: Json) -> Match:
    return read_record(record, lambda _: rules)


def replay(given: Any, find_rules: FindRules) -> Iterator[Match]:
    """The one match at its start, after each input, and at its last moment if time passed until then."""
    record = _parse(given)
    match = _begin(record, find_rules(record.game))
    yield match
    for number, entry in enumerate(record.inputs, 1):
        try:
            feed(match, entry)
        except IllegalAction as error:
            raise ValueError(f"Bad record: input {number} of `inputs` is not allowed. {error}") from None
        except ValueError as error:
            raise ValueError(f"Bad record: input {number} of `inputs`: {error}") from None
        yield match
    if record.clock_ms < match.clock_ms:
        raise ValueError("Bad record: `clock_ms` is earlier than its last input.")
    time_passed = record.clock_ms > match.clock_ms
    if time_passed:
        match.advance(record.clock_ms - match.clock_ms)
    if _hash(match, record.options, match.inputs()) != record.hash:
        raise ValueError("Bad record: its `hash` does not match the game, so it was cut short or altered.")
    if time_passed:
        yield match


def feed(match: Match, entry: Input) -> None:
    """Bring the match to the time of an input and apply it. `happened` covers both."""
    if entry.at < match.clock_ms:
        raise ValueError("`at` runs backwards.")
    match.advance(entry.at - match.clock_ms)
    meanwhile = match.happened
    if entry.bots is not None:
        match.set_bots(entry.bots)
    elif entry.seat is None:
        return
    elif entry.signal is not None:
        match.signal(entry.seat, entry.signal)
    else:
        match.play(entry.seat, entry.action)
    if meanwhile:
        match.happened = [*meanwhile, *match.happened]


def plain(value: Any) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))


def _parse(given: Any) -> Record:
    if isinstance(given, dict) and type(given.get("format")) is int and given["format"] != FORMAT:
        raise ValueError(f"Bad record: this release does not read `format` {given['format']!r:.20}.")
    try:
        return msgspec.convert(given, Record)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise ValueError(f"Bad record: {error!s:.200}.") from None


def _begin(record: Record, rules: Rules[Any]) -> Match:
    if record.revision > rules.revision:
        raise ValueError(f"Bad record: `revision` {record.revision} of {rules.id} needs a newer release.")
    if (record.content is None) != (rules.built_in_content() is None):
        raise ValueError(f"Bad record: its `content` does not belong to {rules.id}.")
    try:
        content = None if record.content is None else Content.of(record.content)
    except (TypeError, UnicodeError, RecursionError):
        raise ValueError("Bad record: its `content` is not plain JSON.") from None
    seed = int(record.seed)
    setup = make_setup(rules, record.players, seed, record.options, record.position, content, record.revision)
    return Match(rules, setup)


def _hash(match: Match, options: Json, inputs: list[Json]) -> str:
    """Covers the last state and all that led to it, so that no change to a record goes unnoticed."""
    setup = match.setup
    # Only the options that the record names, as later releases may add some. JavaScript writes 1.0 as 1.
    named = {key: int(v) if isinstance(v, float) and v.is_integer() else v for key, v in options.items()}
    facts = [
        [match.game, setup.revision, setup.players, str(setup.seed), named, setup.position],
        setup.content and setup.content.digest,
        inputs,
        match.clock_ms,
        match.rules.fingerprint(match.state),
    ]
    return sha256(msgspec.json.encode(facts, order="sorted")).hexdigest()
