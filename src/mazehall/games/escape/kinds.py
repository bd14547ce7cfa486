"""The four kinds of card that a pack may hold, and the checks that each card gets by itself."""

from __future__ import annotations

import re
from functools import partial
from typing import Any

from mazehall.games.escape.cards import RANKS, in_order
from mazehall.language import translate
from mazehall.packs import Card, Field, Kind, only

CONDITIONS = ("min_total", "max_total", "total_is", "odd_cards", "pattern", "min_spread", "max_spread")
_PORTRAITS = ("explorer", "rabbit", "duck", "mouse", "raccoon", "fish", "yak", "robin", "zebra")
_ABILITIES = ("play_two", "take_back", "extra_time", "nudge", "swap", "redraw", "show", "soften")
_PATTERNS = {
    "pair": (),
    "two_pairs": (),
    "three_alike": ("three of a kind",),
    "all_different": (),
    "run": ("straight",),
}
_SUIT_SIGNS = str.maketrans("♠♥♦♣♤♡♢♧", "SHDCSHDC", "\ufe0f")
_RANK_NAMES = {rank: rank for rank in RANKS} | {"1": "A", "11": "J", "12": "Q", "13": "K"}
# Valet, dame and roi, as French cards show them.
_RANK_NAMES |= {"V": "J", "D": "Q", "R": "K"}


def _check_challenge(card: Card) -> None:
    if all(card.values[name] is None for name in CONDITIONS):
        raise card.error("title", "escape.pack.no_condition")


def _check_character(card: Card) -> None:
    hand = []
    for word in re.findall(r"[^\s,;/]+", card.values["hand"].translate(_SUIT_SIGNS).upper()):
        if word[:-1] not in _RANK_NAMES or word[-1] not in "SHDC":
            raise card.error("hand", "escape.pack.not_a_card", value=word[:20])
        hand.append(_RANK_NAMES[word[:-1]] + word[-1])
    if not 4 <= len(hand) <= 8 or len(set(hand)) < len(hand):
        raise card.error("hand", "escape.pack.hand_size")
    card.values["hand"] = " ".join(in_order(hand))


def _bounds(low: int | None, high: int | None) -> str:
    if low is None or high is None:
        return "most" if low is None else "least"
    return "exactly" if low == high else "between"


def wording(challenge: dict[str, Any], language: str) -> str:
    """What a challenge asks, in words. It is made from the conditions, so that it cannot be wrong."""
    parts = []
    for measure in ("total", "spread"):
        low, high = challenge[f"min_{measure}"], challenge[f"max_{measure}"]
        if low is not None or high is not None:
            parts.append(
                translate(f"escape.goal.{measure}_{_bounds(low, high)}", language, low=low, high=high)
            )
    for name in ("total_is", "odd_cards", "pattern"):
        if challenge[name] is not None:
            parts.append(translate(f"escape.goal.{name}_{challenge[name]}", language))
    return " ".join(parts)


_field = partial(Field, "escape")


def _number(name: str, high: int, *aliases: str) -> Field:
    return _field(name, "number", required=False, high=high, aliases=aliases)


DISCUSSION = Kind(
    "escape",
    "discussion",
    (
        _field("title", high=120),
        _field("situation", high=1200, aliases=("scenario", "contexte")),
        _field("questions", repeat=(2, 2), aliases=("talking point", "q")),
    ),
    # One for each D line of the usual track.
    fewest=7,
)
CHIT_CHAT = Kind(
    "escape",
    "chit_chat",
    (
        _field("prompt", high=300),
        _field("characters", required=False, high=60, repeat=(0, 2)),
    ),
    fewest=4,
)
CHALLENGE = Kind(
    "escape",
    "challenge",
    (
        _field("title", high=60, aliases=("challenge", "défi")),
        _number("min_total", 999, "minimum total", "total min", "min", "minimum"),
        _number("max_total", 999, "maximum total", "total max", "max", "maximum"),
        _field("total_is", "choice", False, choices=only("odd", "even")),
        _number("odd_cards", 4),
        _field("pattern", "choice", False, choices=_PATTERNS),
        _number("min_spread", 99, "minimum spread", "écart min"),
        _number("max_spread", 99, "maximum spread", "écart max"),
    ),
    fewest=12,
    check=_check_challenge,
)
CHARACTER = Kind(
    "escape",
    "character",
    (
        _field("name", high=40),
        _field("hand", "word", high=80, aliases=("cards", "cartes")),
        _field("ability", "choice", choices=only(*_ABILITIES), aliases=("capacité",)),
        _field("core", "flag", required=False, default=False),
        _field("portrait", "choice", required=False, default="explorer", choices=only(*_PORTRAITS)),
        _field("motto", required=False, high=140),
    ),
    fewest=8,
    check=_check_character,
)
KINDS = (DISCUSSION, CHIT_CHAT, CHALLENGE, CHARACTER)
