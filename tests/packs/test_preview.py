"""What a preview tells beyond the file's own cells."""

import io

import pytest
from openpyxl import load_workbook

from mazehall.games import find_game
from mazehall.packs.preview import preview
from mazehall.packs.template import template
from tests.games.magic_maze.test_packs import GALLERY


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_one_sheet_that_was_changed_is_told_from_the_templates_examples(language):
    cards = find_game("skilltree").cards
    workbook = load_workbook(io.BytesIO(template(cards, language)))
    abilities = workbook.worksheets[-2]
    abilities["J2"] = "heal 3"
    workbook.save(file := io.BytesIO())
    decks = preview(cards, file.getvalue(), "tree.xlsx", "join", language).decks
    (changed,) = [deck for deck in decks if not deck["untouched"]]
    assert changed["cards"][0]["ability"]["sentences"] == (("effect.heal", 3),)


def test_a_tile_is_shown_with_the_number_that_it_gets():
    tile = f'[[tile]]\ndrawing = """{GALLERY}"""\n'
    file = f"{tile}{tile}number = 12\n{tile}".encode()
    (tiles,) = preview(find_game("magic-maze").cards, file, "mall.toml", "join", "en").decks
    assert [card["number"] for card in tiles["cards"]] == [25, 12, 26]
