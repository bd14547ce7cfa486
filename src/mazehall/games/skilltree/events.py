"""What can happen in a game."""

from __future__ import annotations

from msgspec import Struct, field

from mazehall.engine import Event
from mazehall.games.skilltree.board import Homeland, Path
from mazehall.games.skilltree.cards import Text
from mazehall.games.skilltree.dice import Dice
from mazehall.games.skilltree.effects import Sides
from mazehall.games.skilltree.faces import Beast, MonsterFace, QuestFace
from mazehall.games.skilltree.revealed import BetKind, OpenBets, Revealed, Try
from mazehall.games.skilltree.shown import FightKind


class Vitals(Struct, frozen=True):
    """What a hero has once an event has happened, so that a page can follow a step without rules."""

    hero: int
    lp: int
    mp: int


class Picked(Event, tag="picked", frozen=True):
    seat: int
    class_name: str = field(name="class")


class Laid(Event, tag="laid", frozen=True):
    seat: int
    homeland: Homeland


class Learnt(Event, tag="learnt", frozen=True):
    seat: int
    ability: int


class Forgot(Event, tag="forgot", frozen=True):
    seat: int
    ability: int


class Levelled(Event, tag="levelled", frozen=True):
    hero: int
    level: int
    can_win: bool


class TurnBegan(Event, tag="turn", frozen=True):
    hero: int
    seat: int


class TimedOut(Event, tag="timed_out", frozen=True):
    seat: int


class Rolled(Event, tag="rolled", frozen=True):
    hero: int
    value: int
    steps: int


class Walked(Event, tag="walked", frozen=True):
    hero: int
    path: Path


class Jumped(Event, tag="jumped", frozen=True):
    hero: int
    path: Path


class CameHome(Event, tag="castle", frozen=True):
    hero: int
    exact: bool


class Restored(Event, tag="restored", frozen=True):
    hero: int
    lp: int
    mp: int
    cool: int
    after: Vitals


class Cooled(Event, tag="cooled", frozen=True):
    seat: int
    ability: int


class Hurt(Event, tag="hurt", frozen=True):
    hero: int
    lp: int
    after: Vitals


class Died(Event, tag="died", frozen=True):
    hero: int
    path: Path
    after: Vitals


class Traded(Event, tag="traded", frozen=True):
    hero: int
    count: int


class Bought(Event, tag="bought", frozen=True):
    hero: int
    weapon: int
    gold: int


class ChestOpened(Event, tag="chest", frozen=True):
    hero: int
    face: int
    spared: bool


class HalfPrice(Event, tag="half_price", frozen=True):
    hero: int


class CardGiven(Event, tag="card_given", frozen=True):
    hero: int
    card: MonsterFace | QuestFace


class DuelCalled(Event, tag="duel_called", frozen=True):
    hero: int


class FightBegan(Event, tag="fight_began", frozen=True):
    kind: FightKind
    sides: Sides
    monster: Beast | None = None


class BetPlaced(Event, tag="bet_placed", frozen=True):
    hero: int


class Thrown(Event, tag="thrown", frozen=True):
    throw: int
    sides: Sides
    leads: tuple[int, ...]


class Used(Event, tag="used", frozen=True):
    seat: int
    ability: int
    #: A lasting ability at work once more.
    again: bool
    after: Vitals
    #: Only in a fight.
    side: int | None = None
    sides: Sides | None = None
    leads: tuple[int, ...] = ()


class Clashed(Event, tag="clashed", frozen=True):
    losses: tuple[int, int]
    sides: Sides


class FightEnded(Event, tag="fight_ended", frozen=True):
    kind: FightKind
    winner: int | None
    sides: Sides
    monster: Beast | None = None


class BetsRevealed(Event, tag="bets_revealed", frozen=True):
    kind: BetKind
    bets: OpenBets


class QuestDrawn(Event, tag="quest", frozen=True):
    hero: int
    card: QuestFace


class NoQuest(Event, tag="no_quest", frozen=True):
    hero: int


class QuestPassed(Event, tag="quest_passed", frozen=True):
    hero: int


class Guessed(Event, tag="guessed", frozen=True):
    seat: int
    #: None for a pass, and for a guess that is not told aloud.
    said: str | None


class Missed(Event, tag="missed", frozen=True):
    """A wrong guess at a riddle."""

    seat: int
    choice: Text


class LegClosed(Event, tag="leg", frozen=True):
    secret: Text | str
    finders: tuple[int, ...]


class LockSet(Event, tag="lock_set", frozen=True):
    seat: int


class Tried(Event, tag="tried", frozen=True):
    hero: int
    attempt: Try


class ArenaThrown(Event, tag="arena_thrown", frozen=True):
    hero: int
    dice: Dice
    kept: tuple[int, ...]


class QuestEnded(Event, tag="quest_ended", frozen=True):
    hero: int
    solved: bool
    card: QuestFace
    revealed: Revealed
