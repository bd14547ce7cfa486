"""What a record holds, and how a match is written as one. Every released format must keep loading."""

from __future__ import annotations

from hashlib import sha256
from typing import Annotated, Any, Protocol

import msgspec
from msgspec import Meta, Struct

from mazehall.engine.rules import Json, Rules, Setup

_encode, _decode = msgspec.json.Encoder().encode, msgspec.json.Decoder().decode
FORMAT = 1
Time = Annotated[int, Meta(ge=0)]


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


class Recordable(Protocol):
    rules: Rules[Any, Any]
    setup: Setup
    state: Any
    clock_ms: int

    def inputs(self) -> list[Json]: ...


def write_record(match: Recordable) -> Json:
    setup = match.setup
    inputs = match.inputs()
    return {
        "format": FORMAT,
        "game": match.rules.id,
        "revision": setup.revision,
        "players": setup.players,
        "options": (options := plain(setup.options)),
        "position": plain(setup.position),
        "content": setup.content and setup.content.plain(),
        "seed": str(setup.seed),
        "inputs": inputs,
        "clock_ms": match.clock_ms,
        "hash": hash_of(match, options, inputs),
    }


def plain(value: Any) -> Any:
    return _decode(_encode(value))


def hash_of(match: Recordable, options: Json, inputs: list[Json]) -> str:
    """Covers the last state and all that led to it, so that no change to a record goes unnoticed."""
    setup = match.setup
    # Only the options that the record names, as later releases may add some. JavaScript writes 1.0 as 1.
    named = {key: int(v) if isinstance(v, float) and v.is_integer() else v for key, v in options.items()}
    facts = [
        [match.rules.id, setup.revision, setup.players, str(setup.seed), named, setup.position],
        setup.content and setup.content.digest,
        inputs,
        match.clock_ms,
        match.rules.fingerprint(match.state),
    ]
    return sha256(msgspec.json.encode(facts, order="sorted")).hexdigest()
