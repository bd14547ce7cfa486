"""A bot's look at the table: its view, with the lookups that every decision needs."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate
from typing import TypeVar

from mazehall.engine import Json, Stream
from mazehall.games.skilltree.cards import Ability
from mazehall.games.skilltree.dice import Side
from mazehall.games.skilltree.editions import EDITIONS
from mazehall.games.skilltree.shown import ArenaView, FightView, LockView, View
from mazehall.games.skilltree.state import MAX_LP

Quest = TypeVar("Quest", LockView, ArenaView)


class Situation:
    def __init__(self, view: View, legal: list[Json], level: str, random: Stream) -> None:
        self.view, self.legal, self.random = view, legal, random
        self.easy, self.hard = level == "easy", level == "hard"
        self.switches = EDITIONS[view.edition]
        self.plans = self.hard and self.switches.resourceful_bots
        assert view.seat is not None
        self.number = view.seat
        self.hero = view.skills[self.number].hero
        self.me = view.heroes[self.hero]

    @property
    def fight(self) -> FightView:
        assert self.view.fight
        return self.view.fight

    def quest(self, shape: type[Quest]) -> Quest:
        assert isinstance(self.view.quest, shape)
        return self.view.quest

    def offered(self, *types: str) -> list[Json]:
        return [action for action in self.legal if action["type"] in types]

    def weighed(self, actions: Sequence[Json], weights: Sequence[float]) -> Json:
        """One at random, each as often as its weight."""
        bounds = list(accumulate(weights))
        drawn = bounds[-1] * self.random.below(1000) / 1000
        return next(
            (action for action, bound in zip(actions, bounds, strict=True) if drawn < bound), actions[0]
        )

    def ability(self, slot: int) -> Ability:
        tree = self.view.trees[self.number]
        assert tree
        return tree.abilities[slot]

    def can_win(self, hero: int) -> bool:
        return self.view.heroes[hero].can_win

    def side(self, hero: int) -> Side:
        figure = self.view.heroes[hero]
        dice = self.view.weapons[figure.weapon].dice
        return Side(hero, figure.lp, MAX_LP, dice, 2 if self.can_win(hero) else 1)

    def cooled_by(self, amount: int) -> int:
        """How much CD the team would lose."""
        skills = self.view.skills
        return sum(min(cd, amount) for seat in self.me.seats for cd in skills[seat].cooldowns if cd)

    def worth_of(self, lp: int = 0, mp: int = 0, cool: int = 0) -> float:
        """In LP."""
        me = self.me
        cooled = min(cool, self.cooled_by(cool)) if self.switches.clocks_in_all else self.cooled_by(cool)
        return float(min(lp, MAX_LP - me.lp) + 0.55 * min(mp, me.max_mp - me.mp) + 0.4 * cooled)
