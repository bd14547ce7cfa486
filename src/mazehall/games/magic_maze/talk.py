"""When players may talk, and the two signals that they have when they may not."""

from __future__ import annotations

from typing import Literal

from msgspec.structs import replace

from mazehall.engine import IllegalAction, Step
from mazehall.games.magic_maze.events import Nudged, Stared
from mazehall.games.magic_maze.inputs import Pawn, Stare
from mazehall.games.magic_maze.state import Heist, Nudge

SignalName = Literal["pawn", "stare"]

BOTS_WAIT_AFTER_FLIP_MS = 15_000
BOTS_WAIT_FOR_ELF_MS = 5_000


def begin(state: Heist, bots_wait_ms: int) -> Heist:
    if "no_talk" in state.rules and state.options.talk != "always":
        return state
    return replace(state, talking=True, bots_wait_until_ms=state.clock_ms + bots_wait_ms)


def silence(state: Heist) -> str | None:
    """Why nobody may talk now, as the key of a refusal."""
    if state.may_talk or state.over:
        return None
    return "magic.refused.no_talk" if "no_talk" in state.rules else "magic.refused.silence"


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
    if isinstance(signal, Stare):
        return state, [Stared(seat=seat, target=signal.seat)]
    if "pawn" not in signals(state):
        raise IllegalAction("magic.refused.no_pawn")
    if signal.seat in state.bots and seat not in state.bots:
        # A person who tells a bot to do something has finished talking.
        state = replace(state, bots_wait_until_ms=0)
    state = replace(state, nudge=Nudge(signal.seat, seat, state.clock_ms))
    return state, [Nudged(seat=seat, target=signal.seat)]
