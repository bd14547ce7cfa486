"""Looking ahead in a maze: for bots, hints, replays and the daily puzzle."""

from __future__ import annotations

from mazehall.engine import Json
from mazehall.games.sliding.maze import Maze


def collecting_turn(maze: Maze, seat: int, prizes: int) -> list[Json] | None:
    """A slide and a move that collect one of the prizes, if there are any."""
    return shortest_solution(maze, seat, prizes, most_turns=1)


def shortest_solution(maze: Maze, seat: int, prizes: int, most_turns: int) -> list[Json] | None:
    """The actions of a solution with the fewest turns, for a pawn that has the board to itself.

    Every shorter line is tried first, which proves it. Past one turn, pawns must not restrict the slides.
    """
    for turns in range(1, most_turns + 1):
        if actions := _solve(maze, {maze.pawns[seat]: []}, prizes, turns):
            return actions
    return None


def _solve(maze: Maze, stands: dict[int, list[Json]], prizes: int, turns: int) -> list[Json] | None:
    """`stands` holds every cell where the pawn could be by now, with the actions that lead there."""
    for slide in maze.slides():
        slid = maze.after(slide)
        onward: dict[int, list[Json]] = {}
        for stand, actions in stands.items():
            if slide.carry[stand] in onward:
                continue
            for cell in slid.reach(slide.carry[stand]):
                if turns > 1:
                    onward[cell] = [*actions, slide.action(), slid.move(cell)]
                elif slid.prizes_at(cell) & prizes:
                    return [*actions, slide.action(), slid.move(cell)]
                else:
                    onward[cell] = actions
        if turns > 1 and (solution := _solve(slid, onward, prizes, turns - 1)):
            return solution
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
