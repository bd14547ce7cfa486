"""The text of a card, with its translations."""

from __future__ import annotations

from collections.abc import Mapping

from msgspec import Struct, structs

#: Content holds a wording for each of these. Records keep their content's hash, so the list is fixed.
CARD_LANGUAGES = ("en", "fr")


class Text(Struct, frozen=True):
    """Where a card has one wording, both languages hold it."""

    en: str
    fr: str


def in_language(text: Text | Mapping[str, str], language: str) -> str:
    """In English, if it has no wording in that language."""
    wordings: Mapping[str, str] = structs.asdict(text) if isinstance(text, Text) else text
    return wordings.get(language) or wordings["en"]
