"""The two forms of a PettingZoo environment: one agent at a time, and all at once."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from pettingzoo import AECEnv, ParallelEnv  # type: ignore[import-untyped]

from mazehall.engine import IllegalAction, Json, Match
from mazehall.engine.given import brief
from mazehall.lab.episodes import Episodes, Observation

Infos = dict[str, Json]


class InTurns(Episodes, AECEnv):  # type: ignore[misc]
    """Seats that can act are asked in rising order. If a clock runs, a tick passes after the last."""

    _parallel = False

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        self.agent_selection = self.possible_agents[self._first_seat(self._begin(seed))]
        self.rewards, self.terminations, self.truncations = self._verdict()
        self._cumulative_rewards = dict(self.rewards)
        self.infos: Infos = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        if self.render_mode == "human":
            self.render()

    def step(self, action: Any) -> None:
        match, agent = self._in_play(), self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        seat = self._seats[agent]
        if (chosen := self._chosen(agent, action)) is not None:
            match.play(seat, chosen)
        self.agent_selection = self.possible_agents[self._next_seat(match, seat)]
        self._cumulative_rewards[agent] = 0
        self.count_step()

    def count_step(self) -> None:
        self._steps += 1
        self._looks = {}
        if self._progress_reward or self.is_over:
            self.rewards, self.terminations, self.truncations = self._verdict()
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def _first_seat(self, match: Match) -> int:
        return self._askable(match)[0]

    def _askable(self, match: Match) -> list[int]:
        return [*range(match.players)] if self._rules.real_time else match.to_act

    def _next_seat(self, match: Match, last: int) -> int:
        seats = self._askable(match)
        for seat in seats:
            if seat > last:
                return seat
        if match.deadline_ms:
            match.advance(self.tick_ms)
            seats = self._askable(match)
        return last if match.result else seats[0]

    def _is_asked(self, seat: int) -> bool:
        return seat == self._viewer()

    def _viewer(self) -> int:
        return self._seats[self.agent_selection]


class _Info(dict[str, Any]):
    """Libraries turn an info into tensors, and so it holds no None. Reading `refused` still gives one."""

    def __missing__(self, key: str) -> None:
        if key != "refused":
            raise KeyError(key)


class InTicks(Episodes, ParallelEnv):  # type: ignore[misc]
    """All choose from the same moment. Their actions land one by one, from another seat in each tick."""

    _parallel = True

    def reset(
        self, seed: int | None = None, options: Json | None = None
    ) -> tuple[dict[str, Observation], Infos]:
        self._begin(seed)
        self._verdict()
        return self._observe_all(), {agent: _Info() for agent in self.agents}

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        match, agents = self._in_play(), self.possible_agents
        for agent, number in actions.items():
            if agent not in self._seats or not self.action_spaces[agent].contains(number):
                raise ValueError(f"{brief(number)} for {brief(agent)} is not in an agent's action space.")
            # Every number is read against the table as it was before any of them.
            self._look(self._seats[agent])
        infos: Infos = {agent: _Info() for agent in agents}
        first = self._steps % len(agents)
        for agent in agents[first:] + agents[:first]:
            try:
                if agent in actions and (action := self._chosen(agent, actions[agent])):
                    match.play(self._seats[agent], action)
            except IllegalAction as refusal:
                infos[agent]["refused"] = refusal.reason
        match.advance(self.tick_ms)
        self._steps += 1
        self._looks = {}
        observations = self._observe_all()
        if self.is_over:
            self.agents = []
        return observations, *self._verdict(), infos

    def _observe_all(self) -> dict[str, Observation]:
        if self.render_mode == "human":
            self.render()
        return {agent: self.observe(agent) for agent in self.agents}

    def _is_asked(self, seat: int) -> bool:
        return True
