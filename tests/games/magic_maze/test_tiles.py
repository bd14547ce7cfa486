import json
from collections import Counter
from pathlib import Path

import pytest

import mazehall
from mazehall.engine import Content, Match, Rng
from mazehall.engine.setup import make_setup
from mazehall.games.magic_maze.campaign import standard_box, tiles_in
from mazehall.games.magic_maze.drawings import draw_tile, read_tile
from mazehall.games.magic_maze.game import GAME
from mazehall.games.magic_maze.generator import is_a_maze, redraw
from mazehall.games.magic_maze.grid import HEROES
from mazehall.games.magic_maze.soundness import faults

DOORS = {(0, 2), (2, 3), (3, 1), (1, 0)}
BOX = tiles_in(standard_box())


def first_scenario(mall, seed):
    state = mazehall.new("magic-maze", 4, seed, {"mall": mall}).state
    return state.mall.laid[0].tile, state.deck


def test_the_heroes_start_at_random_on_the_centre_of_a_tile_with_a_door_of_each_colour():
    views = [mazehall.new("magic-maze", 4, seed).view(None) for seed in range(30)]
    assert all(sorted(view["heroes"].values()) == [[1, 1], [1, 2], [2, 1], [2, 2]] for view in views)
    assert len({tuple(view["heroes"]["red"]) for view in views}) == 4
    doors = {tuple(cell["at"]): cell["colour"] for cell in views[0]["cells"] if cell["kind"] == "explore"}
    assert (set(doors), set(doors.values())) == (DOORS, set(HEROES))


@pytest.mark.parametrize(("mall", "seed"), [("standard", 0), *(("random", seed) for seed in range(8))])
def test_the_first_scenario_has_the_make_up_of_the_boxed_game(mall, seed):
    start, deck = first_scenario(mall, seed)
    assert len(start.all("timer")) == 1
    assert sum(bool(square.escalator) for square in start.squares) == 2
    assert sorted(square.colour for square in start.all("teleport")) == sorted(HEROES)
    goals = [goal for tile in deck for goal in tile.all("timer", "item", "exit")]
    assert len({goal.tile for goal in goals}) == len(deck) == 8
    expected = {("timer", None): 3, ("exit", None): 1} | {("item", hero): 1 for hero in HEROES}
    assert Counter((goal.kind, goal.colour) for goal in goals) == expected
    assert sum(any(square.escalator for square in tile.squares) for tile in deck) == 2
    for tile in deck:
        assert 1 <= len(tile.all("explore")) <= 3
        assert {door.at for door in tile.all("explore")} <= DOORS - {(3, 1)}
        assert 1 <= len(tile.all("teleport")) <= 2
        assert 2 <= 16 - len(tile.squares) <= 8
        assert tile.tint == next((item.colour for item in tile.all("item")), None)


def test_the_deck_is_shuffled():
    assert len({first_scenario("standard", seed)[1][0].number for seed in range(60)}) == 8


def test_every_tile_makes_players_hand_a_hero_on():
    assert len(BOX) == 24
    assert all(is_a_maze(tile) for tile in BOX)


def test_generated_tiles_are_new_sound_and_can_be_written_down():
    random = Rng.seeded(1).stream()
    for model in BOX * 3:
        tile = redraw(model, random)
        assert tile != model
        assert list(faults(tile)) == []
        assert read_tile(tile.number, draw_tile(tile)) == tile


def test_a_random_mall_follows_from_the_seed():
    assert first_scenario("random", 1) == first_scenario("random", 1)
    assert not set(first_scenario("random", 1)[1]) & set(first_scenario("random", 2)[1])


def test_a_game_recorded_on_generated_shifting_tiles_still_loads():
    """Loading checks the record's hash, so this fails if the generator or the laying of tiles changes."""
    record = json.loads(Path(__file__).with_name("shifting_random_mall.json").read_text())
    assert mazehall.load(record).result.reason == "escaped"


def with_tile_2(old, new):
    box = standard_box().plain()
    assert old in box["tile"][1]["drawing"]
    box["tile"][1]["drawing"] = box["tile"][1]["drawing"].replace(old, new)
    return Match(
        GAME.rules,
        make_setup(GAME.rules, 4, 1, content=Content.of(box), position={"deck": [2, 5, 6, 7, 8, 9]}),
    )


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("@g|", "@g||", "9 lines of 13"),
        ("@g", "zz", "unknown sign “zz”"),
        ("@g", "//", "both ends of one escalator"),
        ("@g|", "@g ", "gaps only at its doors"),
        ("|##|      @g|", "|##|  |   @g|", "cannot reach"),
        ("@r", "oo", "more than one"),
        ("@r", "$r", "outside a dead end"),
    ],
)
def test_a_faulty_tile_is_refused_with_its_number_and_its_fault(old, new, complaint):
    with pytest.raises(ValueError, match=f"tile 2 .*{complaint}"):
        with_tile_2(old, new)


def test_a_record_keeps_the_tiles_that_it_was_played_with():
    edited = with_tile_2("@g", "@y")
    loaded = mazehall.load(edited.record())
    assert loaded.state.deck[0] == edited.state.deck[0] != BOX[1]


@pytest.mark.parametrize("deck", [[5, 6, 7, 8], [5, 5, 6, 7, 8, 9], [1, 5, 6, 7, 8, 9], "all", None])
def test_a_position_must_stack_a_deck_that_can_be_won(deck):
    with pytest.raises(ValueError, match=r"Bad position.*deck"):
        mazehall.new("magic-maze", position={"deck": deck})
