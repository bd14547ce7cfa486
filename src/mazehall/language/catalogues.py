"""Sentences for keys. Python and the page read the same `locales/<language>.json` files."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

_PACKAGE = Path(__file__).parent.parent
_PLACEHOLDER = re.compile(r"\{\{(\w+)\}\}")


@cache
def languages() -> tuple[str, ...]:
    """Each that has a file in the package's own `locales`, with English first."""
    found = (path.stem for path in (_PACKAGE / "locales").glob("*.json"))
    return tuple(sorted(found, key=lambda language: (language != "en", language)))


def flatten(tree: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


@cache
def catalogue(language: str) -> dict[str, str]:
    """Every sentence of one language, by its dotted key."""
    sentences: dict[str, str] = {}
    for path in sorted(_PACKAGE.rglob(f"locales/{language}.json")):
        sentences.update(flatten(msgspec.json.decode(path.read_bytes())))
    return sentences


def plural_form(count: float, language: str) -> str:
    """`one`, `few`, `other` and so on, as Unicode's rules for the language name them."""
    if language == "en":
        # Every refusal is worded in English, and Babel is slow to load.
        return "one" if count == 1 else "other"
    from babel import Locale

    return Locale.parse(language, sep="-").plural_form(count)


def translate(key: str, language: str = "en", /, **values: Any) -> str:
    """The sentence for `key`. A value named `count` picks between `key_one`, `key_other` and so on."""
    sentences = catalogue(language)
    if key not in sentences and "count" in values:
        plural = f"{key}_{plural_form(values['count'], language)}"
        key = plural if plural in sentences else f"{key}_other"
    return _PLACEHOLDER.sub(lambda found: str(values[found[1]]), sentences[key])


def translations(key: str) -> dict[str, str]:
    return {language: translate(key, language) for language in languages()}
