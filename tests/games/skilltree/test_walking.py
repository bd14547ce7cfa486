"""Walks, spaces, encounters and duels. Hero 0 lives in the desert: castle 16, gate 0."""

import pytest

from tests.games.skilltree.table import (
    PASS,
    ROLL,
    ability,
    bet,
    choose,
    cooldowns,
    duel,
    go,
    hero,
    learn_all,
    of,
    offered,
    prompt,
    stack_quest,
    table,
    told,
    use,
)

LOCK = {"dice": [4, 4], "tries": 3}


def walk(match, dice, steps, *then):
    dice(steps, *then)
    match.play(0, ROLL)
    return match


@pytest.mark.parametrize(
    ("start", "homebound", "steps", "path"),
    [
        (16, False, 6, [17, 18, 19, 20, 0, 1]),
        (14, True, 4, [15, 0, 21, 22]),
        (0, True, 2, [21, 22]),
        (0, False, 2, [1, 2]),
        (22, True, 6, [23, 16]),
        (2, True, 4, [3, 4, 5, 6]),
        (31, True, 6, [24, 25, 26, 27, 28, 4]),
        (28, True, 2, [4, 5]),
    ],
)
def test_a_lap_is_a_figure_of_eight(dice, start, homebound, steps, path):
    match = walk(table(hero(space=start, homebound=homebound), hero()), dice, steps)
    assert told(match, "walked")[0]["path"] == [start, *path]


@pytest.mark.parametrize(("start", "homebound"), [(20, False), (15, True)])
def test_a_figure_on_its_gate_remembers_its_way(dice, start, homebound):
    match = walk(table(hero(space=start), hero()), dice, 1)
    assert of(match, 0, "space", "homebound") == (0, homebound)


@pytest.mark.parametrize(
    ("marker", "after"),
    [("lp3", (9, 3, 2)), ("lp5", (10, 3, 2)), ("mp3", (6, 6, 2)), ("mp5", (6, 8, 2)), ("cool", (6, 3, 1))],
)
def test_a_marker_restores_up_to_ten(dice, marker, after):
    match = walk(table(hero(lp=6, mp=3, cooldowns=[2]), hero(), marker=marker), dice, 1)
    assert (*of(match, 0, "lp", "mp"), cooldowns(match)[0]) == after
    assert prompt(match) == ("roll", [1])


@pytest.mark.parametrize(("steps", "after"), [(2, (7, 7, [1, 0])), (5, (5, 5, [3, 1]))])
def test_the_castle_gives_two_levels_then_a_quest_and_an_exact_roll_restores(dice, steps, after):
    match = stack_quest(table(hero(2, space=22, lp=5, mp=5, cooldowns=[3, 1]), hero()), "lock", **LOCK)
    walk(match, dice, steps)
    assert (*of(match, 0, "lp", "mp"), cooldowns(match)[:2]) == after
    assert (of(match, 0, "level"), prompt(match)) == (4, ("learn", [0]))
    learn_all(match)
    assert prompt(match) == ("set_lock", [1])


def test_a_figure_cannot_be_passed_and_the_loser_is_whoever_lost_more(dice):
    match = walk(table(hero(space=1), hero(space=2)), dice, 5, 3, 3, 2, 6)
    assert of(match, 0, "space", "lp") == (2, 9)
    assert len(told(match, "thrown")) == 2
    assert prompt(match) == ("jump", [1])


def test_the_walker_picks_among_several_figures(dice):
    match = walk(table(hero(space=1), hero(space=2), hero(space=2)), dice, 3)
    assert offered(match, 0, "target", "hero") == [1, 2]
    dice(6, 1)
    match.play(0, {"type": "target", "hero": 2})
    assert [of(match, index, "lp") for index in range(3)] == [10, 10, 9]


def test_leaving_a_shared_space_starts_nothing(dice):
    assert prompt(walk(table(hero(space=1), hero(space=1)), dice, 1)) == ("roll", [1])


def test_at_ones_own_castle_its_gifts_come_before_the_encounter(dice):
    match = walk(table(hero(space=23), hero(space=16)), dice, 1, 1, 6)
    assert (prompt(match), told(match, "thrown")) == (("learn", [0]), [])
    learn_all(match)
    match.play(1, PASS)
    assert (of(match, 0, "level", "lp"), prompt(match)) == ((3, 9), ("roll", [1]))


@pytest.mark.parametrize(("meeting", "third", "landing"), [(2, 40, 8), (4, 40, 8), (2, 4, 12), (14, 40, 16)])
def test_the_winner_may_jump_to_the_second_free_quest_space_or_their_castle(dice, meeting, third, landing):
    match = table(hero(space=meeting - 1), hero(space=meeting), hero(space=third))
    walk(stack_quest(match, "lock", **LOCK), dice, 1, 6, 1)
    assert match.legal(0) == [PASS, go(landing)]
    match.play(0, go(landing))
    assert of(match, 0, "space", "level") == (landing, 3 if landing == 16 else 1)
    learn_all(match)
    assert prompt(match)[0] == "set_lock"


def test_an_active_loser_may_resolve_the_present_space(dice):
    match = walk(table(hero(space=1, mp=0), hero(space=2)), dice, 1, 1, 6)
    match.play(1, PASS)
    match.play(0, choose("resolve"))
    assert of(match, 0, "mp") == 3


def test_a_loser_who_dies_goes_home_with_no_level_and_nothing_to_resolve(dice):
    match = walk(table(hero(space=1, lp=1, mp=0, cooldowns=[9]), hero(space=2)), dice, 1, 1, 6)
    match.play(1, PASS)
    assert (*of(match, 0, "space", "level", "lp", "mp"), cooldowns(match)[0]) == (16, 1, 10, 10, 0)
    assert prompt(match) == ("roll", [1])


def test_from_level_ten_a_hero_walks_any_way_without_turning_back(dice):
    match = walk(table(hero(10, space=1), hero(space=2)), dice, 3)
    assert sorted(offered(match, 0, "go", "to")) == [2, 14, 19, 22]


def test_from_level_ten_a_castle_is_a_plain_quest_space_that_stops_nobody(dice):
    assert 17 in offered(walk(table(hero(10, space=23), hero()), dice, 2), 0, "go", "to")
    match = walk(stack_quest(table(hero(10, space=23), hero()), "lock", **LOCK), dice, 1)
    match.play(0, go(16))
    assert (of(match, 0, "level"), prompt(match)[0]) == (10, "set_lock")


def meet(dice, *heroes, **options):
    match = walk(table(*heroes, **options), dice, 1)
    if prompt(match)[0] == "walk":
        match.play(0, go(2))
    return match


def test_from_level_ten_the_winner_chooses_the_direction_of_the_jump(dice):
    match = meet(dice, hero(10, space=1), hero(space=2))
    dice(6, 1)
    match.play(0, choose("encounter"))
    match.play(1, choose("encounter"))
    assert offered(match, 0, "go", "to") == [8, 12, 16, 24]


def test_either_side_may_call_a_duel_and_a_winner_of_level_ten_wins_the_game(dice):
    match = meet(dice, hero(space=1, lp=2), hero(10, space=2))
    match.play(0, choose("encounter"))
    dice(1, 6, 1, 6)
    match.play(1, choose("duel"))
    assert (match.result.winners, match.result.reason) == ([1], "duel")


def test_a_lower_winning_level_stands_in_for_ten(dice):
    match = meet(dice, hero(4, space=1), hero(space=2, lp=1), win_level=4)
    dice(1, 6, 6, 1)
    match.play(0, choose("duel"))
    assert (of(match, 0, "lp"), match.result.winners) == (8, [0])


def test_a_weaker_winner_goes_anywhere_and_the_fallen_champion_returns_weakened(dice):
    dice(6, 1)
    match = duel(table(hero(), hero(10, lp=2, mp=0, space=3, cooldowns=[7, 2])))
    assert (*of(match, 1, "space", "lp", "mp"), cooldowns(match, 1)[:2]) == (32, 5, 5, [2, 0])
    assert offered(match, 0, "go", "to") == list(range(48))
    match.play(0, go(16))
    assert of(match, 0, "level") == 3


def test_a_fallen_champion_returns_with_no_more_mana_than_their_maximum(dice):
    dice(6, 1)
    assert of(duel(table(hero(), hero(10, lp=2, mp=0, max_mp=3))), 1, "mp") == 3


def test_a_figure_put_down_on_its_own_gate_chooses_its_way(dice):
    dice(6, 1)
    match = duel(table(hero(), hero(10, lp=2)))
    match.play(0, go(0))
    match.play(0, choose("homebound"))
    assert of(match, 0, "space", "homebound") == (0, True)


def test_if_both_fall_both_die_and_play_goes_on(dice):
    dice(6, 1, 5, 2)
    match = duel(table(hero(10, lp=2, weapon=2), hero(10, lp=2, weapon=2)))
    assert match.result is None
    assert len(told(match, "died")) == 2


@pytest.mark.parametrize(
    ("level", "wager", "option", "winners"),
    [
        (10, bet(10, side=0), "win", [0, 2]),
        (10, bet(9, side=0), "win", [0]),
        (10, bet(10, side=1), "win", [0]),
        (10, bet(10, side=0), "chest", [0]),
        (1, bet(10, side=0), "win", [2]),
    ],
)
def test_an_exact_bet_on_a_duel_wins_the_game(dice, level, wager, option, winners):
    match = duel(table(hero(level), hero(10, lp=2), hero(), duel_bets=option))
    dice(6, 1)
    match.play(2, wager)
    assert match.result.winners == winners


@pytest.mark.parametrize("option", ["win", "chest"])
def test_a_draw_can_be_bet_on(dice, option):
    match = duel(table(hero(10, lp=2, weapon=2), hero(lp=1, weapon=2), hero(), duel_bets=option))
    dice(6, 1, 5, 2, 1)
    match.play(2, bet(0))
    assert match.result.winners == [2] if option == "win" else of(match, 2, "level") == 2


def test_a_bystander_uses_two_different_abilities_in_a_duel_for_nothing(dice):
    match = duel(table(hero(10), hero(), hero(knows=[ability("strike", mp=4)] * 3, mp=0)))
    dice(3, 3, 6, 1)
    match.play(2, bet(0, step_in=True))
    match.play(2, use(0, side=1))
    assert set(offered(match, 2, "use", "ability")) == {1, 2}
    assert (of(match, 0, "lp"), of(match, 2, "mp"), cooldowns(match, 2)[0]) == (9, 0, 0)
    match.play(2, use(1, side=0))
    assert told(match, "fight_ended")


def test_a_team_places_one_bet_and_its_seats_win_together(dice):
    match = duel(table(hero(10), hero(lp=1), hero(), players=7))
    assert match.to_act == [2]
    dice(6, 1)
    match.play(2, bet(10, side=0))
    assert (match.result.winners, match.result.reason) == ([0, 2, 3, 5, 6], "duel_and_bet")
