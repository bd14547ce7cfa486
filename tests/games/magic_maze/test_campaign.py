import pytest

import mazehall
from mazehall.games.magic_maze.drawings import draw_tile, read_tile
from mazehall.games.magic_maze.grid import HEROES
from mazehall.language import catalogue
from tests.games.magic_maze.scenes import (
    EAST,
    HALL,
    NORTH,
    SOUTH,
    cell,
    do,
    heist,
    place,
    refusal,
    room,
    tiles,
)
from tests.games.magic_maze.test_time_and_talk import AT_ITEMS, EXIT, SHOPS, TIMER


def scenario(number, seed=1):
    return mazehall.new("magic-maze", 4, seed, {"scenario": number})


def test_the_first_scenarios_add_up_their_rules_in_order():
    rules = [set(scenario(number).view(0)["rules"]) for number in range(1, 6)]
    assert rules[0] == set()
    assert [sorted(rules[n + 1] - rules[n]) for n in range(4) if rules[n] <= rules[n + 1]] == [
        ["own_exits", "pass_cards"],
        ["elf_talk", "passages"],
        ["crystal_ball"],
        ["cameras"],
    ]


def test_there_are_twenty_different_scenarios_on_twenty_four_tiles_with_four_timers():
    seen, kinds = set(), set()
    for number in range(1, 21):
        state = scenario(number).state
        used = [*state.deck, *(laid.tile for laid in state.mall.laid)]
        assert sum(len(tile.all("timer")) for tile in used) == 4
        seen |= {tile.number for tile in used}
        kinds.add((len(used), state.rules))
    assert (seen, len(kinds)) == (set(range(1, 25)), 20)
    with pytest.raises(ValueError, match="scenario"):
        scenario(21)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_scenario_and_every_switch_is_taught(language):
    sentences = catalogue(language)
    for number in range(1, 21):
        assert sentences[f"magic.scenario.{number}.lesson"]
        assert all(sentences[f"magic.rule.{rule}.text"] for rule in scenario(number).view(0)["rules"])


def test_with_own_exits_a_hero_leaves_only_by_its_colour():
    match = heist((SHOPS, NORTH), rules=("own_exits",), stolen_at_ms=0)
    assert do(match, "move", "red", EXIT)["heroes"]["red"] == list(EXIT)
    assert do(place(match, red=(0, 0), blue=(1, 2)), "move", "blue", EXIT)["heroes"]["blue"] is None


def test_only_the_dwarf_fits_through_a_small_passage():
    match = heist(rules=("passages",), heroes={"red": (1, 3)})
    assert (cell(match, (1, 3))["open"], match.view(0)["passages"]) == ("N", [[[1, 3], [2, 3]]])
    do(match, "move", "red", (3, 3))
    assert refusal(place(match, blue=(1, 3)), "move", "blue", (2, 3)) == "wall"
    assert refusal(heist(heroes={"red": (1, 3)}), "move", "red", (2, 3)) == "wall"


def test_all_may_talk_when_the_elf_explores():
    def talk_after(hero, rules):
        match = heist(deck=[room(2)], rules=rules, heroes={"red": (0, 2), "green": (1, 0)})
        return do(match, "explore", hero)["may_talk"]

    assert talk_after("green", ("elf_talk",))
    assert not talk_after("red", ("elf_talk",))
    assert not talk_after("green", ())


def on_the_ball(hero="blue"):
    deck = [room(3), room(4), room(5)]
    return heist((room(2, {(1, 1): "()"}), NORTH), deck=deck, rules=("crystal_ball",), heroes={hero: (-3, 2)})


def test_on_the_crystal_ball_the_mage_has_two_tiles_laid_at_any_open_doors():
    match = on_the_ball()
    assert refusal(match, "scry", "blue", (0, 2)) == "no_door"
    assert refusal(match, "scry", "blue", (2, 3), seat=1) == "not_on_card.explore"
    do(match, "scry", "blue", (2, 3))
    do(match, "scry", "blue", (1, 0))
    assert tiles(match) == {1: [0, 0], 2: [-4, 1], 3: [1, 4], 4: [-1, -4]}
    assert refusal(match, "scry", "blue", (3, 1)) == "no_ball"
    assert refusal(on_the_ball("red"), "scry", "red", (2, 3)) == "no_ball"


def test_the_crystal_ball_is_used_up_when_the_mage_leaves_after_one_tile():
    match = on_the_ball()
    do(match, "scry", "blue", (2, 3))
    do(match, "move", "blue", (-2, 2))
    do(match, "move", "blue", (-3, 2))
    assert refusal(match, "scry", "blue", (1, 0)) == "no_ball"


def test_two_cameras_bar_the_timers_until_the_warrior_stands_on_one():
    cameras = [(room(2, {(1, 1): "oo"}), NORTH), (room(3, {(1, 1): "oo"}), EAST, 1)]
    match = heist(*cameras, rules=("cameras",), heroes={"blue": (0, 0), "yellow": (-3, 1)})
    assert do(match, "move", "blue", (0, 3))["sand_ms"] == 100_000
    assert cell(match, TIMER)["kind"] == "timer"
    assert do(match, "move", "red", (-3, 2))["timers_barred"]
    do(match, "move", "red", (-2, 2))
    assert do(match, "move", "yellow", (-3, 3))["timers_barred"]
    assert not do(match, "move", "yellow", (-3, 2))["timers_barred"]
    assert cell(match, (-3, 2))["kind"] == "camera_off"
    assert do(match, "move", "blue", TIMER)["sand_ms"] == 80_000


def test_the_next_tile_lies_face_up_only_where_the_scenario_says_so():
    deck = [room(2, {(0, 0): "$r"}), room(3)]
    assert heist(deck=deck).view(0)["next_tile"] is None
    shown = heist(deck=deck, rules=("face_up",)).view(0)["next_tile"]
    assert shown["tiles"] == [{"number": 2, "at": [0, 0], "start": False, "tint": "red"}]


def test_without_talk_a_flip_is_silent():
    assert not do(heist(rules=("no_talk",)), "move", "yellow", TIMER)["may_talk"]


def test_without_the_pawn_only_the_stare_is_left():
    match = heist(rules=("no_pawn",))
    match.signal(0, {"type": "stare", "seat": 1})
    with pytest.raises(mazehall.IllegalAction, match="no pawn"):
        match.signal(0, {"type": "pawn", "seat": 1})


def test_without_teleports_their_spaces_are_floor():
    match = heist(rules=("no_teleports",))
    assert (refusal(match, "teleport", "red", (2, 0)), cell(match, (2, 0))["kind"]) == (
        "no_teleport",
        "floor",
    )


def test_one_hero_to_a_tile_except_on_the_start_tile():
    match = heist((room(2, {(0, 0): "@b"}), NORTH), rules=("one_per_tile",))
    do(match, "move", "red", (-1, 2))
    do(match, "move", "red", (-1, 4))
    assert refusal(match, "move", "green", (-1, 2)) == "tile_taken"
    assert refusal(match, "teleport", "blue", (-4, 1)) == "tile_taken"
    do(match, "teleport", "red", (2, 0))
    do(match, "move", "green", (-1, 2))


def test_with_swapped_items_no_hero_may_be_on_its_own():
    def stolen(yellow, red, blue):
        heroes = {"yellow": AT_ITEMS[yellow], "red": AT_ITEMS[red], "blue": AT_ITEMS[blue], "green": (-3, 1)}
        return do(heist((SHOPS, NORTH), rules=("swapped_items",), heroes=heroes), "move", "green", (-4, 1))

    assert stolen("red", "blue", "green")["stolen"]
    assert not stolen("green", "red", "blue")["stolen"]


def test_a_flip_puts_two_empty_tiles_under_the_deck_and_the_mall_stays_joined():
    bridge, occupied = room(2, {(0, 2): "?r"}), room(3)
    laid = [(bridge, NORTH), (occupied, (-2, 0)), (room(4), EAST, 1), (room(5), SOUTH, 2)]
    match = heist(*laid, deck=[room(6)], rules=("shifting",), heroes={"red": (-8, 2)})
    do(match, "move", "yellow", TIMER)
    assert set(tiles(match)) == {1, 2, 3}
    assert [tile.number for tile in match.state.deck] in ([6, 4, 5], [6, 5, 4])
    assert (cell(match, (2, 3))["kind"], cell(match, (2, 3))["colour"]) == ("explore", "yellow")


def test_a_used_timer_is_still_used_when_its_tile_comes_back():
    match = heist((room(2, {(2, 1): "><"}), NORTH), rules=("shifting",), heroes={"red": (-3, 2)})
    do(match, "move", "red", (0, 2))
    assert set(tiles(match)) == {1}
    do(match, "explore", "red")
    assert cell(match, (-2, 2))["kind"] == "used"


def test_two_malls_are_linked_only_by_teleports_which_outlast_the_theft_on_the_start_tiles():
    match = scenario(14)
    far = [a for seat in range(4) for a in match.legal(seat) if a["type"] == "teleport" and a["to"][1] > 8]
    assert sorted(action["hero"] for action in far) == sorted(HEROES)
    annex = read_tile(24, draw_tile(HALL))
    laid = [(annex, (0, 4)), (room(2, {(0, 0): "@r"}), NORTH)]
    escaping = heist(*laid, rules=("two_malls",), stolen_at_ms=0)
    assert refusal(escaping, "teleport", "red", (-4, 1)) == "teleports_off"
    do(escaping, "teleport", "red", (6, 16))
