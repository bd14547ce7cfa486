"""The constants that the page's `generated.ts` holds."""

from __future__ import annotations

from typing import Any

from mazehall.games.skilltree import board, looks
from mazehall.games.skilltree.actions import MAX_TEXT
from mazehall.games.skilltree.cards import DIRECTIONS
from mazehall.games.skilltree.chest import CURSE
from mazehall.games.skilltree.fight import EXHAUSTED_AT, SECOND_SIDE_IDS
from mazehall.games.skilltree.quests.arena import THROWS
from mazehall.games.skilltree.state import MAX_MP, Options
from mazehall.games.skilltree.trees import SLOTS, column_of, is_primary, row_of


def _space(space: int) -> dict[str, Any]:
    land = board.homeland_of(space)
    return {
        "point": [round(axis, 1) for axis in looks.point_of(space)],
        "land": board.HOMELANDS[land],
        "ring": space < board.RING,
        "gate": space == board.gate(land),
        # As people count: the ring from 1, and a homeland from its castle, which is 0.
        "number": space + 1 if space < board.RING else space - board.castle(land),
    }


def _slot(slot: int) -> dict[str, Any]:
    return {
        "row": row_of(slot),
        "column": column_of(slot),
        "role": "primary" if is_primary(slot) else "secondary",
    }


FACTS = {
    "MAX_MP": MAX_MP,
    "USUAL_WIN_LEVEL": Options().win_level,
    "MAX_TEXT": MAX_TEXT,
    "EXHAUSTED_AT": EXHAUSTED_AT,
    "SECOND_SIDE_IDS": SECOND_SIDE_IDS,
    "THROWS": THROWS,
    "CURSE": CURSE,
    "DIRECTIONS": DIRECTIONS,
    "FIGURES": {name: board.HOMELANDS[homeland] for name, homeland in board.FIGURES.items()},
    "HOMELANDS": board.HOMELANDS,
    "SPACES": [_space(space) for space in range(board.SPACES)],
    "SLOTS": [_slot(slot) for slot in range(SLOTS)],
    **{name: value for name, value in vars(looks).items() if name.isupper() and name[0] != "_"},
}
