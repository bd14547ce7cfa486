import random
import re
import tomllib
from importlib.resources import files

import pytest
from pypdf import PdfReader

import mazehall
from mazehall.cli.app import run
from mazehall.games.magic_maze.campaign import SWITCHES, standard_box
from mazehall.games.magic_maze.game import GAME
from mazehall.lab.autoplay import play_out
from mazehall.packs.toml_writing import toml_template
from tests.packs.samples import HEADER, ROWS, as_csv

CONTENT = files("mazehall.games.magic_maze") / "content"
TEMPLATE = toml_template(GAME.cards).decode()
GALLERY = """
+--+--+  +--+
|##|   ?b|##|
+--+  +--+--+
|##|     |><|
+--+  +  +  +
|##|        |
+--+  +--+--+
|##|  |##|##|
+--+  +--+--+
"""
# One corridor, with the heroes in a row in its middle.
SNAKE = """
+--+--+  +--+
|@y    ?r @b|
+  +--+--+  +
 ?g|        |
+--+  +--+--+
|@r|      ?y 
+  +--+--+  +
|   ?b    @g|
+--+  +--+--+
"""  # noqa: W291


def tile(drawing, number=None):
    return f"[[tile]]\n{f'number = {number}' if number else ''}\ndrawing = '''{drawing}'''\n"


@pytest.fixture
def new(tmp_path):
    def with_pack(text, mode="join", **options):
        (tmp_path / "set.toml").write_text(text, encoding="utf-8")
        return mazehall.new("magic-maze", 4, 1, options, pack=tmp_path / "set.toml", pack_mode=mode)

    return with_pack


def numbers(match):
    return sorted(tile.number for tile in (*match.state.deck, *(laid.tile for laid in match.state.mall.laid)))


def test_the_template_is_a_set_that_bots_win_and_whose_record_loads(new):
    match = new(TEMPLATE, scenario=2, edition=2)
    view = match.view(0)
    assert (view["custom"]["name"]["fr"], view["timers_left"]) == ("L’heure de la fermeture", 2)
    assert numbers(match) == [1, 2, 3, 5, 6, 7, 8, 9]
    play_out(match, [mazehall.bot("magic-maze", "hard", seat) for seat in range(4)])
    assert mazehall.load(match.record()).result.reason == "escaped"


@pytest.mark.parametrize("mode", ["join", "replace"])
def test_the_built_in_files_are_a_pack_that_deals_as_they_do(new, mode):
    text = "\n".join(
        (CONTENT / name).read_text(encoding="utf-8") for name in ("tiles.toml", "scenarios.toml")
    )
    for scenario in (1, 15, 20):
        own, usual = (
            new(text, mode, scenario=scenario),
            mazehall.new("magic-maze", 4, 1, {"scenario": scenario}),
        )
        assert (own.state.deck, own.state.mall, own.state.rules) == (
            usual.state.deck,
            usual.state.mall,
            tuple(rule for rule in SWITCHES if rule in usual.state.rules),
        )


def test_a_new_tile_joins_every_scenario_and_own_scenarios_come_first(new):
    pack = tile(GALLERY) + '[[scenario]]\nname = "Ours"\nrules = "Own exits, CAMERAS"'
    ours, first = new(pack), new(pack, scenario=2)
    # Three more exits, and the first two cameras.
    assert (ours.view(0)["rules"], numbers(ours)) == (["own_exits", "cameras"], [*range(1, 13), 16, 17, 25])
    assert (first.view(0)["custom"]["name"]["en"], numbers(first)) == ("Opening hours", [*range(1, 10), 25])
    with pytest.raises(ValueError, match="`scenario` must be from 1 to 21"):
        new(pack, scenario=22)


def test_a_numbered_tile_takes_the_place_of_a_built_in_one_and_is_never_redrawn(new):
    match = new(tile(GALLERY, 2), mall="random")
    (second,) = (tile for tile in match.state.deck if tile.number == 2)
    assert (numbers(match), len(second.squares), second.all("timer")[0].at) == ([*range(1, 10)], 9, (1, 3))
    assert not set(match.state.deck) & set(new(tile(GALLERY, 2)).state.deck) - {second}


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: re.sub(r" +\n", "\n", text),
        lambda text: text.replace("\n", "  \n"),
        lambda text: text.replace("\n", "\n    "),
        lambda text: text.replace("\n", "\n\n"),
        lambda text: text.replace("  +", "\xa0\xa0+"),
        lambda text: text.replace("Xb", "xB").replace("drawing", "Drawing").replace("rules", "Rules"),
        lambda text: re.sub(r"tiles = \[[^]]*]", 'tiles = "1-3, 5 – 9"', text),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(new, saved):
    assert new(saved(TEMPLATE)).record()["content"] == new(TEMPLATE).record()["content"]


@pytest.mark.parametrize(
    ("pack", "cause"),
    [
        (tile(GALLERY.replace("|><|\n+--+  +  +  +", "|><|\n+--+  +  +--+")), "cannot reach.* See D2"),
        (tile(GALLERY.replace("><", "$y")), "Tiles 5 and 25 have the same item"),
        (tile(GALLERY, 5), "No tile of the scenario has the yellow item"),
        (tile(GALLERY, 27), "no tile 25"),
        (tile(GALLERY, 2) * 2, "Two tiles have the number 2"),
        (tile(GALLERY) * 25, "49 tiles, and a set can have 48"),
        (tile(GALLERY.replace("><", "<>")) + tile(GALLERY[15:]), "unknown sign “<>”.*has 8 lines"),
        (tile(SNAKE, 1), "no room to pass each other"),
        ("[[scenario]]\n" * 101, "101 scenarios, and a set can have 100"),
        ("[[scenario]]\ntiles = 8", "has an exit"),
        ("[[scenario]]\ntiles = [30]", "no tile 30: the last is 24"),
        ("[[scenario]]\ntiles = true", "True.* from 1 to 48"),
        ("[[scenario]]\ncrossed = 5", "crossed out on tile 5"),
        ('[[scenario]]\nrules = ["fog"]', "fog.*own_exits"),
        ('[[scenario]]\nrules = ["two_malls", "no_teleports"]', "Two malls need teleports"),
        ('[[discussion]]\ntitle = "A"\nsituation = "B"\nquestions = ["C", "D"]', "for Escape.*not for Magic"),
    ],
)
def test_a_set_that_cannot_work_is_refused_with_its_cause(new, pack, cause):
    with pytest.raises(ValueError, match=cause):
        new(pack)


def test_a_pack_for_another_game_is_named_as_such(tmp_path):
    (tmp_path / "set.toml").write_text(TEMPLATE, encoding="utf-8")
    (tmp_path / "cards.csv").write_bytes(as_csv([HEADER, *ROWS]))
    for game in ("escape", "skilltree"):
        with pytest.raises(ValueError, match="a pack for Magic Maze"):
            mazehall.new(game, pack=tmp_path / "set.toml")
    for game in ("magic-maze", "skilltree"):
        with pytest.raises(ValueError, match="a pack for Escape"):
            mazehall.new(game, pack=tmp_path / "cards.csv")


@pytest.mark.parametrize("edition", [1, 2])
def test_any_mix_of_rules_brings_the_tiles_that_it_needs(edition):
    drawings = [each["drawing"] for each in standard_box(edition).plain()["tile"]]
    chance = random.Random(edition)
    for _ in range(40):
        rules = chance.sample(SWITCHES, chance.randrange(9))
        options = {"edition": edition, "scenario": chance.randint(1, 20), "rules": rules}
        if {"two_malls", "no_teleports"} <= {*rules}:
            with pytest.raises(ValueError, match="two malls need teleports"):
                mazehall.new("magic-maze", options=options)
            continue
        match = mazehall.new("magic-maze", options=options)
        drawn = "".join(drawings[number - 1] for number in numbers(match))
        assert (sorted(match.view(0)["rules"]), 24 in numbers(match)) == (sorted(rules), "two_malls" in rules)
        for rule, sign, fewest in (("own_exits", "X", 4), ("crystal_ball", "()", 1), ("cameras", "oo", 2)):
            assert rule not in rules or drawn.count(sign) >= fewest
        assert numbers(match.imagine(0, 1)) == numbers(mazehall.load(match.record())) == numbers(match)


def test_an_environment_takes_a_set_that_fits_its_spaces(tmp_path):
    (path := tmp_path / "set.toml").write_text(tile(GALLERY, 2), encoding="utf-8")
    env = mazehall.env("magic-maze", pack=path)
    env.reset(seed=1)
    assert env.match.record()["content"]["tile"][1]["drawing"] == GALLERY.strip()
    path.write_text(tile(GALLERY), encoding="utf-8")
    with pytest.raises(ValueError, match="tiles 1 to 24, not for 25"):
        mazehall.gym("magic-maze", pack=path)
    with pytest.raises(ValueError, match="`lockdown` needs the environment of edition 2"):
        mazehall.env("magic-maze", options={"rules": ["lockdown"]})


def test_a_set_is_printed_with_its_own_words(tmp_path):
    pack = TEMPLATE.replace("Closing time", "<b>Late</b> & {{dark}}")
    assert len(tomllib.loads(pack)["tile"]) == 9
    (tmp_path / "set.toml").write_text(pack, encoding="utf-8")
    run(["print", "magic-maze", "--pack", str(tmp_path / "set.toml"), "-o", str(tmp_path / "set.pdf")])
    text = " ".join(" ".join(page.extract_text() for page in PdfReader(tmp_path / "set.pdf").pages).split())
    assert "2. <b>Late</b> & {{dark}}" in text
    assert "Tiles 1, 2, 3, 5, 6, 7, 8, 9. Put a cross on the timer of tile 1." in text


def test_a_printed_scenario_names_an_added_tile_after_the_run_of_built_in_ones(tmp_path):
    (tmp_path / "one.toml").write_text(tile(GALLERY), encoding="utf-8")
    run(["print", "magic-maze", "--pack", str(tmp_path / "one.toml"), "-o", str(tmp_path / "one.pdf")])
    assert "Tiles 1 to 9, 25." in " ".join(PdfReader(tmp_path / "one.pdf").pages[0].extract_text().split())
