"""Magic Maze as the engine sees it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from mazehall.engine import Bot, Content, Event, IllegalAction, Json, Mark, Preset, Result, Rules, Setup, Step
from mazehall.games.magic_maze import glass, inputs, review, talk
from mazehall.games.magic_maze.acting import act
from mazehall.games.magic_maze.bots.teammate import Teammate
from mazehall.games.magic_maze.campaign import standard_box
from mazehall.games.magic_maze.deal import ACTIONS, deal
from mazehall.games.magic_maze.reach import uses_of
from mazehall.games.magic_maze.state import Heist
from mazehall.games.magic_maze.view import view

if TYPE_CHECKING:
    from datetime import date

#: Alone, most actions only turn a card, so a bot plays that many times faster.
SOLO_HASTE = 4


class MagicMaze(Rules[Heist]):
    id = "magic-maze"
    players = range(1, 9)
    usual_players = 4
    options = inputs.HeistOptions
    actions = (inputs.Move, inputs.Teleport, inputs.Escalator, inputs.Explore, inputs.Scry, inputs.TurnCard)
    signals = (inputs.Stare, inputs.Pawn)
    takes_position = True
    real_time = True

    def built_in_content(self) -> Content:
        return standard_box()

    def option_choices(self, players: int) -> dict[str, Sequence[float]]:
        return {"sand": (60, 90, 120, 150, 180, 240, 300, 420, 600)}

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
        events: list[Event] = []
        return act(state, seat, action, events), events

    def signal(self, state: Heist, seat: int, signal: Any) -> Step[Heist]:
        return talk.give_signal(state, seat, signal)

    def view(self, state: Heist, seat: int | None) -> Json:
        return view(state, seat)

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
        events: list[Event] = []
        return glass.run(state, ms, events), events

    def seat_bots(self, state: Heist, seats: frozenset[int]) -> Step[Heist]:
        return replace(state, bots=tuple(sorted(seats))), ()

    def bot(self, level: str, seed: int) -> Bot:
        return Teammate(level, seed)

    def bot_pause(self, state: Heist, seat: int) -> int:
        return inputs.PACES[state.options.pace] // (SOLO_HASTE if state.solo else 1)

    def holds_bots(self, state: Heist) -> bool:
        return talk.bots_must_wait(state)

    def check_chat(self, state: Heist, seat: int | None, text: str) -> None:
        if not state.may_talk and not self.result(state):
            raise IllegalAction(
                "magic.refused.no_talk" if "no_talk" in state.rules else "magic.refused.silence"
            )

    def tutorial(self) -> Preset:
        # With this seed the learner is the explorer, and every hero starts one step from its own door.
        position = {"deck": [5, 6, 7, 8, 9], "refills": inputs.MOST_REFILLS}
        return Preset(players=2, seed=52, options={"sand": 600}, position=position, level="hard")

    def daily(self, day: date) -> Preset:
        return Preset(players=2, seed=day.toordinal(), options={"mall": "random"}, level="hard")

    def turns(self, state: Heist) -> int:
        return sum(state.actions)

    def figures(self, state: Heist) -> dict[str, float]:
        return review.figures(state)

    def review(self, states: Sequence[Heist]) -> list[Mark]:
        return review.review(states)
