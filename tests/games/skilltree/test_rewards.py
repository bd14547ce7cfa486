"""Trading monsters, buying weapons and opening chests."""

import pytest

import mazehall
from mazehall.games.skilltree.chest import Chest
from tests.games.skilltree.table import (
    END,
    ROLL,
    ability,
    add_quest,
    choose,
    cooldowns,
    hero,
    learn_all,
    monster,
    of,
    offered,
    prompt,
    stack_quest,
    stage,
    table,
)

BOSS = {"symbol": "fang", "bands": [{"lp": 1, "dice": [6]}] * 4}


def trade(monsters, bosses=0, symbol="fang"):
    return {"type": "trade", "symbol": symbol, "monsters": monsters, "bosses": bosses}


def holding(match, *cards):
    """Each card is an amount of gold, or the fields of a boss."""

    def give(play):
        for card in cards:
            fields = (
                {"kind": "mind", "gold": card} if isinstance(card, int) else {"kind": "boss", **BOSS, **card}
            )
            play.keep(0, "quest", add_quest(play, **fields))

    return stage(match, give)


def hand(match):
    return [card.get("gold", "monster") for card in match.view(None)["hands"][0]]


def chest(match, dice, face):
    dice(face)
    return stage(match, lambda play: play.push(Chest(0, 0)))


def terms(match, deal):
    return next(terms for terms in match.view(None)["prompt"]["deals"] if terms["action"] == deal)


def test_a_monster_card_buys_a_level_before_the_roll_or_before_the_end_of_the_turn(dice):
    match = table(hero(monsters=(0, 20)), hero())
    assert match.legal(0) == [ROLL, trade(1), trade(1, symbol="wing")]
    match.play(0, trade(1))
    learn_all(match)
    dice(1)
    match.play(0, ROLL)
    assert (of(match, 0, "level"), match.legal(0)) == (2, [END, trade(1, symbol="wing")])


def test_nothing_is_traded_in_a_fight():
    match = monster(table(hero(knows=[ability("strike")], monsters=(1,)), hero()), 9)
    match.play(1, {"type": "pass"})
    with pytest.raises(mazehall.IllegalAction, match="cannot do that now"):
        match.play(0, trade(1))


@pytest.mark.parametrize(
    ("double", "deal", "level", "bonus"),
    [
        (False, trade(2), 3, True),
        (False, trade(1, 1), 3, True),
        (True, trade(0, 1), 2, True),
        (False, trade(0, 1), 2, False),
    ],
)
def test_two_symbols_alike_also_give_a_card(double, deal, level, bonus):
    match = stack_quest(holding(table(hero(monsters=(0, 1)), hero()), {"double": double}), "mind")
    assert (terms(match, deal)["levels"], terms(match, deal)["card"]) == (level - 1, bonus)
    match.play(0, deal)
    learn_all(match)
    assert (of(match, 0, "level"), prompt(match)[0] == "card") == (level, bonus)
    if bonus:
        before = len(hand(match))
        match.play(0, choose("quest"))
        assert len(hand(match)) == before + 1


def test_a_weapon_costs_whole_cards_with_no_change_and_gives_a_level():
    match = holding(table(hero(2), hero()), 5, 4, 3)
    assert of(match, 0, "prices")[1] == 7
    match.play(0, {"type": "buy", "weapon": 1})
    assert (hand(match), of(match, 0, "level", "weapon")) == ([5], (3, 1))


@pytest.mark.parametrize(("purse", "gold", "bosses"), [((5, 4), 9, 0), (({"gold": 6}, 2), 8, 1)])
def test_the_view_tells_all_that_a_weapon_would_really_cost(purse, gold, bosses):
    match, buy = holding(table(hero(2), hero()), *purse), {"type": "buy", "weapon": 1}
    assert terms(match, buy) == {
        "action": buy,
        "gold": gold,
        "bosses": bosses,
        "levels": 1,
        "card": False,
        "hero": 0,
    }
    match.play(0, buy)
    assert hand(match) == []


def test_the_view_promises_no_level_past_the_top():
    assert terms(table(hero(19, monsters=(0, 1)), hero()), trade(2))["levels"] == 1


def test_the_view_promises_no_more_from_a_lamp_than_there_is_room_for(dice):
    match = chest(table(hero(lp=9, mp=5), hero()), dice, 2)
    assert match.view(0)["prompt"]["amounts"] == {"lp": 1, "mp": 2, "cool": 2}


def test_a_boss_is_spent_as_gold_only_if_it_must_be():
    match = holding(table(hero(2), hero()), {"gold": 7}, 5, 4)
    match.play(0, {"type": "buy", "weapon": 1})
    assert hand(match) == [7]


@pytest.mark.parametrize(
    ("weapon", "reason"), [(1, "must be better"), (3, "more than you have"), (7, "needs level")]
)
def test_a_weapon_must_be_better_affordable_and_within_ones_level(weapon, reason):
    with pytest.raises(mazehall.IllegalAction, match=reason):
        holding(table(hero(8, weapon=1), hero()), 10).play(0, {"type": "buy", "weapon": weapon})


def test_a_chest_with_a_one_gives_a_level(dice):
    assert of(chest(table(hero(), hero()), dice, 1), 0, "level") == 2


@pytest.mark.parametrize(
    ("face", "gift", "after"),
    [(2, "lp", (7, 5, 4)), (2, "mp", (5, 7, 4)), (2, "cool", (5, 5, 2)), (3, "cool", (5, 5, 1))],
)
def test_a_chest_with_a_two_or_three_restores(dice, face, gift, after):
    match = chest(table(hero(lp=5, mp=5, cooldowns=[4]), hero()), dice, face)
    match.play(0, choose(gift))
    assert (*of(match, 0, "lp", "mp"), cooldowns(match)[0]) == after


def test_a_chest_with_a_three_moves_an_ability_anywhere_but_not_an_active_aura(dice):
    match = stage(table(hero(2), hero()), lambda play: play.change_player(0, auras=(0,)))
    assert offered(chest(match, dice, 3), 0, "forget", "ability") == [1]
    match.play(0, {"type": "forget", "ability": 1})
    match.play(0, {"type": "learn", "ability": 19})
    assert match.view(None)["skills"][0]["learnt"] == [0, 19]


@pytest.mark.parametrize(("levels", "lp"), [((2, 1, 1), 6), ((1, 1, 2), 10), ((1, 1, 1), 6)])
def test_a_chest_with_a_four_curses_all_but_the_lowest(dice, levels, lp):
    assert of(chest(table(*map(hero, levels)), dice, 4), 0, "lp") == lp


def test_a_curse_can_kill(dice):
    assert of(chest(table(hero(lp=4, space=7), hero()), dice, 4), 0, "space", "lp") == (16, 10)


def test_a_chest_with_a_five_strikes_anyone_but_the_lowest(dice):
    match = chest(table(hero(2), hero(1), hero(3)), dice, 5)
    assert offered(match, 0, "target", "hero") == [0, 2]
    match.play(0, {"type": "target", "hero": 2})
    assert of(match, 2, "lp") == 8


def test_a_chest_with_a_five_halves_the_price_of_the_next_weapon_only(dice):
    match = chest(holding(table(hero(2), hero()), 4), dice, 5)
    full = of(match, 0, "prices")
    match.play(0, choose("half_price"))
    match.play(0, {"type": "buy", "weapon": 1})
    assert (hand(match), of(match, 0, "prices")) == ([], full)


def test_a_chest_with_a_six_gives_a_card_as_if_won(dice):
    match = chest(stack_quest(table(hero(), hero()), "mind"), dice, 6)
    match.play(0, choose("monster"))
    assert hand(match) == ["monster"]
    assert match.legal(0)[1]["type"] == "trade"
