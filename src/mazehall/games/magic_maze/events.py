"""What can happen in a heist."""

from __future__ import annotations

from mazehall.engine import Event
from mazehall.games.magic_maze.grid import Cell, Hero, Power


class Moved(Event, tag="magic.moved", frozen=True):
    seat: int
    hero: Hero
    action: Power
    origin: Cell
    to: Cell


class Explored(Event, tag="magic.explored", frozen=True):
    seat: int
    hero: Hero
    #: The top left cell of the new tile.
    at: Cell


class DoorOpened(Event, tag="magic.door_opened", frozen=True): ...


class TileRemoved(Event, tag="magic.shifted", frozen=True):
    at: Cell


class Flipped(Event, tag="magic.flipped", frozen=True):
    hero: Hero
    at: Cell
    before_ms: int
    after_ms: int


class Refilled(Event, tag="magic.refilled", frozen=True): ...


class CardTurned(Event, tag="magic.turned", frozen=True):
    card: Power


class CardsShuffled(Event, tag="magic.shuffled", frozen=True): ...


class CardsPassed(Event, tag="magic.passed", frozen=True): ...


class CameraBroken(Event, tag="magic.camera_off", frozen=True):
    at: Cell


class Stolen(Event, tag="magic.stolen", frozen=True): ...


class Left(Event, tag="magic.left", frozen=True):
    hero: Hero
    at: Cell


class Stared(Event, tag="magic.stared", frozen=True):
    seat: int
    target: int


class Nudged(Event, tag="magic.nudged", frozen=True):
    seat: int
    target: int
