"""Playing cards, and the cards of the three decks and the cast as a match holds them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from mazehall.language import Text

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = "SHDC"
PLAYED = 4
_RANKED = {rank + suit: number for number, rank in enumerate(RANKS, 1) for suit in SUITS}
#: The value of each card, for each setting of the option `courts`.
VALUES = {"ranked": _RANKED, "ten": {card: min(value, 10) for card, value in _RANKED.items()}}

Ability = Literal["play_two", "take_back", "extra_time", "nudge", "swap", "redraw", "show", "soften"]
Pattern = Literal["pair", "two_pairs", "three_alike", "all_different", "run"]
Deck = Literal["research", "everyday"]
PlayingCard = Annotated[str, Meta(pattern=r"^([2-9AJQK]|10)[SHDC]\Z")]


class Dealt(Struct, frozen=True, kw_only=True):
    #: Cards of a lower tier are dealt first: core characters, and a pack's own cards before spare ones.
    tier: int = 0


class Challenge(Dealt, frozen=True):
    """Every condition that is not None must hold for the four values."""

    title: Text
    rule: Text
    min_total: int | None = None
    max_total: int | None = None
    total_is: Literal["odd", "even"] | None = None
    odd_cards: int | None = None
    pattern: Pattern | None = None
    min_spread: int | None = None
    max_spread: int | None = None

    @property
    def bounds_total(self) -> bool:
        return self.min_total is not None or self.max_total is not None

    def met_by(self, values: Sequence[int]) -> bool:
        total = sum(values)
        return (
            _within(total, self.min_total, self.max_total)
            and self.total_is in (None, "odd" if total % 2 else "even")
            and (self.odd_cards is None or self.odd_cards == sum(value % 2 for value in values))
            and _within(max(values) - min(values), self.min_spread, self.max_spread)
            and (self.pattern is None or _forms(self.pattern, sorted(values)))
        )


class Discussion(Dealt, frozen=True):
    title: Text
    situation: Text
    questions: tuple[Text, Text]
    #: The built-in deck that it belongs to. A card of none is dealt with either.
    deck: Deck | None = None


class ChitChat(Dealt, frozen=True):
    prompt: Text
    characters: tuple[Text, ...]


class Character(Dealt, frozen=True):
    name: Text
    hand: Annotated[tuple[PlayingCard, ...], Meta(min_length=2, max_length=8)]
    ability: Ability
    portrait: str
    motto: Text | None = None


class Box(Struct, frozen=True):
    """All the cards of a match: the shape of its content."""

    discussion: Annotated[tuple[Discussion, ...], Meta(min_length=16)]
    chit_chat: Annotated[tuple[ChitChat, ...], Meta(min_length=4)]
    challenge: Annotated[tuple[Challenge, ...], Meta(min_length=12)]
    character: Annotated[tuple[Character, ...], Meta(min_length=8)]


def in_deck(cards: Sequence[Discussion], deck: Deck) -> list[int]:
    """The places of the discussions that a table with this deck plays with."""
    return [place for place, card in enumerate(cards) if card.deck in (None, deck)]


def in_order(cards: Sequence[str]) -> tuple[str, ...]:
    return tuple(sorted(cards, key=lambda card: (_RANKED[card], card)))


def without(cards: Sequence[str], gone: Sequence[str]) -> tuple[str, ...]:
    """Takes each card out once: a pack's characters may hold the same card."""
    left = list(cards)
    for card in gone:
        left.remove(card)
    return tuple(left)


def _within(value: int, low: int | None, high: int | None) -> bool:
    return (low is None or value >= low) and (high is None or value <= high)


def _forms(pattern: Pattern, values: list[int]) -> bool:
    a, b, c, d = values
    match pattern:
        case "pair":
            return a == b or b == c or c == d
        case "two_pairs":
            return a == b and c == d
        case "three_alike":
            return a == c or b == d
        case "all_different":
            return a < b < c < d
        case "run":
            return (b, c, d) == (a + 1, a + 2, a + 3)
