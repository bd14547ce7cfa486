"""Guesses at a secret, and the secret once it is laid open."""

from __future__ import annotations

from typing import Literal, TypeAlias

from msgspec import Struct

from mazehall.games.skilltree.actions import Bet
from mazehall.games.skilltree.cards import QuestKind, Text
from mazehall.games.skilltree.dice import Dice
from mazehall.games.skilltree.faces import MonsterFace

#: (hero, bet, whether it was right)
OpenBets: TypeAlias = tuple[tuple[int, Bet, bool], ...]
BetKind: TypeAlias = Literal["monster", "boss", "duel", "lock"]


class Guess(Struct, frozen=True):
    seat: int
    #: Typed text, a slot or a direction. None is a pass.
    said: str | int | None
    right: bool = False


class Try(Struct, frozen=True):
    dice: tuple[int, ...]
    hearts: int
    stars: int
    clocks: int


class Leg(Struct, frozen=True):
    """A waypoint or a direction that was found, and by whom."""

    secret: Text | str
    finders: tuple[int, ...]


class Mimed(Struct, frozen=True, tag_field="kind", tag="ability"):
    seat: int
    ability: int


class OpenLock(Struct, frozen=True, tag_field="kind", tag="code"):
    code: tuple[int, ...]
    tries: tuple[Try, ...]


class LastThrow(Struct, frozen=True, tag_field="kind", tag="throw"):
    dice: Dice
    rung: int | None


class Answer(Struct, frozen=True, tag_field="kind", tag="answer"):
    """Of a riddle."""

    name: Text


class Remark(Struct, frozen=True, tag_field="kind", tag="remark"):
    text: Text


class Effects(Struct, frozen=True, tag_field="kind", tag="effects"):
    form: str
    sentences: tuple[tuple[str, int], ...]


class OfTree(Struct, frozen=True, tag_field="kind", tag="tree"):
    tree: str


class Lines(Struct, frozen=True, tag_field="kind", tag="lines"):
    #: An SVG path in a square of 512.
    path: str


class Bearing(Struct, frozen=True, tag_field="kind", tag="bearing"):
    """The aim lies further in this direction than that choice."""

    direction: str
    choice: int


Clue: TypeAlias = Remark | Effects | OfTree | Lines | Bearing


class Revealed(Struct, frozen=True):
    """The secrets that were last laid open."""

    kind: Literal["monster", "duel", QuestKind]
    bets: OpenBets = ()
    #: Text is the answer of a mind reading, and legs are a map's.
    secret: Mimed | MonsterFace | OpenLock | LastThrow | Answer | str | tuple[Leg, ...] | None = None
    guesses: tuple[Guess, ...] = ()
