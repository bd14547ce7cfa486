"""The clues of a riddle, and how each party quest makes them."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from msgspec import Struct

from mazehall.engine import Stream
from mazehall.games.skilltree.cards import BotAnswer, Cards, Monster, Quest, Text, WordedAbility
from mazehall.games.skilltree.faces import MonsterFace, face_as
from mazehall.games.skilltree.revealed import Answer, Bearing, Clue, Effects, Lines, OfTree, Remark
from mazehall.language import in_language

#: The choices lie in a square this wide.
WIDTH = 3
CHOICES = WIDTH * WIDTH
#: The percentage of a picture that is drawn before each guess, and that a mime's shadow shows.
DRAWN, SHADOW = (30, 55, 85), 35
REMARKS = 2


class Puzzle(Struct, frozen=True):
    choices: tuple[Text, ...]
    right: int
    #: One comes before each guess.
    clues: tuple[Clue, ...]
    answer: Answer | MonsterFace


def can_pose(cards: Cards, quest: Quest) -> bool:
    """A pack's cards come without mimes and remarks."""
    if quest.kind == "mind":
        return bool(quest.answers)
    if quest.kind == "map":
        return bool(quest.aim) and len(_aims(cards)) >= CHOICES
    return quest.kind == "mime_skill" or sum(bool(monster.mime) for monster in cards.monsters) >= CHOICES


def pose(cards: Cards, quest: Quest, random: Stream) -> Puzzle:
    return _FORMS[quest.kind](cards, quest, random)


def pose_among(cards: Cards, quest: Quest, choices: tuple[Text, ...], right: int, random: Stream) -> Puzzle:
    """The riddle that these choices would make, if this one were right."""
    if quest.kind == "map":
        return _with_bearings(choices, right, random)
    if quest.kind == "mind":
        answers = [random.pick([one for one in quest.answers if one.name == name]) for name in choices]
        return _with_slips(answers, right, random)
    name = choices[right]
    if quest.kind == "mime_skill":
        named = [
            (tree, one) for tree in cards.tree_ids for one in cards.worded_trees[tree] if one.name == name
        ]
        return _of_skill(choices, right, *random.pick(named))
    monsters = [monster for monster in cards.monsters if monster.mime and monster.name == name]
    return _of_monster(quest, choices, right, random.pick(monsters))


def _skill(cards: Cards, quest: Quest, random: Stream) -> Puzzle:
    """Name an ability from what it does."""
    drawn: dict[str, tuple[str, WordedAbility]] = {}
    for tree in random.shuffled(cards.tree_ids)[:WIDTH]:
        # A pack may use a name twice, and two choices must not read alike.
        named = {in_language(one.name, "en"): one for one in random.shuffled(cards.worded_trees[tree])}
        drawn |= [(name, (tree, one)) for name, one in named.items() if name not in drawn][:WIDTH]
    choices, right = random.shuffled(drawn.values()), random.below(len(drawn))
    return _of_skill(tuple(one.name for _, one in choices), right, *choices[right])


def _of_skill(choices: tuple[Text, ...], right: int, tree: str, ability: WordedAbility) -> Puzzle:
    clues = Effects(ability.kind, ability.sentences), OfTree(tree)
    return Puzzle(choices, right, clues, Answer(ability.name))


def _monster(cards: Cards, quest: Quest, random: Stream) -> Puzzle:
    """Name a monster from a mime that is told in words, or while it is drawn."""
    known = random.shuffled(monster for monster in cards.monsters if monster.mime)
    family_first = sorted(known, key=lambda monster: quest.symbol not in ("", monster.symbol))
    choices, right = family_first[:CHOICES], random.below(CHOICES)
    return _of_monster(quest, tuple(one.name for one in choices), right, choices[right])


def _of_monster(quest: Quest, choices: tuple[Text, ...], right: int, monster: Monster) -> Puzzle:
    assert monster.mime
    clues: tuple[Clue, ...] = (
        (Remark(monster.mime), _lines(monster.picture, SHADOW))
        if quest.kind == "mime_monster"
        else tuple(_lines(monster.picture, percent) for percent in DRAWN)
    )
    return Puzzle(choices, right, clues, face_as(MonsterFace, monster))


def _lines(picture: str, percent: int) -> Lines:
    """Only the strokes leave the rules, since the picture's name would tell the answer."""
    from mazehall.drawing.art import icons

    strokes = re.findall(r"[a-df-zA-DF-Z][^a-df-zA-DF-Z]*", icons().get(picture, ""))
    return Lines("".join(strokes[: max(2, len(strokes) * percent // 100)]))


def _aims(cards: Cards) -> list[Text]:
    return list({quest.aim["en"]: quest.aim for quest in cards.quests if quest.aim}.values())


def _map(cards: Cards, quest: Quest, random: Stream) -> Puzzle:
    """Find the aim on a map of nine places, from the story and from bearings."""
    assert quest.aim
    others = random.shuffled(aim for aim in _aims(cards) if aim["en"] != quest.aim["en"])
    choices = random.shuffled([quest.aim, *others[: CHOICES - 1]])
    return _with_bearings(choices, choices.index(quest.aim), random)


def _with_bearings(choices: tuple[Text, ...], right: int, random: Stream) -> Puzzle:
    row, column = divmod(right, WIDTH)
    by_row = random.pick([place for place in range(CHOICES) if place // WIDTH != row])
    by_column = random.pick([place for place in range(CHOICES) if place % WIDTH != column])
    bearings = (
        Bearing("north" if row < by_row // WIDTH else "south", by_row),
        Bearing("west" if column < by_column % WIDTH else "east", by_column),
    )
    return Puzzle(choices, right, random.shuffled(bearings), Answer(choices[right]))


def _mind(cards: Cards, quest: Quest, random: Stream) -> Puzzle:
    """Find a bot's answer. Each remark that it lets slip rules out another."""
    return _with_slips(random.shuffled(quest.answers), random.below(len(quest.answers)), random)


def _with_slips(choices: Sequence[BotAnswer], right: int, random: Stream) -> Puzzle:
    slips = random.shuffled(Remark(one.against) for place, one in enumerate(choices) if place != right)
    return Puzzle(tuple(one.name for one in choices), right, slips[:REMARKS], Answer(choices[right].name))


_FORMS: dict[str, Callable[[Cards, Quest, Stream], Puzzle]] = {
    "mime_skill": _skill,
    "mime_monster": _monster,
    "draw_monster": _monster,
    "map": _map,
    "mind": _mind,
}
