"""Content packs: cards from spreadsheets and TOML, for any game that declares its kinds of card."""

from mazehall.packs.cards import Card, Field, Kind, only
from mazehall.packs.content_format import MODES, ContentFormat, Pack
from mazehall.packs.limits import MAX_BYTES
from mazehall.packs.problems import PackError, Problem
from mazehall.packs.reading import open_pack, read_pack

__all__ = [
    "MAX_BYTES",
    "MODES",
    "Card",
    "ContentFormat",
    "Field",
    "Kind",
    "Pack",
    "PackError",
    "Problem",
    "only",
    "open_pack",
    "read_pack",
]
