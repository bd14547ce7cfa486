"""What is kept of simulated games. It does not grow with their number, and merges in any order."""

from __future__ import annotations

from collections import Counter, defaultdict
from typing import NamedTuple

from mazehall.engine import Json, Match
from mazehall.games import find_game
from mazehall.lab.statistics import Mean, wilson


class Ending(NamedTuple):
    #: None for a game that was stopped.
    reason: str | None
    #: 1 or 0 for each seat.
    wins: list[int]
    turns: int
    figures: dict[str, float]

    @classmethod
    def of(cls, match: Match) -> Ending:
        result = match.result
        wins = [int(result is not None and seat in result.winners) for seat in range(match.players)]
        figures = find_game(match.game).figures(match.state)
        return cls(result.reason if result else None, wins, match.turns, figures)

    def minus(self, other: Ending) -> Ending:
        wins = [own - others for own, others in zip(self.wins, other.wins, strict=True)]
        figures = {
            name: value - other.figures[name] for name, value in self.figures.items() if name in other.figures
        }
        return Ending(None, wins, self.turns - other.turns, figures)


class Tally:
    def __init__(self, players: int) -> None:
        self.wins = [Mean() for _ in range(players)]
        self.turns = Mean()
        self.lengths: Counter[int] = Counter()
        self.reasons: Counter[str | None] = Counter()
        self.figures: defaultdict[str, Mean] = defaultdict(Mean)

    def add(self, ending: Ending) -> None:
        for mean, won in zip(self.wins, ending.wins, strict=True):
            mean.add(won)
        self.turns.add(ending.turns)
        self.lengths[ending.turns] += 1
        self.reasons[ending.reason] += 1
        for name, value in ending.figures.items():
            self.figures[name].add(value)

    def merge(self, other: Tally) -> None:
        for mean, others in zip([*self.wins, self.turns], [*other.wins, other.turns], strict=True):
            mean.merge(others)
        self.lengths.update(other.lengths)
        self.reasons.update(other.reasons)
        for name, mean in other.figures.items():
            self.figures[name].merge(mean)

    def as_run(self) -> Json:
        games = self.turns.count
        wins = [round(mean.value * games) for mean in self.wins]
        return {
            "games": games,
            "unfinished": self.reasons[None],
            "wins": wins,
            "win_intervals": [wilson(count, games) for count in wins],
            "mean_turns": self.turns.value,
            "turns_interval": self.turns.interval,
            "lengths": sorted(self.lengths.items()),
            "reasons": dict(sorted((reason, count) for reason, count in self.reasons.items() if reason)),
            "figures": {name: _figure(self.figures[name]) for name in sorted(self.figures)},
        }

    def as_difference(self) -> Json:
        """For a tally of `Ending.minus`, seed by seed."""
        return {
            "wins": [*map(_change_in_wins, self.wins)],
            "turns": _estimate(self.turns),
            "figures": {name: _estimate(self.figures[name]) for name in sorted(self.figures)},
        }


def _estimate(mean: Mean) -> Json:
    return {"mean": mean.value, "interval": mean.interval, "games": mean.count}


def _change_in_wins(mean: Mean) -> Json:
    """Seeds that all agree leave room for as many that would not as Wilson's interval allows."""
    if mean.interval != (mean.value, mean.value):
        return _estimate(mean)
    _, unseen = wilson(0, mean.count)
    return _estimate(mean) | {"interval": tuple(mean.value + unseen * (end - mean.value) for end in (-1, 1))}


def _figure(mean: Mean) -> Json:
    """A rate gets an interval that stays between 0 and 1, and that has width even if it never happened."""
    if mean.is_rate:
        return _estimate(mean) | {"interval": wilson(mean.value * mean.count, mean.count)}
    return _estimate(mean)
