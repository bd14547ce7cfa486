"""Content packs: cards from spreadsheets and TOML, for any game that declares its kinds of card."""

from mazehall.engine.packs.cards import Card, Field, Kind, Text
from mazehall.engine.packs.cardset import MODES, CardSet, Pack
from mazehall.engine.packs.limits import MAX_BYTES
from mazehall.engine.packs.problems import PackError, Problem
from mazehall.engine.packs.reading import open_pack, read_pack

__all__ = [
    "MAX_BYTES",
    "MODES",
    "Card",
    "CardSet",
    "Field",
    "Kind",
    "Pack",
    "PackError",
    "Problem",
    "Text",
    "open_pack",
    "read_pack",
]
