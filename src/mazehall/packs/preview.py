"""A pack as a person is shown it before use."""

from __future__ import annotations

from typing import Any

from msgspec import Struct

from mazehall.engine.content import Content
from mazehall.language import translate
from mazehall.packs.content_format import ContentFormat
from mazehall.packs.decoding import LEGACY
from mazehall.packs.examples import is_untouched
from mazehall.packs.problems import PackError, Problem
from mazehall.packs.reading import Others, is_workbook, read_pack


class Preview(Struct):
    """With any `problems` there is no content.

    A deck has a `kind`, a `name`, `labels` and `cards`, and is `untouched` if all are the template's.
    """

    problems: list[str] = []
    notices: list[str] = []
    decks: list[dict[str, Any]] = []
    content: Content | None = None
    #: The encodings to offer for a text file, with their names in words.
    encodings: dict[str, str] = {}


def preview(
    pack_format: ContentFormat,
    data: bytes,
    name: str,
    mode: str,
    language: str,
    encoding: str | None = None,
    others: Others = tuple,
) -> Preview:
    offered = () if is_workbook(data) else ("utf-8", "utf-16", *LEGACY)
    encodings = {name: translate(f"pack.encodings.{name}", language) for name in offered}
    notices: list[Problem] = []
    try:
        pack = read_pack(data, [pack_format], name, encoding, mode, others)
        notices = pack.notices
        content, notices = pack_format.content(pack, mode)
    except PackError as error:
        problems = [problem.describe(language) for problem in error.problems]
        told = [notice.describe(language) for notice in error.notices or notices]
        return Preview(problems, told, encodings=encodings)
    shown = list(zip(pack.cards, pack_format.shown(pack, mode), strict=True))
    decks = [
        {
            "kind": kind.name,
            "name": kind.label[language],
            "labels": {field.name: field.label(language) for field in kind.fields},
            "cards": cards,
            "untouched": is_untouched(
                [card for card in pack.cards if card.kind == kind.name], pack_format.template_cards(kind)
            ),
        }
        for kind in pack_format.kinds
        if (cards := [face for card, face in shown if card.kind == kind.name])
    ]
    return Preview([], [notice.describe(language) for notice in notices], decks, content, encodings)
