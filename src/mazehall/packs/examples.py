"""Built-in cards that come back in a pack, as the template's examples do, in one of their languages."""

from __future__ import annotations

from msgspec.structs import replace

from mazehall.language import CARD_LANGUAGES
from mazehall.packs.cards import Card, Kind, worded

#: How many of each kind's built-in cards the template shows.
EXAMPLES = 2


def with_translations(kind: Kind, card: Card, built_in: list[Card]) -> Card:
    """A card that has all the words of a built-in one gets them back in every language."""
    texts = [field.name for field in kind.fields if field.type == "text"]
    wordings = [[worded(card.values[name], language) for name in texts] for language in CARD_LANGUAGES]
    if any(wording != wordings[0] for wording in wordings):
        return card
    for original in built_in:
        for language in CARD_LANGUAGES:
            if all(
                worded(original.values[n], language) == w for n, w in zip(texts, wordings[0], strict=True)
            ):
                return replace(card, values=card.values | {name: original.values[name] for name in texts})
    return card


def without_examples(cards: list[Card], built_in: list[Card]) -> list[Card]:
    """Among other built-in cards, or in TOML, the template's examples are there by choice, and stay."""
    examples, others = ([card.values for card in part] for part in (built_in[:EXAMPLES], built_in[EXAMPLES:]))
    if any(card.place.card is not None or card.values in others for card in cards):
        return cards
    return [card for card in cards if card.values not in examples]


def is_untouched(cards: list[Card], examples: list[Card]) -> bool:
    """Whether every card reads like one of the examples."""
    wordings = [in_words(example, language) for example in examples for language in CARD_LANGUAGES]
    return all(in_words(card, language) in wordings for card in cards for language in CARD_LANGUAGES)


def in_words(card: Card, language: str) -> dict[str, object]:
    return {name: worded(value, language) for name, value in card.values.items()}
