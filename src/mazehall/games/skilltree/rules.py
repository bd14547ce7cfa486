"""Skilltree as the engine sees it."""

from __future__ import annotations

from typing import Any

from msgspec.structs import replace

from mazehall.engine import Action, Content, Edition, Json, Result, Rules, Setup, Step, Stream, events_in
from mazehall.engine.record_format import plain
from mazehall.games.skilltree import events, growth
from mazehall.games.skilltree.actions import ACTIONS, DEALS, FREE, Automatic
from mazehall.games.skilltree.cards import Cards
from mazehall.games.skilltree.imagining import imagine
from mazehall.games.skilltree.opening import set_table
from mazehall.games.skilltree.play import Play
from mazehall.games.skilltree.position import arrange
from mazehall.games.skilltree.refusals import refusal
from mazehall.games.skilltree.second_cards import CARD_SETS
from mazehall.games.skilltree.shown import View
from mazehall.games.skilltree.state import Options, State, Viewer
from mazehall.games.skilltree.view import view


class Skilltree(Rules[State, View]):
    id = "skilltree"
    players = range(2, 13)
    usual_players = 3
    options = Options
    actions = ACTIONS
    signals = (Automatic,)
    view_type = View
    events = events_in(events)
    takes_position = True

    def built_in_content(self, edition: Edition = 1) -> Content:
        return CARD_SETS[edition].built_in_content

    def start(self, setup: Setup) -> State:
        assert setup.content
        play = set_table(setup, setup.content.parsed(Cards))
        if setup.position is not None:
            arrange(play, setup.position)
        return play.finish()[0]

    def to_act(self, state: State) -> list[int]:
        return sorted([seat for seat, _ in state.ask.offers])

    def legal(self, state: State, seat: int) -> list[Json]:
        actions: list[Json] = plain(state.ask.to(seat))
        return actions

    def apply(self, state: State, seat: int, action: Action) -> Step[State]:
        offered = state.ask.to(seat)
        free = isinstance(action, FREE) and any(type(offer) is type(action) for offer in offered)
        if not free and action not in offered:
            raise refusal(state, seat, action)
        play = Play(state)
        if isinstance(action, DEALS):
            growth.make_deal(play, state.players[seat].hero, action)
        else:
            play.stack[-1].answer(play, seat, action)
        return play.finish()

    def view(self, state: State, seat: int | None) -> View:
        return view(state, Viewer(seat))

    def revealed_view(self, state: State) -> View:
        return view(state, Viewer(None, sees_all=True))

    def imagine(self, state: State, seat: int | None, random: Stream, content: Content | None) -> State:
        return imagine(state, seat, random)

    def result(self, state: State) -> Result | None:
        return Result(list(state.outcome[0]), state.outcome[1]) if state.outcome else None

    def fingerprint(self, state: State) -> Any:
        heroes = [[h.space, h.level, h.lp, h.mp, h.weapon, h.monsters, h.quests] for h in state.heroes]
        players = [[player.trees, player.learnt, player.cooldowns, player.auras] for player in state.players]
        return [heroes, players, state.board, state.turns, state.rng.drawn, state.outcome]

    def signal(self, state: State, seat: int, signal: Automatic) -> Step[State]:
        play = Play(state)
        play.change_player(seat, automatic=signal.on)
        return _keeping_the_clock(state, play)

    def seat_bots(self, state: State, seats: frozenset[int]) -> Step[State]:
        play = Play(state)
        play.bots = tuple(sorted(seats))
        return _keeping_the_clock(state, play)

    def deadline(self, state: State) -> int | None:
        return state.left_ms

    def elapse(self, state: State, ms: int) -> Step[State]:
        """When the time is up, everyone whom the table waits for takes the harmless default."""
        assert state.left_ms is not None
        if ms < state.left_ms:
            return replace(state, left_ms=state.left_ms - ms), ()
        play, ask = Play(state), state.ask
        for seat in state.ask.waiting:
            if seat not in ask.waiting or len(play.stack) != len(state.stack) or play.turns != state.turns:
                break
            play.tell(events.TimedOut(seat))
            frame = play.stack[-1]
            asked = tuple(action for action in ask.to(seat) if not isinstance(action, DEALS))
            frame.answer(play, seat, frame.default(play, asked))
            ask = play.run()
        return play.finish()

    def turns(self, state: State) -> int:
        return state.turns_played


def _keeping_the_clock(before: State, play: Play) -> Step[State]:
    """After a change that is not a move: if the prompt stands, so does its clock."""
    state, happened = play.finish()
    if state.ask == before.ask and not happened:
        state = replace(state, left_ms=before.left_ms, grace_ms=before.grace_ms)
    return state, happened
