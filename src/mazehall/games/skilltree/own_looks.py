"""The icon and colour of a pack's tree."""

from __future__ import annotations

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from mazehall.language import languages, translate, translations
from mazehall.packs import Card, Problem
from mazehall.packs.names import folded

#: The colours that have a name. Trees without a colour take them in this order.
COLOURS = {
    "blue": "#0b6fa4",
    "red": "#b3261e",
    "green": "#4d7225",
    "purple": "#7544ad",
    "orange": "#b85400",
    "grey": "#55606b",
    "pink": "#b83a8c",
    "brown": "#7a4e2a",
}
_PICTURES = ("oak", "crystal-cluster", "pine-tree", "aura", "palm-tree", "magic-lamp", "evil-tree", "crown")
#: White has a contrast of 4.5 on a colour of this luminance.
_PALEST = 0.183


@cache
def _shipped() -> list[str]:
    return (Path(__file__).parent / "icons.txt").read_text(encoding="utf-8").split()


def _icon(written: str) -> str:
    name = re.sub(r"[\s_]+", "-", written.lower())
    return name if name in _shipped() else ""


def picture(card: Card, notices: list[Problem]) -> str:
    """Empty if the card names none that Mazehall has."""
    written = card.values["picture"]
    if written and not _icon(written):
        nearest = ", ".join(get_close_matches(written.lower(), _shipped(), 3, 0))
        notices += card.error("picture", "skilltree.pack.no_picture", value=written, nearest=nearest).problems
    return _icon(written)


def usual_picture(of_abilities: Iterable[str], number: int) -> str:
    return next(filter(None, map(_icon, of_abilities)), _PICTURES[number])


def written_colour(card: Card) -> str:
    """As `#rrggbb`, or empty. Raises the card's error for anything else."""
    written = card.values["colour"]
    for name, code in COLOURS.items():
        if folded(written) in map(folded, translations(f"skilltree.pack.choice.{name}").values()):
            return code
    if found := re.fullmatch(r"#([0-9a-f]{3})|#?([0-9a-f]{6})", written.lower()):
        return "#" + (found[2] or "".join(2 * digit for digit in found[1]))
    if written:
        names = {
            language: ", ".join(translate(f"skilltree.pack.choice.{name}", language) for name in COLOURS)
            for language in languages()
        }
        raise card.error("colour", "skilltree.pack.colour", value=written, names=names)
    return ""


def colour(card: Card, number: int, notices: list[Problem]) -> str:
    """Dark enough for white icons and words to read on it."""
    wanted = written_colour(card) or [*COLOURS.values()][number]
    parts = bytes.fromhex(wanted[1:])
    while _luminance(parts) > _PALEST:
        parts = bytes(part * 49 // 50 for part in parts)
    if (used := f"#{parts.hex()}") != wanted:
        notices += card.error("colour", "skilltree.pack.darkened", value=wanted, used=used).problems
    return used


def _luminance(parts: bytes) -> float:
    """As WCAG defines it."""
    red, green, blue = (p / 3294.6 if p <= 10 else ((p / 255 + 0.055) / 1.055) ** 2.4 for p in parts)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
