"""The second edition's cards: the first's, with the changes that `second_content` lists by English name."""

from __future__ import annotations

import tomllib
from functools import cached_property
from pathlib import Path

from msgspec.structs import replace

from mazehall.engine import Edition
from mazehall.games.skilltree.pack import CARDS, KINDS, SkilltreeCards
from mazehall.packs import Card, ContentFormat, Kind


class SecondCards(SkilltreeCards):
    @cached_property
    def built_in(self) -> dict[str, list[Card]]:
        decks = dict(CARDS.built_in)
        for path in self.folder.glob("*.toml"):
            changes = tomllib.loads(path.read_text(encoding="utf-8"))
            decks[path.stem] = [
                replace(card, values=card.values | changes.pop(card.values["name"]["en"], {}))
                for card in decks[path.stem]
            ]
            assert not changes, f"{path.name} names cards that do not exist: {list(changes)}"
        return decks

    def examples(self, kind: Kind) -> list[Card]:
        return CARDS.built_in[kind.name]


SECOND_CARDS = SecondCards("skilltree", KINDS, Path(__file__).parent / "second_content")
CARD_SETS: dict[Edition, ContentFormat] = {1: CARDS, 2: SECOND_CARDS}
