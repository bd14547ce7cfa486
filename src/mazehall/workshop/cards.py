"""The cards that a workshop plays with, for its facilitator to look through."""

from __future__ import annotations

from mazehall.engine import Content, Json
from mazehall.games.escape.box import CARD_SETS


def decks(content: Content | None, options: Json, language: str) -> list[Json]:
    """Each deck has the pack's `own` cards first, and says how many they are."""
    pack_format, chosen = CARD_SETS[options.get("edition", 1)], (None, options.get("deck", "research"))
    built_in = pack_format.built_in_content.plain()
    in_use = content.plain() if content else built_in
    shown = []
    for kind in pack_format.kinds:
        usual = [_text(card) for card in built_in[kind.name]]
        dealt = [card for card in in_use[kind.name] if card.get("deck") in chosen]
        own = [card for card in dealt if _text(card) not in usual]
        others = [card for card in dealt if _text(card) in usual]
        labels = {field.name: field.label(language) for field in kind.fields}
        deck = {"kind": kind.name, "name": kind.label[language], "labels": labels}
        shown.append(deck | {"cards": own + others, "own": len(own)})
    return shown


def _text(card: Json) -> Json:
    """Less what a pack can change in a built-in card: when it is dealt, and whom it addresses."""
    return card | {"tier": None, "characters": None, "deck": None}
