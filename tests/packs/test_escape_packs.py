import io

import pytest
from openpyxl import load_workbook

import mazehall
from mazehall.games import find_game
from mazehall.games.escape.game import GAME
from mazehall.lab.autoplay import play_out
from mazehall.packs import PackError, read_pack
from mazehall.packs.template import template
from tests.packs.samples import HEADER, ROWS, as_csv, as_xlsx, read

CAST = [["nom", "main", "pouvoir"], *([f"Owl {n}", "9♠ 10s, jS QS KS", "échanger"] for n in range(8))]


def use(data, mode="replace"):
    content, notices = GAME.cards.content(read(data), mode)
    return content.plain(), [notice.describe() for notice in notices]


def test_too_few_cards_are_topped_up_with_a_notice_and_the_packs_own_come_first(tmp_path):
    path = tmp_path / "cards.csv"
    path.write_bytes(as_csv([HEADER, *ROWS]))
    with pytest.warns(UserWarning, match=r"Too few discussions to last a game \(2\), so 5 built-in"):
        match = mazehall.new("escape", seed=1, pack=path, pack_mode="replace")
    play_out(match, [mazehall.bot("escape", "easy", seed=seat) for seat in range(4)])
    titles = [card["title"]["en"] for card in match.view(None)["discussed"]]
    assert len(titles) > 2
    assert set(titles[:2]) == {"Le café", "=Costs"}

    path.unlink()
    assert mazehall.load(match.record()).view(None) == match.view(None)


def test_joined_cards_are_shuffled_with_the_built_in_ones():
    content, notices = use(as_csv([HEADER, *ROWS]), "join")
    assert (len(content["discussion"]), len(content["challenge"]), notices) == (20, 12, [])


@pytest.mark.parametrize(
    "row",
    [
        ["Tiny", "", "3", ""],
        ["Backwards", "20", "10", ""],
        ["Odd run", "11", "13", "run"],
        ["Vast", "53", "", ""],
    ],
)
def test_a_challenge_that_no_hands_can_meet_is_refused_with_its_place(row):
    with pytest.raises(PackError, match=r"Sheet “Défis”, row 2, column [BC] .*No four hands can meet"):
        use(as_xlsx(Défis=[["title", "min total", "max total", "pattern"], row]))


def test_a_challenge_is_worded_from_its_conditions_and_doubts_get_a_notice():
    content, notices = use(b"title;min total;odd cards\nSteep;44;\nOdd;;4\n", "join")
    assert content["challenge"][1]["rule"] == {
        "en": "Play four odd cards.",
        "fr": "Jouez quatre cartes impaires.",
    }
    assert notices == [
        "A table of four cannot meet “Steep” without an ability.",
        "A table of four cannot meet “Odd” without an ability.",
    ]


def test_a_cast_of_ones_own_plays_a_whole_game_without_the_challenges_that_it_cannot_meet(tmp_path):
    content, notices = use(as_csv(CAST))
    assert content["character"][0]["hand"] == ["9S", "10S", "JS", "QS", "KS"]
    assert len(content["challenge"]) == 12
    assert any("“The rotten floor”, so another" in notice for notice in notices)

    (path := tmp_path / "cast.csv").write_bytes(as_csv(CAST))
    with pytest.warns(UserWarning, match="cannot|chit-chats"):
        match = mazehall.new("escape", 6, seed=2, pack=path, pack_mode="replace")
    assert play_out(match, [mazehall.bot("escape", seed=seat) for seat in range(6)]).result


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name,hand,ability\nOwl,AS 2S 3S 15S,swap", "column B .hand.: “15S” is not a playing card"),
        ("name,hand,ability\nOwl,AS AS 3S 4S,swap", "all different"),
        ("prompt,character 1\nHello?,Doctor Goose", "column B .character 1.: No character is called"),
        ("title,min total\nEasy,", "at least one condition"),
    ],
)
def test_a_card_that_cannot_work_is_refused(text, message):
    with pytest.raises(PackError, match=message):
        use(text.encode())


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_template_is_a_good_pack_as_it_stands(language):
    pack = read(template(GAME.cards, language))
    assert [card.kind for card in pack.cards[::2]] == ["discussion", "chit_chat", "challenge", "character"]
    assert GAME.cards.content(pack, "join")[1] == []


def test_a_missing_file_a_wrong_mode_or_a_wrong_argument_is_a_value_error(tmp_path):
    (path := tmp_path / "cards.csv").write_bytes(as_csv([HEADER, *ROWS]))
    for arguments in ({"pack": tmp_path / "none.csv"}, {"pack": path, "pack_mode": "mix"}, {"pack": 3}):
        with pytest.raises(ValueError, match=r"none\.csv|mode|path"):
            mazehall.new("escape", **arguments)


def test_chit_chats_stop_naming_characters_who_were_replaced():
    content, notices = use(as_csv(CAST))
    assert [card["characters"] for card in content["chit_chat"]] == [[]] * 4
    assert any(notice.startswith("4 chit-chats name characters who were replaced") for notice in notices)

    # Seven owls are topped up with the rabbit, whose partner is gone.
    content, _ = use(as_csv(CAST[:-1]))
    assert content["chit_chat"][0]["characters"] == [{"en": "Professor Rabbit", "fr": "Professeur Lapin"}]


def test_a_rewritten_character_is_still_addressed_under_its_name_in_either_language():
    content, notices = use(as_csv([CAST[0], ["Professeur Lapin", "AS 2S 3S 4S", "swap"]]), "join")
    assert [name["en"] for name in content["chit_chat"][0]["characters"]] == [
        "Professeur Lapin",
        "Rookie Robin",
    ]
    assert not any("chit-chat" in notice for notice in notices)


@pytest.mark.parametrize("game", ["escape", "skilltree"])
@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_untouched_template_changes_nothing(game, language):
    cards = find_game(game).cards
    pack = read_pack(template(cards, language), [cards])
    for mode in ("join", "replace"):
        assert cards.content(pack, mode)[0].digest == cards.built_in_content.digest


def test_only_what_was_written_in_the_template_counts_and_the_rest_stays_in_two_languages():
    workbook = load_workbook(io.BytesIO(template(GAME.cards, "en")))
    for column, text in enumerate(ROWS[0], 1):
        workbook["Discussions"].cell(2, column, text)
    workbook.save(file := io.BytesIO())
    content, notices = use(file.getvalue())
    built_in = GAME.cards.built_in_content.plain()
    assert content | {"discussion": []} == built_in | {"discussion": []}
    assert [card["title"]["en"] for card in content["discussion"] if "tier" not in card] == ["Le café"]
    assert notices[-1].startswith("7 cards are untouched examples")

    workbook["Characters"]["B2"] = "AS 2S 3S 4S"
    workbook.save(file := io.BytesIO())
    rabbit = use(file.getvalue(), "join")[0]["character"][0]
    assert (rabbit["hand"], rabbit["name"]["fr"]) == (["AS", "2S", "3S", "4S"], "Professeur Lapin")


def test_examples_among_other_built_in_cards_are_there_by_choice():
    chosen = GAME.cards.built_in_content.plain()["discussion"][:7]
    rows = [[text["en"] for text in (c["title"], c["situation"], *c["questions"])] for c in chosen]
    content, notices = use(as_csv([HEADER, *rows]))
    assert ([card for card in content["discussion"] if "tier" not in card], notices) == (chosen, [])
