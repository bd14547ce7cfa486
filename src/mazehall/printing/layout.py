"""Where each piece lies on which sheet. Pieces of one component touch, so that one cut serves two."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from mazehall.drawing.paper import TALLEST, WIDEST, Component, Piece, Size

BLEED = 2
#: Between pieces of different sizes or backs: room for the bleed of both.
GAP = 2 * BLEED + 1


class Placed(Struct, frozen=True):
    component: str
    piece: Piece
    size: Size
    x: float
    y: float

    def behind(self, paper: Size) -> Placed:
        """The same place, seen from the other side of a sheet that is turned on its long edge."""
        return replace(self, x=paper[0] - self.x - self.size[0])


def lay_out(components: Sequence[Component], paper: Size) -> list[list[Placed]]:
    """Rows of pieces, in the order given, centred on each sheet."""
    sheets: list[list[Placed]] = [[]]
    x = y = row_height = 0.0
    for component in components:
        width, height = component.size
        if x and x + GAP + component.count * width <= WIDEST and y + height <= TALLEST:
            x += GAP
        elif x:
            x, y, row_height = 0, y + row_height + GAP, 0
        for piece in component.pieces:
            for _ in range(piece.count):
                if x + width > WIDEST:
                    x, y, row_height = 0, y + row_height, 0
                if y + height > TALLEST:
                    sheets.append([])
                    x = y = row_height = 0
                sheets[-1].append(Placed(component.name, piece, component.size, x, y))
                x, row_height = x + width, max(row_height, height)
    return [_centred(sheet, paper) for sheet in sheets]


def _centred(sheet: list[Placed], paper: Size) -> list[Placed]:
    left = (paper[0] - max(placed.x + placed.size[0] for placed in sheet)) / 2
    top = (paper[1] - TALLEST) / 2
    return [replace(placed, x=placed.x + left, y=placed.y + top) for placed in sheet]
