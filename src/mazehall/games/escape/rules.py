"""Escape the Labyrinth as the engine sees it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from mazehall.engine import Action, Content, Edition, Json, Result, Rules, Setup, Step, Stream, events_in
from mazehall.games.escape import abilities, challenges, events, favours, imagining, rounds, view
from mazehall.games.escape import state as s
from mazehall.games.escape.box import CARD_SETS
from mazehall.games.escape.state import Expedition
from mazehall.games.escape.view import View

_HANDLERS: dict[type[Action], Callable[[Expedition, int, Any, rounds.Log], Expedition]] = {
    s.Reveal: rounds.begin_round,
    s.Skip: rounds.begin_round,
    s.ChoosePoint: rounds.choose_point,
    s.EndTalk: rounds.end_talk,
    s.Play: challenges.pick_card,
    s.Discard: challenges.pick_card,
    s.PlayTwo: abilities.play_two,
    s.TakeBack: abilities.take_back,
    s.ExtraTime: abilities.extra_time,
    s.Redraw: abilities.redraw,
    s.Show: abilities.show,
    s.Swap: abilities.swap,
    s.Lend: abilities.lend,
    s.Nudge: challenges.rescue,
    s.Soften: challenges.rescue,
    s.Pass: challenges.rescue,
}


class EscapeRules(Rules[Expedition, View]):
    id = "escape"
    players = range(4, 9)
    usual_players = 4
    options = s.EscapeOptions
    actions = tuple(_HANDLERS)
    signals = (s.Say, s.Spoke, s.Ask)
    view_type = View
    events = events_in(events)

    def built_in_content(self, edition: Edition = 1) -> Content:
        return CARD_SETS[edition].built_in_content

    def start(self, setup: Setup) -> Expedition:
        return rounds.set_up(setup)

    def to_act(self, state: Expedition) -> list[int]:
        if state.trial:
            return list(state.seats)
        return [state.rescuers[0] if state.rescuers else state.chair]

    def legal(self, state: Expedition, seat: int) -> list[Json]:
        if state.trial:
            uses = ("play", "discard") if challenges.may_discard(state, seat) else ("play",)
            picks = [{"type": use, "card": card} for use in uses for card in dict.fromkeys(state.hands[seat])]
            return picks + abilities.offered(state, seat)
        if seat not in self.to_act(state):
            return []
        if state.phase == "rescue":
            if state.character(seat).ability == "soften":
                return [{"type": "soften"}, {"type": "pass"}]
            nudges = [{"type": "nudge", "index": n.index, "by": n.by} for n in challenges.nudges(state)]
            return [*nudges, {"type": "pass"}]
        if state.phase == "discussion" and state.talked[-1].point is None:
            return [{"type": "choose_point", "point": point} for point in (0, 1)]
        if state.phase in ("discussion", "chit_chat"):
            return [{"type": "end_talk"}]
        return [{"type": "reveal"}, {"type": "skip"}] if state.may_skip else [{"type": "reveal"}]

    def apply(self, state: Expedition, seat: int, action: Any) -> Step[Expedition]:
        log: rounds.Log = []
        return _HANDLERS[type(action)](state, seat, action, log), log

    def signal(self, state: Expedition, seat: int, signal: s.Say | s.Spoke | s.Ask) -> Step[Expedition]:
        if isinstance(signal, s.Spoke):
            return rounds.tick_off(state, seat, signal), ()
        if isinstance(signal, s.Ask):
            log: rounds.Log = []
            return favours.ask(state, seat, signal, log), log
        challenges.running(state)
        said = events.Said(seat=seat, phrase=signal.phrase)
        return replace(state, phrases=s.put(state.phrases, seat, signal.phrase)), [said]

    def view(self, state: Expedition, seat: int | None) -> View:
        return view.view(state, seat)

    def revealed_view(self, state: Expedition) -> View:
        return view.revealed_view(state)

    def imagine(
        self, state: Expedition, seat: int | None, random: Stream, content: Content | None
    ) -> Expedition:
        return imagining.imagine(state, seat, random)

    def result(self, state: Expedition) -> Result | None:
        if state.phase != "over":
            return None
        return Result(list(state.seats), "escaped") if state.tile == "exit" else Result([], "deadline")

    def fingerprint(self, state: Expedition) -> Any:
        decks = [state.tiles, state.challenges, state.discussions, state.chit_chats]
        standing = [
            state.phase,
            state.round,
            state.marker,
            state.leader,
            state.trial and state.trial.clock_ms,
        ]
        return [standing, decks, state.cast, state.hands, state.piles, state.holders]

    def seat_bots(self, state: Expedition, seats: frozenset[int]) -> Step[Expedition]:
        return replace(state, bots=tuple(sorted(seats))), ()

    def deadline(self, state: Expedition) -> int | None:
        return state.trial.clock_ms if state.trial else None

    def elapse(self, state: Expedition, ms: int) -> Step[Expedition]:
        log: rounds.Log = []
        return challenges.pass_time(state, ms, log), log

    def turns(self, state: Expedition) -> int:
        return state.round
