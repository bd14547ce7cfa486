"""Dice, bets, and the order and cost of abilities."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import prod, sqrt

import pytest
from msgspec.structs import replace

import mazehall
from mazehall.engine import Rng
from mazehall.games.skilltree.battle import Battle
from mazehall.games.skilltree.dice import Side, harm, thrown
from mazehall.games.skilltree.play import Play
from tests.games.skilltree.table import (
    PASS,
    ROLL,
    ability,
    bet,
    cooldowns,
    duel,
    fight,
    hero,
    monster,
    of,
    offered,
    prompt,
    quest,
    shown_dice,
    stage,
    table,
    told,
    use,
)

#: Never out of reach, so that the fight stops to ask on every throw.
POKE = ability("strike", mp=0, cd=0)


def exact_throw(mine, theirs):
    """The chance of each (pairs lost, pairs won), by going through every throw."""
    throws = Counter()
    for faces in product(*(range(1, sides + 1) for sides in mine + theirs)):
        pairs = list(zip(sorted(faces[: len(mine)])[::-1], sorted(faces[len(mine) :])[::-1], strict=False))
        throws[sum(a < b for a, b in pairs), sum(a > b for a, b in pairs)] += 1
    return {losses: Fraction(count, prod(mine + theirs)) for losses, count in throws.items()}


def exact_win(mine, theirs, lp, toll, monster_lp):
    throw = exact_throw(mine, theirs)

    @cache
    def win(lp, monster_lp):
        if lp <= 0 or monster_lp <= 0:
            return Fraction(lp > 0)
        onward = sum(p * win(lp - toll * a, monster_lp - b) for (a, b), p in throw.items() if a or b)
        return onward / (1 - throw.get((0, 0), 0))

    return win(lp, monster_lp)


@pytest.mark.parametrize(("mine", "theirs"), [((6,), (4,)), ((6, 4), (6, 6, 4)), ((6, 6, 6), (4, 4))])
def test_every_possible_throw_costs_what_the_exact_calculation_says(mine, theirs):
    counts = Counter()
    for faces in product(*(range(1, sides + 1) for sides in mine + theirs)):
        roll = lambda _, faces=iter(faces): next(faces)  # noqa: B008, E731
        counts[harm(thrown(Side(0, 9, 9, mine), roll), thrown(Side(None, 9, 9, theirs), roll))] += 1
    assert {k: Fraction(n, counts.total()) for k, n in counts.items()} == exact_throw(mine, theirs)


@pytest.mark.parametrize(
    ("level", "weapon", "mine", "lp", "theirs", "monster_lp"),
    [(1, 0, (6,), 3, (4,), 5), (5, 1, (6, 4), 5, (6, 6), 3), (10, 3, (6, 6, 4), 7, (6, 4, 4), 6)],
)
def test_whole_fights_are_won_as_often_as_the_exact_calculation_says(
    level, weapon, mine, lp, theirs, monster_lp
):
    start, fights, wins = (
        monster(table(hero(level, weapon=weapon, lp=lp), hero()), monster_lp, theirs),
        2500,
        0,
    )
    for seed in range(fights):
        match = start.copy()
        match.state = replace(start.state, rng=Rng.seeded(seed))
        match.play(1, PASS)
        wins += len(match.state.heroes[0].monsters)
    chance = float(exact_win(mine, theirs, lp, 2 if level >= 10 else 1, monster_lp))
    assert 0.15 < chance < 0.85
    assert abs(wins / fights - chance) < 3.5 * sqrt(chance * (1 - chance) / fights)


def test_a_monster_grows_with_the_band_of_the_heros_level():
    for level, band in [(1, 0), (3, 0), (4, 1), (6, 1), (7, 2), (9, 2), (10, 3), (20, 3)]:
        match = stage(table(hero(level), hero()), lambda play: Battle.begin(play, 0, "monster", 1))
        side, expected = match.view(None)["fight"]["sides"][1], match.state.cards.monsters[1].bands[band]
        assert (side["lp"], tuple(side["arms"])) == (expected.lp, expected.dice)


def test_bets_are_secret_and_simultaneous_and_count_life_lost_whatever_was_healed(dice):
    match = monster(table(hero(knows=[ability("heal 5")]), hero(), hero()))
    assert prompt(match) == ("bet", [1, 2])
    match.play(2, bet(0))
    assert [entry["bet"] for entry in match.view(1)["fight"]["bets"]] == [None, None]
    assert match.view(2)["fight"]["bets"][1]["bet"] == bet(0)
    dice(1, 6, 6, 1, 1)
    match.play(1, bet(1))
    match.play(0, use(0))
    assert (of(match, 0, "lp"), len(match.view(None)["hands"][0])) == (10, 1)
    assert [chest["hero"] for chest in told(match, "chest")] == [1]


def test_if_both_fall_the_hero_dies_without_the_card(dice):
    dice(6, 1, 5, 2)
    match = fight(table(hero(lp=1, weapon=2, space=3), hero()), 1, (6, 6))
    assert (of(match, 0, "space"), match.view(None)["hands"][0]) == (16, [])


def test_a_boss_is_fought_like_a_monster_and_serves_as_a_trophy_or_as_gold(dice):
    bands = [{"lp": 1, "dice": [6]}] * 4
    match = quest(table(hero(2), hero()), "boss", gold=9, symbol="fin", bands=bands)
    dice(6, 1)
    match.play(1, bet(4))
    assert [action["type"] for action in match.legal(0)] == ["roll", "trade", "buy"]


def test_only_bystanders_who_asked_step_in_once_at_the_usual_cost(dice):
    helper = hero(knows=[ability("raise_low 2", mp=3, cd=2), POKE])
    match = monster(table(hero(), helper, helper), lp=2)
    match.play(1, bet(0))
    dice(3, 2, 6, 1)
    match.play(2, bet(0, step_in=True))
    assert prompt(match) == ("spell", [2])
    assert match.view(2)["prompt"]["free"] == []
    match.play(2, use(0, side=1))
    assert told(match, "clashed")[0]["losses"] == [1, 0]
    assert (of(match, 2, "mp"), cooldowns(match, 2)[0]) == (7, 2)
    assert told(match, "fight_ended")[0]["monster"]["name"]["en"] == match.state.cards.monsters[0].name["en"]


def test_the_view_tells_a_bystander_that_their_abilities_are_free_in_a_duel():
    match = duel(table(hero(), hero(), hero(knows=[POKE])))
    match.play(2, bet(0, step_in=True))
    assert (prompt(match), match.view(2)["prompt"]["free"]) == (("spell", [2]), [[2, 0]])


def test_a_bystander_with_nothing_to_use_is_not_offered_the_chance():
    assert not any("step_in" in action for action in monster(table(hero(), hero())).legal(1))


def test_cooldown_blocks_an_ability_and_never_falls_by_time(dice):
    match = table(hero(knows=[ability("heal", mp=3, cd=2)], lp=1), hero(), marker="lp3")
    match.play(0, use(0))
    for seat in (0, 1, 0, 1):
        dice(1)
        match.play(seat, ROLL)
    assert (of(match, 0, "mp"), cooldowns(match)[0]) == (7, 2)
    with pytest.raises(mazehall.IllegalAction, match="its CD is 2"):
        match.play(0, use(0))


def test_only_abilities_that_leave_dice_alone_work_outside_fights():
    knows = [ability("heal"), ability("raise_low", "heal"), ability("stride"), ability("strike")]
    assert offered(table(hero(knows=knows, lp=5), hero()), 0, "use", "ability") == [0, 2]


def test_an_ability_is_offered_only_if_it_can_be_paid_for_and_would_do_something(dice):
    knows = [ability("heal"), ability("raise_low"), ability("strike", mp=3), ability("strike", lp=10), POKE]
    dice(6, 1)
    match = fight(table(hero(knows=[*knows, ability("strike", when="one")], mp=2), hero()), 5)
    assert offered(match, 0, "use", "ability") == [4]


def test_an_aura_is_paid_once_lowers_the_maximum_and_lasts_for_the_game(dice):
    match = table(hero(knows=[ability("raise_low 2", kind="aura", mp=3, cd=0)]), hero())
    dice(1, 2)
    fight(match).play(0, use(0))
    assert of(match, 0, "lp", "mp", "max_mp") == (10, 7, 7)
    dice(1, 2)
    assert told(fight(match), "clashed")[0]["losses"] == [0, 1]
    dice(1)
    match.play(0, ROLL)
    assert of(match, 0, "mp") == 7


@pytest.mark.parametrize("kind", ["metamorphosis", "companion"])
def test_a_metamorphosis_or_companion_acts_on_each_throw_of_one_fight(dice, kind):
    match = table(hero(knows=[ability("raise_low 2", kind=kind)]), hero())
    dice(1, 2, 1, 2)
    fight(match, 2).play(0, use(0))
    assert [used["again"] for used in told(match, "used")] == [False, True]
    assert of(match, 0, "lp", "mp") == (10, 9)
    dice(1, 2, 6, 1)
    assert told(fight(match), "used") == []


def test_two_metamorphoses_are_the_most(dice):
    match = fight(table(hero(knows=[ability("shield", kind="metamorphosis")] * 3 + [POKE]), hero()), 9)
    match.play(0, use(0))
    match.play(0, use(1))
    assert offered(match, 0, "use", "ability") == [3]


def test_lasting_abilities_act_by_kind_then_by_side_and_not_again_after_a_reroll(dice):
    knows = [ability("shield", kind=kind) for kind in ("companion", "metamorphosis", "aura")]
    match = duel(table(*[hero(knows=[*knows, ability("reroll_all", mp=0, cd=0)])] * 2))
    for slot, seat in product(range(3), (0, 1)):
        match.play(seat, use(slot))
    match.play(0, PASS)
    match.play(1, PASS)
    acted = [(used["ability"], used["seat"]) for used in told(match, "used")]
    assert acted == [(2, 0), (2, 1), (1, 0), (1, 1), (0, 0), (0, 1)]
    match.play(0, use(3))
    assert [used["ability"] for used in told(match, "used")] == [3]


def test_spells_go_round_until_all_pass_in_a_row():
    match = duel(table(*[hero(knows=[POKE, POKE])] * 4))
    match.play(3, bet(0, step_in=True))
    match.play(2, bet(0, step_in=True))
    for seat, action in [(0, PASS), (1, PASS), (2, use(0, side=0)), (3, PASS), (0, PASS), (1, PASS)]:
        assert match.to_act == [seat]
        match.play(seat, action)
    assert (match.to_act, match.view(None)["fight"]["throw"]) == ([2], 1)
    match.play(2, PASS)
    assert (match.to_act, match.view(None)["fight"]["throw"]) == ([0], 2)


def test_a_frozen_die_keeps_its_value_until_the_next_throw(dice):
    dice(5, 2, 4, 3)
    match = duel(table(hero(knows=[ability("freeze")]), hero(knows=[ability("lower_high 4"), POKE])))
    match.play(0, use(0))
    assert offered(match, 1, "use", "ability") == [1]
    match.play(1, PASS)
    match.play(1, use(0))
    assert shown_dice(match) == [[1], [3]]


def test_a_side_keeps_one_die_and_has_at_most_three_of_a_kind():
    match = fight(
        table(hero(knows=[ability("remove"), ability("add_d6"), ability("add_d4")], weapon=4), hero())
    )
    assert offered(match, 0, "use", "ability") == [2]


def test_from_the_twentieth_throw_abilities_have_no_effect(dice):
    dice(*[1, 6] * 21)
    match = fight(table(hero(knows=[ability("shield 9", kind="companion"), POKE], lp=2), hero()), 30)
    match.play(0, use(0))
    match.play(0, {"type": "stand_back"})
    assert [clash["losses"][0] for clash in told(match, "clashed")] == [0] * 19 + [1, 1]


def test_abilities_that_refresh_each_other_work_once_each_on_a_throw_or_in_a_turn():
    engine = [ability("cool 9", "mana 9", mp=1)] * 2
    for match in (
        table(hero(knows=engine, mp=5), hero()),
        fight(table(hero(knows=[*engine, POKE], mp=5), hero()), 9),
    ):
        match.play(0, use(0))
        match.play(0, use(1))
        assert cooldowns(match)[0] == 0
        assert use(0) not in match.legal(0)


@pytest.mark.parametrize(
    ("automatic", "thrown_next", "acts"), [(True, 2, True), (True, 5, False), (False, 5, True)]
)
def test_a_lasting_ability_on_automatic_gambles_only_on_low_dice(dice, automatic, thrown_next, acts):
    match = table(hero(knows=[ability("reroll_low", kind="companion"), POKE]), hero())
    match.signal(0, {"type": "automatic", "on": automatic})
    dice(3, 3, 3, thrown_next, 3, 6)
    fight(match, 9).play(0, use(0))
    match.play(0, PASS)
    if not automatic:
        assert prompt(match) == ("lasting", [0])
        match.play(0, use(0))
    assert shown_dice(match)[0] == [6 if acts else thrown_next]


def test_a_weapon_restores_its_symbols_after_a_fight(dice):
    dice(6, 6, 6, 1)
    match = fight(table(hero(weapon=4, lp=3, mp=3, cooldowns=[3]), hero()))
    axe = match.view(None)["weapons"][4]
    assert (*of(match, 0, "lp", "mp"), cooldowns(match)[0]) == (3 + axe["lp"], 3 + axe["mp"], 3 - axe["cool"])
    assert min(axe["lp"], axe["mp"], axe["cool"]) > 0


def test_team_mates_use_their_own_abilities_from_one_pool_of_mana(dice):
    match = fight(table(hero(knows=[ability("strike", mp=4)]), hero(), players=5), 9)
    match.play(0, use(0))
    match.play(2, use(0))
    assert of(match, 0, "mp") == 2
    assert [cooldowns(match, seat)[0] for seat in (0, 2, 4)] == [1, 1, 0]


def test_a_time_limit_takes_harmless_defaults_so_an_absent_bystander_never_stalls_a_fight():
    match = monster(table(hero(), hero(knows=[POKE]), hero(), time_limit=10), 3)
    match.play(1, bet(0, step_in=True))
    match.advance(9_999)
    assert prompt(match) == ("bet", [2])
    match.advance(1)
    assert prompt(match) == ("spell", [1])
    match.advance(match.deadline_ms)
    assert told(match, "fight_ended")
    assert of(match, 1, "mp") == 10


def test_with_no_time_limit_the_table_waits():
    match = monster(table(hero(), hero()))
    match.advance(10**9)
    assert (prompt(match), match.deadline_ms) == (("bet", [1]), None)


def test_a_table_where_nobody_answers_plays_on_by_defaults():
    match = mazehall.new("skilltree", 5, seed=3, options={"time_limit": 5})
    while match.turns < 60:
        match.advance(match.deadline_ms)
    assert Play(match.state).run() == match.state.ask
    assert mazehall.load(match.record()).state == match.state
