"""The cards that a match is played with, in the shape that its record keeps."""

from __future__ import annotations

from functools import cached_property
from typing import Annotated, Any, Literal, TypeAlias, get_args

from msgspec import Meta, Struct
from msgspec.structs import asdict

from mazehall.games.skilltree.effects import DICE, MOVEMENT, Effect
from mazehall.games.skilltree.ladder import Rung
from mazehall.games.skilltree.trees import SLOTS, TREES, class_of, is_primary
from mazehall.language import in_language

#: The same words in each language, by its code.
Text: TypeAlias = dict[str, str]
Faces: TypeAlias = Annotated[tuple[Literal[4, 6], ...], Meta(min_length=1, max_length=6)]
Small: TypeAlias = Annotated[int, Meta(ge=0, le=99)]
QuestKind: TypeAlias = Literal[
    "mime_skill", "mime_monster", "draw_monster", "map", "lock", "mind", "arena", "boss"
]

QUEST_KINDS: tuple[str, ...] = get_args(QuestKind)
MIMED = ("mime_skill", "mime_monster")
DRAWN = ("draw_monster", "map")
PARTY: tuple[str, ...] = (*MIMED, *DRAWN, "mind")
SYMBOLS = ("fang", "wing", "fin", "bone", "horn")
DIRECTIONS = ("north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest")
BANDS = 4
MOST_LOCK_DICE = 4
#: With more, the choice of trees would not fit a phone.
MOST_OWN_TREES = 8


def band_of(level: int) -> int:
    return min((level - 1) // 3, BANDS - 1)


class Ability(Struct, frozen=True, dict=True):
    name: Text
    picture: str
    kind: Literal["aura", "metamorphosis", "companion", "spell"]
    mp: Small
    cd: Small
    #: A cost in life.
    lp: Small
    #: How many abilities must be learnt first.
    needs: Small
    when: Literal["hurt", "double", "top", "one", "behind"] | None
    effects: Annotated[tuple[Effect, ...], Meta(min_length=1)]

    @cached_property
    def works_in_fights(self) -> bool:
        return not any(effect.do in MOVEMENT for effect in self.effects)

    @cached_property
    def works_outside(self) -> bool:
        verbs = {effect.do for effect in self.effects}
        helps = bool(verbs & {"heal", "mana", "cool", *MOVEMENT})
        return helps and not verbs & DICE.keys() and self.when in (None, "hurt")

    def worded(self) -> WordedAbility:
        """Its rules text is made from its effects, so that it cannot be wrong."""
        condition = [(f"when.{self.when}", 1)] if self.when else []
        sentences = (*condition, *[(f"effect.{effect.do}", effect.amount) for effect in self.effects])
        fields: dict[str, Any] = asdict(self) | {"sentences": sentences}
        return WordedAbility(**fields)


class WordedAbility(Ability, frozen=True):
    #: The key under `skilltree.` of each sentence of its rules text, with its `count`.
    sentences: tuple[tuple[str, int], ...]


class Band(Struct, frozen=True):
    lp: Annotated[int, Meta(ge=1, le=99)]
    dice: Faces


class Monster(Struct, frozen=True):
    name: Text
    picture: str
    symbol: str
    bands: Annotated[tuple[Band, ...], Meta(min_length=BANDS, max_length=BANDS)]
    #: How it is mimed, in words, for a riddle.
    mime: Text | None = None


class Waypoint(Struct, frozen=True):
    """A place, or else one of the three landmarks of the performer's homeland."""

    direction: str
    place: Text | None = None
    landmark: Annotated[int, Meta(ge=1, le=3)] = 1


class BotAnswer(Struct, frozen=True):
    """What a bot may answer to a question, and the remark by which it would rule that out."""

    name: Text
    against: Text


class Quest(Struct, frozen=True):
    """Each kind uses only its own fields."""

    kind: QuestKind
    name: Text
    story: Text
    gold: Small
    row: Annotated[int, Meta(ge=1, le=7)] = 1
    column: Annotated[int, Meta(ge=1, le=3)] = 1
    symbol: str = ""
    waypoints: tuple[Waypoint, ...] = ()
    player: Literal["left", "right", "opposite"] = "left"
    tries: Annotated[int, Meta(ge=1, le=10)] = 1
    dice: Annotated[tuple[Literal[4, 6], ...], Meta(max_length=MOST_LOCK_DICE)] = ()
    question: Text | None = None
    count: Annotated[int, Meta(ge=2, le=6)] = 2
    ladder: tuple[Rung, ...] = ()
    picture: str = ""
    double: bool = False
    bands: tuple[Band, ...] = ()
    #: Where a map leads.
    aim: Text | None = None
    answers: tuple[BotAnswer, ...] = ()

    def __post_init__(self) -> None:
        whole = {
            "map": self.waypoints,
            "lock": self.dice,
            "arena": self.ladder,
            "boss": len(self.bands) == BANDS,
        }
        if not whole.get(self.kind, True):
            raise ValueError(f"a {self.kind} quest is incomplete")


class Weapon(Struct, frozen=True):
    name: Text
    picture: str
    dice: Faces
    level: Small
    price: Small
    lp: Small
    mp: Small
    cool: Small


class OwnTree(Struct, frozen=True):
    """A tree that a pack adds. Its abilities are in `Cards.trees`, under its id."""

    id: str
    name: Text
    about: Text
    picture: str
    colour: Annotated[str, Meta(pattern=r"^#[0-9a-f]{6}\Z")]
    #: The class that it makes with each tree, itself included.
    classes: dict[str, Text]


class Cards(Struct, frozen=True, dict=True):
    trees: dict[str, Annotated[tuple[Ability, ...], Meta(min_length=SLOTS, max_length=SLOTS)]]
    monsters: tuple[Monster, ...]
    quests: tuple[Quest, ...]
    weapons: Annotated[tuple[Weapon, ...], Meta(min_length=1)]
    landmarks: Annotated[tuple[tuple[Text, Text, Text], ...], Meta(min_length=4, max_length=4)]
    own_trees: Annotated[tuple[OwnTree, ...], Meta(max_length=MOST_OWN_TREES)] = ()

    def __post_init__(self) -> None:
        if sorted(self.trees) != sorted(self.tree_ids):
            raise ValueError("`trees` must hold the eleven trees, and those of `own_trees`")
        if any(tree.classes.keys() != self.trees.keys() for tree in self.own_trees):
            raise ValueError("each of `own_trees` must name its class with every tree")

    @cached_property
    def tree_ids(self) -> tuple[str, ...]:
        """A pack's trees come first, where their designer will look for them."""
        return (*[tree.id for tree in self.own_trees], *TREES)

    @cached_property
    def classes(self) -> dict[str, dict[str, str]]:
        """In English, by primary and then secondary tree."""
        classes = {one: {other: class_of(one, other) for other in TREES} for one in TREES}
        classes |= {tree.id: {} for tree in self.own_trees}
        for tree in self.own_trees:
            for other, name in tree.classes.items():
                classes[tree.id][other] = classes[other][tree.id] = in_language(name, "en")
        return classes

    @cached_property
    def worded_trees(self) -> dict[str, tuple[WordedAbility, ...]]:
        return {name: tuple([ability.worded() for ability in tree]) for name, tree in self.trees.items()}

    def interleaved(self, primary: str, secondary: str) -> tuple[WordedAbility, ...]:
        trees = self.worded_trees
        return tuple([trees[primary if is_primary(slot) else secondary][slot] for slot in range(SLOTS)])
