"""Lockpicking: find a secret row of dice from hearts, stars and clocks."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import product

from msgspec.structs import replace

from mazehall.engine import Action, Sealed
from mazehall.games.skilltree import bets as betting
from mazehall.games.skilltree import events
from mazehall.games.skilltree.actions import PASS, Bet, Code, Pass
from mazehall.games.skilltree.faces import LockFace
from mazehall.games.skilltree.play import Play
from mazehall.games.skilltree.quests.common import Quest, nearest, with_quest
from mazehall.games.skilltree.revealed import OpenLock, Try
from mazehall.games.skilltree.shown import LockView, View
from mazehall.games.skilltree.state import Ask, Hush, State, Viewer

FIRST_TRY_OR_FAILURE = Bet(1)


def feedback(code: Sequence[int], guess: Sequence[int], stars_repeat: bool = False) -> tuple[int, int, int]:
    """Hearts are right and in place, stars are right but elsewhere, and clocks are the rest."""
    hearts = sum([a == b for a, b in zip(code, guess, strict=True)])
    if stars_repeat:
        shared = sum([value in code for value in guess])
    else:
        shared = sum([min(code.count(value), guess.count(value)) for value in set(guess)])
    return hearts, shared - hearts, len(code) - shared


@cache
def all_codes(dice: tuple[int, ...]) -> tuple[Code, ...]:
    return tuple(Code(code) for code in product(*(range(1, sides + 1) for sides in dice)))


def wagers_on(tries: int) -> tuple[Bet, ...]:
    return tuple(map(Bet, range(1, tries + 1)))


class Lock(Quest, frozen=True):
    setter: int
    bets: betting.Bets
    code: tuple[int, ...] | None = None
    tries: tuple[Try, ...] = ()

    @classmethod
    def begin(cls, play: Play, hero: int, card: int) -> None:
        setter = play.heroes[nearest(play, hero, play.cards.quests[card].player)[0]].leader
        play.push(cls(hero, card, setter, Sealed.among(play.others(hero))))

    def run(self, play: Play) -> Ask | None:
        quest = play.cards.quests[self.card]
        if self.bets.complete:
            return Ask("pick_lock", ((play.heroes[self.hero].leader, (PASS, *all_codes(quest.dice))),))
        offers = betting.offers(play, self.bets, wagers_on(quest.tries))
        if self.code:
            return Ask("bet", offers)
        others = [offer for offer in offers if offer[0] != self.setter]
        return Ask("set_lock", ((self.setter, all_codes(quest.dice)), *others))

    def default(self, play: Play, offered: tuple[Action, ...]) -> Action:
        return PASS if offered[0] == PASS else play.random.pick(offered)

    def answer(self, play: Play, seat: int, action: Code | Bet | Pass) -> None:
        if not isinstance(action, Code):
            if self.bets.complete:
                return self.end(play, self.tries, opened=False)
            return betting.place(play, self.bets, seat, action)
        if not self.code:
            play.tell(events.LockSet(seat))
            return play.update(code=action.dice)
        tries = (*self.tries, Try(action.dice, *feedback(self.code, action.dice, play.switches.stars_repeat)))
        play.tell(events.Tried(self.hero, tries[-1]))
        if action.dice == self.code or len(tries) == play.cards.quests[self.card].tries:
            return self.end(play, tries, opened=action.dice == self.code)
        return play.update(tries=tries)

    def end(self, play: Play, tries: tuple[Try, ...], opened: bool) -> None:
        assert self.code
        outcome = Bet(len(tries)) if opened else FIRST_TRY_OR_FAILURE
        right = betting.settle(play, self.bets, "lock", outcome, OpenLock(self.code, tries))
        self.conclude(play, solved=opened)
        betting.give_chests(play, right)

    def show(self, view: View, state: State) -> View:
        quest = LockView(*self.heading(LockFace, state), self.setter, self.tries, betting.sealed(self.bets))
        return replace(view, quest=quest)

    def confide(self, view: View, state: State, viewer: Viewer) -> View:
        assert isinstance(view.quest, LockView)
        bets = betting.confided(view.quest.bets, self.bets, state, viewer)
        return with_quest(view, bets=bets, secret=self.code if viewer.among(self.setter) else None)

    def hush(self, state: State) -> Hush | None:
        return Hush(self.setter, "skilltree.refused.knows_code") if self.code else None
