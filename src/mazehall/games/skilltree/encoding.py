"""Skilltree for a learning agent, without party quests. Heroes are counted from the viewer's own."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from functools import cache, lru_cache
from operator import attrgetter
from typing import Any, ClassVar

from mazehall.encoding import MOST, Encoding, Feature, Layout, Vector, blocks
from mazehall.engine import Json, Setup
from mazehall.games.skilltree import board
from mazehall.games.skilltree.cards import MOST_LOCK_DICE, SYMBOLS, Cards
from mazehall.games.skilltree.dice import Die
from mazehall.games.skilltree.editions import EDITIONS
from mazehall.games.skilltree.ladder import COMBINATIONS
from mazehall.games.skilltree.shown import ArenaView, FightView, LockView, View
from mazehall.games.skilltree.trees import SLOTS, TOP_LEVEL, TREES

HEROES, DICE, TRIES, RUNGS, WEAPONS, WAGERS = 4, 6, 10, 4, 8, 16
LARGEST_TEAM = 6
PROMPTS = (
    *("pick", "lay", "learn", "relearn", "roll", "end", "walk", "jump", "travel", "heading", "resolve"),
    *("opponent", "duel", "bet", "spell", "lasting", "chest", "card", "set_lock", "pick_lock"),
    *("arena_dice", "arena", "over"),
)
MARKERS = (*board.MARKERS, "castle")
FIGHTS = ("monster", "boss", "encounter", "duel")
OPTIONS = (
    *("duel", "encounter", "resolve", "homebound", "outbound", "monster", "quest"),
    *("lp", "mp", "cool", "half_price"),
)
STANDING = ("level", "lp", "mp", "max_mp", "weapon", "gold", "half_price", "homebound")
SIDE = ("lp", "lost", "toll", "shield", "fury", "thorns", "wins_ties")
_standing_of, _side_of = attrgetter(*STANDING), attrgetter(*SIDE)
_BUNDLES = ((1, 0), (2, 0), (0, 1), (1, 1), (0, 2))
_TROPHIES: list[Any] = [(kind, symbol) for kind in ("monster", "boss") for symbol in SYMBOLS]
_SIDES = (None, 0, 1)


def _blocks(layouts: int, **more: int) -> tuple[dict[str, int], int]:
    return blocks(
        **dict.fromkeys(("roll", "end", "pass", "stand_back"), 1),
        pick=len(TREES) ** 2,
        lay=layouts,
        learn=SLOTS,
        forget=SLOTS,
        use=len(_SIDES) * SLOTS,
        go=board.SPACES,
        target=HEROES,
        choose=len(OPTIONS),
        trade=len(SYMBOLS) * len(_BUNDLES),
        buy=WEAPONS,
        bet=2 * len(_SIDES) * WAGERS,
        take_dice=DICE + 1,
        rethrow=2**DICE,
        code=6**MOST_LOCK_DICE,
        **more,
    )


def _layout(prompts: Sequence[str], **more: Feature) -> Layout:
    return Layout(
        prompt=Feature(len(prompts)),
        win_level=Feature(1, 10),
        board=Feature(board.SPACES * len(MARKERS)),
        turn=Feature(HEROES),
        standing=Feature(HEROES * len(STANDING), MOST),
        homeland=Feature(HEROES * 4),
        space=Feature(HEROES * board.SPACES),
        cards=Feature(HEROES * 2 * len(SYMBOLS), TOP_LEVEL),
        trees=Feature(HEROES * 2 * len(TREES)),
        learnt=Feature(HEROES * SLOTS),
        cooldowns=Feature(HEROES * SLOTS, MOST),
        auras=Feature(HEROES * SLOTS),
        costs=Feature(SLOTS * 2, MOST),
        throw=Feature(1, MOST),
        fight=Feature(len(FIGHTS)),
        fighters=Feature(2 * HEROES),
        sides=Feature(2 * len(SIDE), MOST),
        arms=Feature(2 * DICE, 6),
        dice=Feature(2 * DICE * 3, 6),
        lock=Feature(MOST_LOCK_DICE + 1, TRIES),
        secret=Feature(MOST_LOCK_DICE, 6),
        tries=Feature(TRIES * (MOST_LOCK_DICE + 2), 6),
        ladder=Feature(RUNGS * len(COMBINATIONS), DICE * 6),
        chest=Feature(6),
        **more,
    )


class SkilltreeEncoding(Encoding[View]):
    prompts: tuple[str, ...] = PROMPTS
    layout = _layout(prompts)
    first, actions = _blocks(EDITIONS[1].layouts)
    waits = True
    fixed_options: ClassVar[Json] = {"party_quests": False}

    def observe(self, view: View) -> array[int]:
        vector = Vector(self.layout)
        vector.values[:] = _with_board(self.layout, view.board)
        vector.choose("prompt", view.prompt.name, self.prompts)
        vector.put("win_level", view.win_level)
        if view.turn:
            vector.put("turn", 1, _from_viewer(view.turn.hero, view))
        for hero in range(len(view.heroes)):
            _observe_hero(vector, view, hero)
        if tree := view.trees[_seat(view)]:
            vector.fill("costs", [cost for ability in tree.abilities for cost in (ability.mp, ability.cd)])
        if view.fight:
            _observe_fight(vector, view, view.fight)
        if isinstance(view.quest, LockView | ArenaView):
            _observe_quest(vector, view.quest)
        if view.chest:
            vector.put("chest", 1, view.chest.face - 1)
        return vector.values

    def check(self, setup: Setup) -> None:
        assert setup.content
        if own := [tree.id for tree in setup.content.parsed(Cards).own_trees]:
            raise ValueError(
                f"The environment of skilltree has room for its {len(TREES)} built-in trees only, and this "
                f"pack adds {', '.join(own)}. Give those abilities the places of a built-in tree instead."
            )

    def progress(self, view: View) -> int:
        return next(hero.level for number, hero in enumerate(view.heroes) if not _from_viewer(number, view))

    def numbers(self, legal: list[Json], view: View) -> list[int]:
        if view.prompt.name == "lay":
            return [self.first["lay"] + layout for layout in range(len(legal))]
        return [self.first[action["type"]] + _within_block(action, view) for action in legal]

    def may_wait(self, view: View) -> bool:
        """A team-mate may help out of turn, and a leader make a deal, but neither need."""
        return view.seat not in view.prompt.waiting


class SecondEncoding(SkilltreeEncoding):
    version = 1
    prompts = (*PROMPTS, "prepare", "cool")
    layout = _layout(prompts, clocks=Feature(1, MOST))
    first, actions = _blocks(EDITIONS[2].layouts, cool=LARGEST_TEAM * SLOTS)

    def observe(self, view: View) -> array[int]:
        values = super().observe(view)
        values[self.layout.start["clocks"]] = len(view.prompt.clocks or ())
        return values


@lru_cache(maxsize=256)
def _with_board(layout: Layout, markers: tuple[str, ...]) -> array[int]:
    """The board stays as it was laid, so every observation starts from a copy of this."""
    vector = Vector(layout)
    for space, marker in enumerate(markers):
        vector.choose("board", marker, MARKERS, space)
    return vector.values


def _seat(view: View) -> int:
    assert view.seat is not None
    return view.seat


def _from_viewer(hero: int, view: View) -> int:
    return (hero - view.skills[_seat(view)].hero) % len(view.heroes)


def _observe_hero(vector: Vector, view: View, hero: int) -> None:
    """In a team, the tree is the viewer's own, or else that of the member who leads."""
    figure, place = view.heroes[hero], _from_viewer(hero, view)
    vector.fill("standing", _standing_of(figure), place * len(STANDING))
    vector.choose("homeland", figure.homeland, board.HOMELANDS, place)
    vector.put("space", 1, place * board.SPACES + figure.space)
    if held := [(card.kind, card.symbol) for card in view.hands[hero]]:
        vector.fill("cards", [held.count(trophy) for trophy in _TROPHIES], place * len(_TROPHIES))
    seat = figure.leader if place else _seat(view)
    if tree := view.trees[seat]:
        vector.choose("trees", tree.primary, TREES, 2 * place)
        vector.choose("trees", tree.secondary, TREES, 2 * place + 1)
    skills = view.skills[seat]
    if any(skills.cooldowns):
        vector.fill("cooldowns", skills.cooldowns, place * SLOTS)
    for name in ("learnt", "auras"):
        for slot in getattr(skills, name):
            vector.put(name, 1, place * SLOTS + slot)


def _observe_fight(vector: Vector, view: View, fight: FightView) -> None:
    vector.choose("fight", fight.kind, FIGHTS)
    vector.put("throw", fight.throw)
    for index, side in enumerate(fight.sides):
        if side.hero is not None:
            vector.put("fighters", 1, index * HEROES + _from_viewer(side.hero, view))
        vector.fill("sides", _side_of(side), index * len(SIDE))
        vector.fill("arms", side.arms[:DICE], index * DICE)
        _observe_dice(vector, side.dice, index)


def _observe_dice(vector: Vector, dice: Sequence[Die], side: int) -> None:
    facts = [fact for die in dice[:DICE] for fact in (die.sides, die.value, die.frozen)]
    vector.fill("dice", facts, side * DICE * 3)


def _observe_quest(vector: Vector, quest: LockView | ArenaView) -> None:
    if isinstance(quest, LockView):
        vector.fill("lock", [quest.card.tries, *quest.card.dice])
        vector.fill("secret", quest.secret or ())
        for index, tried in enumerate(quest.tries):
            vector.fill("tries", [tried.hearts, tried.stars, *tried.dice], index * (MOST_LOCK_DICE + 2))
    else:
        vector.put("throw", quest.throw)
        _observe_dice(vector, sorted(quest.dice, key=lambda die: die.id), 0)
        for index, rung in enumerate(quest.card.ladder):
            place = index * len(COMBINATIONS) + [*COMBINATIONS].index(rung.needs)
            vector.put("ladder", rung.size or 1, place)


def _within_block(action: Json, view: View) -> Any:
    match action["type"]:
        case "code":
            return _number_of_code(*action["dice"])
        case "bet":
            kind = len(_SIDES) * ("step_in" in action) + _SIDES.index(action.get("side"))
            return kind * WAGERS + action["on"]
        case "pick":
            return TREES.index(action["primary"]) * len(TREES) + TREES.index(action["secondary"])
        case "use" | "learn" | "forget":
            return _SIDES.index(action.get("side")) * SLOTS + action["ability"]
        case "cool":
            team = view.heroes[view.skills[action["seat"]].hero].seats
            mate = (team.index(action["seat"]) - team.index(_seat(view))) % len(team)
            return mate * SLOTS + action["ability"]
        case "go":
            return action["to"]
        case "buy":
            return action["weapon"]
        case "take_dice":
            return action["d4"]
        case "target":
            return _from_viewer(action["hero"], view)
        case "choose":
            return OPTIONS.index(action["option"])
        case "trade":
            bundle = _BUNDLES.index((action["monsters"], action["bosses"]))
            return SYMBOLS.index(action["symbol"]) * len(_BUNDLES) + bundle
        case "rethrow":
            return sum(1 << die for die in action["keep"])
    return 0


@cache
def _number_of_code(*dice: int) -> int:
    return sum((value - 1) * 6**place for place, value in enumerate(dice))
