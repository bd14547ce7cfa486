"""Locks by deduction, and the arena by its exact odds."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from itertools import combinations
from math import fsum

from mazehall.engine import Json
from mazehall.games.skilltree import effects
from mazehall.games.skilltree.bots.situation import Situation
from mazehall.games.skilltree.dice import Side, ranked
from mazehall.games.skilltree.ladder import Rung, best_rung
from mazehall.games.skilltree.quests.arena import NOBODY, THROWS, on_own_dice
from mazehall.games.skilltree.quests.lock import feedback
from mazehall.games.skilltree.shown import ArenaView, LockView

GUESSES_WEIGHED, CODES_WEIGHED = 12, 60
REWARD_WORTH = {"lp": 0.6, "mp": 0.4, "cool": 0.8, "chest": 2, "level": 6}
CARD_WORTH = 5
#: The (faces, value) of each die, sorted. A value of 0 has yet to be thrown.
Hand = tuple[tuple[int, int], ...]
Ladder = tuple[Rung, ...]


def pick_lock(seat: Situation) -> Json:
    tries, stars_repeat = seat.quest(LockView).tries, seat.switches.stars_repeat
    codes = [action["dice"] for action in seat.offered("code")]
    for attempt in tries[-1:] if seat.easy else tries:
        answer = attempt.hearts, attempt.stars, attempt.clocks
        codes = [code for code in codes if feedback(code, attempt.dice, stars_repeat) == answer]
    if not seat.hard:
        return {"type": "code", "dice": seat.random.pick(codes)}
    sample = codes if len(codes) <= CODES_WEIGHED else [seat.random.pick(codes) for _ in range(CODES_WEIGHED)]
    guesses = [seat.random.pick(codes) for _ in range(min(GUESSES_WEIGHED, len(codes)))]
    # The guess that splits the codes into the most groups.
    return {
        "type": "code",
        "dice": max(guesses, key=lambda g: len(Counter(feedback(code, g, stars_repeat) for code in sample))),
    }


def bet_on_lock(seat: Situation) -> Json:
    bets, card = seat.offered("bet"), seat.quest(LockView).card
    if seat.easy:
        return seat.random.pick(bets)
    usual_tries = 2 + sum(card.dice) // 7
    if seat.switches.resourceful_bots:
        usual_tries += seat.random.pick((-1, 0, 0, 1))
    return bets[usual_tries - 1] if usual_tries <= card.tries else bets[0]


@lru_cache(maxsize=100_000)
def _expected(ladder: Ladder, hand: Hand, rethrows: int) -> float:
    """What a hand is worth with the best play."""
    for place, (sides, value) in enumerate(hand):
        if not value:
            rest = hand[:place] + hand[place + 1 :]
            hands = [tuple(sorted((*rest, (sides, face)))) for face in range(1, sides + 1)]
            return fsum([_expected(ladder, landed, rethrows) for landed in hands]) / sides
    rung = best_rung(ladder, [value for _, value in hand])
    worth = 0 if rung is None else REWARD_WORTH[ladder[rung].reward] * ladder[rung].amount
    if rung == len(ladder) - 1:
        return worth + CARD_WORTH
    keeps = (
        [keep for size in range(len(hand)) for keep in combinations(range(len(hand)), size)]
        if rethrows
        else []
    )
    return max(
        [worth, *(_expected(ladder, kept, rethrows - 1) for kept in {_keeping(hand, k) for k in keeps})]
    )


def _keeping(hand: Hand, keep: tuple[int, ...]) -> Hand:
    return tuple(
        sorted([(sides, value if place in keep else 0) for place, (sides, value) in enumerate(hand)])
    )


def take_dice(seat: Situation) -> Json:
    if seat.easy:
        return seat.random.pick(seat.legal)
    ladder = seat.quest(ArenaView).card.ladder

    def worth(action: Json) -> float:
        return _expected(ladder, ((4, 0),) * action["d4"] + ((6, 0),) * action["d6"], THROWS - 1)

    return max(seat.legal[0], seat.legal[-1], key=worth)


def play_arena(seat: Situation) -> Json:
    quest = seat.quest(ArenaView)
    ladder, dice = quest.card.ladder, quest.dice
    hand, rethrows = tuple((die.sides, die.value) for die in dice), THROWS - quest.throw

    def worth(action: Json) -> float:
        if action["type"] == "rethrow":
            return _expected(ladder, _keeping(hand, tuple(action["keep"])), rethrows - 1)
        if action["type"] == "pass":
            return _expected(ladder, tuple(sorted(hand)), rethrows if quest.seat != seat.number else 0)
        ability = seat.ability(action["ability"])
        paid = any((cast.seat, cast.ability) == (seat.number, action["ability"]) for cast in quest.lasting)
        total = 0.0
        for _ in range(3):
            after, _ = effects.act(
                on_own_dice(ability), Side(0, 1, 1, (), dice=ranked(dice)), NOBODY, seat.random.roll
            )
            total += _expected(ladder, tuple(sorted((die.sides, die.value) for die in after.dice)), rethrows)
        return total / 3 - (0.01 if paid else 0.5 * ability.mp + ability.lp + 0.2 * ability.cd)

    actions = seat.legal if seat.hard else seat.offered("pass", "rethrow")
    if seat.easy:
        actions = [actions[0], *(seat.random.pick(actions) for _ in range(4))]
    return max(actions, key=worth)
