import json
import random
from datetime import date, timedelta
from itertools import groupby, pairwise
from statistics import median

import pytest

import mazehall
from mazehall.games import find_game
from mazehall.games.sliding.classic import puzzle
from mazehall.games.sliding.puzzles import stock
from mazehall.tables.replays import build_replay
from tests.games.sliding.second_solver import can_be_solved, is_solution

LADDER = stock.stored("ladder")
KINDS = sorted({(rung.game, rung.turns) for rung in LADDER})
#: No tile can carry the pawn out of its corner, nor open toward it.
WALLED_IN = {"board": ["┘" + "┼" * 6, *["┼" * 7] * 6], "spare": "┼", "goal": [2, 2]}


def by_hints(game, position):
    """The actions that solve it, as a table's hints give them."""
    match, actions = mazehall.new(game, 2, 1, position=position), []
    while not match.result:
        hint = mazehall.bot(game, "hard", 0).hint(match.view(0), match.legal(0))
        assert hint["values"] == {"count": position["par"] - match.turns}
        for action in hint["actions"]:
            match.play(0, action)
        actions += hint["actions"]
    assert (match.result.reason, match.turns) == ("solved", position["par"])
    return actions


@pytest.mark.parametrize(("game", "turns"), KINDS)
def test_a_second_solver_confirms_a_sample_of_the_ladder(game, turns):
    rungs = [rung for rung in LADDER if (rung.game, rung.turns) == (game, turns)]
    for rung in random.Random(19).sample(rungs, 1 if turns == 4 else 4):
        position = rung.position()
        assert not can_be_solved(position, turns - 1)
        assert is_solution(position, by_hints(game, position))
        assert turns > 2 or can_be_solved(position, turns)


def test_the_ladder_climbs_from_one_turn_to_four_and_to_ever_fewer_solutions():
    assert len({rung.tiles for rung in LADDER}) == len(LADDER) >= 200
    assert [turns for turns, _ in groupby(rung.turns for rung in LADDER)] == [1, 2, 3, 4]
    for kind in KINDS:
        ease = [
            rung.lines / (4 if rung.misleads else 1) for rung in LADDER if (rung.game, rung.turns) == kind
        ]
        assert ease == sorted(ease, reverse=True)
        assert ease[0] > ease[-1]
    for number, rung in enumerate(LADDER, 1):
        position = find_game(rung.game).puzzles.rung(number).position
        assert mazehall.new(rung.game, position=position).view(0)["puzzle"] == {"par": rung.turns}


def test_the_daily_grows_harder_from_monday_to_sunday():
    monday = date(2027, 1, 4)
    week = [find_game("labyrinth").daily(monday + timedelta(day)).position for day in range(7)]
    assert [len(mazehall.solve(position)) // 2 for position in week] == [2, 2, 2, 3, 3, 3, 4]
    assert [position["par"] for position in week] == [2, 2, 2, 3, 3, 3, 4]
    assert len({str(stock.daily(monday + timedelta(day)).position) for day in range(364)}) == 364
    lines = [median(one.lines for one in stock.stored("dailies")[day::7]) for day in range(7)]
    assert all(easier > harder for days in (lines[:3], lines[3:6]) for easier, harder in pairwise(days))


def test_solve_agrees_with_the_second_solver_on_any_tiles():
    draw, lengths = random.Random(20), set()
    for _ in range(25):
        position = {
            "board": ["".join(draw.choices("│─┌┐└┘├┤", k=7)) for _ in range(7)],
            "spare": draw.choice("│┌┬┼"),
            "pawns": [[draw.randrange(7), draw.randrange(7)]] * draw.randint(2, 4),
            "goal": draw.choice(["spare", [draw.randint(1, 5), draw.randrange(7)]]),
            "blocked": [draw.choice(["north", "west"]), draw.choice([1, 3, 5])],
        }
        actions = mazehall.solve(position, max_turns=2)
        assert not can_be_solved(position, len(actions) // 2 - 1 if actions else 2)
        assert actions is None or is_solution(position, actions)
        lengths.add(actions and len(actions))
    assert lengths == {None, 2, 4}


def test_solve_gives_none_for_a_hopeless_position_and_gives_up_on_an_endless_search(monkeypatch):
    assert mazehall.solve(WALLED_IN, max_turns=3) is None
    monkeypatch.setattr(puzzle, "EFFORT", 2000)
    with pytest.raises(ValueError, match=r"2,000 slides.*max_turns"):
        mazehall.solve(WALLED_IN, max_turns=10**9)


@pytest.mark.parametrize(
    ("position", "turns", "named"),
    [
        (WALLED_IN, 0, "max_turns"),
        (WALLED_IN, "4", "max_turns"),
        (None, 4, "position"),
        (WALLED_IN | {"goal": None}, 4, "goal"),
        (WALLED_IN | {"goal": [7, 0]}, 4, "goal"),
        (WALLED_IN | {"treasure": 1}, 4, "treasure"),
        (WALLED_IN | {"blocked": ["north", 2]}, 4, "blocked"),
        (WALLED_IN | {"board": ["┼" * 5] * 5}, 4, "board"),
    ],
)
def test_solve_names_a_bad_argument(position, turns, named):
    with pytest.raises(ValueError, match=named):
        mazehall.solve(position, turns)


@pytest.mark.parametrize("game", ["labyrinth", "labyrinth-travel"])
def test_each_missed_treasure_is_a_puzzle_that_the_missed_turn_solves(game):
    match = mazehall.new(game, 3, seed=2)
    bots = [mazehall.bot(game, "easy", seat) for seat in range(3)]
    while not match.result:
        seat = match.to_act[0]
        match.play(seat, bots[seat].choose(match.view(seat), match.legal(seat)))
    marks = json.loads(build_replay(json.dumps(match.record()).encode(), None, True))["marks"]
    missed = [mark["values"] for mark in marks if mark["key"] == "missed_treasure"]
    assert len({values["seat"] for values in missed}) > 1
    for values in missed:
        assert is_solution(values["position"], values["actions"])
        again = mazehall.new(game, position=values["position"])
        for action in values["actions"]:
            again.play(0, action)
        assert again.result.reason == "solved"


def test_in_a_travel_puzzle_the_seats_that_sit_out_hold_no_tile_down():
    position = {"board": ["┼" * 5] * 5, "pawns": [[0, 0], [2, 2]]}
    push = {"type": "push", "lift": [2, 2], "from": [2, 0]}
    assert push not in mazehall.new("labyrinth-travel", position=position).legal(0)
    alone = mazehall.new("labyrinth-travel", position=position | {"treasure": 3})
    assert push in alone.legal(0)
    alone.play(0, push)
    assert [alone.imagine(seat, seed=1).view(seat) for seat in (0, 1)] == [alone.view(0), alone.view(1)]
