import random
from xml.etree import ElementTree

import msgspec
import pytest

import mazehall
from mazehall.drawing import art
from mazehall.games import find_game
from tests.support.games import games_with

QUICK = {
    "magic-maze": {"scenario": 19, "sand": 40},
    "skilltree": {"win_level": 2},
    "labyrinth-coop": {"tickets": True},
}


def words_in(svg):
    return " ".join(ElementTree.fromstring(svg).itertext())


@pytest.mark.parametrize("game", games_with("artist"))
def test_a_game_draws_from_start_to_end_for_players_and_spectators(game):
    rules, choose = find_game(game).rules, random.Random(1).choice
    artist = find_game(game).artist()
    match = mazehall.new(game, players=rules.players[-1], seed=2, options=QUICK.get(game))
    texts = set()
    for step in range(400):
        if step % 23 == 0 or match.result:
            texts.add(str(match))
            assert ElementTree.fromstring(match._repr_svg_()).tag == "{http://www.w3.org/2000/svg}svg"
            assert words_in(artist.svg(match.typed_view(1)))
            assert max(map(len, artist.text(match.typed_view(1)).splitlines())) <= 110
        if match.result:
            break
        seat = choose(match.to_act)
        match.play(seat, choose(match.legal(seat)))
        match.advance(500)
    assert len(texts) > 2


def test_a_board_prints_as_its_corridors():
    position = {"board": ["┌─┬─┐", "│┼│└┘", "─────", "│││││", "└─┴─┘"], "pawns": [[0, 1], [3, 3]]}
    assert str(mazehall.new("labyrinth-travel", players=2, position=position)).splitlines() == [
        "labyrinth-travel, turns: 0, to act: [0]",
        "    0    1    2    3    4",
        "0   ┌─────0───┬─────────┐",
        "1   │  ──┼──  │    └────┘",
        "2 ─────────────────────────",
        "3   │    │    │    │1   │",
        "4   └─────────┴─────────┘",
        "Seat 0 at [0, 1]: 4 to find",
        "Seat 1 at [3, 3]: 4 to find",
    ]


def test_a_match_shows_no_secret():
    position = {"board": ["─" * 5] * 5}
    one, other = (mazehall.new("labyrinth-travel", seed=seed, position=position) for seed in (1, 2))
    assert one.view(0)["wanted"] != other.view(0)["wanted"]
    assert (str(one), one._repr_svg_()) == (str(other), other._repr_svg_())


def test_the_words_of_a_card_stay_text():
    artist, view = find_game("escape").artist(), mazehall.new("escape", seed=1).view(0)
    view["characters"][0]["name"]["en"] = "<b>&\x1b[2J"
    view = msgspec.convert(view, find_game("escape").rules.view_type)
    assert "<b>& [2J" in words_in(artist.svg(view))
    assert "\x1b" not in artist.text(view)


def test_without_the_built_page_icons_become_plain_shapes(monkeypatch, tmp_path):
    monkeypatch.setattr(art, "PAGE", tmp_path)
    monkeypatch.setattr(art, "icons", art.icons.__wrapped__)
    assert ElementTree.fromstring(art.icon("crown", 50, "#ffffff"))[0].get("d") in art.SHAPES.values()
    assert "Spare" in words_in(mazehall.new("labyrinth")._repr_svg_())
