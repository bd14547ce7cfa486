"""The dice of a fight, and what a throw costs each side."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

MOST_OF_A_KIND = 3
Roll: TypeAlias = Callable[[int], int]


class Die(Struct, frozen=True):
    #: Follows the die through sorting and swapping, so that a page can animate it.
    id: int
    sides: int
    value: int
    frozen: bool = False


Dice: TypeAlias = tuple[Die, ...]


class Side(Struct, frozen=True):
    """A hero or a monster in a fight. The fields from `dice` on last for one throw."""

    hero: int | None
    lp: int
    max_lp: int
    #: The faces of each die that this side throws.
    arms: tuple[int, ...]
    #: What each lost pair costs.
    toll: int = 1
    #: All LP lost in this fight, whatever was healed.
    lost: int = 0
    dice: Dice = ()
    shield: int = 0
    fury: int = 0
    thorns: int = 0
    wins_ties: bool = False


_value = attrgetter("value")


def ranked(dice: Iterable[Die]) -> Dice:
    return tuple(sorted(dice, key=_value, reverse=True))


def thrown(side: Side, roll: Roll, first_id: int = 0) -> Side:
    dice = ranked([Die(number, sides, roll(sides)) for number, sides in enumerate(side.arms, first_id)])
    return Side(side.hero, side.lp, side.max_lp, side.arms, side.toll, side.lost, dice)


def leads(mine: Side, theirs: Side) -> tuple[int, ...]:
    """For each pair from the top: 1 if my die wins, -1 if it loses, or 0. Dice left over do not count."""
    tie = mine.wins_ties - theirs.wins_ties
    pairs = zip(mine.dice, theirs.dice, strict=False)
    return tuple([1 if a.value > b.value else -1 if a.value < b.value else tie for a, b in pairs])


def pairs_lost(mine: Side, theirs: Side) -> tuple[int, int]:
    outcomes = leads(mine, theirs)
    return outcomes.count(-1), outcomes.count(1)


def harm(mine: Side, theirs: Side) -> tuple[int, int]:
    """The LP that this throw will cost each side, as the dice lie."""
    my_losses, their_losses = pairs_lost(mine, theirs)
    to_me = (my_losses and my_losses * mine.toll + theirs.fury) + (their_losses and theirs.thorns)
    to_them = (their_losses and their_losses * theirs.toll + mine.fury) + (my_losses and mine.thorns)
    return max(0, to_me - mine.shield), max(0, to_them - theirs.shield)


def wounded(side: Side, amount: int) -> Side:
    amount = min(amount, side.lp)
    return replace(side, lp=side.lp - amount, lost=side.lost + amount) if amount else side


def healed(side: Side, amount: int) -> Side:
    return replace(side, lp=min(side.max_lp, side.lp + amount)) if side.lp < side.max_lp else side
