"""The 7×7 board with a spare tile, for the classic and the co-op game."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import Self

from mazehall.engine import Action, IllegalAction, Json, Stream
from mazehall.games.sliding.board import GLYPHS, TILES, Grid, Side, parse, turnings
from mazehall.games.sliding.maze import Maze, Slide, home_prize

GRID = Grid(7)
#: The spare is kept as a fiftieth place.
SPARE = 49
CORNERS = (0, 6, 48, 42)
LINES = (1, 3, 5)
FACING: dict[Side, Side] = {"north": "south", "east": "west", "south": "north", "west": "east"}
GATES = [(side, line) for side in FACING for line in LINES]
FIXED = dict(
    zip(
        [cell for cell, (row, column) in enumerate(GRID.places) if row % 2 == column % 2 == 0],
        parse(["┌┬┬┐", "├├┬┤", "├┴┤┤", "└┴┴┘"]),
        strict=True,
    )
)
LOOSE = [place for place in range(SPARE + 1) if place not in FIXED]
LOOSE_TILES = parse("│" * 12 + "┌" * 16 + "┬" * 6)
Gate = tuple[Side, int]


class Shift(Action, frozen=True, tag="shift"):
    side: Side
    line: int
    tile: str


class Insertion(Slide):
    """The spare, laid as `tile`, enters a line. What falls off the far end rides the tile that enters."""

    def __init__(self, side: Side, line: int, tile: int) -> None:
        cells = GRID.line(side, line)
        super().__init__([SPARE, *cells], SPARE + 1, riders_ring=cells)
        self.tile = tile
        self.gate: Gate = (side, line)
        self.way_out: Gate = (FACING[side], line)
        self.action = {"type": "shift", "side": side, "line": line, "tile": GLYPHS[tile]}.copy  # type: ignore[method-assign]


insertion = cache(Insertion)


@cache
def _insertions(spare: int, blocked: Gate | None) -> list[Insertion]:
    return [insertion(*gate, tile) for gate in GATES if gate != blocked for tile in turnings(spare)]


@cache
def _shifts(spare: int, blocked: Gate | None) -> list[Json]:
    return [slide.action() for slide in _insertions(spare, blocked)]


class ShiftingMaze(Maze, frozen=True):
    grid = GRID
    homes = CORNERS

    #: By tile number: the treasure printed on it, or the home that it is.
    prizes: tuple[int, ...] = (0,) * (SPARE + 1)
    #: Where the last tile was pushed out, and so where the next may not enter.
    blocked: Gate | None = None
    may_undo: bool = False

    def slides(self) -> Sequence[Insertion]:
        return _insertions(self.tiles[SPARE], self.blocked)

    def slide_actions(self) -> list[Json]:
        return [*map(dict.copy, _shifts(self.tiles[SPARE], self.blocked))]

    def checked_slide(self, action: Shift) -> Insertion:
        if action.line not in LINES:
            raise IllegalAction("sliding.refusal.fixed_line")
        if TILES.get(action.tile) not in turnings(self.tiles[SPARE]):
            raise IllegalAction("sliding.refusal.not_the_spare", spare=GLYPHS[self.tiles[SPARE]])
        if (action.side, action.line) == self.blocked:
            raise IllegalAction("sliding.refusal.undoes_shift")
        return insertion(action.side, action.line, TILES[action.tile])

    def after(self, slide: Insertion) -> Self:
        carry = slide.carry
        return type(self)(
            slide.rearrange((*self.tiles[:SPARE], slide.tile)),
            slide.rearrange(self.ids),
            tuple([carry[cell] for cell in self.pawns]),
            self.prizes,
            None if self.may_undo else slide.way_out,
            self.may_undo,
        )

    def prizes_at(self, cell: int) -> int:
        return self.prizes[self.ids[cell]]

    def cells_of(self, prizes: int) -> list[int]:
        if prizes.bit_count() == 1:
            place = self.ids.index(self.prizes.index(prizes))
            return [] if place == SPARE else [place]
        printed = self.prizes
        return [cell for cell, tile in enumerate(self.ids[:SPARE]) if printed[tile] & prizes]


def deal_tiles(random: Stream) -> tuple[int, ...]:
    loose = [random.pick(turnings(tile)) for tile in random.shuffled(LOOSE_TILES)]
    laid = FIXED | dict(zip(LOOSE, loose, strict=True))
    return tuple(laid[place] for place in range(SPARE + 1))


def printed_prizes(treasures: Sequence[int | None]) -> tuple[int, ...]:
    """From the treasure on each tile, numbered by where it was first laid."""
    homes = {cell: home_prize(home) for home, cell in enumerate(CORNERS)}
    return tuple(homes.get(tile, 0 if held is None else 1 << held) for tile, held in enumerate(treasures))
