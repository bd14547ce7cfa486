"""Skilltree as the engine sees it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, ClassVar

from msgspec.structs import replace

from mazehall.engine import Action, Bot, IllegalAction, Json, Preset, Result, Rules, Setup, Step
from mazehall.games.skilltree.actions import ACTIONS, FREE, Automatic
from mazehall.games.skilltree.bots import SkilltreeBot
from mazehall.games.skilltree.cards import DRAWN, Cards
from mazehall.games.skilltree.opening import MOST_ALONE, set_table
from mazehall.games.skilltree.pack import CARDS
from mazehall.games.skilltree.play import Play
from mazehall.games.skilltree.position import arrange
from mazehall.games.skilltree.quests.charade import Charade
from mazehall.games.skilltree.quests.lock import Lock
from mazehall.games.skilltree.quests.treasure_map import TreasureMap
from mazehall.games.skilltree.refusals import refusal
from mazehall.games.skilltree.state import Options, State, Viewer
from mazehall.games.skilltree.tutorial import TUTORIAL
from mazehall.games.skilltree.view import fresh, view

BOT_PAUSE_MS = 500


class Skilltree(Rules[State]):
    id = "skilltree"
    players = range(2, 13)
    usual_players = 3
    options = Options
    actions = ACTIONS
    signals = (Automatic,)
    takes_position = True
    cards = CARDS
    short_game: ClassVar[Json] = {"win_level": 4}

    def option_choices(self, players: int) -> dict[str, Sequence[float]]:
        return {
            "win_level": range(2, 11),
            "teams": (0, 2, 3, 4) if players > MOST_ALONE else (0,),
            "time_limit": (0, 15, 30, 45, 60, 90, 120, 300),
        }

    def start(self, setup: Setup) -> State:
        assert setup.content
        play = set_table(setup, setup.content.parsed(Cards))
        if setup.position is not None:
            arrange(play, setup.position)
        return play.finish()[0]

    def to_act(self, state: State) -> list[int]:
        return sorted([seat for seat, _ in state.ask.offers])

    def legal(self, state: State, seat: int) -> list[Json]:
        actions: list[Json] = fresh(state.ask.to(seat))
        return actions

    def apply(self, state: State, seat: int, action: Action) -> Step[State]:
        offered = state.ask.to(seat)
        free = isinstance(action, FREE) and any(type(offer) is type(action) for offer in offered)
        if not free and action not in offered:
            raise refusal(state, seat, action)
        play = Play(state)
        state.stack[-1].answer(play, seat, action)
        return play.finish()

    def view(self, state: State, seat: int | None) -> Json:
        return view(state, Viewer(seat))

    def revealed_view(self, state: State) -> Json:
        return view(state, Viewer(None, sees_all=True))

    def result(self, state: State) -> Result | None:
        return Result(list(state.outcome[0]), state.outcome[1]) if state.outcome else None

    def fingerprint(self, state: State) -> Any:
        heroes = [[h.space, h.level, h.lp, h.mp, h.weapon, h.monsters, h.quests] for h in state.heroes]
        players = [[player.trees, player.learnt, player.cooldowns, player.auras] for player in state.players]
        return [heroes, players, state.board, state.turns, state.rng.drawn, state.outcome]

    def signal(self, state: State, seat: int, signal: Automatic) -> Step[State]:
        play = Play(state)
        play.change_player(seat, automatic=signal.on)
        return _carry_on(state, play)

    def seat_bots(self, state: State, seats: frozenset[int]) -> Step[State]:
        play = Play(state)
        play.bots = tuple(sorted(seats))
        return _carry_on(state, play)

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
            play.tell("timed_out", seat=seat)
            frame = play.stack[-1]
            frame.answer(play, seat, frame.default(play, ask.to(seat)))
            ask = play.run()
        return play.finish()

    def bot(self, level: str, seed: int) -> Bot:
        return SkilltreeBot(level, seed)

    def bot_pause(self, state: State, seat: int) -> int:
        return BOT_PAUSE_MS + state.show_ms

    def check_chat(self, state: State, seat: int | None, text: str) -> None:
        frame = state.stack[-1]
        if isinstance(frame, Charade | TreasureMap) and seat == state.heroes[frame.hero].leader:
            raise IllegalAction("skilltree.refused.no_words")
        if isinstance(frame, Lock) and frame.code and seat == frame.setter:
            raise IllegalAction("skilltree.refused.knows_code")

    def canvas(self, state: State) -> tuple[str, int | None] | None:
        frame = state.stack[-1]
        if isinstance(frame, Charade | TreasureMap) and state.cards.quests[frame.card].kind in DRAWN:
            return f"drawing-{state.quests_drawn}", state.heroes[frame.hero].leader
        return None

    def tutorial(self) -> Preset:
        return TUTORIAL

    def turns(self, state: State) -> int:
        return state.turns + bool(state.outcome)

    def figures(self, state: State) -> dict[str, float]:
        heroes = state.heroes
        figures = {
            "turns_per_figure": self.turns(state) / len(heroes),
            "top_level": max(hero.level for hero in heroes),
            "duels": sum(hero.tally.duels for hero in heroes) / 2,
            **{
                deed: sum(getattr(hero.tally, deed) for hero in heroes)
                for deed in ("deaths", "monsters", "quests")
            },
        }
        if state.outcome:
            winners, reason = state.outcome
            figures["won_by_bet"] = reason != "duel"
            for tree in sorted({player.trees[0] for player in state.players if player.trees}):
                seats = [
                    seat
                    for seat, player in enumerate(state.players)
                    if player.trees and player.trees[0] == tree
                ]
                figures[f"wins_with_{tree}"] = sum(seat in winners for seat in seats) / len(seats)
        return {name: float(value) for name, value in figures.items()}


def _carry_on(before: State, play: Play) -> Step[State]:
    """After a change that is not a move: if the prompt stands, so does its clock."""
    state, events = play.finish()
    if state.ask == before.ask and not events:
        state = replace(state, left_ms=before.left_ms, show_ms=before.show_ms)
    return state, events
