"""The sand glass, and all that a flip sets off."""

from __future__ import annotations

from msgspec.structs import replace

from mazehall.engine import Event
from mazehall.games.magic_maze import talk
from mazehall.games.magic_maze.deal import ACTIONS
from mazehall.games.magic_maze.events import CardsPassed, CardsShuffled, Flipped, Refilled
from mazehall.games.magic_maze.exploring import shift_tiles
from mazehall.games.magic_maze.grid import DWARF, Hero
from mazehall.games.magic_maze.state import CAMERAS_THAT_BAR, Flip, Heist
from mazehall.games.magic_maze.tiles import Square


def unspent(state: Heist, kind: str) -> list[Square]:
    return [square for square in state.mall.all(kind) if square.tile not in state.spent]


def timers_barred(state: Heist) -> bool:
    return len(unspent(state, "camera")) >= CAMERAS_THAT_BAR


def working_timers(state: Heist) -> list[Square]:
    if timers_barred(state) or _locked_down(state):
        return []
    return [timer for timer in unspent(state, "timer") if _within_reach(state, timer)]


def timers_left(state: Heist) -> int:
    """How many timers may yet flip the glass, on the table or in the deck."""
    to_come = [timer for tile in state.deck if tile.number not in state.spent for timer in tile.all("timer")]
    timers = [] if _locked_down(state) else unspent(state, "timer") + to_come
    return sum(_within_reach(state, timer) for timer in timers)


def items_wired(state: Heist) -> bool:
    return "wired_items" in state.rules and not state.stolen and bool(unspent(state, "camera"))


def _locked_down(state: Heist) -> bool:
    return state.stolen and "lockdown" in state.rules


def _within_reach(state: Heist, timer: Square) -> bool:
    return not timer.is_nook or state.cell_of(DWARF) is not None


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
    return talk.after_flip(state)


def _change_cards(state: Heist, events: list[Event]) -> Heist:
    if state.solo:
        random = state.rng.stream()
        events.append(CardsShuffled())
        state = replace(state, face_down=random.shuffled(ACTIONS), pile=(), turned_over=False)
        return replace(state, cards=((),), rng=random.rng())
    if "pass_cards" in state.rules:
        events.append(CardsPassed())
        return replace(state, cards=(state.cards[-1], *state.cards[:-1]))
    return state
