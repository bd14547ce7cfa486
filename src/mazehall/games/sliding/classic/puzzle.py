"""The solver, as the library offers it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from mazehall.engine import Json
from mazehall.engine.given import brief, whole
from mazehall.engine.setup import make_setup
from mazehall.games.sliding.classic.rules import ClassicRules
from mazehall.games.sliding.solver import Solver, TooHard

#: Slides that one call may try.
EFFORT = 2_000_000


def solve(position: Mapping[str, Any], max_turns: int) -> list[Json] | None:
    turns = whole(max_turns)
    if turns is None or turns < 1:
        raise ValueError(f"`max_turns` must be a whole number from 1 up, not {brief(max_turns)}.")
    if not isinstance(position, Mapping):
        raise ValueError("The position must be an object of plain JSON values.")
    rules, pawns = ClassicRules(), position.get("pawns")
    players = len(pawns) if isinstance(pawns, list | tuple) and len(pawns) in rules.players else None
    race = rules.start(make_setup(rules, players, seed=0, position=position))
    if race.par is None:
        raise ValueError("Bad position: it needs a `goal`.")
    try:
        return Solver(race.maze, race.wanted(0), EFFORT).shortest(turns)
    except TooHard:
        raise ValueError(f"No answer after {EFFORT:,} slides: ask for a lower `max_turns`.") from None
