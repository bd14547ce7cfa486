"""What a finished race says about itself: figures for simulations, and remarks for its replay."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

import msgspec

from mazehall.descriptor import Mark
from mazehall.engine import Json
from mazehall.engine.record_format import plain
from mazehall.games.sliding.board import GLYPHS, Place
from mazehall.games.sliding.maze import Maze, Move, Push
from mazehall.games.sliding.race import Race
from mazehall.games.sliding.search import collecting_turn
from mazehall.games.sliding.shifting import SPARE, Shift, ShiftingMaze


class MissedTurn(msgspec.Struct, frozen=True):
    """The values of a remark: a move, perhaps after a slide, with the cells that it passes."""

    seat: int
    actions: list[Shift | Push | Move]
    path: tuple[Place, ...]
    #: That turn as a puzzle.
    position: Json | None


def _after(maze: Maze, action: Json) -> Maze:
    return maze.after(next(slide for slide in maze.slides() if slide.action() == action))


def missed_turn(maze: Maze, seat: int, actions: list[Json], position: Json | None = None) -> Json:
    *slides, move = actions
    if slides:
        maze = _after(maze, slides[0])
    played = msgspec.convert(actions, list[Shift | Push | Move])
    missed = MissedTurn(seat, played, maze.grid.path(maze.walk(seat, move["to"])), position)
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
        step = max((step for step in turn if not states[step].has_slid), default=None)
        if step is None:
            # The game was taken up after this turn's slide.
            continue
        before, after = states[step], states[turn[-1] + 1]
        seat = before.turn
        if (before.found, before.finished) == (after.found, after.finished) and (
            actions := collecting_turn(before.maze, seat, before.wanted(seat))
        ):
            key = "missed_treasure" if before.hands[seat] else "missed_home"
            position = _as_puzzle(before, actions) if before.hands[seat] and before.par is None else None
            marks.append(Mark(step, key, missed_turn(before.maze, seat, actions, position)))
    return marks


def _as_puzzle(race: Race, actions: list[Json]) -> Json:
    """The position in which the seat to play, alone on the board, seeks what these actions collect."""
    maze, grid = race.maze, race.maze.grid
    slid = _after(maze, actions[0])
    cell = grid.cell_at(actions[1]["to"])
    position: Json = {
        "board": grid.rows(maze.tiles),
        "pawns": [grid.place(maze.pawns[race.turn])] * 2,
        "par": 1,
    }
    if not isinstance(maze, ShiftingMaze):
        return position | {"treasure": (slid.prizes_at(cell) & race.wanted(race.turn)).bit_length() - 1}
    start = maze.ids.index(slid.ids[cell])
    goal = "spare" if start == SPARE else grid.place(start)
    return position | {"spare": GLYPHS[maze.tiles[SPARE]], "goal": goal, "blocked": maze.blocked}
