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


def languages() -> list[str]:
    return sorted(path.stem for path in (_PACKAGE / "engine" / "locales").glob("*.json"))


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


def translate(key: str, language: str = "en", /, **values: Any) -> str:
    """The sentence for `key`. A value named `count` picks between `key_one` and `key_other`."""
    sentences = catalogue(language)
    if key not in sentences and "count" in values:
        singular = values["count"] == 1 or (language == "fr" and values["count"] == 0)
        key += "_one" if singular else "_other"
    return _PLACEHOLDER.sub(lambda found: str(values[found[1]]), sentences[key])
