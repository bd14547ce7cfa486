"""Whole trees from a pack."""

import io
import random

import pytest
from openpyxl import load_workbook

import mazehall
from mazehall.engine import Content, Rng
from mazehall.games.skilltree.abilities import KINDS
from mazehall.games.skilltree.cards import Cards
from mazehall.games.skilltree.effects import CONDITIONS, VERBS
from mazehall.games.skilltree.pack import CARDS
from mazehall.games.skilltree.quests.clues import pose
from mazehall.games.skilltree.second_cards import CARD_SETS
from mazehall.games.skilltree.trees import TREES
from mazehall.packs import PackError, read_pack
from mazehall.packs.template import template
from mazehall.packs.toml_writing import toml_template
from tests.games.skilltree.own_trees import FROST, PLACES, abilities_of, toml


def read(data, mode="join", cards=CARDS):
    content, notices = cards.content(read_pack(data, [cards], mode=mode), mode)
    return content.parsed(Cards), [notice.describe() for notice in notices]


def problems(data, language="en"):
    with pytest.raises(PackError) as caught:
        read(data)
    return [problem.describe(language) for problem in caught.value.problems]


@pytest.fixture
def saved(tmp_path):
    def save(data):
        (tmp_path / "trees.toml").write_bytes(data)
        return tmp_path / "trees.toml"

    return save


@pytest.mark.parametrize("edition", [1, 2])
@pytest.mark.parametrize("mode", ["join", "replace"])
def test_a_new_tree_is_offered_first_and_gives_its_rows_and_its_class(saved, edition, mode):
    options = {"edition": edition, "exclusive_trees": False}
    match = mazehall.new("skilltree", 2, 1, options, pack=saved(FROST), pack_mode=mode)
    assert list(match.view(0)["catalogue"]) == ["frost", *TREES[:8]]
    assert len(match.legal(0)) == 81
    match.play(0, {"type": "pick", "primary": "storm", "secondary": "frost"})
    with pytest.raises(mazehall.IllegalAction, match="taken that tree"):
        match.play(1, {"type": "pick", "primary": "light", "secondary": "frost"})
    match.play(1, {"type": "pick", "primary": "frost", "secondary": "mountains"})
    view = match.view(0)
    assert [hero["class"] for hero in view["heroes"]] == ["Blizzard", "Frost Guardian"]
    names = [ability["name"]["en"] for ability in view["trees"][0]["abilities"]]
    assert names[2:7] == ["Tailwind", "frost 2 1", "frost 2 2", "frost 2 3", "Lightning Bolt"]
    assert "Blizzard" in str(match)


def test_twenty_abilities_are_enough_and_the_rest_has_defaults():
    cards, notices = read(toml(abilities_of("frost") + abilities_of("Blood Magic")))
    frost, blood = cards.own_trees
    assert (frost.id, frost.name["fr"], blood.id, notices) == ("frost", "Frost", "blood_magic", [])
    assert frost.about["en"] == "Begins with frost 1 1, frost 1 2 or frost 1 3."
    assert frost.picture != blood.picture
    assert frost.colour != blood.colour
    assert {ability.picture for ability in cards.trees["frost"]} == {frost.picture}
    assert frost.classes["frost"] == {"en": "Frost Adept", "fr": "Adepte (Frost)"}
    assert frost.classes["storm"] == {"en": "Frost Battlemage", "fr": "Mage de guerre (Frost)"}
    assert frost.classes["blood_magic"] == blood.classes["frost"]
    assert cards.classes["blood_magic"]["frost"] == "Blood Magic and Frost"


def test_a_french_spreadsheet_gives_what_toml_gives():
    rows = ["Nom;Nom (en);Description;Couleur", "Givre;Frost;;#0B6FA4", "", "Place;Nom;PM;Forme;Effet 1"]
    rows += [f"GIVRE {place};frost {place};1;Sort;Strike 1" for place in PLACES]
    rows += ["", "Nom;Nom (en);Arbre 1;Arbre 2", "Bourrasque;Blizzard;Tempête;givre"]
    assert read("\r\n".join(rows).encode()) == read(FROST)


def test_a_built_in_tree_can_be_named_in_french():
    cards, _ = read(toml(abilities_of("Tempête")[:1]))
    assert (cards.trees["storm"][0].name["en"], cards.own_trees) == ("Tempête 1 1", ())


@pytest.mark.parametrize(
    ("edition", "digest"),
    [(1, "16463e537e7c781b"), (2, "07b6588fbc3ee30b")],
)
def test_a_pack_without_new_trees_has_the_hash_that_it_always_had(edition, digest):
    """It fills one place twice, and names a picture that does not exist."""
    twice = [
        {"place": "storm 1 1", "name": name, "picture": "x", "mp": 1, "effects": ["heal"]} for name in "AB"
    ]
    cards = CARD_SETS[edition]
    assert cards.content(read_pack(toml(twice), [cards]), "replace")[0].digest[:16] == digest


WHOLE = abilities_of("frost")


@pytest.mark.parametrize(
    ("pack", "reason"),
    [
        (
            toml(WHOLE[:4] + WHOLE[5:19]),
            "“Frost” has 18 of its 20 abilities. These places (row and column) are empty: 2 2, 7 3.",
        ),
        (toml(WHOLE[:1]), "“Frost” is not a built-in tree (mountains, storm, "),
        (
            toml(abilities_of("strom")[:1]),
            "card 1, field “place”: There is no tree “Strom”. Did you mean “storm”?",
        ),
        (
            toml([], [{"name": "Frost"}]),
            "has no abilities. It needs 20, with the places “frost 1 1” to “frost 7 3”",
        ),
        (toml(WHOLE + WHOLE[3:4]), "card 21, field “place”: “frost 2 1” has this place too"),
        (
            toml([one for tree in "abcdefghi" for one in abilities_of(tree)]),
            "at most 8 trees, and this one has 9",
        ),
        (toml([], [{"name": "Lumière"}]), "“lumière” is a built-in tree"),
        (toml(WHOLE, [{"name": "Frost"}, {"name": "FROST", "id": "ice"}]), "already called “FROST”"),
        (toml([], [{"name": "❄"}]), "needs an id with a letter"),
        (toml(WHOLE, [{"name": "Frost", "colour": "url(x)"}]), "“url(x)” is not a colour"),
        (toml([WHOLE[0] | {"effects": ["melt"]}, *WHOLE[1:]]), "“melt” should be one of these"),
        (
            toml(WHOLE, [], [{"name": "X", "trees": ["frost", "fire"]}]),
            "no tree “fire”. The trees are: frost, ",
        ),
        (
            toml(WHOLE, [], [{"name": "X", "trees": ["storm", "light"]}]),
            "Two built-in trees keep their class",
        ),
        (FROST + b'[[class]]\nname = "X"\ntrees = ["storm", "frost"]', "already make the class “Blizzard”"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "",
)
def test_one_mistake_gets_one_message_that_says_why(pack, reason):
    (problem,) = problems(pack)
    assert reason in problem
    assert problems(pack, "fr") != [problem]


def test_a_slip_in_a_new_tree_s_name_is_told_from_a_second_tree():
    empty, slip = problems(toml([*WHOLE[:19], WHOLE[19] | {"place": "forst 7 3"}]))
    assert "are empty: 7 3." in empty
    assert "card 20, field “place”: There is no tree “Forst”. Did you mean “frost”?" in slip


def test_what_is_put_right_or_looks_like_a_slip_gets_a_notice():
    pack = toml(
        WHOLE + abilities_of("mountain"), [{"name": "Frost", "colour": "#fff", "picture": "snowflake"}]
    )
    cards, (slip, picture, colour) = read(pack)
    assert "“Mountain” was added as a new tree. To change the built-in tree “mountains”" in slip
    assert "The nearest names are: snowflake-1" in picture
    assert f"darkened to {cards.own_trees[0].colour}" in colour
    # #767676 is the palest grey on which white has a contrast of 4.5.
    assert "#707070" < cards.own_trees[0].colour <= "#767676"


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_template_s_tree_counts_once_it_is_changed(language):
    book = load_workbook(io.BytesIO(template(CARDS, language)))

    def trees():
        book.save(file := io.BytesIO())
        return read(file.getvalue())

    cards, (notice,) = trees()
    assert cards == CARDS.built_in_content.parsed(Cards)
    assert "untouched example" in notice
    book[{"en": "Trees", "fr": "Arbres"}[language]]["A2"] = "Winter"
    cards, notices = trees()
    assert ([tree.name["en"] for tree in cards.own_trees], notices) == (["Winter"], [])
    del book[{"en": "Abilities", "fr": "Talents"}[language]]
    with pytest.raises(PackError, match="has no abilities"):
        trees()


def test_the_toml_template_is_a_tree_to_play():
    cards, notices = read(toml_template(CARDS))
    assert (cards.classes["mountains"]["frost"], notices) == ("Yeti", [])


def test_a_sheet_of_names_beside_the_cards_is_not_taken_for_trees():
    book = load_workbook(io.BytesIO(template(CARDS)))
    guests = book.create_sheet("Guests")
    guests["A1"], guests["A2"] = "Name", "Ada"
    book.save(file := io.BytesIO())
    assert "“Guests”: It has no header for cards" in read(file.getvalue())[1][0]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda content: content["own_trees"][0].update(colour='"/><script>'),
        lambda content: content["own_trees"][0]["classes"].pop("storm"),
        lambda content: content["own_trees"].append(content["own_trees"][0]),
        lambda content: content["trees"].pop("frost"),
    ],
)
def test_content_that_was_altered_in_a_record_is_refused(spoil):
    content = CARDS.content(read_pack(FROST, [CARDS]))[0].plain()
    spoil(content)
    with pytest.raises(ValueError, match="Bad content"):
        Content.of(content).parsed(Cards)


def test_a_riddle_asks_about_new_trees_and_never_offers_a_name_twice():
    cards, _ = read(
        toml([one | {"name": one["place"][-3:]} for tree in "abcdefgh" for one in abilities_of(tree)])
    )
    quest = next(quest for quest in cards.quests if quest.kind == "mime_skill")
    riddles = [pose(cards, quest, Rng.seeded(seed).stream()) for seed in range(60)]
    assert all(len({choice["en"] for choice in riddle.choices}) == 9 for riddle in riddles)
    assert {riddle.clues[1].tree in TREES for riddle in riddles} == {True, False}


@pytest.mark.parametrize("edition", [1, 2])
def test_an_environment_takes_a_refilled_tree_and_refuses_a_new_one(saved, edition):
    with pytest.raises(ValueError, match="11 built-in trees only, and this pack adds frost"):
        mazehall.env("skilltree", options={"edition": edition}, pack=saved(FROST))
    env = mazehall.env("skilltree", options={"edition": edition}, pack=saved(toml(abilities_of("storm"))))
    env.reset(seed=1)
    assert env.observation_space(env.agent_selection).contains(env.last()[0])


def random_ability(chance, place):
    ability = {
        "place": place,
        "name": place,
        "form": chance.choice(KINDS),
        "mp": chance.choice([0, 0, 1, 2, 3, 10]),
        "cd": chance.choice([0, 0, 1, 9]),
        "lp": chance.choice([0, 0, 0, 1, 9]),
        "needs": chance.randint(0, 3 * (int(place[-3]) - 1)),
        "effects": [
            f"{chance.choice(VERBS)} {chance.choice([1, 2, 10])}" for _ in range(chance.randint(1, 4))
        ],
    }
    return ability | {"when": chance.choice([*CONDITIONS])} if chance.random() < 0.2 else ability


@pytest.mark.parametrize("seed", range(12))
def test_random_trees_are_played_to_the_end_by_bots_and_imagined_and_recorded(saved, seed):
    chance = random.Random(seed)
    players, trees = chance.choice([2, 3, 5]), [f"tree{number}" for number in range(chance.randint(3, 8))]
    pack = saved(toml([random_ability(chance, f"{tree} {place}") for tree in trees for place in PLACES]))
    match = mazehall.new("skilltree", players, seed, {"edition": 1 + seed % 2, "win_level": 6}, pack=pack)
    pack.unlink()
    match.set_bots(range(players))
    bots = [
        mazehall.bot("skilltree", ("easy", "normal", "hard")[(seed + n) % 3], seed=n) for n in range(players)
    ]
    for step in range(20_000):
        if match.result:
            break
        seat = match.to_act[step % len(match.to_act)]
        view, legal = match.view(seat), match.legal(seat)
        if view["prompt"]["name"] == "pick":
            legal = [pick for pick in legal if {pick["primary"], pick["secondary"]} <= {*trees}]
        assert all(0 <= hero["lp"] <= 10 and 0 <= hero["mp"] <= hero["max_mp"] for hero in view["heroes"])
        if step % 50 == 0:
            assert match.imagine(seat, seed=step).view(seat) == view
        if action := bots[seat].choose(view, legal):
            match.play(seat, action)
    assert match.result
    assert mazehall.load(match.record()).view(0) == match.view(0)
