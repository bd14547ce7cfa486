"""What a table needs to know of a game's puzzles."""

from __future__ import annotations

from functools import partial

from mazehall.descriptor import Puzzles
from mazehall.games.sliding.puzzles import stock
from mazehall.games.sliding.race import Race
from mazehall.games.sliding.solver import quick_solution


def puzzles_of(game: str) -> Puzzles:
    return Puzzles(partial(stock.rung, game), _is_puzzle, _fewest_turns)


def _is_puzzle(race: Race) -> bool:
    return race.par is not None


def _fewest_turns(race: Race) -> int | None:
    solution = quick_solution(race.maze, race.wanted(0))
    return len(solution) // 2 if solution else None
