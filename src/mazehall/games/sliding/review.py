"""What a finished race says about itself: figures for simulations, and remarks for its replay."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

import msgspec

from mazehall.descriptor import Mark
from mazehall.engine import Json
from mazehall.engine.record_format import plain
from mazehall.games.sliding.board import Place
from mazehall.games.sliding.maze import Maze, Move, Push
from mazehall.games.sliding.race import Race
from mazehall.games.sliding.search import collecting_turn
from mazehall.games.sliding.shifting import Shift


class MissedTurn(msgspec.Struct, frozen=True):
    """The values of a remark: a move, perhaps after a slide, with the cells that it passes."""

    seat: int
    actions: list[Shift | Push | Move]
    path: tuple[Place, ...]


def missed_turn(maze: Maze, seat: int, actions: list[Json]) -> Json:
    *slides, move = actions
    if slides:
        maze = maze.after(next(slide for slide in maze.slides() if slide.action() == slides[0]))
    played = msgspec.convert(actions, list[Shift | Push | Move])
    missed = MissedTurn(seat, played, maze.grid.path(maze.walk(seat, move["to"])))
    values: Json = plain(missed)
    return values


def figures(state: Race) -> dict[str, float]:
    found = sum(map(len, state.found))
    return {"treasures found": found, "treasures a turn": found / max(1, state.turns)}


def remarks(states: Sequence[Race]) -> list[Mark]:
    marks = []
    for _, steps in groupby(range(len(states)), key=lambda step: states[step].turns):
        turn = list(steps)
        if turn[-1] + 1 == len(states):
            break
        step = max(step for step in turn if not states[step].has_slid)
        before, after = states[step], states[turn[-1] + 1]
        seat = before.turn
        if (before.found, before.finished) == (after.found, after.finished) and (
            actions := collecting_turn(before.maze, seat, before.wanted(seat))
        ):
            key = "missed_treasure" if before.hands[seat] else "missed_home"
            marks.append(Mark(step, key, missed_turn(before.maze, seat, actions)))
    return marks
