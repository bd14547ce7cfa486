"""A pack as a person is shown it before use."""

from __future__ import annotations

from typing import Any

from msgspec import Struct

from mazehall.engine.content import Content
from mazehall.packs.cardset import CardSet
from mazehall.packs.problems import PackError
from mazehall.packs.reading import read_pack


class Preview(Struct):
    """With any `problems` there is no content. A deck has a `kind`, a `name`, `labels` and `cards`."""

    problems: list[str] = []
    notices: list[str] = []
    decks: list[dict[str, Any]] = []
    content: Content | None = None


def preview(card_set: CardSet, data: bytes, name: str, mode: str, language: str) -> Preview:
    try:
        pack = read_pack(data, [card_set], name)
        content, notices = card_set.content(pack, mode)
    except PackError as error:
        return Preview(problems=[problem.describe(language) for problem in error.problems])
    decks = [
        {
            "kind": kind.name,
            "name": kind.label[language],
            "labels": {field.name: field.label(language) for field in kind.fields},
            "cards": cards,
        }
        for kind in card_set.kinds
        if (cards := [card_set.face(card) for card in pack.cards if card.kind == kind.name])
    ]
    return Preview([], [notice.describe(language) for notice in notices], decks, content)
