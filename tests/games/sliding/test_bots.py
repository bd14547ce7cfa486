import pytest

import mazehall
from mazehall.engine.record import replay
from mazehall.games import find_game
from mazehall.lab.autoplay import take_turn
from tests.games.sliding.positions import change, holding, move, travel
from tests.games.sliding.test_coop import PORTALS, coop, roll

RACES = ["labyrinth", "labyrinth-travel"]


def outcomes(match, seat):
    """The match after each whole turn that the seat could play."""
    for slide in match.legal(seat):
        slid = match.copy()
        slid.play(seat, slide)
        for walk in slid.legal(seat):
            moved = slid.copy()
            moved.play(seat, walk)
            yield moved


def can_collect(match, seat):
    return any(after.state.found != match.state.found for after in outcomes(match, seat))


def whole_turn(match, level, seat=0):
    bot, turns = mazehall.bot(match.game, level, seed=1), match.turns
    while match.turns == turns and not match.result:
        take_turn(match, seat, bot)


@pytest.mark.parametrize("game", RACES)
@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_treasure_in_reach_is_always_taken(game, level):
    for seed in range(6):
        match = mazehall.new(game, 2, seed)
        possible = can_collect(match, 0)
        whole_turn(match, level)
        assert bool(match.view(None)["found"][0]) == possible


def test_a_hard_bot_keeps_a_rival_from_getting_home():
    match = holding(travel([*["─────"] * 4, "─┬───"], pawns=[[0, 2], [4, 0]]), [1], [])
    bot = mazehall.bot("labyrinth-travel", "hard", 1)
    assert bot.hint(match.view(0), match.legal(0))["key"] == "sliding.hint.blocks"
    whole_turn(match, "hard")
    assert not any(after.result for after in outcomes(match, 1))


def test_a_bot_breaks_a_position_that_keeps_coming_back():
    match = holding(travel(["─────"] * 5, pawns=[[0, 1], [4, 2]]), [1], [10])
    bot, ends = mazehall.bot("labyrinth-travel", "normal", 1), []
    for _ in range(8):
        trial = match.copy()
        take_turn(trial, 0, bot)
        take_turn(trial, 0, bot)
        ends.append(trial.view(0)["pawns"][0])
    assert ends[0] == [0, 1]
    assert any(end != [0, 1] for end in ends[1:])


@pytest.mark.parametrize("game", RACES)
def test_a_hint_is_playable_and_its_reason_is_true(game):
    reasons = set()
    for seed in range(14):
        match = mazehall.new(game, 2, seed)
        hint = mazehall.bot(game, "hard", 1).hint(match.view(0), match.legal(0))
        for action in hint["actions"]:
            match.play(0, action)
        reasons.add(reason := hint["key"].removeprefix("sliding.hint."))
        assert bool(match.view(0)["found"][0]) == (reason == "treasure")
        assert reason != "sets_up" or can_collect(change(match, turn=0), 0)
    assert {"treasure", "sets_up"} <= reasons


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_team_bot_guards_the_threatened_portal(level):
    match = coop(goblins=["red"])
    whole_turn(match, level)
    assert match.view(0)["collected_cards"][0] == list(PORTALS).index("red")


def test_a_team_bot_keeps_its_ticket_for_a_theft():
    match = coop(players=1, tickets=True, characters=["purple"])
    bot = mazehall.bot("labyrinth-coop", "normal", 1)
    for left in (["purple"], []):
        roll(match, "red")
        take_turn(match, 0, bot)
        assert match.view(0)["tickets"] == left


@pytest.mark.parametrize("game", RACES)
def test_a_review_marks_exactly_the_turns_that_missed_a_treasure(game):
    match, missed = mazehall.new(game, 2, 23), []
    for turn in range(10):
        seat, before = turn % 2, match.copy()
        match.play(seat, match.legal(seat)[0])
        match.play(seat, move(match.view(seat)["pawns"][seat]))
        if can_collect(before, seat) and before.view(None)["left"] == match.view(None)["left"]:
            missed.append(2 * turn)
    steps = [each.copy() for each in replay(match.record(), find_game)]
    marks = find_game(match.game).remarks([each.state for each in steps])
    assert [mark.step for mark in marks] == missed != []
    for mark in marks:
        for action in mark.values["actions"]:
            steps[mark.step].play(mark.values["seat"], action)
        assert "found" in [event["key"] for event in steps[mark.step].events(None)]
        assert {"seat": mark.values["seat"], "path": mark.values["path"]} in walks(steps[mark.step])


def walks(match):
    return [event["values"] for event in match.events(None) if event["key"] == "moved"]


def test_a_team_review_gives_the_path_of_each_missed_turn_with_or_without_a_slide():
    match = mazehall.new("labyrinth-coop", 2, 6)
    while not match.result:
        match.play(match.view(None)["turn"], {"type": "end"})
    steps = [each.copy() for each in replay(match.record(), find_game)]
    marks = find_game(match.game).remarks([each.state for each in steps])
    assert {len(mark.values["actions"]) for mark in marks} == {1, 2}
    for mark in marks:
        for action in mark.values["actions"]:
            steps[mark.step].play(mark.values["seat"], action)
        assert walks(steps[mark.step]) == [{"seat": mark.values["seat"], "path": mark.values["path"]}]


def test_a_hint_says_so_exactly_when_it_needs_the_jump():
    seen = set()
    for seed in range(6):
        match = mazehall.new("labyrinth-coop", 1, seed, {"tickets": True, "characters": ["red"]})
        hint = mazehall.bot("labyrinth-coop", "hard", 1).hint(match.view(0), match.legal(0))
        seen.add((hint["actions"][-1]["type"] == "jump", hint["key"] == "sliding.hint.jumps"))
    assert seen == {(True, True), (False, False)}
