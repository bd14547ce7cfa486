"""Where the sand went: remarks on a finished heist, and its figures."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import asdict

from mazehall.descriptor import Mark
from mazehall.games.magic_maze.acting import STALL_MS
from mazehall.games.magic_maze.bots.teammate import awaited_action
from mazehall.games.magic_maze.grid import Hero, Power
from mazehall.games.magic_maze.state import Heist
from mazehall.games.magic_maze.view import view

MAX_STALLS = 12


class Wait(Struct, frozen=True):
    """The values of a remark on a long wait: what would have helped, and who could have done it."""

    seconds: int
    hero: Hero
    action: Power
    seats: list[int]


def remarks(states: Sequence[Heist]) -> list[Mark]:
    marks = [mark for step, pair in enumerate(pairwise(states), 1) for mark in _milestones(step, *pair)]
    return sorted([*marks, *_stalls(states)], key=lambda mark: mark.step)


def figures(state: Heist) -> dict[str, float]:
    escaped = {
        "seconds_to_spare": state.sand_ms / 1000,
        # Not every flip is needed: a win counts only if it took longer than one glass.
        "wins_that_needed_a_flip": state.clock_ms >= state.glass_ms,
    }
    return {
        "seconds": state.clock_ms / 1000,
        "tiles_laid": len(state.mall.laid),
        "flips": len(state.flips),
        "thefts": state.stolen,
        **({} if state.inside() else escaped),
    }


def _milestones(step: int, before: Heist, after: Heist) -> Iterator[Mark]:
    for flip in after.flips[len(before.flips) :]:
        gain = flip.after_ms - flip.before_ms
        key = "magic.remark.good_flip" if gain >= 0 else "magic.remark.bad_flip"
        yield Mark(step, key, {"seconds": _seconds(abs(gain))})
    if before.found_at_ms is None and after.found_at_ms is not None:
        yield Mark(step, "magic.remark.found", {"seconds": _seconds(after.clock_ms)})
    if after.stolen and not before.stolen:
        yield Mark(step, "magic.remark.stolen", {"seconds": _seconds(after.sand_ms)})


def _stalls(states: Sequence[Heist]) -> Iterator[Mark]:
    """The longest gaps between actions, each marked on the position that the team was staring at."""
    gaps = []
    since = 0
    for step, (before, after) in enumerate(pairwise(states), 1):
        if after.actions != before.actions or step == len(states) - 1:
            gaps.append((after.clock_ms - before.acted_at_ms, since))
            since = step
    for gap, step in sorted(gaps, reverse=True)[:MAX_STALLS]:
        if gap < STALL_MS:
            return
        state = states[step]
        if state.talking and not state.solo:
            yield Mark(step, "magic.remark.talk", {"seconds": _seconds(gap)})
        elif awaited := awaited_action(view(state, None)):
            hero, action = awaited
            seats = [seat for seat, card in enumerate(state.cards) if action in card or state.solo]
            yield Mark(step, "magic.remark.waited", asdict(Wait(_seconds(gap), hero, action, seats)))
        else:
            yield Mark(step, "magic.remark.stalled", {"seconds": _seconds(gap)})


def _seconds(ms: int) -> int:
    return round(ms / 1000)
