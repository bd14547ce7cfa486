"""The second edition's campaign, its nooks and its three switches."""

from itertools import pairwise

import pytest

import mazehall
from mazehall.engine import Content, Match, Rng
from mazehall.engine.setup import make_setup
from mazehall.games.magic_maze.campaign import standard_box, tiles_in
from mazehall.games.magic_maze.game import GAME
from mazehall.games.magic_maze.generator import is_a_maze, redraw
from mazehall.games.magic_maze.soundness import faults
from mazehall.games.magic_maze.tiles import with_nooks
from mazehall.language import catalogue
from tests.games.magic_maze.scenes import EAST, NORTH, cell, do, heist, place, refusal, room
from tests.games.magic_maze.test_time_and_talk import AT_ITEMS, SHOPS, TIMER, chat_allowed

SECOND = {"edition": 2}
BOX = tiles_in(standard_box(2))
#: The switches that mean nothing to one player.
FOR_GROUPS = {"pass_cards", "elf_talk", "no_pawn", "no_talk", "quiet_flips"}
#: Laid to the north, its timer is at NOOK, behind a small passage from OUTSIDE.
WITH_A_NOOK = with_nooks(room(2, {(0, 0): "><"}), ["timer"])
NOOK, OUTSIDE = (-4, 1), (-3, 1)


def scenario(number, players=4):
    return mazehall.new("magic-maze", players, 1, SECOND | {"scenario": number})


def tiles_of(number):
    state = scenario(number).state
    return [*state.deck, *(laid.tile for laid in state.mall.laid)]


def nooks(tile):
    return [(square.kind, square.colour) for square in tile.squares if square.is_nook]


def test_the_timers_get_fewer_by_stages():
    timers = [scenario(number).view(0)["timers_left"] for number in (1, 7, 8, 13, 14, 16, 20)]
    assert timers == [4, 4, 3, 3, 2, 2, 1]


def test_a_timer_that_the_scenario_crosses_out_does_not_flip():
    match = place(scenario(8, players=2), yellow=(0, 0))
    seat = next(seat for seat in (0, 1) if "east" in match.view(0)["cards"][seat])
    assert cell(match, TIMER)["kind"] == "used"
    assert do(match, "move", "yellow", TIMER, seat)["flips"] == []


def test_each_scenario_differs_from_every_other_for_one_player_too():
    views = [scenario(number, players=1).view(0) for number in range(1, 21)]
    kinds = {
        (frozenset(view["rules"]) - FOR_GROUPS, view["tiles_left"], view["timers_left"]) for view in views
    }
    assert len(kinds) == 20
    assert all(earlier["rules"] != later["rules"] for earlier, later in pairwise(views))


def test_every_tile_is_used_before_scenario_fifteen():
    assert {tile.number for number in range(1, 15) for tile in tiles_of(number)} == set(range(1, 25))


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_scenario_and_every_switch_is_taught(language):
    sentences = catalogue(language)
    for number in range(1, 21):
        assert sentences[f"magic.second_scenario.{number}.lesson"]
        assert all(sentences[f"magic.rule.{rule}.text"] for rule in scenario(number).view(0)["rules"])


def test_from_scenario_three_on_two_timers_and_the_dwarfs_exit_lie_in_nooks():
    for number in range(1, 21):
        found = sorted(nook for tile in tiles_of(number) for nook in nooks(tile))
        assert found == ([("exit", "red"), ("timer", None), ("timer", None)] if number >= 3 else [])


def test_only_the_dwarf_gets_into_a_nook():
    match = heist((WITH_A_NOOK, NORTH), rules=("passages",), heroes={"blue": OUTSIDE})
    assert refusal(match, "move", "blue", NOOK) == "wall"
    assert do(place(match, blue=(2, 1), red=OUTSIDE), "move", "red", NOOK)["sand_ms"] == 80_000


def test_without_small_passages_a_nook_is_open_to_all():
    match = heist((WITH_A_NOOK, NORTH), heroes={"blue": OUTSIDE})
    assert do(match, "move", "blue", NOOK)["sand_ms"] == 80_000


def test_a_timer_in_a_nook_no_longer_counts_once_the_dwarf_has_left():
    match = heist((WITH_A_NOOK, NORTH), rules=("passages",))
    assert match.view(0)["timers_left"] == 2
    view = place(match, red=None).view(0)
    assert (view["timers"], view["timers_left"]) == ([list(TIMER)], 1)


def test_every_tile_is_a_maze_and_keeps_its_nooks_when_it_is_generated():
    random = Rng.seeded(1).stream()
    for model in BOX:
        tile = redraw(model, random)
        assert is_a_maze(model)
        assert tile != model
        assert (nooks(tile), list(faults(tile))) == (nooks(model), [])


def test_a_nook_may_hold_nothing_that_another_hero_needs():
    assert next(faults(with_nooks(room(2, {(0, 0): "oo"}), ["camera"]))).key == "mall.fault.nook"


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [({"crossed": [5]}, "crossed out on tile 5"), ({"rules": ["passages"]}, "only the dwarf can reach")],
)
def test_a_scenario_that_does_not_fit_its_tiles_is_refused(changes, complaint):
    box = standard_box(2).plain()
    box["tile"][8] = box["tile"][10]
    box["scenario"][0] |= changes
    with pytest.raises(ValueError, match=complaint):
        Match(GAME.rules, make_setup(GAME.rules, 4, 1, SECOND, content=Content.of(box)))


def test_wired_items_cannot_be_stolen_until_the_last_camera_is_broken():
    camera = (room(3, {(3, 1): "oo"}), EAST, 1)
    heroes = AT_ITEMS | {"yellow": (-3, 1)}
    match = heist((SHOPS, NORTH), camera, rules=("cameras", "wired_items"), heroes=heroes)
    view = do(match, "move", "yellow", AT_ITEMS["yellow"])
    assert (view["stolen"], view["task"]) == (False, "unwire")
    assert do(place(match, yellow=(2, 3)), "move", "yellow", (2, 4))["task"] == "steal"
    assert do(place(match, yellow=(-3, 1)), "move", "yellow", AT_ITEMS["yellow"])["stolen"]


def test_with_quiet_flips_only_the_elf_lets_the_team_talk():
    match = heist(deck=[room(2)], rules=("elf_talk", "quiet_flips"), heroes={"green": (1, 0)})
    assert do(match, "move", "yellow", TIMER)["silence"] == "magic.refused.quiet_flips"
    assert not chat_allowed(match)
    do(match, "explore", "green")
    assert chat_allowed(match)


def test_in_a_lockdown_no_timer_works_after_the_theft():
    assert do(heist(rules=("lockdown",)), "move", "yellow", TIMER)["sand_ms"] == 80_000
    view = do(heist(rules=("lockdown",), stolen_at_ms=0), "move", "yellow", TIMER)
    assert (view["sand_ms"], view["timers"], view["timers_left"]) == (100_000, [], 0)


@pytest.mark.parametrize(("clock_ms", "needed"), [(179_999, False), (180_000, True)])
def test_a_win_needed_a_flip_if_it_outlasted_one_glass(clock_ms, needed):
    match = heist(clock_ms=clock_ms)
    assert "wins_that_needed_a_flip" not in GAME.figures(match.state)
    place(match, yellow=None, red=None, blue=None, green=None)
    assert GAME.figures(match.state)["wins_that_needed_a_flip"] is needed


def test_the_environment_shows_the_new_switches_and_the_timers_left():
    env = mazehall.env("magic-maze", options=SECOND | {"scenario": 19})
    env.reset(seed=1)
    seen, fields = env.observe("player_0")["observation"], env.observation_fields
    assert (str(env), len(seen)) == ("magic_maze_v1", 11299)
    assert (list(seen[fields["rules"]][-3:]), list(seen[fields["timers_left"]])) == ([0, 1, 1], [3])
