"""What the views of the three games have in common."""

from __future__ import annotations

from functools import cache
from typing import Literal

from msgspec import Struct

from mazehall.games.sliding.board import Place, Side
from mazehall.games.sliding.maze import Maze, homes_of


class Route(Struct, frozen=True):
    """A move with the cells that it passes, so that a page can walk the pawn at once."""

    type: Literal["move", "jump"]
    path: tuple[Place, ...]


class Outlook(Struct, frozen=True):
    """The preview of a slide."""

    routes: tuple[Route, ...]


class LineEnd(Struct, frozen=True):
    """Where a row or a column meets the frame."""

    side: Side
    line: int


class MazeView(Struct, frozen=True):
    board: tuple[str, ...]
    #: Row by row, and then the spare. Each tile keeps its number wherever it slides.
    tile_ids: tuple[int, ...]
    pawns: tuple[Place, ...]
    homes: tuple[Place, ...]
    turn: int
    turns: int
    seat: int | None
    wanted: tuple[Place, ...]
    routes: tuple[Route, ...]


class Puzzle(Struct, frozen=True):
    #: The fewest turns, or 0 if that is not known.
    par: int


class RaceView(MazeView, frozen=True):
    phase: Literal["slide", "move"] | None
    left: tuple[int, ...]
    found: tuple[tuple[int, ...], ...]
    finished: tuple[int, ...]
    cards: tuple[int, ...]
    #: Only in the replay of a finished game.
    hands: tuple[tuple[int, ...], ...] | None
    puzzle: Puzzle | None


def routes(maze: Maze, seat: int) -> tuple[Route, ...]:
    path = maze.grid.path
    return tuple([Route("move", path(way)) for way in maze.ways(maze.pawns[seat]).values()])


@cache
def home_places(kind: type[Maze], players: int) -> tuple[Place, ...]:
    return kind.grid.path(kind.homes[home] for home in homes_of(players))
