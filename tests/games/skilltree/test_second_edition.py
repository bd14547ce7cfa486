"""The rules that the second edition changes. Its riddles and cards have files of their own."""

from functools import partial

import pytest

import mazehall
from mazehall.games import find_game
from mazehall.games.skilltree.battle import Battle
from mazehall.games.skilltree.chest import Chest
from tests.games.skilltree import table as first
from tests.games.skilltree.table import (
    PASS,
    ROLL,
    ability,
    bet,
    choose,
    cooldowns,
    duel,
    hero,
    learn_all,
    monster,
    of,
    offered,
    prompt,
    quest,
    say,
    stage,
    told,
    use,
)

table = partial(first.table, edition=2)
#: The first monster is the Wolf.
WOLF = {"monsters": (0,)}
TRADE = {"type": "trade", "symbol": "fang", "monsters": 1, "bosses": 0}
STAND_BACK = {"type": "stand_back"}
IDLE = [ability("strike", mp=99)] * 3


def waiting(match):
    return match.view(None)["prompt"]["waiting"]


def clock(slot, seat=0):
    return {"type": "cool", "seat": seat, "ability": slot}


def test_a_card_is_traded_on_anothers_turn_and_nobody_waits_for_that():
    assert first.table(hero(), hero(**WOLF)).legal(1) == []
    match = table(hero(), hero(**WOLF))
    assert (match.legal(1), waiting(match)) == ([TRADE], [0])
    assert [(deal["hero"], deal["levels"]) for deal in match.view(1)["prompt"]["deals"]] == [(1, 1)]
    match.play(1, TRADE)
    learn_all(match)
    assert (of(match, 1, "level"), prompt(match)) == (2, ("roll", [0]))


def test_gold_buys_a_weapon_on_anothers_turn():
    def earn(play):
        play.keep(1, "quest", first.add_quest(play, "mind", gold=20))

    match = stage(table(hero(), hero(2)), earn)
    match.play(1, {"type": "buy", "weapon": 1})
    assert of(match, 1, "weapon", "level", "gold") == (1, 3, 0)


@pytest.mark.parametrize("begin", [partial(monster, lp=30), duel])
def test_nobody_deals_during_a_fight(begin):
    spell = ability("strike")
    match = begin(table(hero(knows=[spell], **WOLF), hero(knows=[spell]), hero(monsters=(1,))))
    while True:
        assert not any(offered(match, seat, "trade", "symbol") for seat in range(3))
        if prompt(match)[0] == "spell":
            break
        match.play(match.to_act[0], PASS)


def test_both_sides_may_deal_before_an_encounter_and_so_reach_a_duel(dice):
    match = table(hero(space=1, monsters=(1,)), hero(9, space=2, **WOLF))
    dice(3)
    match.play(0, ROLL)
    assert (prompt(match)[0], waiting(match)) == ("prepare", [0, 1])
    match.play(0, PASS)
    assert waiting(match) == [1]
    match.play(1, TRADE)
    learn_all(match)
    assert choose("duel") in match.legal(0)


def test_a_deal_during_a_drawing_keeps_its_canvas_and_its_silence():
    live = find_game("skilltree").live
    match = quest(table(hero(), hero(**WOLF)), "draw_monster")
    canvas = live.canvas(match.state)
    match.play(1, TRADE)
    assert prompt(match)[0] == "learn"
    assert (live.canvas(match.state), match.view(None)["hush"]["seat"]) == (canvas, 0)
    learn_all(match)
    assert prompt(match)[0] == "perform"


def test_a_time_limit_never_makes_a_deal():
    match = quest(table(hero(), hero(**WOLF), time_limit=1), "lock", dice=[4], tries=2)
    for _ in range(3):
        match.advance(match.deadline_ms)
    assert len(match.view(None)["hands"][1]) == 1


def test_the_cd_space_lowers_every_ability(dice):
    match = table(hero(knows=IDLE, cooldowns=(3, 1, 2)), hero(), marker="cool")
    dice(1)
    match.play(0, ROLL)
    assert cooldowns(match)[:3] == [2, 0, 1]


def with_three_clocks(*cds, **more):
    """The hourglass of a chest gives −3 CD."""
    match = table(hero(knows=IDLE, cooldowns=cds), hero(), **more)
    stage(match, lambda play: play.push(Chest(0, 0, face=3)))
    match.play(0, choose("cool"))
    return match


def test_other_clocks_are_taken_off_one_by_one_where_the_player_likes():
    match = with_three_clocks(4, 1, 2)
    assert match.legal(0) == [PASS, clock(0), clock(1), clock(2)]
    for slot in (0, 2, 0):
        match.play(0, clock(slot))
    assert (cooldowns(match)[:3], prompt(match)[0]) == ([2, 1, 1], "roll")


def test_the_suggestion_readies_as_many_abilities_as_it_can():
    match = with_three_clocks(4, 1, 2)
    assert match.view(0)["prompt"]["clocks"] == [[0, 1], [0, 2], [0, 2]]
    match.play(0, PASS)
    assert cooldowns(match)[:3] == [4, 0, 0]


@pytest.mark.parametrize(("before", "after"), [((5, 0, 0), [2, 0, 0]), ((1, 0, 2), [0, 0, 0])])
def test_clocks_that_leave_no_choice_ask_nothing(before, after):
    match = with_three_clocks(*before)
    assert (cooldowns(match)[:3], prompt(match)[0]) == (after, "roll")


def test_a_team_shares_its_clocks():
    match = with_three_clocks(2, 0, 0, players=5)
    match.play(0, clock(0, seat=2))
    match.play(0, PASS)
    assert sum(cooldowns(match, seat)[0] for seat in (0, 2, 4)) == 3
    assert cooldowns(match, 2)[0] == 0


def test_no_ability_takes_a_clock_off_itself():
    match = table(hero(knows=[ability("cool 3", cd=2), *IDLE], cooldowns=(0, 1)), hero())
    match.play(0, use(0))
    assert cooldowns(match)[:2] == [2, 0]


def test_a_crowned_hero_who_dies_loses_five_clocks_in_all():
    match = stage(table(hero(10, IDLE, cooldowns=(4, 4, 4)), hero()), lambda play: play.hurt(0, 10))
    match.play(0, PASS)
    assert cooldowns(match)[:3] == [4, 3, 0]


def test_an_ability_on_automatic_places_its_clocks_without_asking():
    aura = ability("cool 1", kind="aura")
    match = table(hero(knows=[aura, *IDLE], cooldowns=(0, 90, 90)), hero())
    stage(match, lambda play: play.change_player(0, auras=(0,)))
    first.fight(match, lp=1)
    assert told(match, "fight_ended")
    assert sum(cooldowns(match)) < 180


@pytest.mark.parametrize("stake", [PASS, bet(2)])
def test_a_bystander_steps_in_after_the_throw_with_or_without_a_bet(stake):
    match = monster(table(hero(), hero(knows=[ability("strike 2")])), lp=9)
    assert not any("step_in" in action for action in match.legal(1))
    match.play(1, stake)
    assert (prompt(match), match.view(1)["fight"]["throw"]) == (("spell", [1]), 1)
    match.play(1, use(0, side=0))
    assert told(match, "used")[0]["sides"][1]["lp"] == 7


def test_a_bystander_who_stays_out_is_not_asked():
    match = monster(table(hero(), hero(knows=[ability("strike 2")])), lp=9)
    match.play(1, STAND_BACK)
    assert told(match, "fight_ended")


@pytest.mark.parametrize(("edition", "marks"), [(1, (1, 0, 2)), (2, (1, 1, 1))])
def test_only_a_value_that_is_nowhere_in_the_code_gets_a_clock(edition, marks):
    match = quest(first.table(hero(), hero(), edition=edition), "lock", dice=[6, 6, 6], tries=3)
    match.play(1, {"type": "code", "dice": [5, 2, 3]})
    match.play(1, PASS)
    match.play(0, {"type": "code", "dice": [5, 5, 6]})
    tried = match.view(0)["quest"]["tries"][0]
    assert (tried["hearts"], tried["stars"], tried["clocks"]) == marks


@pytest.mark.parametrize(("last", "gold"), [("well", 3), ("sea", 0)])
def test_a_map_is_solved_only_with_its_aim(last, gold):
    waypoints = [{"direction": "east", "place": {"en": "tree"}}]
    match = quest(table(hero(), hero()), "map", waypoints=waypoints, aim={"en": "well"})
    for action in (say("tree"), choose("east")):
        match.play(1, action)
    assert [match.view(seat)["quest"]["secret"] for seat in (0, 1)] == [{"en": "well"}, None]
    match.play(1, say(last))
    if not gold:
        match.play(0, PASS)
    assert of(match, 0, "gold") == gold


@pytest.mark.parametrize(("action", "gold"), [(PASS, 3), ({"type": "rethrow", "keep": [0]}, 0)])
def test_the_arena_judges_the_dice_that_lie_at_the_end(dice, action, gold):
    ladder = [{"needs": "alike", "size": 2, "reward": "lp"}]
    match = quest(table(hero(), hero()), "arena", count=2, ladder=ladder)
    dice(4, 4, 1, 2)
    match.play(0, {"type": "take_dice", "d4": 0, "d6": 2})
    while prompt(match)[0] == "arena":
        assert not of(match, 0, "gold")
        match.play(0, action)
    assert of(match, 0, "gold") == gold


@pytest.mark.parametrize(
    ("players", "figures", "homelands"),
    [
        (2, [], ["desert", "wasteland"]),
        (2, ["tines", "golem"], ["forest", "cave"]),
        (3, ["golem"], ["cave", "desert", "wasteland"]),
        (6, ["hopper", "tines"], ["wasteland", "forest"]),
    ],
)
def test_players_choose_their_figures_and_lay_the_homelands_that_are_left(players, figures, homelands):
    match = mazehall.new("skilltree", players, 1, {"edition": 2, "figures": figures})
    assert [figure["homeland"] for figure in match.view(None)["heroes"]] == homelands
    while prompt(match)[0] != "roll":
        match.play(match.to_act[0], match.legal(match.to_act[0])[0])
    assert "empty" not in match.view(None)["board"]


def test_a_figure_is_chosen_once_and_follows_its_player_to_another_seat():
    with pytest.raises(ValueError, match="twice"):
        mazehall.new("skilltree", 2, options={"figures": ["golem", "golem"]})
    moved = find_game("skilltree").lobby.reseat({"figures": ["tines", "golem"]}, [1, None, 0])
    assert moved["figures"] == ["golem", "sandmaar", "tines", "hopper"]


def test_a_simulation_counts_monster_fights_but_not_bosses(dice):
    match = table(hero(lp=1), hero())
    dice(1, 6)
    first.fight(match)
    dice(6, 1)
    first.fight(match)
    bands = [{"lp": 1, "dice": [6]}] * 4
    stage(match, lambda play: Battle.begin(play, 0, "quest", first.add_quest(play, "boss", bands=bands)))
    match.play(1, PASS)
    assert find_game("skilltree").figures(match.state)["share_of_monster_fights_lost"] == 0.5
