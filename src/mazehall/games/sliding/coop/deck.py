"""Event cards as data: the vocabulary of effects, the built-in cards, and the deck that a pack makes."""

from __future__ import annotations

from functools import cache
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from mazehall.engine import Content, Edition
from mazehall.games.sliding.coop.editions import EDITIONS, MESSES, BuiltIn
from mazehall.language import Text

Verb = Literal[BuiltIn, "snare", "home", "frighten", "nothing"]
Sort = Literal["mess", "trouble"]
VERBS: tuple[Verb, ...] = get_args(Verb)
#: The effects that take an amount.
COUNTED: tuple[Verb, ...] = ("quake", "whirl", "swap", "ambush", "raid")
#: The effects that may keep the active player from a portal in danger.
HINDRANCES: tuple[Verb, ...] = ("jam", "snare", "lost", "home")
#: In an edition whose events frighten, these cards begin by sending the goblins home.
FRIGHTENING: tuple[BuiltIn, ...] = (*MESSES, "lost")
MOST_AMOUNT, MOST_EFFECTS, MOST_CARDS = 3, 3, 40
NAME_LETTERS, TEXT_LETTERS = 30, 160


class Effect(Struct, frozen=True, forbid_unknown_fields=True):
    verb: Verb
    amount: Annotated[int, Meta(ge=1, le=MOST_AMOUNT)]


class OwnEvent(Struct, frozen=True, forbid_unknown_fields=True):
    name: Text
    text: Text | None
    type: Sort
    effects: Annotated[tuple[Effect, ...], Meta(min_length=1, max_length=MOST_EFFECTS)]


class Copies(Struct, frozen=True, forbid_unknown_fields=True):
    event: BuiltIn | OwnEvent
    copies: Annotated[int, Meta(ge=1)]


class ChosenDeck(Struct, frozen=True, forbid_unknown_fields=True):
    """The content of a match. One with no content has its edition's five events."""

    events: tuple[Copies, ...]

    def __post_init__(self) -> None:
        if not 1 <= sum(entry.copies for entry in self.events) <= MOST_CARDS:
            raise ValueError(f"the deck must have 1 to {MOST_CARDS} cards")


class EventCard(Struct, frozen=True):
    #: A built-in card's name, or `own1`, `own2`...
    id: str
    is_mess: bool
    effects: tuple[Effect, ...]
    own: OwnEvent | None = None


class Deck(Struct, frozen=True):
    """What the event deck is made of, in no order of its own."""

    cards: tuple[EventCard, ...]
    #: The id of each copy.
    ids: tuple[str, ...]

    def card(self, wanted: str) -> EventCard:
        return next(card for card in self.cards if card.id == wanted)


def deck_of(content: Content | None, edition: Edition) -> Deck:
    return _laid_out(content.parsed(ChosenDeck), edition) if content else _usual_deck(edition)


@cache
def _usual_deck(edition: Edition) -> Deck:
    return _laid_out(ChosenDeck(tuple(Copies(name, 1) for name in EDITIONS[edition].events)), edition)


def _laid_out(chosen: ChosenDeck, edition: Edition) -> Deck:
    cards: dict[str, EventCard] = {}
    ids: list[str] = []
    for entry in chosen.events:
        if isinstance(event := entry.event, OwnEvent):
            number = 1 + sum(card.own is not None for card in cards.values())
            card = EventCard(f"own{number}", event.type == "mess", event.effects, event)
        else:
            card = _built_in(event, edition)
        cards[card.id] = card
        ids += [card.id] * entry.copies
    return Deck(tuple(cards.values()), tuple(ids))


def _built_in(name: BuiltIn, edition: Edition) -> EventCard:
    """Each has the effect of its own name."""
    frightens = EDITIONS[edition].events_frighten and name in FRIGHTENING
    verbs: tuple[Verb, ...] = ("frighten", name) if frightens else (name,)
    return EventCard(name, name in MESSES, tuple(Effect(verb, 1) for verb in verbs))
