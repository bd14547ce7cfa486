"""The fewest turns to a prize, for a pawn that has the board to itself."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

from msgspec.structs import replace

from mazehall.engine import Json
from mazehall.games.sliding.board import CROSS
from mazehall.games.sliding.maze import Maze, Slide
from mazehall.games.sliding.shifting import GATES, Insertion, ShiftingMaze, insertion

#: Slides that a search may try while someone waits at a table.
TABLE_EFFORT = 50_000
TABLE_TURNS = 4

#: A slide for each turn.
Line = tuple[Slide, ...]


class TooHard(Exception):
    """The search has used up its effort."""


class Solver:
    """Follows all the cells where the pawn could stand at once, so that only the slides branch.

    It first tries a line roughly, with a crossing for the spare: if that fails, so does every real tile.
    """

    def __init__(self, maze: Maze, prizes: int, effort: int) -> None:
        self._maze, self._pawn = replace(maze, pawns=()), maze.pawns[0]
        self._prizes, self._effort = prizes, effort

    def shortest(self, most_turns: int) -> list[Json] | None:
        """The actions of a solution. Every shorter line has been tried, which proves it."""
        for turns in range(1, most_turns + 1):
            if line := next(self.lines(turns), None):
                return self._actions(line)
        return None

    def lines(self, turns: int) -> Iterator[Line]:
        """The lines that collect in their last turn. Those that differ only in how the spare lies are one."""
        for rough in self._rough_lines(self._maze, {self._pawn}, turns):
            if line := self._made_exact(self._maze, {self._pawn}, rough):
                yield line

    def _rough_lines(self, maze: Maze, stands: Collection[int], turns: int) -> Iterator[Line]:
        for slide in rough_slides(maze):
            if turns == 1:
                if self._collects(maze, stands, (slide,)):
                    yield (slide,)
            else:
                for rest in self._rough_lines(*self._turn(maze, stands, slide), turns - 1):
                    yield (slide, *rest)

    def _made_exact(self, maze: Maze, stands: Collection[int], rough: Line) -> Line | None:
        first, rest = rough[0], rough[1:]
        if not isinstance(first, Insertion):
            return rough
        for slide in maze.slides():
            if slide.gate == first.gate and self._collects(maze, stands, (slide, *rest)):
                if not rest:
                    return (slide,)
                if exact := self._made_exact(*self._turn(maze, stands, slide), rest):
                    return (slide, *exact)
        return None

    def _collects(self, maze: Maze, stands: Collection[int], line: Line) -> bool:
        for slide in line[:-1]:
            maze, stands = self._turn(maze, stands, slide)
        last = line[-1]
        slid = self._slid(maze, last)
        for goal in slid.cells_of(self._prizes):
            if slid.prizes_at(goal) & self._prizes:
                for cell in slid.reaching(goal):
                    if last.origin[cell] in stands and last.origin[cell] != last.lift:
                        return True
        return False

    def _turn(self, maze: Maze, stands: Collection[int], slide: Slide) -> tuple[Maze, set[int]]:
        slid = self._slid(maze, slide)
        onward: set[int] = set()
        for stand in stands:
            if stand != slide.lift and slide.carry[stand] not in onward:
                onward.update(slid.reach(slide.carry[stand]))
        return slid, onward

    def _slid(self, maze: Maze, slide: Slide) -> Maze:
        self._effort -= 1
        if self._effort < 0:
            raise TooHard
        return maze.after(slide)

    def _actions(self, line: Line) -> list[Json]:
        maze = self._maze
        ways: dict[int, list[Json]] = {self._pawn: []}
        for slide in line:
            maze, before, ways = maze.after(slide), ways, {}
            for stand, actions in before.items():
                for cell in () if stand == slide.lift else maze.reach(slide.carry[stand]):
                    ways.setdefault(cell, [*actions, slide.action(), maze.move(cell)])
        return next(actions for cell, actions in ways.items() if maze.prizes_at(cell) & self._prizes)


_CROSSINGS = [insertion(*gate, CROSS) for gate in GATES]


def rough_slides(maze: Maze) -> Sequence[Slide]:
    if isinstance(maze, ShiftingMaze):
        return [slide for slide in _CROSSINGS if slide.gate != maze.blocked]
    return maze.slides()


def quick_solution(maze: Maze, prizes: int) -> list[Json] | None:
    """A shortest solution, if one is found in the time that a player will wait."""
    try:
        return Solver(maze, prizes, TABLE_EFFORT).shortest(TABLE_TURNS)
    except TooHard:
        return None
