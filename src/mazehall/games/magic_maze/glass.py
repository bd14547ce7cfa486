"""The sand glass, and all that a flip sets off."""

from __future__ import annotations

from msgspec.structs import replace

from mazehall.engine import Event
from mazehall.games.magic_maze import talk
from mazehall.games.magic_maze.deal import ACTIONS
from mazehall.games.magic_maze.events import CardsPassed, CardsShuffled, Flipped, Refilled
from mazehall.games.magic_maze.exploring import shift_tiles
from mazehall.games.magic_maze.grid import Hero
from mazehall.games.magic_maze.state import Flip, Heist
from mazehall.games.magic_maze.tiles import Square

CAMERAS_THAT_BAR = 2


def unspent(state: Heist, kind: str) -> list[Square]:
    return [square for square in state.mall.all(kind) if square.tile not in state.spent]


def timers_barred(state: Heist) -> bool:
    return len(unspent(state, "camera")) >= CAMERAS_THAT_BAR


def working_timers(state: Heist) -> list[Square]:
    return [] if timers_barred(state) else unspent(state, "timer")


def run(state: Heist, ms: int, events: list[Event]) -> Heist:
    return _refill(replace(state, sand_ms=state.sand_ms - ms, clock_ms=state.clock_ms + ms), events)


def _refill(state: Heist, events: list[Event]) -> Heist:
    if state.sand_ms or not state.refills:
        return state
    events.append(Refilled())
    return replace(state, sand_ms=state.glass_ms, refills=state.refills - 1)


def flip(state: Heist, hero: Hero, timers: list[Square], events: list[Event]) -> Heist:
    """The sand that has run becomes the sand that is left, even when that is less."""
    for timer in timers:
        before, after = state.sand_ms, state.glass_ms - state.sand_ms
        events.append(Flipped(hero=hero, at=timer.at, before_ms=before, after_ms=after))
        flips = (*state.flips, Flip(state.clock_ms, before, after))
        state = replace(state, sand_ms=after, spent=(*state.spent, timer.tile), flips=flips)
        state = _refill(state, events)
        if not state.sand_ms:
            return state
        state = _change_cards(state, events)
        if "shifting" in state.rules:
            state = shift_tiles(state, events)
    return talk.begin(state, talk.BOTS_WAIT_AFTER_FLIP_MS)


def _change_cards(state: Heist, events: list[Event]) -> Heist:
    if state.solo:
        random = state.rng.stream()
        events.append(CardsShuffled())
        return replace(state, face_down=random.shuffled(ACTIONS), pile=(), cards=((),), rng=random.rng())
    if "pass_cards" in state.rules:
        events.append(CardsPassed())
        return replace(state, cards=(state.cards[-1], *state.cards[:-1]))
    return state
