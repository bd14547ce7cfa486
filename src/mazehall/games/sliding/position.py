"""Starting from tiles and pawns that the caller has laid out."""

from __future__ import annotations

from typing import Annotated, Literal

import msgspec

from mazehall.engine import Json
from mazehall.games.sliding.board import TILES, Grid, Side, parse

Count = Annotated[int, msgspec.Meta(ge=0, le=100_000)]


class Progress(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """How far a race had come. The first three are by seat: its face-up cards, and as in a view."""

    cards: tuple[tuple[Count, ...], ...]
    left: tuple[Count, ...]
    found: tuple[tuple[Count, ...], ...]
    finished: tuple[Count, ...]
    turn: Count
    turns: Count
    has_slid: bool
    #: In the classic game, the treasure on each tile: row by row, and then the spare.
    treasures: list[Count | None] | None = None


class Position(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    board: list[str]
    spare: str | None = None
    pawns: list[tuple[int, int]] | None = None
    #: Makes a puzzle: seat 0 takes every turn, and wins by ending a move on the tile that starts here.
    goal: tuple[int, int] | Literal["spare"] | None = None
    #: The same in the travel game, where the treasures are on the walls.
    treasure: Annotated[int, msgspec.Meta(ge=0, le=15)] | None = None
    #: Where the first shift may not enter.
    blocked: tuple[Side, Literal[1, 3, 5]] | None = None
    par: Annotated[int, msgspec.Meta(ge=1, le=99)] | None = None
    progress: Progress | None = None

    @classmethod
    def read(cls, given: Json) -> Position:
        try:
            return msgspec.convert(given, cls)
        except msgspec.ValidationError as error:
            raise ValueError(f"Bad position: {str(error).replace('`$.', '`'):.200}.") from None

    def tiles(self, grid: Grid) -> tuple[int, ...]:
        if len(self.board) != grid.size or any(len(row) != grid.size for row in self.board):
            raise ValueError(f"Bad position: `board` must be {grid.size} rows of {grid.size} tiles.")
        for glyph in "".join(self.board):
            if glyph not in TILES:
                raise ValueError(f"Bad position: {glyph!r} in `board` is not one of {''.join(TILES)}.")
        return parse(self.board)

    def spare_tile(self) -> int:
        if self.spare not in TILES:
            raise ValueError(f"Bad position: `spare` must be one of {''.join(TILES)}.")
        return TILES[self.spare]

    def pawn_cells(self, grid: Grid, homes: tuple[int, ...]) -> tuple[int, ...]:
        if self.pawns is None:
            return homes
        cells = tuple(cell for place in self.pawns if (cell := grid.cell(place)) is not None)
        if not len(cells) == len(self.pawns) == len(homes):
            raise ValueError(f"Bad position: `pawns` must be {len(homes)} cells on the board, one a seat.")
        return cells
