"""The options, position, actions and signals that the game takes."""

from __future__ import annotations

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from mazehall.engine import Action, Edition, Options
from mazehall.games.magic_maze.campaign import MAX_SCENARIOS, Switch
from mazehall.games.magic_maze.grid import Cell, Hero

#: Milliseconds between two looks of a bot at the table.
PACES = {"gentle": 2000, "steady": 1000, "brisk": 600}
MOST_REFILLS = 999


class HeistOptions(Options, frozen=True):
    scenario: Annotated[int, Meta(ge=1, le=MAX_SCENARIOS)] = 1
    mall: Literal["standard", "random"] = "standard"
    sand: Annotated[int, Meta(ge=1, le=86_400)] = 180
    talk: Literal["rules", "always"] = "rules"
    flip: Literal["over", "onto"] = "over"
    pass_cards: bool = False
    pace: Literal["gentle", "steady", "brisk"] = "steady"
    edition: Edition = 1
    #: In place of the scenario's own.
    rules: tuple[Switch, ...] | None = None


class Position(Struct, frozen=True, forbid_unknown_fields=True):
    #: The numbers of the tiles to explore, the top one first.
    deck: tuple[int, ...]
    #: For practice: this many times, a glass that runs out is filled again.
    refills: Annotated[int, Meta(ge=0, le=MOST_REFILLS)] = 0


class HeroAction(Action, frozen=True):
    hero: Hero
    #: Where the player saw the hero.
    origin: Cell = field(name="from")


class Move(HeroAction, frozen=True, tag="move"):
    to: Cell


class Teleport(HeroAction, frozen=True, tag="teleport"):
    to: Cell


class Escalator(HeroAction, frozen=True, tag="escalator"):
    to: Cell


class Explore(HeroAction, frozen=True, tag="explore"):
    pass


class Scry(HeroAction, frozen=True, tag="scry"):
    """From the crystal ball, the mage has a tile laid at any open door."""

    door: Cell


class TurnCard(Action, frozen=True, tag="turn_card"):
    pass


class Stare(Action, frozen=True, tag="stare"):
    seat: int


class Pawn(Action, frozen=True, tag="pawn"):
    """Puts the "Do something!" pawn in front of a seat."""

    seat: int
