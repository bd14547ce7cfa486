"""The daily puzzle: a treasure that takes exactly three turns to reach."""

from __future__ import annotations

from datetime import date

from mazehall.engine import Json, Rng
from mazehall.games.sliding.board import GLYPHS
from mazehall.games.sliding.search import shortest_solution
from mazehall.games.sliding.shifting import CORNERS, GRID, SPARE, ShiftingMaze, deal_tiles

PAR = 3


def daily_position(day: date) -> Json:
    random = Rng.seeded(day.toordinal(), "daily puzzle").stream()
    places = tuple(range(SPARE + 1))
    # Near enough that the three turns can be found by thought.
    goals = [cell for cell in GRID.cells if cell not in CORNERS and 4 <= GRID.distance(0, cell) <= 7]
    while True:
        tiles, goal = deal_tiles(random), random.pick(goals)
        maze = ShiftingMaze(tiles, places, (0,), tuple(int(place == goal) for place in places))
        solution = shortest_solution(maze, seat=0, prizes=1, most_turns=PAR)
        if solution and len(solution) == 2 * PAR:
            board, spare = [*GRID.rows(tiles)], GLYPHS[tiles[SPARE]]
            return {"board": board, "spare": spare, "goal": GRID.place(goal), "par": PAR}
