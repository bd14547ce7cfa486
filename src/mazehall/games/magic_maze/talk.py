"""When players may talk, and the two signals that they have when they may not."""

from __future__ import annotations

from typing import Literal

from msgspec.structs import replace

from mazehall.engine import IllegalAction, Step
from mazehall.games.magic_maze.events import Nudged, Stared
from mazehall.games.magic_maze.inputs import Pawn, Stare
from mazehall.games.magic_maze.state import Heist, Nudge, low_sand_ms

SignalName = Literal["pawn", "stare"]

BOTS_WAIT_AFTER_FLIP_MS = 15_000
BOTS_WAIT_FOR_ELF_MS = 5_000


def begin(state: Heist, bots_wait_ms: int) -> Heist:
    if "no_talk" in state.rules and state.options.talk != "always":
        return state
    return replace(state, talking=True, bots_wait_until_ms=state.clock_ms + bots_wait_ms)


def after_flip(state: Heist) -> Heist:
    if "quiet_flips" not in state.rules or state.options.talk == "always":
        state = begin(state, BOTS_WAIT_AFTER_FLIP_MS)
    if not state.edition.patient_bots:
        return state
    # Even where nobody may talk, people have new cards to look at.
    return replace(state, bots_wait_until_ms=state.clock_ms + state.sand_ms - low_sand_ms(state.glass_ms))


def silence(state: Heist) -> str | None:
    """Why nobody may talk now, as the key of a refusal."""
    if state.may_talk or state.over:
        return None
    if "no_talk" in state.rules:
        return "magic.refused.no_talk"
    return "magic.refused.quiet_flips" if "quiet_flips" in state.rules else "magic.refused.silence"


def has_breaks(state: Heist) -> bool:
    """Whether talk comes in breaks, each of which the next action ends."""
    return state.options.talk != "always" and "no_talk" not in state.rules and not state.solo


def signals(state: Heist) -> tuple[SignalName, ...]:
    return ("stare",) if "no_pawn" in state.rules else ("pawn", "stare")


def fall_silent(state: Heist, acting_seat: int) -> Heist:
    """Any action ends the talk. Only a person's lets the bots go on."""
    wait_until = state.bots_wait_until_ms if acting_seat in state.bots else 0
    return replace(state, talking=False, bots_wait_until_ms=wait_until)


def bots_must_wait(state: Heist) -> bool:
    return state.clock_ms < state.bots_wait_until_ms and len(state.bots) < len(state.cards)


def give_signal(state: Heist, seat: int, signal: Stare | Pawn) -> Step[Heist]:
    if signal.seat == seat or signal.seat not in range(len(state.cards)):
        raise IllegalAction("magic.refused.another_player")
    # A person who tells a bot to do something has finished talking.
    urges_a_bot = signal.seat in state.bots and seat not in state.bots
    nudge = Nudge(signal.seat, seat, state.clock_ms)
    if isinstance(signal, Stare):
        if urges_a_bot and state.edition.bots_follow and "pawn" not in signals(state):
            state = replace(state, stare=nudge, bots_wait_until_ms=0)
        return state, [Stared(seat=seat, target=signal.seat)]
    if "pawn" not in signals(state):
        raise IllegalAction("magic.refused.no_pawn")
    if urges_a_bot:
        state = replace(state, bots_wait_until_ms=0)
    return replace(state, nudge=nudge), [Nudged(seat=seat, target=signal.seat)]
