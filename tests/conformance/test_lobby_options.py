"""Whatever a lobby offers starts a game."""

import msgspec
import pytest

import mazehall
from mazehall.games import find_game


@pytest.mark.parametrize("game", mazehall.games())
def test_every_offered_value_works_with_that_many_seats(game):
    rules, lobby = find_game(game).rules, find_game(game).lobby
    for players in rules.players:
        mazehall.new(game, players, options=lobby.short_game)
        for name, values in lobby.choices(players).items():
            assert list(values) == sorted(values)
            assert getattr(rules.options(), name) in values
            for value in values:
                assert mazehall.new(game, players, options={name: value}).record()["options"][name] == value
                if hasattr(rules.options(), "edition"):
                    mazehall.new(game, players, options={name: value, "edition": 2})


@pytest.mark.parametrize("game", mazehall.games())
def test_every_option_that_is_a_number_has_choices(game):
    rules, lobby = find_game(game).rules, find_game(game).lobby
    usual = msgspec.structs.asdict(rules.options())
    numbers = {name for name, value in usual.items() if type(value) in (int, float)}
    # Magic Maze picks its scenario from the campaign's own grid, and who begins is picked among the seats.
    # The page always plays the latest edition.
    assert numbers - {"scenario", "first", "edition"} == set(lobby.choices(rules.usual_players))
