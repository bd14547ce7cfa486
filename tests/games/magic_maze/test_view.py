"""What the view tells a page, so that the page needs no rule."""

import pytest

import mazehall
from mazehall.engine.views import Snapshot
from mazehall.games.magic_maze.grid import side_towards
from tests.games.magic_maze.scenes import do, heist, helpful


def heist_by_bots(scenario):
    """The match before each action of a won game."""
    match = mazehall.new("magic-maze", 2, seed=3, options={"scenario": scenario, "sand": 3600})
    match.advance(1000_000)
    while not match.result:
        yield match
        action = helpful(match.view(0))[0]
        match.play(int(action not in match.legal(0)), action)


def heading(action):
    return action["type"] == "move" and (action["hero"], side_towards(action["from"], action["to"]))


@pytest.mark.parametrize("scenario", [6, 12, 13])
def test_a_walk_can_be_finished_from_any_stop_before_a_halt(scenario):
    tried = 0
    for match in heist_by_bots(scenario):
        before, halts = match.state, match.view(0)["halts"]
        for seat in (0, 1):
            legal = match.legal(seat)
            for way in filter(None, set(map(heading, legal))):
                walk = [action for action in legal if heading(action) == way]
                for index, step in enumerate(walk[:-1], 1):
                    if step["to"] in halts:
                        break
                    match.play(seat, step)
                    rest = [action for action in match.legal(seat) if heading(action) == way]
                    assert rest == [action | {"from": step["to"]} for action in walk[index:]]
                    match.state, tried = before, tried + 1
    assert tried > 100


def test_a_timer_is_a_halt_until_it_is_used():
    match = heist()
    assert match.view(0)["halts"] == match.view(0)["timers"] == [[0, 1]]
    view = do(match, "move", "yellow", (0, 1))
    assert view["halts"] == view["timers"] == []


@pytest.mark.parametrize(("scenario", "theft"), [(1, "steal"), (10, "steal_swapped")])
def test_the_task_goes_from_exploring_to_the_escape(scenario, theft):
    tasks = dict.fromkeys(match.view(0)["task"] for match in heist_by_bots(scenario))
    assert [task for task in tasks if task != "cameras"] == ["explore", theft, "escape"]


@pytest.mark.parametrize(
    ("options", "silence", "breaks", "signals"),
    [
        ({}, "magic.refused.silence", True, ["pawn", "stare"]),
        ({"talk": "always"}, None, False, ["pawn", "stare"]),
        ({"scenario": 15}, "magic.refused.no_talk", False, ["stare"]),
    ],
)
def test_the_view_says_how_players_may_communicate(options, silence, breaks, signals):
    view = mazehall.new("magic-maze", 2, seed=1, options=options).view(0)
    assert (view["silence"], view["talk_breaks"], view["signals"]) == (silence, breaks, signals)


@pytest.mark.parametrize(("deck", "practice"), [([5, 6, 7, 8, 9], True), ([*range(2, 10)], False)])
def test_a_mall_with_tiles_left_out_is_practice(deck, practice):
    assert mazehall.new("magic-maze", 2, position={"deck": deck}).view(0)["practice"] is practice


def test_a_walk_builds_no_floor_plan():
    match = heist()
    before = Snapshot(match.rules, match.state)
    cells = before.since(None, 0)["cells"]
    do(match, "move", "yellow", (1, 0))
    after = Snapshot(match.rules, match.state)
    assert "cells" not in after.since(before, 0)
    assert after.since(None, 1)["cells"] is cells
