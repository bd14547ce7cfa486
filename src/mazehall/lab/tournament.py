"""Every bot against every other on the same seeds, and their ratings."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import combinations
from math import log, sqrt

from msgspec import Struct, to_builtins
from openskill.models import BradleyTerryFull

from mazehall.engine import Json, Setup
from mazehall.games import find_game
from mazehall.lab.pools import Pool
from mazehall.lab.simulation import Plan, played
from mazehall.lab.statistics import Z

#: On Elo's scale, 400 points are odds of ten to one.
_MIDDLE, _FIRST_DOUBT, _BETA = 1500, 350, 400 / log(10) / sqrt(2)
#: A winner and a loser.
Decision = tuple[str, str]


class Tournament(Struct, frozen=True):
    game: str
    setup: Setup
    bots: tuple[str, ...]
    seed: int
    #: For each pairing, or in a co-operative game for each team.
    games: int
    max_turns: int

    @property
    def is_cooperative(self) -> bool:
        return find_game(self.game).cooperative

    @property
    def games_a_round(self) -> int:
        count = len(self.bots)
        return count if self.is_cooperative else count * (count - 1) // 2

    def plan(self, bots: Iterable[str]) -> Plan:
        return Plan(self.game, (self.setup,), tuple(bots), self.seed, self.games, self.max_turns)

    def sides(self) -> list[int]:
        """0 or 1 for each seat. Team-mates are on the same side."""
        players = self.setup.players
        teams = find_game(self.game).lobby.teams(players, to_builtins(self.setup.options))
        return [team % 2 for team in teams or range(players)]


def hold(tournament: Tournament, pool: Pool, progress: Callable[[int], object]) -> Json:
    """The results. They do not depend on the pool."""
    rounds: dict[int, list[Decision]] = {}
    for batch in pool.in_batches(partial(_play_rounds, tournament), tournament.games):
        rounds |= batch
        progress(len(batch) * tournament.games_a_round)
    decisions = [decision for number in sorted(rounds) for decision in rounds[number]]
    wins, games = Counter(decisions), tournament.games
    return {
        "game": tournament.game,
        "players": tournament.setup.players,
        "options": to_builtins(tournament.setup.options),
        "seed": str(tournament.seed),
        "games": games,
        "ratings": ratings(tournament.bots, decisions),
        "pairings": [
            {"bots": [a, b], "wins": [wins[a, b], wins[b, a]], "draws": games - wins[a, b] - wins[b, a]}
            for a, b in combinations(tournament.bots, 2)
        ],
    }


def ratings(bots: Iterable[str], decisions: Iterable[Decision]) -> list[Json]:
    """Best first, around a mean of 1500."""
    # A bot's strength does not drift as a person's does, so each game counts in full and for good.
    model = BradleyTerryFull(mu=_MIDDLE, sigma=_FIRST_DOUBT, beta=_BETA, tau=0, gamma=lambda *_: 1.0)
    rated = {bot: model.rating() for bot in bots}
    for winner, loser in decisions:
        (rated[winner],), (rated[loser],) = model.rate([[rated[winner]], [rated[loser]]])
    shift = _MIDDLE - sum(rating.mu for rating in rated.values()) / len(rated)
    return [
        {
            "bot": bot,
            "rating": round(rating.mu + shift),
            "interval": [round(rating.mu + shift + way * Z * rating.sigma) for way in (-1, 1)],
        }
        for bot, rating in sorted(rated.items(), key=lambda item: -item[1].mu)
    ]


def _play_rounds(tournament: Tournament, numbers: range) -> dict[int, list[Decision]]:
    play = _teams_on_one_deal if tournament.is_cooperative else _pairings_on_one_deal
    return {number: list(play(tournament, number)) for number in numbers}


def _pairings_on_one_deal(tournament: Tournament, number: int) -> Iterator[Decision]:
    """Two rounds share a deal, and the bots change sides between them."""
    deal, swapped = divmod(number, 2)
    for pair in combinations(tournament.bots, 2):
        seated = [pair[side ^ swapped] for side in tournament.sides()]
        wins = played(tournament.plan(seated), tournament.setup, deal).wins
        winners = {bot for bot, won in zip(seated, wins, strict=True) if won}
        if len(winners) == 1:
            yield pair if pair[0] in winners else (pair[1], pair[0])


def _teams_on_one_deal(tournament: Tournament, number: int) -> Iterator[Decision]:
    setup = tournament.setup
    won = {
        bot: played(tournament.plan([bot] * setup.players), setup, number).wins[0] for bot in tournament.bots
    }
    for first, second in combinations(tournament.bots, 2):
        if won[first] != won[second]:
            yield (first, second) if won[first] else (second, first)
