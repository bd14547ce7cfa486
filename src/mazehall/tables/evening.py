"""A room's finished games, and the score that they come to."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from mazehall.engine import Result
from mazehall.tables.limits import GAMES_LISTED
from mazehall.tables.lineups import Lineup
from mazehall.tables.table import Table


class FinishedGame(Struct):
    #: Among all the games that began at the table, from 1.
    number: int
    game: str
    #: Who held each seat at the end; null for a bot.
    names: list[str | None]
    colours: list[int]
    #: All who held a seat at some time.
    people: list[str]
    result: Result
    take_backs: int


class Standing(Struct):
    name: str
    wins: int
    games: int


class Evening(Struct):
    #: The most wins first.
    score: list[Standing]
    games: list[FinishedGame]


Finished = tuple[int, Lineup, Result]


def games_left(table: Table) -> list[Lineup]:
    """All but the one that is still on the table."""
    return table.log.lineups.games[: table.log.games - bool(table.match)]


def finished_games(table: Table) -> list[Finished]:
    lineups, match = table.log.lineups.games, table.match
    outcomes = [lineup.outcome for lineup in lineups]
    if match:
        outcomes[-1] = match.result
    return [
        (number, lineup, outcome)
        for number, (lineup, outcome) in enumerate(zip(lineups, outcomes, strict=True), 1)
        if isinstance(outcome, Result)
    ]


def games_in_a_row(table: Table) -> Counter[str | None]:
    """By token, how many games a person has played since they last sat one out."""
    runs: Counter[str | None] = Counter()
    for _, lineup, _ in finished_games(table)[-GAMES_LISTED:]:
        runs = Counter({sitter.token: runs[sitter.token] + 1 for sitter in lineup.last if sitter})
    return runs


def evening_of(table: Table, number: int | None = None) -> Evening:
    """With its latest games, or only the one of that number."""
    finished = finished_games(table)
    listed = finished[-GAMES_LISTED:] if number is None else [one for one in finished if one[0] == number]
    return Evening(_score(table, finished), [_describe(*one) for one in listed])


def _score(table: Table, finished: Sequence[Finished]) -> list[Standing]:
    """A game counts for whoever held the seat at its end."""
    standings: dict[str, Standing] = {}
    for _, lineup, result in finished:
        for sitter in filter(None, lineup.last):
            standing = standings.setdefault(sitter.token, Standing(sitter.name, 0, 0))
            standing.name = sitter.name
            standing.games += 1
            standing.wins += sitter.seat in result.winners
    for token, standing in standings.items():
        if (person := table.room.person(token)) and person.name:
            standing.name = person.name
    return sorted(standings.values(), key=lambda standing: -standing.wins)


def _describe(number: int, lineup: Lineup, result: Result) -> FinishedGame:
    names = [sitter.name if sitter else None for sitter in lineup.last]
    people = [sitter.name for sitter in lineup.sitters.values()]
    return FinishedGame(number, lineup.game, names, lineup.colours, people, result, lineup.take_backs)
