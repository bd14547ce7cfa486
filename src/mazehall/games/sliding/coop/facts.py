"""The constants that the page is given, so that none is written in both languages."""

from __future__ import annotations

from typing import Any

from mazehall.games.sliding import look
from mazehall.games.sliding.coop import look as coop_look
from mazehall.games.sliding.coop.deck import FRIGHTENING
from mazehall.games.sliding.coop.editions import DIFFICULTIES, EDITIONS, MESSES
from mazehall.games.sliding.coop.state import CARDS, COLOURS


def facts() -> dict[str, Any]:
    return {
        "CARDS": CARDS,
        "COLOURS": COLOURS,
        "LOOK": look.FOREST,
        "LIVERIES": {
            name: {"colour": colour, "shape": shape} for name, (colour, shape) in coop_look.LIVERIES.items()
        },
        "EVENT_ICONS": coop_look.EVENT_ICONS,
        "NAMES": coop_look.NAMES,
        "MESSES": MESSES,
        "FRIGHTENING": FRIGHTENING,
        "EVENTS": EDITIONS[2].events,
        "DIFFICULTIES": DIFFICULTIES,
    }
