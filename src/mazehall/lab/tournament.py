"""Every bot against every other on the same seeds, and their ratings."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import combinations

from msgspec import Struct, to_builtins

from mazehall.engine import Json, Setup
from mazehall.games import find_game
from mazehall.lab.pools import Pool
from mazehall.lab.ratings import ratings
from mazehall.lab.simulation import Plan, played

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
    wins: Counter[Decision] = Counter()
    games = tournament.games
    for rounds, decisions in pool.in_batches(partial(_play_rounds, tournament), games):
        wins += decisions
        progress(rounds * tournament.games_a_round)
    # Each game of a team is compared with that of every other team, and must not count many times over.
    repeats = len(tournament.bots) / 2 if tournament.is_cooperative else 1
    return {
        "game": tournament.game,
        "players": tournament.setup.players,
        "options": to_builtins(tournament.setup.options),
        "seed": str(tournament.seed),
        "games": games,
        "ratings": ratings(tournament.bots, wins, repeats),
        "pairings": [
            {"bots": [a, b], "wins": [wins[a, b], wins[b, a]], "draws": games - wins[a, b] - wins[b, a]}
            for a, b in combinations(tournament.bots, 2)
        ],
    }


def _play_rounds(tournament: Tournament, numbers: range) -> tuple[int, Counter[Decision]]:
    play = _teams_on_one_deal if tournament.is_cooperative else _pairings_on_one_deal
    return len(numbers), Counter(decision for number in numbers for decision in play(tournament, number))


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
