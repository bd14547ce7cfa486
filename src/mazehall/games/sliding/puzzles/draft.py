"""A puzzle as its editor holds it, and the code that carries all of it in a link."""

from __future__ import annotations

import re
from base64 import b32decode, b32encode
from binascii import crc32
from math import isqrt
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from mazehall.engine import IllegalAction, Json
from mazehall.games.sliding.board import GLYPHS, TILES
from mazehall.games.sliding.shifting import GATES, SPARE

TITLE_LENGTH = 40
#: The first byte of a code. Links are kept for good, so another layout needs another number.
LAYOUT = 1
CHECKSUM_BYTES = 4

Number = Annotated[int, Meta(ge=0)]


class Draft(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    #: Row by row, and then the spare if there is one. A place is an index of these.
    tiles: str
    pawn: Number
    #: A place in the classic game, and a treasure in the travel game.
    goal: Number
    #: In the classic game, which of the `GATES` the first shift may not use.
    blocked: Annotated[int, Meta(ge=0, lt=len(GATES))] | None = None
    #: In the travel game, a run must reach the edge.
    edge_only: bool = False
    title: str = ""

    @property
    def size(self) -> int:
        return isqrt(len(self.tiles))

    @property
    def spare(self) -> str:
        return self.tiles[self.size**2 :]

    def position(self) -> Json:
        size = self.size
        board = [self.tiles[row * size :][:size] for row in range(size)]
        position: Json = {"board": board, "pawns": [[*divmod(self.pawn, size)]] * 2}
        if not self.spare:
            return position | {"treasure": self.goal}
        goal = "spare" if self.goal == SPARE else [*divmod(self.goal, size)]
        blocked = {} if self.blocked is None else {"blocked": [*GATES[self.blocked]]}
        return position | {"spare": self.spare, "goal": goal} | blocked

    def options(self) -> Json:
        return {"push": "edge"} if self.edge_only else {}


class Shape(msgspec.Struct, frozen=True):
    """How many tiles a game's drafts have, and how many goals there are to choose from."""

    tiles: int
    goals: int

    def checked(self, given: Any) -> Draft:
        draft = msgspec.convert(given, Draft)
        if len(draft.tiles) != self.tiles or not set(draft.tiles) <= TILES.keys():
            raise ValueError(f"`tiles` must be {self.tiles} of {''.join(TILES)}.")
        if draft.pawn >= draft.size**2 or draft.goal >= self.goals:
            raise ValueError(f"`pawn` must be below {draft.size**2}, and `goal` below {self.goals}.")
        if draft.edge_only if draft.spare else draft.blocked is not None:
            raise ValueError("`blocked` is for the classic game, and `edge_only` for the travel game.")
        if len(draft.title) > TITLE_LENGTH:
            raise IllegalAction("puzzle_editor.long_title", limit=TITLE_LENGTH)
        return draft


def code_of(draft: Draft) -> str:
    """Only letters and digits, of which no chat app takes any for punctuation or for markup."""
    limit = draft.edge_only if draft.blocked is None else draft.blocked + 1
    digits = "".join(f"{TILES[glyph]:x}" for glyph in draft.tiles)
    tiles = bytes.fromhex(digits + "0" * (len(digits) % 2))
    data = bytes([LAYOUT, len(draft.tiles), draft.pawn, draft.goal, limit]) + tiles + draft.title.encode()
    return _letters(data + _checksum(data))


def draft_in(code: str, shape: Shape) -> Draft:
    data = _proved(code)
    if data[0] > LAYOUT:
        raise IllegalAction("puzzle_editor.newer_link")
    try:
        _, count, pawn, goal, limit = data[:5]
        title_at = 5 + (count + 1) // 2
        tiles = "".join(GLYPHS[int(digit, 16)] for digit in data[5:title_at].hex()[:count])
        draft: Json = {"tiles": tiles, "pawn": pawn, "goal": goal, "title": data[title_at:].decode()}
        if limit:
            draft |= {"blocked": limit - 1} if count > SPARE else {"edge_only": True}
        return shape.checked(draft)
    except (KeyError, ValueError):
        raise IllegalAction("puzzle_editor.damaged_link") from None


def _proved(code: str) -> bytes:
    """What a code holds. The full stop or the bracket of a sentence may cling to its end."""
    letters = re.split("[^a-z2-7]", code.lower(), maxsplit=1)[0]
    try:
        whole = b32decode(letters + "=" * (-len(letters) % 8), casefold=True)
    except ValueError:
        whole = b""
    data = whole[:-CHECKSUM_BYTES]
    # Comparing letters, and not bytes, also covers the unused bits of the last one.
    if not data or _letters(data + _checksum(data)) != letters:
        raise IllegalAction("puzzle_editor.damaged_link")
    return data


def _checksum(data: bytes) -> bytes:
    return crc32(data).to_bytes(CHECKSUM_BYTES, "little")


def _letters(data: bytes) -> str:
    return b32encode(data).decode().rstrip("=").lower()
