import pytest

from benchmarks.magic_maze_malls import explore_at_random, tile_sets
from mazehall.games.magic_maze import building, deal
from mazehall.games.magic_maze.tiles import with_nooks
from tests.games.magic_maze.scenes import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    cell,
    do,
    heist,
    place,
    refusal,
    room,
    tiles,
)

ONWARD = {(0, 2): "?r"}


@pytest.mark.parametrize(
    ("hero", "door", "corner", "entrance", "side"),
    [
        ("red", (0, 2), [-4, 1], (-1, 2), "N"),
        ("yellow", (2, 3), [1, 4], (2, 4), "E"),
        ("blue", (3, 1), [4, -1], (4, 1), "S"),
        ("green", (1, 0), [-1, -4], (1, -1), "W"),
    ],
)
def test_the_top_tile_is_laid_with_its_entrance_against_the_door(hero, door, corner, entrance, side):
    match = heist(deck=[room(2), room(3)], heroes={hero: door})
    assert side not in cell(match, door)["open"]
    assert do(match, "explore", hero)["tiles_left"] == 1
    assert tiles(match) == {1: [0, 0], 2: corner}
    assert side in cell(match, door)["open"]
    assert (cell(match, door)["kind"], cell(match, door)["colour"]) == ("floor", None)
    do(match, "move", hero, entrance)


def test_only_a_hero_on_an_open_door_of_its_own_colour_explores():
    match = heist((room(2), EAST, 1), deck=[room(3)], heroes={"blue": (0, 2), "yellow": (2, 3)})
    assert {refusal(match, "explore", hero) for hero in ("blue", "yellow", "red")} == {"not_own_door"}
    assert refusal(heist(heroes={"red": (0, 2)}), "explore", "red") == "no_tiles"


def test_any_hero_passes_an_explored_door_both_ways():
    match = heist(deck=[room(2)], heroes={"red": (0, 2)})
    do(match, "explore", "red")
    do(match, "move", "red", (0, 3))
    do(match, "move", "green", (-2, 2))
    do(match, "move", "green", (2, 2))


@pytest.mark.parametrize(("last", "joined"), [({(2, 3): "?b"}, True), ({}, False)])
def test_doors_that_meet_are_joined_and_a_door_that_meets_a_wall_is_dead(last, joined):
    # The north tile has a door to the east and the east tile one to the north, so both face one slot.
    north, east = room(2, {(2, 3): "?r"}), room(3, {(1, 0): "?g"})
    match = heist((north, NORTH), (east, EAST, 1), deck=[room(4, last)], heroes={"red": (-2, 4)})
    assert cell(match, (1, 6))["kind"] == "explore"
    do(match, "explore", "red")
    assert cell(match, (1, 6))["kind"] == "floor"
    assert ("N" in cell(match, (1, 6))["open"]) == joined
    assert ("S" in cell(match, (0, 6))["open"]) == joined


def one_door_left(deck):
    ends = [(room(20), EAST, 1), (room(21), SOUTH, 2), (room(22), WEST, 3)]
    return heist(*ends, deck=deck, heroes={"red": (0, 2)})


def test_a_tile_that_would_end_all_exploring_gives_way_to_the_next_that_does_not():
    match = one_door_left([room(2), room(3), room(4, ONWARD), room(5, ONWARD)])
    do(match, "explore", "red")
    assert [tile.number for tile in match.state.deck] == [2, 3, 5]
    assert tiles(match)[4] == [-4, 1]


def test_if_no_tile_leaves_a_way_the_top_one_is_laid_and_a_new_door_opens():
    match = one_door_left([room(2), room(3)])
    [door] = do(match, "explore", "red")["doors"]
    assert tiles(match)[2] == [-4, 1]
    assert door["at"] in ([-4, 3], [-2, 4], [-3, 1])
    assert cell(match, door["at"])["kind"] == "explore"
    place(match, **{door["colour"]: tuple(door["at"])})
    assert do(match, "explore", door["colour"])["doors"] == []
    assert door["side"] in cell(match, door["at"])["open"]


def test_a_hero_who_takes_the_last_doors_colour_out_of_the_mall_leaves_a_new_door_behind():
    ends = [(room(20, {(0, 0): "Xr"}), EAST, 1), (room(21), SOUTH, 2), (room(22), WEST, 3)]
    deck = [room(2, {(0, 0): "Xb"})]
    match = heist(*ends, deck=deck, rules=("own_exits",), heroes={"red": (1, 6)}, stolen_at_ms=0)
    assert [door["colour"] for door in match.view(0)["doors"]] == ["red"]
    view = do(match, "move", "red", (1, 7))
    assert any(view["heroes"][door["colour"]] for door in view["doors"])


@pytest.mark.parametrize(
    ("edition", "scenario"), [(edition, number) for edition in (1, 2) for number in tile_sets(edition)]
)
def test_no_deal_of_the_standard_tiles_is_unwinnable(edition, scenario):
    assert {explore_at_random(scenario, seed, edition=edition)[0] for seed in range(30)} == {None}


@pytest.mark.parametrize("edition", [1, 2])
def test_no_generated_mall_is_unwinnable(edition):
    assert {explore_at_random(1 + seed % 20, seed, "random", edition)[0] for seed in range(20)} == {None}


def test_the_check_finds_a_nook_that_another_hero_needs(monkeypatch):
    in_play = deal.under_rules
    monkeypatch.setattr(deal, "under_rules", lambda *given: with_nooks(in_play(*given), ["item"]))
    assert explore_at_random(3, 0, edition=2)[0] == "a cell is out of reach"


def test_the_check_finds_unwinnable_deals_when_the_top_tile_is_always_laid(monkeypatch):
    monkeypatch.setattr(building, "has_way_to_explore", lambda mall, heroes: True)
    assert any(explore_at_random(2, seed)[0] == "no hero can explore" for seed in range(3000))
