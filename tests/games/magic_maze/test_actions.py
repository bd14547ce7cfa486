import pytest

import mazehall
from tests.games.magic_maze.scenes import EVERYTHING, NORTH, action, do, heist, refusal, room

FOUR = ["north", "west teleport", "south explore", "east escalator"]
CARDS = {
    2: ["north east teleport", "south west explore escalator"],
    3: ["north east", "west teleport", "south explore escalator"],
    4: FOUR,
    5: [*FOUR, "west"],
    6: [*FOUR, "west", "east"],
    7: [*FOUR, "west", "east", "south"],
    8: [*FOUR, "west", "east", "south", "north"],
}


@pytest.mark.parametrize("players", CARDS)
def test_each_player_is_dealt_one_card_of_the_set_for_their_number(players):
    deals = [mazehall.new("magic-maze", players, seed).view(None)["cards"] for seed in range(60)]
    assert all(sorted(" ".join(card) for card in deal) == sorted(CARDS[players]) for deal in deals)
    assert {" ".join(deal[0]) for deal in deals} == set(CARDS[players])


def test_a_player_has_only_the_actions_on_their_card():
    match = heist(heroes={"red": (0, 2), "green": (3, 0)}, deck=[room(2)])
    assert match.legal(1) == [
        action(match, "move", "yellow", (0, 1)),
        action(match, "move", "green", (2, 0)),
        action(match, "move", "green", (1, 0)),
        action(match, "move", "green", (0, 0)),
    ]
    assert refusal(match, "move", "yellow", (1, 0), seat=1) == "not_on_card.west"
    assert refusal(match, "explore", "red", seat=1) == "not_on_card.explore"
    assert refusal(match, "teleport", "red", (2, 0), seat=1) == "not_on_card.teleport"
    assert refusal(match, "escalator", "green", (1, 3), seat=1) == "not_on_card.escalator"


def test_a_move_goes_any_distance_in_one_direction_even_across_tiles():
    match = heist((room(2), NORTH))
    assert do(match, "move", "red", (-4, 2))["heroes"]["red"] == [-4, 2]
    assert do(match, "move", "red", (-3, 2))["heroes"]["red"] == [-3, 2]


@pytest.mark.parametrize(
    ("hero", "to", "why"),
    [
        ("red", (1, 3), "wall"),
        ("red", (-1, 2), "wall"),
        ("red", (1, 1), "hero_in_the_way"),
        ("red", (1, 0), "hero_in_the_way"),
        ("red", (0, 3), "not_straight"),
        ("red", (1, 2), "not_straight"),
    ],
)
def test_a_move_stops_before_a_wall_or_another_hero(hero, to, why):
    assert refusal(heist(), "move", hero, to) == why


def test_a_hero_teleports_from_anywhere_to_a_free_space_of_its_colour():
    match = heist((room(2, {(0, 0): "@r"}), NORTH), heroes={"blue": (2, 0)})
    assert refusal(match, "teleport", "red", (2, 0)) == "hero_in_the_way"
    assert refusal(match, "teleport", "red", (0, 0)) == "no_teleport"
    assert do(match, "teleport", "red", (-4, 1))["heroes"]["red"] == [-4, 1]


def test_the_theft_ends_teleporting():
    assert refusal(heist(stolen_at_ms=0), "teleport", "red", (2, 0)) == "teleports_off"


def test_an_escalator_runs_both_ways_if_its_other_end_is_free():
    match = heist(heroes={"red": (3, 0)})
    assert refusal(match, "escalator", "blue", (1, 3)) == "no_escalator"
    assert do(match, "escalator", "red", (1, 3))["heroes"]["red"] == [1, 3]
    assert do(match, "escalator", "red", (3, 0))["heroes"]["red"] == [3, 0]
    assert (
        refusal(heist(heroes={"red": (3, 0), "blue": (1, 3)}), "escalator", "red", (1, 3))
        == "hero_in_the_way"
    )


def test_actions_chosen_at_the_same_moment_on_different_heroes_both_count():
    match = heist()
    first, second = action(match, "move", "blue", (3, 1)), action(match, "move", "red", (0, 2))
    match.play(0, first)
    match.play(1, second)
    assert match.view(0)["heroes"] == {"yellow": [1, 1], "red": [0, 2], "blue": [3, 1], "green": [2, 2]}


def test_an_action_on_a_hero_who_has_since_moved_is_refused_gently():
    match = heist()
    late = action(match, "move", "yellow", (1, 0))
    do(match, "move", "yellow", (0, 1), seat=1)
    with pytest.raises(mazehall.IllegalAction, match="Someone moved that hero just before you"):
        match.play(0, late)


def test_only_the_opposite_action_takes_a_move_back():
    match = heist()
    do(match, "move", "red", (0, 2), seat=1)
    assert refusal(match, "move", "red", (1, 2), seat=1) == "not_on_card.south"
    do(match, "move", "red", (1, 2), seat=0)


def turn(match, times):
    turned = []
    for _ in range(times):
        match.play(0, {"type": "turn_card"})
        turned += match.view(0)["cards"][0]
    return turned


def test_alone_nothing_can_be_done_before_a_card_is_turned():
    match = mazehall.new("magic-maze", 1, seed=3)
    assert match.view(0)["cards"] == [[]]
    assert match.legal(0) == [{"type": "turn_card"}]


def test_alone_the_seven_cards_come_round_again_in_the_same_order():
    turned = turn(mazehall.new("magic-maze", 1, seed=3), 21)
    assert sorted(turned[:7]) == sorted(EVERYTHING)
    assert turned == turned[:7] * 3
    assert turned[:7] != turn(mazehall.new("magic-maze", 1, seed=4), 7)


def test_alone_only_the_top_card_can_be_used_but_again_and_again():
    match = heist(players=1, face_down=("west", "south"))
    turn(match, 2)
    do(match, "move", "blue", (3, 1))
    do(match, "move", "green", (3, 2))
    assert refusal(match, "move", "yellow", (1, 0)) == "not_on_card.west"


def test_alone_a_flip_shuffles_all_seven_cards_into_a_new_deck():
    match = heist(players=1, face_down=EVERYTHING)
    turn(match, 1)
    view = do(match, "move", "yellow", (0, 1))
    assert (view["cards"], view["face_down"]) == ([[]], 7)
    turned = turn(match, 7)
    assert sorted(turned) == sorted(EVERYTHING)
    assert tuple(turned) != EVERYTHING


def test_nobody_turns_cards_in_company():
    with pytest.raises(mazehall.IllegalAction, match="only in solo"):
        heist().play(0, {"type": "turn_card"})
