"""A Gymnasium environment: one seat, with bots in the others."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np

from mazehall.engine import Bot, IllegalAction, Json, Match
from mazehall.engine.given import brief, whole
from mazehall.games import find_game
from mazehall.lab.autoplay import take_turn
from mazehall.lab.environments import InTurns
from mazehall.lab.episodes import RENDER_MODES, Menu
from mazehall.lab.seating import seat_bot

#: After so many looks by bots with no turn for the agent, the episode is truncated.
MOST_LOOKS = 10_000


class AmongBots(InTurns):
    """Asks only one seat. The others are played on the way to it."""

    def seat_bots(self, seat: int, opponents: str | Sequence[str]) -> None:
        players = len(self.possible_agents)
        if (own := whole(seat)) is None or own not in range(players):
            raise ValueError(f"There is no seat {brief(seat)}: seats run from 0 to {players - 1}.")
        names = [opponents] * (players - 1) if isinstance(opponents, str) else opponents
        is_list = isinstance(names, Sequence) and all(isinstance(name, str) for name in names)
        if not is_list or len(names) != players - 1:
            raise ValueError(f"`opponents` must name one bot, or one for each of {players - 1} other seats.")
        self.seat = own
        self._names = dict(zip((other for other in range(players) if other != own), names, strict=True))
        self._bots = self._new_bots(0)

    def _new_bots(self, seed: int) -> dict[int, Bot]:
        game, players = find_game(self._rules.id), len(self.possible_agents)
        return {seat: seat_bot(game, name, seat, players, seed) for seat, name in self._names.items()}

    def _first_seat(self, match: Match) -> int:
        # The agent is no person either, so it is asked into no discussion and waited for by no bot.
        match.set_bots(range(match.players))
        self._bots = self._new_bots(match.setup.seed)
        return self._next_seat(match, -1)

    def _next_seat(self, match: Match, last: int) -> int:
        for _ in range(MOST_LOOKS):
            last = super()._next_seat(match, last)
            if match.result or last == self.seat:
                return self.seat
            take_turn(match, last, self._bots[last])
        self._steps = self.max_steps
        return self.seat


class OneSeat(gymnasium.Env[np.ndarray, Any]):
    metadata = {"render_modes": [*RENDER_MODES], "render_fps": 4}  # noqa: RUF012

    def __init__(self, table: AmongBots) -> None:
        self._table, self._agent = table, table.possible_agents[table.seat]
        self.render_mode = table.render_mode
        self.observation_fields = table.observation_fields
        self.observation_space = table.observation_space(self._agent)["observation"]
        # Learning libraries ask for Gymnasium's own class by name.
        self.action_space = gymnasium.spaces.Discrete(table.action_space(self._agent).n)

    @property
    def match(self) -> Match:
        return self._table.match

    def legal_actions(self) -> Menu:
        return self._table.legal_actions(self._agent)

    def action_masks(self) -> np.ndarray:
        return self._table.mask(self._agent).astype(bool)

    def reset(self, *, seed: int | None = None, options: Json | None = None) -> tuple[np.ndarray, Json]:
        self._table.reset(seed)
        if self._table.is_over:
            raise RuntimeError("The episode ended before the agent had a move. Do its opponents ever play?")
        super().reset(seed=None if seed is None else abs(int(seed)))
        return self._observe(), {}

    def step(self, action: Any) -> tuple[np.ndarray, float, bool, bool, Json]:
        table, agent, info = self._table, self._agent, {}
        if table.is_over:
            raise RuntimeError("No episode is under way: call reset().")
        if not self.action_space.contains(whole(action)):
            raise ValueError(f"{brief(action)} is not in the action space.")
        try:
            table.step(action)
        except IllegalAction as refusal:
            if refusal.key != "engine.masked":
                raise
            table.count_step()
            info["refused"] = refusal.reason
        return (
            self._observe(),
            table.rewards[agent],
            table.terminations[agent],
            table.truncations[agent],
            info,
        )

    def render(self) -> Any:
        return self._table.render()

    def _observe(self) -> np.ndarray:
        return self._table.observe(self._agent)["observation"]
