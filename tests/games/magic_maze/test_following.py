"""The second edition's bots: they wait for people, and follow them."""

import pytest

import mazehall
from benchmarks.magic_maze_bots import play_beside_a_person
from tests.games.magic_maze.scenes import EVERYTHING, NORTH, do, heist, helpful
from tests.games.magic_maze.test_bots import beside_a_person, bot_moves_of, look, played
from tests.games.magic_maze.test_time_and_talk import AT_ITEMS, SHOPS, TIMER, holds_bots

SECOND = {"edition": 2}


def flipped(*rules):
    """The flip leaves 80 seconds."""
    match = heist(rules=rules, options=SECOND, cards=(EVERYTHING, ("north",)))
    match.set_bots([1])
    do(match, "move", "yellow", TIMER)
    return match


@pytest.mark.parametrize("rules", [(), ("no_talk",), ("quiet_flips",)])
def test_after_a_flip_bots_wait_until_thirty_seconds_are_left(rules):
    match = flipped(*rules)
    match.advance(49_999)
    assert holds_bots(match)
    assert match.view(0)["bots_wait"]
    match.advance(1)
    assert not holds_bots(match)


def test_bots_go_on_once_a_person_acts_or_gives_one_the_pawn():
    acted, nudged = flipped(), flipped()
    do(acted, "move", "blue", (3, 1))
    nudged.signal(0, {"type": "pawn", "seat": 1})
    assert (holds_bots(acted), holds_bots(nudged)) == (False, False)


@pytest.mark.parametrize(("rules", "still_held"), [((), True), (("no_pawn",), False)])
def test_a_stare_stands_for_the_pawn_only_where_there_is_none(rules, still_held):
    match = flipped(*rules)
    match.signal(0, {"type": "stare", "seat": 1})
    assert holds_bots(match) == still_held


def green_alone(at, **changes):
    """Green's door is at [1, 0]."""
    heroes = {"yellow": None, "red": None, "blue": None, "green": at}
    return beside_a_person(heroes=heroes, options=SECOND, **changes)


def test_a_bot_starts_on_a_hero_only_when_the_table_has_been_still_for_three_seconds():
    match, bot = green_alone((1, 2))
    assert bot_moves_of("green", match, bot, 3) == []
    assert bot_moves_of("green", match, bot, 1) == [[1, 0]]


def test_a_bot_carries_on_at_once_what_a_person_began():
    match, bot = green_alone((2, 2))
    do(match, "move", "green", (1, 2))
    assert bot_moves_of("green", match, bot, 1) == [[1, 0]]


@pytest.mark.parametrize(("rules", "signal"), [((), "pawn"), (("no_pawn",), "stare")])
def test_a_bot_that_is_urged_does_not_hesitate(rules, signal):
    match, bot = green_alone((1, 2), rules=rules)
    match.signal(0, {"type": signal, "seat": 1})
    assert look(bot, match, 1)[0]["to"] == [1, 0]


def test_a_bot_does_not_hesitate_when_the_sand_is_low():
    match, bot = green_alone((0, 0), sand_ms=30_000)
    assert look(bot, match, 1)[0]["to"] == list(TIMER)


def test_three_bots_follow_a_person_more_than_they_lead():
    match, followed, led = play_beside_a_person(scenario=1, seed=1)
    assert match.result.winners
    assert followed > led


def test_before_a_lockdown_bots_flip_rather_than_steal_on_too_little_sand():
    def steals(sand_ms):
        heroes = AT_ITEMS | {"green": (-3, 4)}
        match = heist((SHOPS, NORTH), rules=("lockdown",), heroes=heroes, sand_ms=sand_ms, options=SECOND)
        return list(AT_ITEMS["green"]) in [action["to"] for action in helpful(match.view(0))]

    assert steals(100_000)
    assert not steals(8_000)


def test_bots_use_every_kind_of_action():
    inputs = played(1, seed=1, scenario=4, edition=2).inputs()
    kinds = {entry["action"]["type"] for entry in inputs if "action" in entry}
    assert kinds == {action.__struct_config__.tag for action in mazehall.new("magic-maze").rules.actions}
