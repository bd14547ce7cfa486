"""What views and events tell, so that a page needs no rules."""

import random

import msgspec
import pytest

import mazehall
from mazehall.engine.views import Snapshot
from mazehall.games.skilltree.cards import QUEST_KINDS
from mazehall.games.skilltree.shown import View
from tests.games.skilltree.table import ROLL, ability, fight, hero, quest, table, told, use


def test_an_ability_lists_the_sentences_of_its_text():
    match = table(hero(knows=[ability("strike 2", "heal 3", when="hurt")]), hero())
    sentences = match.view(None)["trees"][0]["abilities"][0]["sentences"]
    assert sentences == [["when.hurt", 1], ["effect.strike", 2], ["effect.heal", 3]]


def test_events_say_what_a_hero_has_after_them(dice):
    match = table(hero(knows=[ability("heal 2", mp=3)], lp=5), hero())
    match.play(0, use(0))
    assert told(match, "used")[0]["after"] == {"hero": 0, "lp": 5, "mp": 7}
    assert told(match, "restored")[0]["after"] == {"hero": 0, "lp": 7, "mp": 7}


def test_a_fight_says_who_leads_each_pair(dice):
    match = table(hero(knows=[ability("raise_low 3"), ability("strike")]), hero())
    dice(2, 4)
    fight(match, lp=9)
    assert told(match, "thrown")[0]["leads"] == match.view(None)["fight"]["leads"] == [-1]
    match.play(0, use(0))
    assert told(match, "used")[0]["leads"] == match.view(None)["fight"]["leads"] == [1]


def test_a_view_says_who_can_win():
    match = table(hero(level=3), hero(level=4), win_level=4)
    assert [figure["can_win"] for figure in match.view(None)["heroes"]] == [False, True]


def test_a_view_says_who_may_not_chat():
    match = table(hero(), hero())
    assert match.view(0)["hush"] is None
    quest(match, "mime_skill")
    assert match.view(0)["hush"] == {"seat": 0, "reason": "skilltree.refused.no_words"}


@pytest.mark.parametrize("kind", QUEST_KINDS)
def test_a_plain_view_converts_back_to_the_typed_one(kind):
    heroes = [{"trees": ["light", "storm"], "space": 19}, {"trees": ["storm", "light"]}]
    match = mazehall.new("skilltree", 2, 1, position={"heroes": heroes, "rolls": [1], "quests": [kind]})
    chance = random.Random(1)
    for _ in range(12):
        seat = chance.choice(match.to_act)
        match.play(seat, chance.choice(match.legal(seat)))
        for viewer in (0, 1):
            assert msgspec.convert(match.view(viewer), View) == match.typed_view(viewer)


def test_viewers_share_what_is_public_and_a_move_rebuilds_no_tree():
    match = table(hero(), hero(), hero(), hero(), players=12)
    before = Snapshot(match.rules, match.state)
    trees = before.since(None, 0)["trees"]
    match.play(0, ROLL)
    after = Snapshot(match.rules, match.state)
    first, second = after.since(before, 0), after.since(before, 1)
    assert first["heroes"] is second["heroes"]
    assert after.since(None, 2)["trees"][0] is trees[0]
