"""The shape of a view. `view.py` and the frames fill it."""

from __future__ import annotations

from typing import Literal, TypeAlias

from msgspec import UNSET, Struct, UnsetType, field

from mazehall.engine import Edition
from mazehall.games.skilltree.actions import Bet, Buy, Pass, StandBack, Trade
from mazehall.games.skilltree.board import Homeland
from mazehall.games.skilltree.cards import OwnTree, Text, Weapon, WordedAbility
from mazehall.games.skilltree.dice import Dice
from mazehall.games.skilltree.effects import Sides
from mazehall.games.skilltree.faces import (
    ArenaFace,
    Beast,
    DrawMonsterFace,
    HeldCard,
    LockFace,
    MapFace,
    MimeMonsterFace,
    MimeSkillFace,
    MindFace,
    MonsterFace,
    QuestFace,
)
from mazehall.games.skilltree.revealed import Clue, Guess, Leg, Mimed, Revealed, Try
from mazehall.games.skilltree.state import Cast, Hush, PromptName, Tally

FightKind: TypeAlias = Literal["monster", "boss", "encounter", "duel"]


class TreeView(Struct, frozen=True):
    primary: str
    secondary: str
    class_name: str = field(name="class")
    abilities: tuple[WordedAbility, ...]
    #: Those of the two that come from a pack.
    own_trees: tuple[OwnTree, ...] = ()


class Skills(Struct, frozen=True):
    hero: int
    learnt: tuple[int, ...]
    cooldowns: tuple[int, ...]
    auras: tuple[int, ...]
    automatic: bool


class HeroView(Struct, frozen=True):
    seats: tuple[int, ...]
    level: int
    lp: int
    mp: int
    class_name: str | None = field(name="class")
    max_mp: int
    leader: int
    homeland: Homeland
    space: int
    homebound: bool
    weapon: int
    gold: int
    half_price: bool
    prices: tuple[int, ...]
    tally: Tally
    can_win: bool


class Terms(Struct, frozen=True):
    """What a trade or a purchase really costs and gives."""

    action: Trade | Buy
    gold: int
    bosses: int
    levels: int
    card: bool
    hero: int


class Prompt(Struct, frozen=True):
    name: PromptName
    waiting: tuple[int, ...]
    left_ms: int | None
    #: By primary and then secondary tree.
    classes: dict[str, dict[str, str]] | UnsetType = UNSET
    #: What the viewer has to lay, and with how many of each marker.
    spaces: tuple[int, ...] | UnsetType = UNSET
    supply: dict[str, int] | UnsetType = UNSET
    #: The two who meet.
    heroes: tuple[int, int] | UnsetType = UNSET
    deals: tuple[Terms, ...] | UnsetType = UNSET
    #: The (seat, slot) of each ability that costs nothing now.
    free: tuple[tuple[int, int], ...] | UnsetType = UNSET
    #: What each choice from a chest gives.
    amounts: dict[str, int] | UnsetType = UNSET
    #: The (seat, slot) that is suggested for each clock that is left to take off.
    clocks: tuple[tuple[int, int], ...] | UnsetType = UNSET


class TurnView(Struct, frozen=True):
    hero: int
    seat: int
    number: int
    rolled: int | None
    stride: int
    stroll: int


class Wager(Struct, frozen=True):
    hero: int
    ready: bool
    bet: Bet | Pass | StandBack | None = None


class FightView(Struct, frozen=True):
    kind: FightKind
    sides: Sides
    monster: Beast | None = None
    bets: tuple[Wager, ...] = ()
    throw: int = 0
    lasting: tuple[Cast, ...] = ()
    #: See `dice.leads`.
    leads: tuple[int, ...] = ()


class ChestView(Struct, frozen=True):
    hero: int
    face: int


class _QuestView(Struct, frozen=True, tag_field="kind"):
    hero: int
    seat: int


class MimeSkillView(_QuestView, frozen=True, tag="mime_skill"):
    card: MimeSkillFace
    guesses: tuple[Guess, ...]
    secret: Mimed | None = None


class MimeMonsterView(_QuestView, frozen=True, tag="mime_monster"):
    card: MimeMonsterFace
    guesses: tuple[Guess, ...]
    secret: MonsterFace | None = None


class DrawMonsterView(_QuestView, frozen=True, tag="draw_monster"):
    card: DrawMonsterFace
    guesses: tuple[Guess, ...]
    secret: MonsterFace | None = None


class MapView(_QuestView, frozen=True, tag="map"):
    card: MapFace
    legs: int
    found: tuple[Leg, ...]
    #: Or else at a direction.
    at_waypoint: bool
    guesses: tuple[Guess, ...]
    secret: Text | str | None = None


class LockView(_QuestView, frozen=True, tag="lock"):
    card: LockFace
    setter: int
    tries: tuple[Try, ...]
    bets: tuple[Wager, ...]
    secret: tuple[int, ...] | None = None


class MindView(_QuestView, frozen=True, tag="mind"):
    card: MindFace
    answerer: int
    guesses: tuple[Guess, ...]
    secret: str | None = None


class ArenaView(_QuestView, frozen=True, tag="arena"):
    card: ArenaFace
    dice: Dice
    throw: int
    rung: int | None
    lasting: tuple[Cast, ...]


class RiddleView(_QuestView, frozen=True, tag="riddle"):
    card: QuestFace
    setter: int
    choices: tuple[Text, ...]
    clues: tuple[Clue, ...]
    wrong: tuple[int, ...]
    tries: int


CharadeView: TypeAlias = MimeSkillView | MimeMonsterView | DrawMonsterView


class View(Struct, frozen=True, kw_only=True):
    seat: int | None = None
    edition: Edition = 1
    win_level: int
    board: tuple[str, ...]
    weapons: tuple[Weapon, ...]
    own_trees: tuple[OwnTree, ...] = ()
    catalogue: dict[str, tuple[WordedAbility, ...]] | None = None
    trees: tuple[TreeView | None, ...]
    skills: tuple[Skills, ...]
    heroes: tuple[HeroView, ...]
    hands: tuple[tuple[HeldCard, ...], ...]
    prompt: Prompt
    revealed: Revealed | None
    hush: Hush | None
    turn: TurnView | None = None
    fight: FightView | None = None
    quest: CharadeView | MapView | LockView | MindView | ArenaView | RiddleView | None = None
    chest: ChestView | None = None
