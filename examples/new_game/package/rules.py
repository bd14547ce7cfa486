"""The rules of Nine Doors."""

from __future__ import annotations

from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from mazehall.engine import Action, Event, IllegalAction, Json, Options, Result, Rng, Rules, Setup, Step

DOORS = 9


class Corridor(Struct, frozen=True):
    rng: Rng
    players: int
    coin: int
    opened: tuple[int, ...] = ()

    @property
    def turn(self) -> int:
        return len(self.opened) % self.players


class View(Struct, frozen=True):
    turn: int
    opened: tuple[int, ...]


class Open(Action, tag="open", frozen=True):
    door: Annotated[int, Meta(ge=0, lt=DOORS)]


class Opened(Event, tag="doors.opened", frozen=True):
    seat: int
    door: int


class DoorRules(Rules[Corridor, View]):
    id = "nine-doors"
    players = range(2, 5)
    usual_players = 2
    options = Options
    actions = (Open,)
    view_type = View
    events = (Opened,)

    def start(self, setup: Setup) -> Corridor:
        random = setup.rng.stream()
        coin = random.below(DOORS)
        return Corridor(random.rng(), setup.players, coin)

    def to_act(self, state: Corridor) -> list[int]:
        return [state.turn]

    def legal(self, state: Corridor, seat: int) -> list[Json]:
        shut = [door for door in range(DOORS) if door not in state.opened]
        return [{"type": "open", "door": door} for door in shut] if seat == state.turn else []

    def apply(self, state: Corridor, seat: int, action: Open) -> Step[Corridor]:
        if seat != state.turn:
            raise IllegalAction("engine.not_your_turn")
        if action.door in state.opened:
            raise IllegalAction("doors.already_open")
        return replace(state, opened=(*state.opened, action.door)), [Opened(seat, action.door)]

    def view(self, state: Corridor, seat: int | None) -> View:
        return View(state.turn, state.opened)

    def result(self, state: Corridor) -> Result | None:
        if state.coin not in state.opened:
            return None
        return Result([state.opened.index(state.coin) % state.players], "found")

    def turns(self, state: Corridor) -> int:
        return len(state.opened)

    def fingerprint(self, state: Corridor) -> Any:
        return [state.coin, state.opened]
