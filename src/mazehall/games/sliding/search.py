"""Looking ahead in a maze: for bots, hints and replays."""

from __future__ import annotations

from mazehall.engine import Json
from mazehall.games.sliding.maze import Maze


def collecting_turn(maze: Maze, seat: int, prizes: int) -> list[Json] | None:
    """A slide and a move that collect one of the prizes, if there are any."""
    for slide in maze.slides():
        slid = maze.after(slide)
        for cell in slid.reach(slid.pawns[seat]):
            if slid.prizes_at(cell) & prizes:
                return [slide.action(), slid.move(cell)]
    return None


def prospects(maze: Maze, seat: int) -> int:
    """Every prize that this seat could collect, if it were its turn."""
    prizes = 0
    for slide in maze.slides():
        slid = maze.after(slide)
        for cell in slid.reach(slid.pawns[seat]):
            prizes |= slid.prizes_at(cell)
    return prizes


def launchpads(maze: Maze, prizes: int) -> dict[int, int]:
    """The cells from which one turn collects a prize, each with the number of slides that do it."""
    ways: dict[int, int] = {}
    for slide in maze.slides():
        slid = maze.after(slide)
        for goal in slid.cells_of(prizes):
            if slid.prizes_at(goal) & prizes:
                for cell in slid.reaching(goal):
                    ways[slide.origin[cell]] = ways.get(slide.origin[cell], 0) + 1
    return ways
