"""Trees, classes, teams and the laying of the board."""

import random
from collections import Counter
from itertools import product

import pytest

import mazehall
from mazehall.games.skilltree.growth import gain_levels
from mazehall.games.skilltree.trees import TREES, class_of
from tests.games.skilltree.table import ROLL, hero, learn_all, of, offered, prompt, stage, table


def pick(primary, secondary):
    return {"type": "pick", "primary": primary, "secondary": secondary}


def picked(players, **options):
    match = mazehall.new("skilltree", players, seed=1, options=options)
    for seat in range(players):
        match.play(seat, match.legal(seat)[0])
    return match


def test_a_hero_starts_at_level_one_with_ten_life_ten_mana_and_fists():
    view = mazehall.new("skilltree", 2).view(None)
    start = {"seats": [1], "level": 1, "lp": 10, "mp": 10, "class": None, "weapon": 0}
    assert start.items() <= view["heroes"][1].items()
    assert view["weapons"][0]["dice"] == [6]


@pytest.mark.parametrize(("exclusive", "trees"), [(True, 11), (False, 8)])
def test_the_exclusive_trees_can_be_left_out(exclusive, trees):
    match = mazehall.new("skilltree", 2, options={"exclusive_trees": exclusive})
    assert len(match.legal(0)) == trees**2
    assert (pick("cosmos", "storm") in match.legal(0)) == exclusive


def test_the_rows_of_the_two_trees_interleave_and_the_pair_names_the_class():
    match = mazehall.new("skilltree", 2)
    catalogue = match.view(0)["catalogue"]
    match.play(0, pick("mountains", "storm"))
    rows = "mmmsssmmmsssmmmsssmm"
    expected = [catalogue["mountains" if row == "m" else "storm"][slot] for slot, row in enumerate(rows)]
    assert match.view(1)["trees"][0]["abilities"] == expected
    assert of(match, 0, "class") == "Archmage"


def test_the_class_table_is_symmetric_with_a_name_for_each_pair():
    assert all(class_of(a, b) == class_of(b, a) for a, b in product(TREES, TREES))
    assert len({class_of(a, b) for a, b in product(TREES, TREES)}) == 66
    mended = ["mountains invention", "invention metamorphosis", "cosmos jugglery", "jugglery metamorphosis"]
    names = [class_of(*pair.split()) for pair in [*mended, "storm cosmos"]]
    assert names == ["Miner", "Knight", "Herald", "Assassin", "Martian"]


def test_no_two_players_take_one_tree_in_one_role():
    match = mazehall.new("skilltree", 2)
    match.play(1, pick("light", "shadow"))
    for clash in (pick("light", "storm"), pick("storm", "shadow")):
        with pytest.raises(mazehall.IllegalAction, match="has taken that tree"):
            match.play(0, clash)
    match.play(0, pick("shadow", "light"))


def test_people_pick_before_bots():
    match = mazehall.new("skilltree", 3)
    match.set_bots([0, 2])
    assert match.to_act == [1]


def test_an_ability_needs_the_one_below_and_its_count():
    position = {"heroes": [{"trees": ["storm", "storm"], "abilities": [1, 4]}, {"trees": ["light", "light"]}]}
    match = stage(mazehall.new("skilltree", 2, position=position), lambda play: gain_levels(play, 0, 2))
    assert match.view(0)["trees"][0]["abilities"][7]["needs"] == 3
    assert offered(match, 0, "learn", "ability") == [0, 2]
    with pytest.raises(mazehall.IllegalAction, match="below it first"):
        match.play(0, {"type": "learn", "ability": 3})
    with pytest.raises(mazehall.IllegalAction, match="needs 3 abilities"):
        match.play(0, {"type": "learn", "ability": 7})
    match.play(0, {"type": "learn", "ability": 0})
    assert offered(match, 0, "learn", "ability") == [2, 3, 7]


def test_the_top_row_stands_on_the_outer_columns():
    match = table(hero(15), hero())
    stage(match, lambda play: play.change_player(0, learnt=(*range(13), 16, 17)))
    stage(match, lambda play: gain_levels(play, 0, 1))
    assert offered(match, 0, "learn", "ability") == [13, 14, 15, 19]


@pytest.mark.parametrize("primary", TREES)
def test_every_pair_of_trees_reaches_level_twenty_and_no_further(primary):
    chance = random.Random(primary)
    for secondary in TREES:
        match = mazehall.new("skilltree", 2, position={"heroes": [{"trees": [primary, secondary]}] * 2})
        for _ in range(21):
            stage(match, lambda play: gain_levels(play, 0, 1))
            if prompt(match)[0] == "learn":
                match.play(0, chance.choice(match.legal(0)))
        assert of(match, 0, "level") == 20
        assert match.view(0)["skills"][0]["learnt"] == list(range(20))


@pytest.mark.parametrize(("players", "shares"), [(2, [18, 18]), (3, [12, 12, 12]), (4, [9, 9, 9, 9])])
def test_the_players_share_out_the_laying_of_all_four_homelands(players, shares):
    match, laid, chance = picked(players), Counter(), random.Random(players)
    while prompt(match)[0] == "lay":
        seat = chance.choice(match.to_act)
        layout = chance.choice(match.legal(seat))
        match.play(seat, layout)
        laid[seat] += len(layout["markers"])
    assert [laid[seat] for seat in range(players)] == shares
    board = match.view(None)["board"]
    assert "empty" not in board
    assert board[0:16:4] == ["quest"] * 4
    assert board[3:16:4] == ["monster", "chest", "monster", "chest"]
    assert board[16::8] == ["castle"] * 4
    assert prompt(match) == ("learn", list(range(players)))
    assert offered(match, 0, "learn", "ability") == [0, 1, 2]


@pytest.mark.parametrize(
    ("markers", "reason"),
    [
        ("lp3 lp3 lp3 mp3 mp3 mp3 cool quest quest", "on the ring must differ"),
        ("lp5 lp5 lp3 mp3 mp3 mp3 cool cool quest", "does not have those markers"),
        ("castle lp5 lp3 mp3 mp3 mp3 cool cool quest", "does not have those markers"),
        ("lp5 lp3", "exactly 9 markers"),
    ],
)
def test_a_bad_layout_is_refused(markers, reason):
    with pytest.raises(mazehall.IllegalAction, match=reason):
        picked(4).play(0, {"type": "lay", "markers": markers.split()})


def test_any_nine_of_the_eighteen_markers_can_be_laid():
    match = picked(4)
    supply = {"lp3": 3, "lp5": 1, "mp3": 3, "mp5": 1, "cool": 2, "quest": 4, "monster": 2, "chest": 2}
    assert match.view(1)["prompt"]["supply"] == supply
    markers = ["quest"] * 4 + ["chest", "chest", "monster", "monster", "lp5"]
    match.play(1, {"type": "lay", "markers": markers})
    board = match.view(None)["board"]
    assert board[25:32] + board[5:7] == markers


def test_the_first_player_is_drawn_at_random():
    def first(seed):
        match = mazehall.new("skilltree", 3, seed=seed)
        while not match.view(None)["turn"]:
            match.play(match.to_act[0], match.legal(match.to_act[0])[0])
        return match.view(None)["turn"]["seat"]

    assert {first(seed) for seed in range(12)} == {0, 1, 2}


@pytest.mark.parametrize(
    ("players", "teams", "seats"),
    [
        (5, 0, [[0, 2, 4], [1, 3]]),
        (7, 0, [[0, 3, 6], [1, 4], [2, 5]]),
        (12, 0, [[0, 4, 8], [1, 5, 9], [2, 6, 10], [3, 7, 11]]),
        (5, 4, [[0, 4], [1], [2], [3]]),
    ],
)
def test_teams_are_as_even_as_possible(players, teams, seats):
    match = mazehall.new("skilltree", players, options={"teams": teams})
    assert [figure["seats"] for figure in match.view(None)["heroes"]] == seats


@pytest.mark.parametrize(("players", "teams"), [(6, 1), (4, 2)])
def test_teams_that_cannot_be_formed_are_refused(players, teams):
    with pytest.raises(ValueError, match="teams"):
        mazehall.new("skilltree", players, options={"teams": teams})


def test_in_teams_a_tree_is_taken_only_within_the_team():
    match = mazehall.new("skilltree", 6)
    match.play(0, pick("light", "shadow"))
    assert pick("light", "shadow") in match.legal(1)
    assert pick("light", "storm") not in match.legal(2)


def test_members_lead_in_rotation_and_each_learns_at_every_level(dice):
    match, leaders = table(hero(), hero(), players=5), []
    for _ in range(7):
        leaders += match.to_act
        dice(1)
        match.play(leaders[-1], ROLL)
    assert leaders == [0, 1, 2, 3, 4, 1, 0]
    stage(match, lambda play: gain_levels(play, 0, 1))
    assert prompt(match) == ("learn", [0, 2, 4])
    learn_all(match)
    assert [len(skills["learnt"]) for skills in match.view(None)["skills"]] == [2, 1, 2, 1, 2]


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"heroes": []}, "heroes"),
        ({"heroes": [{"trees": ["oak", "elm"]}] * 2}, "trees"),
        ({"heroes": [{"trees": ["storm", "storm"], "weapon": 8}] * 2}, "weapon"),
        ({"quests": ["picnic"]}, "quests"),
        ({"rolls": [7]}, "rolls"),
    ],
)
def test_a_bad_position_is_named(change, named):
    with pytest.raises(ValueError, match=named):
        mazehall.new("skilltree", 2, position={"heroes": [{"trees": ["storm", "storm"]}] * 2} | change)
