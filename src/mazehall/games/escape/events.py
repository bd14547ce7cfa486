"""What can happen in a game."""

from __future__ import annotations

from mazehall.engine import Event
from mazehall.games.escape.cards import Ability
from mazehall.games.escape.state import Phrase, Tile
from mazehall.language import Text


class TileRevealed(Event, tag="escape.revealed", frozen=True):
    tile: Tile


class TileSkipped(Event, tag="escape.skipped", frozen=True):
    tile: Tile


class MarkerMoved(Event, tag="escape.marker", frozen=True):
    by: int
    to: int


class LeadPassed(Event, tag="escape.leader", frozen=True):
    seat: int


class ChallengeBegan(Event, tag="escape.challenge", frozen=True):
    rule: Text


class Picked(Event, tag="escape.picked", frozen=True):
    seat: int
    plays: bool


class Said(Event, tag="escape.said", frozen=True):
    seat: int
    phrase: Phrase


class CardsShown(Event, tag="escape.shown", frozen=True):
    cards: tuple[str, ...]
    met: bool
    round: int


class TimedOut(Event, tag="escape.timed_out", frozen=True): ...


class AbilityUsed(Event, tag="escape.ability", frozen=True):
    seat: int
    ability: Ability


class Lent(Event, tag="escape.lent", frozen=True):
    seat: int
    other: int
    ability: Ability


class Asked(Event, tag="escape.asked", frozen=True):
    seat: int
    other: int
    ability: Ability


class TookBack(Event, tag="escape.took_back", frozen=True):
    seat: int


class Showed(Event, tag="escape.showed", frozen=True):
    seat: int
    card: str
    round: int


class Swapped(Event, tag="escape.swapped", frozen=True):
    seat: int
    other: int


class Received(Event, tag="escape.received", frozen=True):
    gave: str
    got: str


class DiscussionBegan(Event, tag="escape.discussion", frozen=True):
    number: int


class PointChosen(Event, tag="escape.point", frozen=True):
    seat: int
    point: int
