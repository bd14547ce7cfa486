"""The built-in cards, and a group's own."""

from collections import Counter
from pathlib import Path
from typing import get_args

import pytest
from msgspec.structs import replace

import mazehall
from mazehall.games import skilltree
from mazehall.games.skilltree.cards import Cards
from mazehall.games.skilltree.effects import VERBS
from mazehall.games.skilltree.pack import CARDS
from mazehall.games.skilltree.rules import Skilltree
from mazehall.games.skilltree.state import PromptName
from mazehall.games.skilltree.trees import TREES, class_of
from mazehall.games.skilltree.wording import rules_text
from mazehall.language import catalogue
from mazehall.packs import PackError, read_pack
from mazehall.packs.template import template
from tests.games.skilltree.table import ability

BUILT_IN = CARDS.built_in_content.parsed(Cards)
ABILITIES = [ability for tree in BUILT_IN.trees.values() for ability in tree]


def test_the_box_holds_all_its_cards():
    assert (len(ABILITIES), len(BUILT_IN.monsters), len(BUILT_IN.weapons)) == (220, 100, 8)
    assert Counter(quest.kind for quest in BUILT_IN.quests) == {
        "mime_skill": 20,
        "mime_monster": 15,
        "draw_monster": 20,
        "map": 15,
        "lock": 25,
        "mind": 20,
        "arena": 20,
        "boss": 15,
    }
    assert BUILT_IN.weapons[-1].dice == (6, 6, 6, 4, 4, 4)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_no_two_cards_share_a_name(language):
    for cards in (ABILITIES, BUILT_IN.monsters, BUILT_IN.quests):
        assert len({card.name[language] for card in cards}) == len(cards)


def test_no_two_cards_differ_only_by_their_words():
    for tree in BUILT_IN.trees.values():
        assert len({(a.kind, a.when, a.effects) for a in tree}) == 20
    assert len({monster.bands for monster in BUILT_IN.monsters}) == 100
    assert len({repr(replace(quest, name={}, story={}, picture="")) for quest in BUILT_IN.quests}) == 150


def test_every_picture_is_shipped():
    icons = set((Path(skilltree.__file__).parent / "icons.txt").read_text().split())
    bosses = [quest for quest in BUILT_IN.quests if quest.kind == "boss"]
    assert {card.picture for card in (*ABILITIES, *BUILT_IN.monsters, *BUILT_IN.weapons, *bosses)} <= icons


def test_rules_text_is_made_from_the_effects_in_each_language():
    assert (
        rules_text(ability("strike 2", "heal 3", when="hurt"))
        == "Only at 5 LP or less: The foe loses 2 LP. Gain 3 LP."
    )
    assert {effect.do for a in ABILITIES for effect in a.effects} == set(VERBS)
    assert all(rules_text(a, "en") != rules_text(a, "fr") for a in ABILITIES)


def test_a_group_adds_monsters_and_questions_from_a_spreadsheet_and_the_record_keeps_them(tmp_path):
    sheet = tmp_path / "ours.csv"
    sheet.write_text(
        "name,symbol,lp 1,lp 2,dice 1\nThe Boiler,horn,2,7,2d4 + d6\n\n"
        "name,story,question\nOffice,It is Friday.,Who took my mug?\n"
    )
    match = mazehall.new("skilltree", 2, pack=sheet)
    sheet.unlink()
    cards = mazehall.load(match.record()).state.cards
    assert (len(cards.monsters), len(cards.quests)) == (101, 151)
    assert [(band.lp, band.dice) for band in cards.monsters[0].bands] == [(2, (6, 4, 4))] + [
        (7, (6, 4, 4))
    ] * 3
    assert {"en": "Who took my mug?", "fr": "Who took my mug?"} in [quest.question for quest in cards.quests]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_template_reads_back_with_every_kind_of_quest(language):
    pack = read_pack(template(CARDS, language), [CARDS])
    assert len({card.kind for card in pack.cards}) == 12
    assert len(CARDS.content(pack)[0].parsed(Cards).quests) == 150


def test_a_pack_can_refill_one_place_of_a_tree():
    text = b'[[ability]]\nplace = "storm 1 1"\nname = "Sneeze"\nmp = 1\neffects = ["reroll_foes", "add d4"]'
    trees = CARDS.content(read_pack(text, [CARDS]), "replace")[0].parsed(Cards).trees
    assert rules_text(trees["storm"][0]) == "Re-roll the foe’s dice. Throw an extra d4."
    assert trees["storm"][1:] == BUILT_IN.trees["storm"][1:]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("name,symbol,lp 1,dice 1\nBlob,fin,3,d20", "Row 2.*not a set of dice"),
        ("name,symbol,lp 1,dice 1\nBlob,fin,3,4d6", "at most 3 dice"),
        ("name,story,dice,tries\nSafe,Once,d6,3", "from 2 to 4 dice"),
        ("name,story,row,column\nMime,Once,7,2", "only columns 1 and 3"),
        ("name,story,count,goal 1,reward 1\nPit,Once,3,alike 4,lp 1", "cannot be thrown with 3 dice"),
        ("name,story,count,goal 1,reward 1\nPit,Once,3,alike 2,cake", "should be one of these"),
        ("name,story,waypoint 1,waypoint 2,direction 1\nMap,Once,a,b,north", "each waypoint one direction"),
        (
            '[[ability]]\nplace = "storm 1 1"\nname = "X"\nmp = 1\nneeds = 2\neffects = ["heal"]',
            "never be learnt",
        ),
    ],
)
def test_a_card_that_cannot_work_is_refused_with_the_reason(text, reason):
    with pytest.raises(PackError, match=reason):
        read_pack(text.encode(), [CARDS])


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_class_prompt_and_event_has_its_words(language):
    prompts = set(get_args(PromptName)) - {"perform", "over"}
    events = {event.__struct_config__.tag for event in Skilltree.events} - {"turn", "bet_placed"}
    wanted = {f"class.{class_of(a, b).lower().replace(' ', '_')}" for a in TREES for b in TREES}
    wanted |= {f"{role}.{name}" for role in ("do", "for") for name in prompts} | {f"log.{e}" for e in events}
    written = {
        ".".join(key.removesuffix("_one").split(".")[1:3])
        for key in catalogue(language)
        if key.startswith("skilltree.")
    }
    assert wanted - written == set()
