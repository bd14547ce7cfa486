"""The tree that a template shows. It is whole, since a part of a tree could not be played."""

from __future__ import annotations

from pathlib import Path

from mazehall.games.skilltree import notation
from mazehall.games.skilltree.trees import SLOTS
from mazehall.language import CARD_LANGUAGES
from mazehall.packs import Card, ContentFormat, Pack, Problem, read_pack
from mazehall.packs.examples import in_words
from mazehall.packs.names import folded


def read_example(pack_format: ContentFormat) -> list[Card]:
    """The tree's own card, its abilities and its classes."""
    return read_pack(Path(__file__).with_suffix(".toml").read_bytes(), [pack_format], encoding="utf-8").cards


def without_untouched(pack: Pack, example: list[Card]) -> Pack:
    """In a spreadsheet, the example counts once any of its cards is changed, and then all of them do."""
    names = _trees_of(example[0])
    cards = [card for card in pack.cards if _trees_of(card) & names]
    in_toml = any(card.place.card is not None for card in cards)
    if not cards or in_toml or sum(card.kind == "ability" for card in cards) not in (0, SLOTS):
        return pack
    for language in CARD_LANGUAGES:
        shown = [in_words(card, language) for card in example]
        if all(in_words(card, either) in shown for card in cards for either in CARD_LANGUAGES):
            notice = Problem("skilltree.pack.example_tree", {"tree": example[0].values["name"]})
            return Pack(
                pack.game, [card for card in pack.cards if card not in cards], [*pack.notices, notice]
            )
    return pack


def _trees_of(card: Card) -> set[str]:
    match card.kind:
        case "tree":
            return {folded(name) for name in (card.values["id"], *card.values["name"].values())}
        case "ability":
            return {folded(notation.place(card)[0])}
        case "class":
            return {*map(folded, card.values["trees"])}
    return set()
