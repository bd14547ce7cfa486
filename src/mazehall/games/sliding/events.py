"""What can happen in a race. The co-op game slides and moves alike."""

from __future__ import annotations

from mazehall.engine import Event
from mazehall.games.sliding.board import Place
from mazehall.games.sliding.maze import Push
from mazehall.games.sliding.shifting import Shift


class Slid(Event, tag="slid", frozen=True):
    seat: int
    action: Shift | Push


class Moved(Event, tag="moved", frozen=True):
    seat: int
    path: tuple[Place, ...]


class Found(Event, tag="found", frozen=True):
    seat: int
    treasure: int


class Finished(Event, tag="finished", frozen=True):
    seat: int
