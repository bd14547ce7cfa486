"""The loader, with kinds of card that no real game has."""

from functools import partial

import pytest

from mazehall.games import GAME_IDS, find_game
from mazehall.language import catalogue
from mazehall.packs import ContentFormat, Field, Kind, PackError, only, read_pack
from mazehall.packs.template import template
from mazehall.packs.toml_writing import toml_template

field = partial(Field, "zoo")
BEAST = Kind(
    "zoo",
    "beast",
    (
        field("name"),
        field("life", "number", low=1, high=20),
        field("home", "choice", choices=only("cave", "dark_wood")),
        field("flies", "flag", required=False, default=False),
        field("cries", required=False, repeat=(0, 2)),
    ),
    fewest=3,
)
SPELL = Kind("zoo", "spell", (field("name"), field("does", "data")), in_sheets=False)
SENTENCES = {
    "en": {"kind.beast": "beasts", "column.cries": "cry"},
    "fr": {"kind.beast": "bêtes", "choice.cave": "grotte", "choice.dark_wood": "bois sombre"}
    | {"column.name": "nom", "column.life": "vie", "column.home": "habitat", "column.flies": "vole"},
}
BUILT_IN = """
[[beast]]
name = { en = "Bat", fr = "Chauve-souris" }
life = 2
home = "cave"
flies = true
cries = ["eek"]
fr.cries = ["hii"]

[[beast]]
name = "Boar"
life = 6
home = "dark_wood"

[[beast]]
name = "Bear"
life = 9
home = "cave"

[[spell]]
name.en = "Spark"
name.fr = "Étincelle"
does = [{ add = 1 }]
"""


@pytest.fixture
def zoo(tmp_path, monkeypatch):
    for language, sentences in SENTENCES.items():
        for key, sentence in sentences.items():
            monkeypatch.setitem(catalogue(language), f"zoo.pack.{key}", sentence)
    (tmp_path / "cards.toml").write_text(BUILT_IN, encoding="utf-8")
    return ContentFormat("zoo", [BEAST, SPELL], tmp_path)


def names(content):
    return [beast["name"]["en"] for beast in content.plain()["beast"]]


def test_built_in_cards_carry_both_languages_and_free_data(zoo):
    content = zoo.built_in_content.plain()
    assert content["spell"] == [{"name": {"en": "Spark", "fr": "Étincelle"}, "does": [{"add": 1}]}]
    assert content["beast"][0]["cries"] == [{"en": "eek", "fr": "hii"}]
    assert content["beast"][1]["name"] == {"en": "Boar", "fr": "Boar"}


def test_numbers_choices_and_flags_are_read_in_french(zoo):
    pack = read_pack(b"Vie;NOM;Habitat;Vole\n4,0;Hibou;Bois sombre;Oui\n", [zoo])
    owl = {"kind": "beast", "name": "Hibou", "life": 4, "home": "dark_wood", "flies": True, "cries": []}
    assert pack.plain() == {"cards": [owl]}


def test_a_pack_joins_or_replaces_and_is_topped_up_with_a_notice(zoo):
    pack = read_pack(b"name,life,home\nOwl,4,cave\nbat,1,cave\n", [zoo])
    joined, notices = zoo.content(pack, "join")
    assert (names(joined), notices) == (["Owl", "bat", "Boar", "Bear"], [])
    replaced, notices = zoo.content(pack, "replace")
    assert names(replaced) == ["Owl", "bat", "Boar"]
    assert len(replaced.plain()["spell"]) == 1
    assert notices[0].describe() == "Too few beasts to last a game (2), so 1 built-in card was added."


def test_every_bad_row_is_reported_with_its_place(zoo):
    with pytest.raises(PackError) as caught:
        read_pack(b"name,life,home\nOwl,40,cave\n\nEel,3,sea\n", [zoo])
    assert [problem.describe() for problem in caught.value.problems] == [
        "Row 2, column B (life): “40” is not a whole number from 1 to 20.",
        "Row 4, column C (home): “sea” is not one of: cave, dark wood.",
    ]


@pytest.mark.parametrize(("language", "bat"), [("en", "Bat"), ("fr", "Chauve-souris")])
def test_the_template_reads_back(zoo, language, bat):
    pack = read_pack(template(zoo, language), [zoo])
    cards = pack.plain()["cards"]
    assert [(card["name"], card["home"], card["flies"]) for card in cards] == [
        (bat, "cave", True),
        ("Boar", "dark_wood", False),
    ]
    assert pack.notices == []


def test_the_game_is_found_from_the_columns_or_the_kinds(zoo, tmp_path):
    riddle = Kind("quiz", "riddle", (Field("quiz", "name"), Field("quiz", "answer")))
    games = [ContentFormat("quiz", [riddle], tmp_path / "none"), zoo]
    assert read_pack(b"name,answer\nWhy,Because\n", games).game == "quiz"
    assert read_pack(b"name,life,home\nOwl,4,cave\n", games).game == "zoo"
    assert read_pack(BUILT_IN.encode(), games).game == "zoo"
    with pytest.raises(PackError, match="“home” is missing"):
        read_pack(b"name,life\nOwl,4\n", games)


@pytest.mark.parametrize("game", [game for game in GAME_IDS if find_game(game).cards])
def test_a_toml_template_reads_back_as_the_cards_that_it_shows(game):
    cards = find_game(game).cards
    shown = [card.plain() for kind in cards.kinds for card in cards.template_cards(kind)]
    assert read_pack(toml_template(cards, "fr"), [cards]).plain() == {"cards": shown}
