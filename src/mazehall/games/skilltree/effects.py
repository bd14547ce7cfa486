"""The vocabulary that abilities are built from.

An effect on a throw is a pure function of the two sides. It returns the very same sides if it has nothing to
act on. "Lowest" and "highest" look only at dice that are paired, not frozen, and able to change in that way.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from mazehall.games.skilltree.dice import MOST_OF_A_KIND, Die, Roll, Side, healed, pairs_lost, ranked, wounded

Sides: TypeAlias = tuple[Side, Side]
Verb: TypeAlias = Callable[[Side, Side, int, Roll], Sides]
HIGHEST, LOWEST, ALL = slice(1), slice(-1, None), slice(None)
HURT_AT = 5


class Effect(Struct, frozen=True):
    do: str
    amount: Annotated[int, Meta(ge=1, le=10)] = 1


def _in_play(side: Side, other: Side) -> list[Die]:
    return [die for die in side.dice[: len(other.dice) or None] if not die.frozen]


def _with(side: Side, changed: Iterable[Die]) -> Side:
    new = {die.id: die for die in changed}
    return replace(side, dice=ranked([new.get(die.id, die) for die in side.dice])) if new else side


def _turn(which: slice, can: Callable[[Die], bool], face: Callable[[Die, int, Roll], int]) -> Verb:
    def verb(mine: Side, theirs: Side, amount: int, roll: Roll) -> Sides:
        dice = [die for die in _in_play(mine, theirs) if can(die)][which]
        return _with(mine, [Die(die.id, die.sides, face(die, amount, roll)) for die in dice]), theirs

    return verb


def _on_foe(own: Verb) -> Verb:
    def verb(mine: Side, theirs: Side, amount: int, roll: Roll) -> Sides:
        theirs, mine = own(theirs, mine, amount, roll)
        return mine, theirs

    return verb


def _raise(which: slice) -> Verb:
    return _turn(which, lambda die: die.value < die.sides, lambda die, by, _: min(die.sides, die.value + by))


def _lower(which: slice) -> Verb:
    return _on_foe(_turn(which, lambda die: die.value > 1, lambda die, by, _: max(1, die.value - by)))


def _reroll(which: slice) -> Verb:
    return _turn(which, lambda _: True, lambda die, _, roll: roll(die.sides))


def _flip(which: slice) -> Verb:
    return _turn(which, lambda _: True, lambda die, _, __: die.sides + 1 - die.value)


def _copy(mine: Side, theirs: Side, amount: int, roll: Roll) -> Sides:
    best = mine.dice[0].value
    dice = [die for die in _in_play(mine, theirs) if die.value < min(best, die.sides)][LOWEST]
    return _with(mine, [Die(die.id, die.sides, min(best, die.sides)) for die in dice]), theirs


def _freeze(mine: Side, theirs: Side, amount: int, roll: Roll) -> Sides:
    return _with(mine, [replace(die, frozen=True) for die in _in_play(mine, theirs)]), theirs


def _add(sides: int) -> Verb:
    def verb(mine: Side, theirs: Side, amount: int, roll: Roll) -> Sides:
        if sum(die.sides == sides for die in mine.dice) >= MOST_OF_A_KIND:
            return mine, theirs
        extra = Die(max(die.id for die in mine.dice + theirs.dice) + 1, sides, roll(sides))
        return replace(mine, dice=ranked([*mine.dice, extra])), theirs

    return verb


def _remove(mine: Side, theirs: Side, amount: int, roll: Roll) -> Sides:
    gone = _in_play(theirs, mine)[HIGHEST]
    if not gone or len(theirs.dice) == 1:
        return mine, theirs
    return mine, replace(theirs, dice=tuple(die for die in theirs.dice if die is not gone[0]))


def _swap(mine: Side, theirs: Side, amount: int, roll: Roll) -> Sides:
    given, taken = _in_play(mine, theirs)[LOWEST], _in_play(theirs, mine)[HIGHEST]
    if not given or not taken or given[0].value == taken[0].value:
        return mine, theirs
    return (
        replace(mine, dice=ranked([taken[0] if die is given[0] else die for die in mine.dice])),
        replace(theirs, dice=ranked([given[0] if die is taken[0] else die for die in theirs.dice])),
    )


def _shield(mine: Side, theirs: Side, amount: int, roll: Roll) -> Sides:
    return replace(mine, shield=mine.shield + amount), theirs


def _fury(mine: Side, theirs: Side, amount: int, roll: Roll) -> Sides:
    return replace(mine, fury=mine.fury + amount), theirs


def _thorns(mine: Side, theirs: Side, amount: int, roll: Roll) -> Sides:
    return replace(mine, thorns=mine.thorns + amount), theirs


def _win_ties(mine: Side, theirs: Side, amount: int, roll: Roll) -> Sides:
    return mine if mine.wins_ties else replace(mine, wins_ties=True), theirs


#: These work in the arena too.
OWN_DICE: dict[str, Verb] = {
    "raise_low": _raise(LOWEST),
    "raise_high": _raise(HIGHEST),
    "raise_all": _raise(ALL),
    "reroll_low": _reroll(LOWEST),
    "reroll_all": _reroll(ALL),
    "flip_low": _flip(LOWEST),
    "copy": _copy,
}
DICE: dict[str, Verb] = {
    **OWN_DICE,
    "freeze": _freeze,
    "add_d4": _add(4),
    "add_d6": _add(6),
    "lower_high": _lower(HIGHEST),
    "lower_low": _lower(LOWEST),
    "lower_all": _lower(ALL),
    "reroll_foe": _on_foe(_reroll(HIGHEST)),
    "reroll_foes": _on_foe(_reroll(ALL)),
    "flip_foe": _on_foe(_flip(HIGHEST)),
    "freeze_foe": _on_foe(_freeze),
    "remove": _remove,
    "swap": _swap,
}
ON_THROW: dict[str, Verb] = {
    **DICE,
    "shield": _shield,
    "fury": _fury,
    "thorns": _thorns,
    "win_ties": _win_ties,
    "heal": lambda mine, theirs, amount, _: (healed(mine, amount), theirs),
    "strike": lambda mine, theirs, amount, _: (mine, wounded(theirs, amount)),
    "drain": lambda mine, theirs, amount, _: (healed(mine, min(amount, theirs.lp)), wounded(theirs, amount)),
}
STANCES = ("shield", "fury", "thorns", "win_ties")
ON_HEROES = ("mana", "cool", "sap", "jam")
MOVEMENT = ("stride", "stroll", "dash")
VERBS = (*ON_THROW, *ON_HEROES, *MOVEMENT)


def _behind(mine: Side, theirs: Side) -> bool:
    my_losses, their_losses = pairs_lost(mine, theirs)
    return my_losses > their_losses


CONDITIONS: dict[str, Callable[[Side, Side], bool]] = {
    "hurt": lambda mine, _: mine.lp <= HURT_AT,
    "double": lambda mine, _: len({die.value for die in mine.dice}) < len(mine.dice),
    "top": lambda mine, _: any(die.value == die.sides for die in mine.dice),
    "one": lambda mine, _: any(die.value == 1 for die in mine.dice),
    "behind": _behind,
}


def act(effects: Iterable[Effect], mine: Side, theirs: Side, roll: Roll) -> Sides:
    for effect in effects:
        if verb := ON_THROW.get(effect.do):
            mine, theirs = verb(mine, theirs, effect.amount, roll)
    return mine, theirs


def would_change(effects: Iterable[Effect], mine: Side, theirs: Side) -> bool:
    """Whether there is anything to act on. A shield with nothing to stop, and the like, do not count."""
    for effect in effects:
        if effect.do in ("shield", "thorns"):
            useful = pairs_lost(mine, theirs)[0] > 0 or (effect.do == "shield" and theirs.thorns > 0)
        elif effect.do == "fury":
            useful = pairs_lost(mine, theirs)[1] > 0
        elif effect.do == "win_ties":
            tied = any(a.value == b.value for a, b in zip(mine.dice, theirs.dice, strict=False))
            useful = tied and not mine.wins_ties
        elif verb := ON_THROW.get(effect.do):
            after = verb(mine, theirs, effect.amount, _blank)
            useful = after[0] is not mine or after[1] is not theirs
        else:
            continue
        if useful:
            return True
    return False


def _blank(sides: int) -> int:
    return 1


def is_wise(effects: tuple[Effect, ...], mine: Side, theirs: Side) -> bool:
    """Whether a lasting ability on automatic goes ahead: it gambles only when the odds favour it."""
    gamble = effects[0].do
    if gamble in ("reroll_all", "reroll_foes"):
        return _behind(mine, theirs)
    if gamble in ("reroll_low", "flip_low"):
        return any(2 * die.value <= die.sides for die in _in_play(mine, theirs)[LOWEST])
    if gamble in ("reroll_foe", "flip_foe"):
        return any(2 * die.value > die.sides for die in _in_play(theirs, mine)[HIGHEST])
    if gamble == "swap":
        trade = zip(_in_play(mine, theirs)[LOWEST], _in_play(theirs, mine)[HIGHEST], strict=False)
        return any(given.value < taken.value for given, taken in trade)
    return True
