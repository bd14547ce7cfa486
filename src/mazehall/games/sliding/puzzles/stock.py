"""The puzzles that `scripts/puzzles.py` has proved, so that opening one costs no search."""

from __future__ import annotations

from datetime import date
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import msgspec

from mazehall.descriptor import Preset
from mazehall.engine import Json
from mazehall.games.sliding.puzzles.draft import Draft


class Puzzle(NamedTuple):
    game: str
    turns: int
    #: How many sequences of slides solve it, and whether the greedy first turn is on none of them.
    lines: int
    misleads: bool
    #: Row by row, and then the spare if there is one.
    tiles: str
    pawn: int
    #: A cell in the classic game, and a treasure in the travel game.
    goal: int

    def position(self) -> Json:
        return Draft(self.tiles, self.pawn, self.goal).position() | {"par": self.turns}


@cache
def stored(name: str) -> list[Puzzle]:
    return msgspec.json.decode((files(__package__) / f"{name}.json").read_bytes(), type=list[Puzzle])


def rung(game: str, number: int) -> Preset | None:
    """Rungs count from 1, through both games."""
    ladder = stored("ladder")
    if not 1 <= number <= len(ladder) or ladder[number - 1].game != game:
        return None
    return Preset(players=2, seed=number, position=ladder[number - 1].position())


def daily(day: date) -> Preset:
    # The stock is whole weeks from a Monday on, and so is the calendar from its day 1.
    dailies = stored("dailies")
    puzzle = dailies[(day.toordinal() - 1) % len(dailies)]
    return Preset(players=2, seed=day.toordinal(), position=puzzle.position())
