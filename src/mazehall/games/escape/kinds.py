"""The four kinds of card that a pack may hold, and the checks that each card gets by itself."""

from __future__ import annotations

import re
from typing import Any

from mazehall.engine.packs import Card, Field, Kind
from mazehall.engine.text import translate
from mazehall.games.escape.cards import RANKS, in_order

CONDITIONS = ("min_total", "max_total", "total_is", "odd_cards", "pattern", "min_spread", "max_spread")
PORTRAITS = {
    "explorer": ("explorateur",),
    "rabbit": ("lapin",),
    "duck": ("canard",),
    "mouse": ("souris",),
    "raccoon": ("raton laveur",),
    "fish": ("poisson",),
    "yak": ("yack",),
    "robin": ("rouge-gorge",),
    "zebra": ("zèbre",),
}
_ABILITIES = {
    "play_two": ("jouer deux cartes",),
    "take_back": ("reprendre la défausse",),
    "extra_time": ("temps en plus",),
    "nudge": ("ajuster",),
    "swap": ("échanger",),
    "redraw": ("repiocher",),
    "show": ("montrer",),
    "soften": ("adoucir",),
}
_PATTERNS = {
    "pair": ("paire",),
    "two_pairs": ("deux paires",),
    "three_alike": ("brelan", "three of a kind"),
    "all_different": ("toutes différentes",),
    "run": ("suite", "straight"),
}
_SUIT_SIGNS = str.maketrans("♠♥♦♣♤♡♢♧", "SHDCSHDC", "\ufe0f")
_RANK_NAMES = {rank: rank for rank in RANKS} | {"1": "A", "11": "J", "12": "Q", "13": "K"}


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


def wording(challenge: dict[str, Any], language: str) -> str:
    """What a challenge asks, in words. It is made from the conditions, so that it cannot be wrong."""
    parts = []
    for measure in ("total", "spread"):
        low, high = challenge[f"min_{measure}"], challenge[f"max_{measure}"]
        if low is not None or high is not None:
            shape = (
                "exactly"
                if low == high
                else "least"
                if high is None
                else "most"
                if low is None
                else "between"
            )
            parts.append(translate(f"escape.goal.{measure}_{shape}", language, low=low, high=high))
    for name in ("total_is", "odd_cards", "pattern"):
        if challenge[name] is not None:
            parts.append(translate(f"escape.goal.{name}_{challenge[name]}", language))
    return " ".join(parts)


def _number(name: str, french: str, high: int, *aliases: str) -> Field:
    return Field(name, french, "number", required=False, high=high, aliases=aliases)


DISCUSSION = Kind(
    "discussion",
    ("discussions", "discussions"),
    (
        Field("title", "titre", high=120),
        Field("situation", "situation", high=1200, aliases=("scenario", "contexte")),
        Field("questions", "question", header="question", repeat=(2, 2), aliases=("talking point", "q")),
    ),
    # One for each D line of the usual track.
    fewest=7,
)
CHIT_CHAT = Kind(
    "chit_chat",
    ("chit-chats", "bavardages"),
    (
        Field("prompt", "sujet", high=300),
        Field("characters", "personnage", header="character", required=False, high=60, repeat=(0, 2)),
    ),
    fewest=4,
)
CHALLENGE = Kind(
    "challenge",
    ("challenges", "défis"),
    (
        Field("title", "titre", high=60, aliases=("challenge", "défi")),
        _number("min_total", "total minimum", 999, "minimum total", "total min", "min", "minimum"),
        _number("max_total", "total maximum", 999, "maximum total", "total max", "max", "maximum"),
        Field(
            "total_is", "parité du total", "choice", False, choices={"odd": ("impair",), "even": ("pair",)}
        ),
        _number("odd_cards", "cartes impaires", 4),
        Field("pattern", "combinaison", "choice", False, choices=_PATTERNS),
        _number("min_spread", "écart minimum", 99, "minimum spread", "écart min"),
        _number("max_spread", "écart maximum", 99, "maximum spread", "écart max"),
    ),
    fewest=12,
    check=_check_challenge,
)
CHARACTER = Kind(
    "character",
    ("characters", "personnages"),
    (
        Field("name", "nom", high=40),
        Field("hand", "main", "word", high=80, aliases=("cards", "cartes")),
        Field("ability", "pouvoir", "choice", choices=_ABILITIES, aliases=("capacité",)),
        Field("core", "principal", "flag", required=False, default=False),
        Field("portrait", "portrait", "choice", required=False, default="explorer", choices=PORTRAITS),
        Field("motto", "devise", required=False, high=140),
    ),
    fewest=8,
    check=_check_character,
)
KINDS = (DISCUSSION, CHIT_CHAT, CHALLENGE, CHARACTER)
