"""What can happen in the co-op game, beside slides and moves."""

from __future__ import annotations

from mazehall.engine import Event
from mazehall.games.sliding.board import Place
from mazehall.games.sliding.coop.state import Colour, Face


class Rolled(Event, tag="rolled", frozen=True):
    seat: int
    face: Face


class EventPlayed(Event, tag="event", frozen=True):
    seat: int
    kind: str
    portal: Colour | None
    cells: tuple[Place, ...]


class Opened(Event, tag="opened", frozen=True):
    portal: Colour
    treasure: int
    at: Place


class Saved(Event, tag="found", frozen=True):
    seat: int
    treasure: int
    portal: Colour


class GoblinOut(Event, tag="goblin_out", frozen=True):
    portal: Colour


class Stolen(Event, tag="stolen", frozen=True):
    portal: Colour
    treasure: int


class Scared(Event, tag="scared", frozen=True):
    portal: Colour


class TicketSpent(Event, tag="ticket", frozen=True):
    seat: int
    colour: Colour


class Pointed(Event, tag="pointed", frozen=True):
    seat: int
    at: Place


class Stopped(Event, tag="stopped", frozen=True):
    seat: int
