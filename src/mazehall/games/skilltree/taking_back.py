"""Which steps can be taken back: those in which nothing is rolled, drawn, guessed or laid open."""

from __future__ import annotations

from collections.abc import Sequence

from mazehall.engine import Event
from mazehall.games.skilltree import events as told
from mazehall.games.skilltree.state import State

_CHOICES = (
    told.Picked,
    told.Laid,
    told.Learnt,
    told.Forgot,
    told.Traded,
    told.Bought,
    told.Used,
    told.HalfPrice,
    told.Cooled,
)
_MOVES = (told.Walked, told.Jumped, told.CameHome, told.DuelCalled, told.FightBegan, told.TurnBegan)
_FORTUNES = (told.Levelled, told.Restored, told.Hurt, told.Died)
_OPEN_TO_ALL = _CHOICES + _MOVES + _FORTUNES


def tells_nothing(before: State, after: State, events: Sequence[Event]) -> bool:
    if (after.rng, after.monsters, after.quests) != (before.rng, before.monsters, before.quests):
        return False
    # Who begins is drawn at the start, and told only after the opening.
    if after.turns == 0 and any(isinstance(event, told.TurnBegan) for event in events):
        return False
    # In a fight or a quest, who is asked next can give away a sealed bet.
    has_secrets = any(hasattr(frame, "bets") for frame in before.stack)
    if has_secrets and (after.ask.name, after.ask.waiting) != (before.ask.name, before.ask.waiting):
        return False
    return all(isinstance(event, _OPEN_TO_ALL) for event in events)
