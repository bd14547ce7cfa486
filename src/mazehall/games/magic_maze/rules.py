"""Magic Maze as the engine sees it."""

from __future__ import annotations

from typing import Any

from msgspec.structs import replace

from mazehall.engine import Content, Edition, Event, Json, Result, Rules, Setup, Step, Stream, events_in
from mazehall.games.magic_maze import events, glass, inputs, talk
from mazehall.games.magic_maze.acting import act
from mazehall.games.magic_maze.campaign import standard_box
from mazehall.games.magic_maze.deal import ACTIONS, deal
from mazehall.games.magic_maze.imagining import imagine
from mazehall.games.magic_maze.reach import uses_of
from mazehall.games.magic_maze.state import Heist
from mazehall.games.magic_maze.view import View, view


class MagicMaze(Rules[Heist, View]):
    id = "magic-maze"
    players = range(1, 9)
    usual_players = 4
    options = inputs.HeistOptions
    actions = (inputs.Move, inputs.Teleport, inputs.Escalator, inputs.Explore, inputs.Scry, inputs.TurnCard)
    signals = (inputs.Stare, inputs.Pawn)
    view_type = View
    events = events_in(events)
    takes_position = True
    real_time = True

    def built_in_content(self, edition: Edition = 1) -> Content:
        return standard_box(edition)

    def start(self, setup: Setup) -> Heist:
        return deal(setup)

    def to_act(self, state: Heist) -> list[int]:
        if state.solo:
            return [0]
        usable = {name for name in ACTIONS if any(uses_of(state, name))}
        return [seat for seat, card in enumerate(state.cards) if not usable.isdisjoint(card)]

    def legal(self, state: Heist, seat: int) -> list[Json]:
        actions = [action for name in state.cards[seat] for action in uses_of(state, name)]
        return [*actions, {"type": "turn_card"}] if state.solo else actions

    def apply(self, state: Heist, seat: int, action: Any) -> Step[Heist]:
        log: list[Event] = []
        return act(state, seat, action, log), log

    def signal(self, state: Heist, seat: int, signal: Any) -> Step[Heist]:
        return talk.give_signal(state, seat, signal)

    def view(self, state: Heist, seat: int | None) -> View:
        return view(state, seat)

    def imagine(self, state: Heist, seat: int | None, random: Stream, content: Content | None) -> Heist:
        assert content
        return imagine(state, random, content)

    def result(self, state: Heist) -> Result | None:
        if not state.sand_ms:
            return Result([], "out_of_sand")
        return None if any(state.heroes) else Result(list(range(len(state.cards))), "escaped")

    def fingerprint(self, state: Heist) -> Any:
        laid = [(laid.tile.number, laid.slot, laid.turns, laid.opened) for laid in state.mall.laid]
        deck = [tile.number for tile in state.deck]
        return [laid, deck, state.heroes, state.cards, state.sand_ms, sorted(state.spent), state.stolen]

    def deadline(self, state: Heist) -> int:
        return state.sand_ms

    def elapse(self, state: Heist, ms: int) -> Step[Heist]:
        log: list[Event] = []
        return glass.run(state, ms, log), log

    def seat_bots(self, state: Heist, seats: frozenset[int]) -> Step[Heist]:
        return replace(state, bots=tuple(sorted(seats))), ()

    def turns(self, state: Heist) -> int:
        return sum(state.actions)
