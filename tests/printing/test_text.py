"""Text shrinks to fit, and loses nothing. Widths are measured again here, by fpdf2."""

from functools import cache

import pytest

from mazehall.drawing.paper import TextBox, Words
from mazehall.games import find_game
from mazehall.packs import open_pack, read_pack
from mazehall.printing.press import Press
from mazehall.printing.print_and_play import kit_of
from tests.games.skilltree.own_trees import abilities_of, toml
from tests.packs.samples import HEADER, as_xlsx, read
from tests.support.games import games_with

MM_PER_POINT = 25.4 / 72


@cache
def press():
    made = Press("", "en", "a4")
    made.new_page()
    return made


def smallest_size_in(box):
    lines, _ = press().fitted(box)
    given = "".join(words.text for words in box.paragraphs)
    assert "".join("".join(words.text for words, _ in lines).split()) == "".join(given.split())
    for words, down in lines:
        press().style(words.size, words.bold)
        assert press().get_string_width(words.text) <= box.width + 0.01, words
        assert down + words.size * MM_PER_POINT * 1.2 <= box.height, words
    return min((words.size for words, _ in lines), default=99), given


def smallest_type(kit):
    sizes = []
    for component in kit.components:
        width, height = component.size
        for face in (face for piece in component.pieces for face in (piece.front, piece.back) if face):
            for box in face.texts:
                assert min(box.x, box.y, width - box.x - box.width, height - box.y - box.height) >= 0, box
                sizes.append(smallest_size_in(box))
    return min(sizes)


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", games_with("print_kit"))
def test_all_text_fits_its_piece_at_a_size_that_can_be_read(game, language):
    size, text = smallest_type(kit_of(find_game(game), None, language))
    assert size >= 5, text


def test_the_longest_texts_that_a_pack_may_hold_fit_too():
    game = find_game("escape")
    rows = [[(filler * 1200)[:most] for most in (120, 1200, 300, 300)] for filler in ("W", "Mots très usés ")]
    pack = read(as_xlsx(discussions=[HEADER, *rows], chit_chats=[["prompt"], ["É" * 300]]))
    assert len(pack.cards) == 3
    size, _ = smallest_type(kit_of(game, game.cards.content(pack)[0], "fr"))
    assert 3 < size < 6


def test_the_longest_skilltree_cards_fit_too(tmp_path):
    name, story = "Très long nom " * 3 + "W" * 8, "Épopée ! " * 33
    (path := tmp_path / "cards.toml").write_text(
        f'[[monster]]\nname = "{name}"\nsymbol = "fin"\nlp = [30]\ndice = ["d6+d6+d6+d4+d4+d4"]\n'
        f'[[mind]]\nname = "{name}"\nstory = "{story}"\nquestion = "{"Q" * 200}"\ngold = 3\ntries = 3\n',
        encoding="utf-8",
    )
    game = find_game("skilltree")
    kit = kit_of(game, game.cards.content(open_pack(path, [game.cards]))[0], "fr")
    assert [component.count for component in kit.components[-2:]] == [101, 151]
    assert smallest_type(kit)[0] > 3


def test_a_french_line_never_starts_with_its_punctuation():
    for width in range(20, 40):
        lines, _ = press().fitted(TextBox(0, 0, width, 99, [Words("Qui a dit « oui » hier ? Moi : enfin !")]))
        assert [line for line, _ in lines if line.text[0] in "»?:!" or line.text[-1] == "«"] == []


def test_the_most_trees_with_the_longest_names_fit_their_rows_and_their_lists_of_classes():
    game, trees = find_game("skilltree"), [f"Très ancienne magie n° {number}" for number in range(8)]
    yeti = {"name": "<b>Yéti</b>", "trees": [trees[7], "cosmos"]}
    pack = read_pack(toml([one for tree in trees for one in abilities_of(tree)], [], [yeti]), [game.cards])
    kit = kit_of(game, game.cards.content(pack)[0], "en")
    parts = {component.name: component.pieces for component in kit.components}
    assert (len(parts["tree rows"]), len(parts["class list"])) == (19 * 7, 8)
    assert [words.text for words in parts["class list"][7].front.texts[-1].paragraphs] == [
        "Cosmos",
        yeti["name"],
    ]
    assert smallest_type(kit)[0] > 4
