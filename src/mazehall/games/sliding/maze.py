"""A board with its pawns, as the rules, the bots and the solver all see it."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from operator import itemgetter
from typing import Any, ClassVar, Self

from msgspec import Struct, field
from msgspec.structs import replace

from mazehall.engine import Action, IllegalAction, Json
from mazehall.games.sliding.board import Grid, Place, way_to


class Move(Action, frozen=True, tag="move"):
    to: Place


class Push(Action, frozen=True, tag="push"):
    """The travel game's slide."""

    lift: Place
    start: Place = field(name="from")


class Slide:
    """One way to slide tiles: each of `ring` moves on to the next place, and the last to the first."""

    #: The cell that must have no pawn on it, if there is one.
    lift: int | None = None

    def __init__(self, ring: Sequence[int], places: int, riders_ring: Sequence[int] | None = None) -> None:
        self.ring = tuple(ring)
        self.rearrange = itemgetter(*_moved(ring[::-1], places))
        #: Where what stands on each cell ends up, and where it came from.
        self.carry = _moved(riders_ring or ring, places)
        self.origin = _moved((riders_ring or ring)[::-1], places)

    def action(self) -> Json:
        raise NotImplementedError


def _moved(ring: Sequence[int], places: int) -> list[int]:
    onward = dict(zip(ring, [*ring[1:], ring[0]], strict=True))
    return [onward.get(place, place) for place in range(places)]


def home_prize(home: int) -> int:
    """Prizes are bits: one for each treasure, and above those one for each home."""
    return 1 << (24 + home)


def homes_of(players: int) -> tuple[int, ...]:
    """Which of the four homes, counted clockwise, each seat has. Two players sit opposite."""
    return (0, 2) if players == 2 else tuple(range(players))


class Maze(Struct, frozen=True):
    grid: ClassVar[Grid]
    #: The cell of each of the four homes.
    homes: ClassVar[tuple[int, ...]]

    tiles: tuple[int, ...]
    #: Each tile keeps its number wherever it slides.
    ids: tuple[int, ...]
    pawns: tuple[int, ...]

    def slides(self) -> Sequence[Any]:
        """Every slide that is allowed now."""
        raise NotImplementedError

    def slide_actions(self) -> list[Json]:
        return [slide.action() for slide in self.slides()]

    def checked_slide(self, action: Any) -> Slide:
        """The slide that an action names, or `IllegalAction`."""
        raise NotImplementedError

    def after(self, slide: Any) -> Self:
        raise NotImplementedError

    def prizes_at(self, cell: int) -> int:
        """What a move that ends here can collect."""
        raise NotImplementedError

    def cells_of(self, prizes: int) -> list[int]:
        """Where these prizes are collected, whether or not they can be now."""
        raise NotImplementedError

    def reach(self, start: int) -> Collection[int]:
        return self.grid.joined(self.tiles, start)

    def reaching(self, goal: int) -> Collection[int]:
        """The cells from which a pawn can walk to `goal`."""
        return self.reach(goal)

    def ways(self, start: int) -> dict[int, list[int]]:
        """For each cell within reach, the cells that a pawn walks through."""
        ways: dict[int, list[int]] = {start: []}
        for cell, before in self.grid.joined(self.tiles, start).items():
            ways[cell] = [*ways[before], cell]
        return ways

    def way(self, start: int, end: int) -> list[int] | None:
        if start == end:
            return [start]
        came_from = self.grid.joined(self.tiles, start)
        return way_to(came_from, end) if end in came_from else None

    def with_pawn(self, seat: int, cell: int) -> Self:
        return replace(self, pawns=(*self.pawns[:seat], cell, *self.pawns[seat + 1 :]))

    def checked_cell(self, place: Place) -> int:
        if (cell := self.grid.cell(place)) is None:
            raise IllegalAction("sliding.refusal.off_board")
        return cell

    def walk(self, seat: int, to: Place) -> list[int]:
        """The way of a seat's pawn to a cell, or `IllegalAction`."""
        if (way := self.way(self.pawns[seat], self.checked_cell(to))) is None:
            raise IllegalAction("sliding.refusal.no_path")
        return way

    def move(self, cell: int) -> Json:
        return {"type": "move", "to": self.grid.place(cell)}

    def moves(self, seat: int) -> list[Json]:
        places = self.grid.places
        return [{"type": "move", "to": [*places[cell]]} for cell in sorted(self.reach(self.pawns[seat]))]
