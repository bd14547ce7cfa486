"""Skilltree for a learning agent, without party quests. Heroes are counted from the viewer's own."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from typing import ClassVar

from mazehall.encoding import MOST, Encoding, Feature, Layout, Vector, blocks
from mazehall.engine import Json
from mazehall.games.skilltree import board
from mazehall.games.skilltree.cards import MOST_LOCK_DICE, SYMBOLS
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
_BUNDLES = ((1, 0), (2, 0), (0, 1), (1, 1), (0, 2))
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
        vector.choose("prompt", view.prompt.name, self.prompts)
        vector.put("win_level", view.win_level)
        for space, marker in enumerate(view.board):
            vector.choose("board", marker, MARKERS, space)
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


def _seat(view: View) -> int:
    assert view.seat is not None
    return view.seat


def _from_viewer(hero: int, view: View) -> int:
    return (hero - view.skills[_seat(view)].hero) % len(view.heroes)


def _observe_hero(vector: Vector, view: View, hero: int) -> None:
    """In a team, the tree is the viewer's own, or else that of the member who leads."""
    figure, place = view.heroes[hero], _from_viewer(hero, view)
    vector.fill("standing", [getattr(figure, fact) for fact in STANDING], place * len(STANDING))
    vector.choose("homeland", figure.homeland, board.HOMELANDS, place)
    vector.put("space", 1, place * board.SPACES + figure.space)
    held = [(card.kind, card.symbol) for card in view.hands[hero]]
    counts = [held.count((kind, symbol)) for kind in ("monster", "boss") for symbol in SYMBOLS]
    vector.fill("cards", counts, place * len(counts))
    seat = figure.leader if place else _seat(view)
    if tree := view.trees[seat]:
        vector.choose("trees", tree.primary, TREES, 2 * place)
        vector.choose("trees", tree.secondary, TREES, 2 * place + 1)
    skills = view.skills[seat]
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
        vector.fill("sides", [getattr(side, fact) for fact in SIDE], index * len(SIDE))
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


def _within_block(action: Json, view: View) -> int:
    match action:
        case {"primary": primary, "secondary": secondary}:
            return TREES.index(primary) * len(TREES) + TREES.index(secondary)
        case {"seat": seat, "ability": int(slot)}:
            team = view.heroes[view.skills[seat].hero].seats
            return (team.index(seat) - team.index(_seat(view))) % len(team) * SLOTS + slot
        case {"ability": int(slot)}:
            return _SIDES.index(action.get("side")) * SLOTS + slot
        case {"to": int(number)} | {"weapon": int(number)} | {"d4": int(number)}:
            return number
        case {"hero": hero}:
            return _from_viewer(hero, view)
        case {"option": option}:
            return OPTIONS.index(option)
        case {"symbol": symbol, "monsters": monsters, "bosses": bosses}:
            return SYMBOLS.index(symbol) * len(_BUNDLES) + _BUNDLES.index((monsters, bosses))
        case {"on": int(wager)}:
            return (len(_SIDES) * ("step_in" in action) + _SIDES.index(action.get("side"))) * WAGERS + wager
        case {"keep": keep}:
            return sum(1 << die for die in keep)
        case {"dice": dice}:
            return sum((value - 1) * 6**place for place, value in enumerate(dice))
    return 0
