"""Deals, proves and grades the ladder and the daily puzzles, and writes them into the package.

It is seeded, and takes about ten minutes. Players' progress goes by the number of a rung, so a released
ladder must keep its order.
"""

from __future__ import annotations

import json
from collections.abc import Iterator
from itertools import islice
from math import log2
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from mazehall.engine import Rng, Stream
from mazehall.games.sliding.board import GLYPHS, turnings
from mazehall.games.sliding.maze import Maze
from mazehall.games.sliding.puzzles import stock
from mazehall.games.sliding.shifting import CORNERS, GRID, LOOSE, SPARE, ShiftingMaze, deal_tiles
from mazehall.games.sliding.solver import TABLE_EFFORT, Solver, TooHard, rough_slides
from mazehall.games.sliding.travel import rules as travel
from mazehall.games.sliding.travel.maze import TravelMaze

CLASSIC, TRAVEL = "labyrinth", "labyrinth-travel"
#: How many rungs each game has with so many turns.
RUNGS = {
    (CLASSIC, 1): 20,
    (TRAVEL, 1): 25,
    (CLASSIC, 2): 45,
    (TRAVEL, 2): 35,
    (CLASSIC, 3): 60,
    (CLASSIC, 4): 35,
}
#: For dailies of so many turns, how many days of the week they take, from Monday on.
DAYS = {2: 3, 3: 3, 4: 1}
WEEKS = 52
#: A misleading greedy turn counts like having a quarter of the solutions.
MISLEADING_BITS = 2
NO_LIMIT = 10**9
#: A deal with at most so many shorter lines is worth hardening.
PROMISING = 16
HARDENING_STEPS = 60


class Graded(NamedTuple):
    turns: int
    bits: float
    puzzle: stock.Puzzle


def deal(game: str, turns: int, random: Stream) -> tuple[Maze, int, int]:
    """A maze, its prize, and the goal as the stock names it."""
    if game == TRAVEL:
        treasure, pawn = random.below(travel.DECK), random.pick(TravelMaze.homes)
        tiles = travel.deal_tiles(random)
        return TravelMaze(tiles, tuple(TravelMaze.grid.cells), (pawn,)), 1 << treasure, treasure
    pawn, places = random.pick(CORNERS), tuple(range(SPARE + 1))
    far = [cell for cell in GRID.cells if cell not in CORNERS and GRID.distance(pawn, cell) > 2 * turns]
    goal = random.pick(far)
    return ShiftingMaze(deal_tiles(random), places, (pawn,), tuple(int(p == goal) for p in places)), 1, goal


def hardened(maze: Maze, prize: int, turns: int, random: Stream) -> Maze:
    """Hardly any deal takes four turns, so tiles are turned until no shorter line is left."""

    def shorter_lines(tried: Maze, enough: int) -> int:
        return len([*islice(Solver(tried, prize, NO_LIMIT).lines(turns - 1), enough)])

    ends = [maze.pawns[0], *maze.cells_of(prize)]
    near = [cell for cell in LOOSE[:-1] if min(GRID.distance(cell, end) for end in ends) <= 3]
    left = shorter_lines(maze, PROMISING + 1)
    for _ in range(HARDENING_STEPS if left <= PROMISING else 0):
        if not left:
            break
        tiles = list(maze.tiles)
        for place in random.shuffled(near)[:2]:
            tiles[place] = random.pick(turnings(tiles[place]))
        tried = replace(maze, tiles=tuple(tiles))
        if (lines := shorter_lines(tried, left + 1)) <= left:
            maze, left = tried, lines
    return maze


def greedy_misleads(maze: Maze, prize: int, turns: int) -> bool:
    """Whether the turn that ends nearest to the treasure spoils the shortest solution."""

    def distance(after: Maze) -> int:
        return min((maze.grid.distance(after.pawns[0], goal) for goal in after.cells_of(prize)), default=99)

    slid = map(maze.after, maze.slides())
    greedy = min((one.with_pawn(0, cell) for one in slid for cell in one.reach(one.pawns[0])), key=distance)
    return turns > 1 and Solver(greedy, prize, NO_LIMIT).shortest(turns - 1) is None


def puzzles(game: str, turns: int, use: str) -> Iterator[Graded]:
    random = Rng.seeded(turns, f"{use} {game}").stream()
    while True:
        maze, prize, goal = deal(game, turns, random)
        if turns == 4:
            maze = hardened(maze, prize, turns, random)
        if any(maze.prizes_at(cell) & prize for cell in maze.reach(maze.pawns[0])):
            continue
        try:
            # With a table's effort, so that a hint is sure to find it too.
            solution = Solver(maze, prize, TABLE_EFFORT).shortest(turns)
        except TooHard:
            continue
        if solution and len(solution) == 2 * turns:
            lines = sum(1 for _ in Solver(maze, prize, NO_LIMIT).lines(turns))
            misleads = greedy_misleads(maze, prize, turns)
            bits = log2(len(rough_slides(maze)) ** turns / lines) + MISLEADING_BITS * misleads
            tiles = "".join(GLYPHS[tile] for tile in maze.tiles)
            yield Graded(
                turns, round(bits, 6), stock.Puzzle(game, turns, lines, misleads, tiles, maze.pawns[0], goal)
            )


def ladder() -> list[stock.Puzzle]:
    """By turns. Within those each game goes from its easiest to its hardest, and the two are interleaved."""
    placed = []
    for (game, turns), count in RUNGS.items():
        graded = sorted(islice(puzzles(game, turns, "ladder"), count))
        placed += [(turns, rank / count, one.puzzle) for rank, one in enumerate(graded)]
    return [puzzle for *_, puzzle in sorted(placed)]


def dailies() -> list[stock.Puzzle]:
    """Week after week. Each weekday draws on its own band of grades."""
    random, weekdays = Rng.seeded(0, "weeks").stream(), []
    for turns, days in DAYS.items():
        graded = sorted(islice(puzzles(CLASSIC, turns, "daily"), days * WEEKS))
        weekdays += [random.shuffled(graded[day * WEEKS :][:WEEKS]) for day in range(days)]
    return [one.puzzle for week in zip(*weekdays, strict=True) for one in week]


def write(name: str, rows: list[stock.Puzzle]) -> None:
    lines = ",\n".join(json.dumps(row, ensure_ascii=False, separators=(",", ":")) for row in rows)
    Path(stock.__file__).with_name(f"{name}.json").write_text(f"[\n{lines}\n]\n", encoding="utf-8")


if __name__ == "__main__":
    write("ladder", ladder())
    write("dailies", dailies())
