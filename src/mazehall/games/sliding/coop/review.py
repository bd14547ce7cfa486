"""What a finished game says about itself: figures for simulations, and remarks for its replay."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from mazehall.descriptor import Mark
from mazehall.engine import Json
from mazehall.games.sliding.coop import portals
from mazehall.games.sliding.coop.state import Coop
from mazehall.games.sliding.review import missed_turn


def figures(state: Coop) -> dict[str, float]:
    return {
        "cards collected": len(state.collected),
        "cards stolen": len(state.stolen),
        "events": state.tally.played,
        "events that sent a goblin home": state.tally.frightened,
        "events that did nothing": state.tally.idle,
        "cards stolen by a trouble": state.tally.thefts,
    }


def remarks(states: Sequence[Coop]) -> list[Mark]:
    marks = []
    for _, steps in groupby(range(len(states)), key=lambda step: states[step].turns):
        turn = list(steps)
        fresh = [s for s in turn if not (states[s].has_slid or states[s].has_moved or states[s].asking)]
        if not fresh or turn[-1] + 1 == len(states):
            continue
        before, after = states[fresh[-1]], states[turn[-1] + 1]
        if set(before.held).isdisjoint(after.collected) and (actions := _collecting_turn(before)):
            marks.append(Mark(fresh[-1], "missed_treasure", missed_turn(before.maze, before.turn, actions)))
    return marks


def _collecting_turn(game: Coop) -> list[Json] | None:
    for slide in (None, *game.maze.slides()):
        slid = portals.shift(game, slide) if slide else game
        for cell in slid.maze.reach(slid.maze.pawns[game.turn]):
            if cell in slid.portals:
                return [*([slide.action()] if slide else []), slid.maze.move(cell)]
    return None
