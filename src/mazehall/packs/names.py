"""Recognising the names of columns and kinds, whatever their case, accents, spacing or language."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from mazehall.language import languages
from mazehall.packs.cards import Field, Kind

_LANGUAGES = {"": ("",), "en": ("en", "english", "anglais"), "fr": ("fr", "french", "francais")}
KIND_HEADERS = frozenset({"kind", "type", "cardtype", "sorte", "typedecarte"})


class Slot(NamedTuple):
    """What a column holds. `number` is 0 but for numbered columns, and `language` empty unless stated."""

    field: str
    number: int
    language: str


def folded(name: object) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", str(name)[:200]).casefold())


def kind_names(kind: Kind) -> set[str]:
    names = {folded(name) for name in (kind.name, *kind.label.values(), *kind.aliases)}
    return names | {name.removesuffix("s") for name in names}


def slots_of(kind: Kind) -> dict[str, Slot]:
    """Every header that the kind understands, folded."""
    return dict(pair for field in reversed(kind.fields) for pair in _headers(field))


def numbers_of(field: Field) -> range:
    return range(1, field.repeat[1] + 1) if field.repeat else range(1)


def needed_numbers(field: Field) -> range:
    if not field.required:
        return range(0)
    return range(1, field.repeat[0] + 1) if field.repeat else range(1)


def header_of(field: Field, number: int, language: str = "en") -> str:
    return f"{field.label(language)} {number}" if number else field.label(language)


def column_letters(index: int) -> str:
    quotient, remainder = divmod(index, 26)
    return (column_letters(quotient - 1) if quotient else "") + chr(ord("A") + remainder)


def _marks(field: Field, number: int) -> tuple[str, ...]:
    if not field.repeat:
        return ("",)
    marks = (f"{number}", f"n{number}", f"no{number}")
    return (*marks, "") if number == 1 and field.bare_first else marks


def _headers(field: Field) -> Iterator[tuple[str, Slot]]:
    labels = [field.label(language) for language in languages()]
    marks_of_languages = _LANGUAGES if field.type == "text" else {"": ("",)}
    for name in map(folded, (field.name, *labels, *field.aliases)):
        for number in numbers_of(field):
            for mark in _marks(field, number):
                for language, suffixes in marks_of_languages.items():
                    for suffix in suffixes:
                        yield name + mark + suffix, Slot(field.name, number, language)
