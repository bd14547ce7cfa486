"""The cards that the second edition changes."""

import pytest

import mazehall
from mazehall.games.skilltree.bots.odds import chance_to_win
from mazehall.games.skilltree.cards import BANDS, Cards
from mazehall.games.skilltree.dice import Side
from mazehall.games.skilltree.pack import CARDS
from mazehall.games.skilltree.quests.clues import can_pose
from mazehall.games.skilltree.quests.party import plain
from mazehall.games.skilltree.second_cards import SECOND_CARDS
from mazehall.packs import read_pack
from mazehall.packs.template import template

SECOND = SECOND_CARDS.built_in_content.parsed(Cards)
BEASTS = {card.name["en"]: card for card in (*SECOND.monsters, *SECOND.quests) if card.bands}


@pytest.mark.parametrize("band", range(BANDS))
def test_each_band_has_forty_different_opponents(band):
    assert len({monster.bands[band] for monster in SECOND.monsters}) >= 40


def test_no_two_monsters_or_bosses_fight_alike():
    assert len({beast.bands for beast in BEASTS.values()}) == 115


@pytest.mark.parametrize(
    ("stronger", "weaker"),
    [("Tyrannosaurus", "Earthworm"), ("Shark", "Shrimp"), ("Giant", "Gnome"), ("The Red Dragon", "Wolf")],
)
def test_a_monster_is_as_strong_as_its_name(stronger, weaker):
    for bands in zip(BEASTS[stronger].bands, BEASTS[weaker].bands, strict=True):
        assert chance_to_win(*(Side(None, band.lp, band.lp, band.dice) for band in bands)) > 0.9


@pytest.mark.parametrize("language", ["en", "fr"])
def test_hints_do_not_name_their_answers(language):
    hints = [(monster.name, monster.mime) for monster in SECOND.monsters]
    hints += [(quest.aim, quest.story) for quest in SECOND.quests if quest.kind == "map"]
    assert len({hint[language] for _, hint in hints}) == 115
    for answer, hint in hints:
        assert plain(answer[language]) not in [plain(word.strip(".,")) for word in hint[language].split()]


def test_two_french_names_are_mended():
    names = {ability.name["fr"] for tree in SECOND.trees.values() for ability in tree}
    assert {"Panne de courant", "Ficelles de pantin"} <= names
    assert not names & {"Panne noire", "Fils du pantin"}


def test_the_templates_examples_do_not_bring_back_first_edition_cards():
    cards = SECOND_CARDS.content(read_pack(template(CARDS, "en"), [CARDS]))[0].parsed(Cards)
    assert cards.monsters == SECOND.monsters
    assert [quest.name["en"] for quest in cards.quests if quest not in SECOND.quests] == []


def test_a_packs_map_may_have_an_aim_and_its_question_needs_a_second_person(tmp_path):
    sheet = tmp_path / "ours.csv"
    sheet.write_text(
        "name,story,waypoint 1,direction 1,aim\nBreak,Follow the smell.,lift,east,coffee\n\n"
        "name,story,question\nOffice,It is Friday.,Who took my mug?\n"
    )
    cards = mazehall.new("skilltree", 2, options={"edition": 2}, pack=sheet).state.cards
    own = {quest.name["en"]: quest for quest in cards.quests}
    assert (own["Break"].aim["en"], cards.monsters) == ("coffee", SECOND.monsters)
    assert [can_pose(cards, own[name]) for name in ("Break", "Office")] == [True, False]
