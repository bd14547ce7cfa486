import contextlib
import itertools
from datetime import date

import pytest

import mazehall
from mazehall.engine.record import replay
from mazehall.games import find_game
from mazehall.games.magic_maze.game import GAME
from mazehall.lab.autoplay import play_out, take_turn
from tests.games.magic_maze.scenes import EVERYTHING, NORTH, do, heist, room

NOT_NORTH = tuple(name for name in EVERYTHING if name != "north")


def team(match, level="hard"):
    return [mazehall.bot("magic-maze", level, seat) for seat in range(match.players)]


def played(players, seed, level="hard", **options):
    match = mazehall.new("magic-maze", players, seed, options)
    return play_out(match, team(match, level))


def look(bot, match, seat):
    view = match.view(seat)
    return bot.choose(view, match.legal(seat)), bot.signal(view)


@pytest.mark.parametrize("players", range(1, 9))
def test_bots_win_the_first_scenario_at_any_table(players):
    assert played(players, seed=players).result.winners == list(range(players))


@pytest.mark.parametrize(
    ("edition", "scenario"), [*((1, number) for number in (5, 16, 17, 20)), *((2, n) for n in range(1, 21))]
)
def test_four_hard_bots_win_the_scenario(edition, scenario):
    assert played(4, seed=1, scenario=scenario, edition=edition).result.winners


def test_bots_win_when_all_choose_from_the_same_moment_and_the_match_takes_them_for_people():
    match = mazehall.new("magic-maze", 6, seed=2)
    bots = team(match)
    while not match.result:
        chosen = [(seat, look(bots[seat], match, seat)[0]) for seat in range(6)]
        for seat, action in chosen:
            with contextlib.suppress(mazehall.IllegalAction):
                match.play(seat, action)
        match.advance(1000)
    assert match.result.winners


def test_bots_flip_the_glass_when_the_sand_is_low_and_never_at_a_loss():
    matches = [played(2, seed, sand=60) for seed in range(5)]
    flips = [flip for match in matches for flip in match.view(0)["flips"]]
    assert all(match.result.winners for match in matches)
    assert len(flips) >= 4
    assert all(flip["after_ms"] > flip["before_ms"] for flip in flips)


def test_easier_bots_are_slower():
    easy, normal, hard = (played(4, 1, level).clock_ms for level in ("easy", "normal", "hard"))
    assert easy > normal > hard


@pytest.mark.parametrize(("pace", "ms"), [("gentle", 2000), ("steady", 1000), ("brisk", 600)])
def test_a_bot_acts_no_more_often_than_its_pace(pace, ms):
    times = [entry["at"] for entry in played(2, 1, pace=pace).inputs() if entry.get("seat") == 0]
    assert min(later - earlier for earlier, later in itertools.pairwise(times)) == ms


def beside_a_person(*laid, **changes):
    """Seat 0 is a person who moves north. Seat 1 is a bot with all the rest."""
    match = heist(*laid, deck=[room(9)], cards=(("north",), NOT_NORTH), **changes)
    match.set_bots([1])
    return match, mazehall.bot("magic-maze", "hard", 1)


def bot_moves_of(hero, match, bot, seconds):
    for _ in range(seconds):
        take_turn(match, 1, bot)
        match.advance(1000)
    actions = [entry.get("action", {}) for entry in match.inputs() if entry.get("seat") == 1]
    return [action.get("to") for action in actions if action.get("hero") == hero]


@pytest.mark.parametrize(("stop", "onward"), [((-3, 2), [[-3, 1]]), ((-2, 2), [])])
def test_a_bot_takes_a_hero_on_to_the_door_that_a_person_is_heading_for(stop, onward):
    # Green's door on the start tile is nearer, and is where the plan would send it.
    north = (room(2, {(1, 0): "?g"}), NORTH)
    heroes = {"green": (1, 2), "red": (3, 3), "yellow": (0, 0)}
    match, bot = beside_a_person(north, heroes=heroes, rules=("no_teleports",))
    assert bot_moves_of("green", match.copy(), bot, 5)[0] == [1, 0]
    do(match, "move", "green", stop)
    assert bot_moves_of("green", match, bot, 8) == onward


def test_a_bot_helps_a_person_to_a_timer_that_is_worth_flipping():
    def first_stop(sand_ms):
        match, bot = beside_a_person(heroes={"blue": (1, 0)}, sand_ms=sand_ms)
        do(match, "move", "blue", (0, 0))
        return bot_moves_of("blue", match, bot, 8)[0]

    assert first_stop(75_000) == [0, 1]
    assert first_stop(150_000) != [0, 1]


def overshot():
    """All is found but for one door, and the person has taken its hero one cell too far."""
    match, bot = beside_a_person(heroes={"yellow": None, "red": None, "blue": None, "green": (2, 0)})
    do(match, "move", "green", (0, 0))
    return match, bot


def test_a_bot_leaves_a_persons_move_alone_for_a_while_before_it_takes_it_back():
    match, bot = overshot()
    assert bot_moves_of("green", match, bot, 4) == []
    assert bot_moves_of("green", match, bot, 1) == [[1, 0]]


def test_a_bot_given_the_pawn_acts_at_once():
    match, _ = overshot()
    match.signal(0, {"type": "pawn", "seat": 1})
    for seed in range(10):
        assert look(mazehall.bot("magic-maze", "easy", seed), match, 1)[0]["to"] == [1, 0]


def waiting_for_north(rules=()):
    return beside_a_person(heroes={"yellow": None, "red": (1, 2), "blue": None, "green": None}, rules=rules)


def test_without_the_pawn_a_bot_stares_now_and_then():
    match, bot = waiting_for_north(rules=("no_pawn",))
    bot_moves_of("red", match, bot, 10)
    stares = [(entry["at"], entry["signal"]) for entry in match.inputs() if "signal" in entry]
    assert stares == [(at, {"type": "stare", "seat": 0}) for at in (4000, 8000)]


def test_a_bot_gives_the_pawn_to_a_person_whom_the_plan_is_waiting_for():
    match, bot = waiting_for_north()
    bot_moves_of("red", match, bot, 4)
    assert match.view(0)["pawn"] is None
    bot_moves_of("red", match, bot, 1)
    assert match.view(0)["pawn"] == 0


def test_a_bot_with_nothing_to_do_passes_the_pawn_on_and_guesses_if_a_person_insists():
    match, bot = waiting_for_north()
    match.signal(0, {"type": "pawn", "seat": 1})
    assert look(bot, match, 1) == (None, {"type": "pawn", "seat": 0})
    match.advance(1000)
    match.signal(0, {"type": "pawn", "seat": 1})
    assert look(bot, match, 1)[0]["hero"] == "red"


def test_the_review_says_where_the_sand_went():
    match = mazehall.new("magic-maze", 2, seed=1)
    match.advance(20_000)
    [(seat, flip)] = [
        (seat, action) for seat in (0, 1) for action in match.legal(seat) if action.get("to") == [0, 0]
    ]
    match.play(seat, flip)
    along = {"type": "move", "hero": "yellow", "from": [0, 0], "to": [0, 1]}
    match.play(seat, along)
    match.advance(60_000)
    marks = GAME.remarks([step.state for step in replay(match.record(), find_game)])
    assert [(mark.step, mark.key.split(".")[-1], mark.values["seconds"]) for mark in marks] == [
        (0, "waited", 20),
        (2, "bad_flip", 140),
        (2, "talk", 20),
    ]


@pytest.mark.parametrize("edition", [1, 2])
def test_the_tutorial_and_the_daily_mall_can_be_won(edition):
    game = GAME.in_edition({"edition": edition})
    days = [game.daily(date(2027, 1, day)) for day in (1, 2)]
    malls = []
    for preset in (game.tutorial, *days):
        assert preset.options.get("edition", 1) == edition
        match = mazehall.new("magic-maze", preset.players, preset.seed, preset.options, preset.position)
        malls.append(match.view(0)["cells"])
        assert play_out(match, team(match, preset.level)).result.winners
    assert malls[1] != malls[2]
