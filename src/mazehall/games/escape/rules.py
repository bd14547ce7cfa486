"""Escape the Labyrinth as the engine sees it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

from msgspec.structs import replace

from mazehall.engine import Action, Bot, IllegalAction, Json, Mark, Preset, Result, Rules, Setup, Step, public
from mazehall.games.escape import abilities, challenges, rounds, view
from mazehall.games.escape import state as s
from mazehall.games.escape.bot import EscapeBot
from mazehall.games.escape.box import CARDS
from mazehall.games.escape.chat import names_a_value
from mazehall.games.escape.state import Game

_HANDLERS: dict[type[Action], Callable[[Game, int, Any, rounds.Log], Game]] = {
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


class EscapeRules(Rules[Game]):
    id = "escape"
    players = range(4, 9)
    usual_players = 4
    options = s.EscapeOptions
    actions = tuple(_HANDLERS)
    signals = (s.Say, s.Spoke)
    cards = CARDS
    # Everyone picks in secret, at once and against the clock.
    shares_device = False

    def option_choices(self, players: int) -> dict[str, Sequence[float]]:
        return {"fail_at": range(16, 31), "time_scale": (0.5, 0.75, 1, 1.5, 2, 3, 5)}

    def start(self, setup: Setup) -> Game:
        return rounds.set_up(setup)

    def to_act(self, state: Game) -> list[int]:
        if state.trial:
            return list(state.seats)
        return [state.rescuers[0] if state.rescuers else state.chair]

    def legal(self, state: Game, seat: int) -> list[Json]:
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

    def apply(self, state: Game, seat: int, action: Any) -> Step[Game]:
        log: rounds.Log = []
        return _HANDLERS[type(action)](state, seat, action, log), log

    def signal(self, state: Game, seat: int, signal: s.Say | s.Spoke) -> Step[Game]:
        if isinstance(signal, s.Spoke):
            return rounds.tick_off(state, seat, signal), ()
        challenges.running(state)
        said = public("escape.said", seat=seat, phrase=signal.phrase)
        return replace(state, phrases=s.put(state.phrases, seat, signal.phrase)), [said]

    def view(self, state: Game, seat: int | None) -> Json:
        return view.view(state, seat)

    def revealed_view(self, state: Game) -> Json:
        return view.revealed_view(state)

    def result(self, state: Game) -> Result | None:
        if state.phase != "over":
            return None
        return Result(list(state.seats), "escaped") if state.tile == "exit" else Result([], "deadline")

    def fingerprint(self, state: Game) -> Any:
        decks = [state.tiles, state.challenges, state.discussions, state.chit_chats]
        standing = [
            state.phase,
            state.round,
            state.marker,
            state.leader,
            state.trial and state.trial.clock_ms,
        ]
        return [standing, decks, state.cast, state.hands, state.piles, state.holders]

    def seat_bots(self, state: Game, seats: frozenset[int]) -> Step[Game]:
        return replace(state, bots=tuple(sorted(seats))), ()

    def deadline(self, state: Game) -> int | None:
        return state.trial.clock_ms if state.trial else None

    def elapse(self, state: Game, ms: int) -> Step[Game]:
        log: rounds.Log = []
        return challenges.pass_time(state, ms, log), log

    def bot(self, level: str, seed: int) -> Bot:
        return EscapeBot(level, seed)

    def bot_pause(self, state: Game, seat: int) -> int:
        if state.phase in ("chit_chat", "discussion"):
            return 1
        if state.phase == "challenge":
            # Staggered, so that each bot hears the one before.
            return round((900 + 150 * seat) * min(1, state.options.time_scale))
        return 1500

    def check_chat(self, state: Game, seat: int | None, text: str) -> None:
        if state.trial and names_a_value(text):
            raise IllegalAction("escape.refused.value_named")

    def tutorial(self) -> Preset:
        # Director Mouse leads, into an empty room and then the widest of the totals.
        return Preset(players=4, seed=30044, options={"time_scale": 10, "skip": False}, level="hard")

    def turns(self, state: Game) -> int:
        return state.round

    def figures(self, state: Game) -> dict[str, float]:
        fates = [room.fate for room in state.path if room.fate in ("met", "failed", "timed_out")]
        figures = {
            "marker": float(state.marker),
            "discussions": len(state.talked),
            "challenges": len(fates),
            "time_outs": fates.count("timed_out"),
            "abilities_used": state.holders.count(None),
        }
        # A small pack repeats its challenges, so one title may be played more than once.
        tries: dict[str, list[bool]] = {}
        for outcome in state.settled:
            tries.setdefault(state.challenge(outcome).title.en, []).append(outcome.met)
        figures |= {f"success_at_{title}": sum(met) / len(met) for title, met in tries.items()}
        return figures | {"share_of_challenges_met": fates.count("met") / len(fates)} if fates else figures

    def review(self, states: Sequence[Game]) -> list[Mark]:
        return [
            Mark(step, "escape.remark.discussion", {"number": len(after.talked)})
            for step, (before, after) in enumerate(pairwise(states), 1)
            if len(after.talked) > len(before.talked)
        ]
