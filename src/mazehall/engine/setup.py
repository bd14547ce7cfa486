"""Checking, once, all that decides how a match begins."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import Any

import msgspec

from mazehall.engine.content import Content
from mazehall.engine.given import brief, whole, with_plain_numbers
from mazehall.engine.rules import Rules, Setup

MAX_SEED_BITS = 256


def make_setup(
    rules: Rules[Any, Any],
    players: int | None = None,
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
    position: Mapping[str, Any] | None = None,
    content: Content | None = None,
    revision: int | None = None,
) -> Setup:
    count = rules.usual_players if players is None else whole(players)
    if count is None or count not in rules.players:
        fewest, most = rules.players[0], rules.players[-1]
        raise ValueError(f"{rules.id} takes {fewest} to {most} players, not {brief(players)}.")
    chosen = _checked_options(rules, options)
    built_in = rules.built_in_content(getattr(chosen, "edition", 1))
    return Setup(
        revision=rules.revision if revision is None else revision,
        players=count,
        seed=checked_seed(seed),
        options=chosen,
        position=_checked_position(rules, position),
        # A table of 0.1.0 may name cards for a game that has none.
        content=content if content and rules.takes_content(content) else built_in,
    )


def checked_seed(seed: int | None) -> int:
    """The seed, or a fresh one of 128 bits."""
    if seed is None:
        return int.from_bytes(os.urandom(16), "little")
    if (number := whole(seed)) is None or number.bit_length() > MAX_SEED_BITS:
        raise ValueError(f"The seed must be a whole number of at most {MAX_SEED_BITS} bits.")
    return number


def _checked_options(rules: Rules[Any, Any], options: Mapping[str, Any] | None) -> Any:
    if options is None:
        options = {}
    if not isinstance(options, Mapping):
        raise ValueError("The options must be a mapping from names to values.")
    names = rules.options.__struct_encode_fields__
    for name in options:
        if name not in names:
            raise ValueError(f"Unknown option {brief(name)}. {rules.id} has: {', '.join(names)}.")
    try:
        return msgspec.convert(with_plain_numbers(options), rules.options)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise ValueError(f"Bad option: {str(error).replace('`$.', '`'):.200}.") from None


def _checked_position(rules: Rules[Any, Any], position: Mapping[str, Any] | None) -> dict[str, Any] | None:
    if position is None:
        return None
    if not rules.takes_position:
        raise ValueError(f"{rules.id} cannot start from a position.")
    try:
        return msgspec.json.decode(msgspec.json.encode(with_plain_numbers(position)), type=dict[str, Any])
    except (TypeError, ValueError, RecursionError, msgspec.MsgspecError):
        raise ValueError("The position must be an object of plain JSON values.") from None
