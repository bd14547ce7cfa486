"""The finished PDFs, read back by an independent reader."""

import io
from collections import Counter
from functools import cache

import pytest
from pypdf import PdfReader

from mazehall.drawing.art import icons
from mazehall.drawing.paper import Say
from mazehall.games import find_game
from mazehall.games.skilltree.cards import Cards
from mazehall.games.skilltree.wording import rules_text
from mazehall.games.sliding import picture
from mazehall.games.sliding.classic.print_kit import LOOK
from mazehall.printing.layout import lay_out
from mazehall.printing.print_and_play import kit_of, print_game
from mazehall.printing.shapes import shapes_of
from tests.support.games import games_with

POINTS_PER_MM = 72 / 25.4
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
SLIDING = {"board halves": 2, "loose tiles": 34, "fixed tiles": 16, "pawns": 4}
COUNTS = {
    "labyrinth": {**SLIDING, "treasure cards": 24},
    "labyrinth-travel": {"board": 1, "tiles": 25, "pawns": 4, "treasure cards": 16},
    "labyrinth-coop": {
        **SLIDING,
        **dict.fromkeys(["goblins", "portals", "lairs", "tickets"], 4),
        "treasure cards": 16,
        "treasure tokens": 16,
        "event cards": 5,
    },
    "magic-maze": {
        "mall tiles": 24,
        "action cards": 2 + 3 + 8,
        "solo cards": 7,
        "heroes": 4,
        # Four timers, four cameras and two crystal balls can be used up.
        "crosses": 10,
        "“Do something!” pawn": 1,
    },
    "escape": {
        "deadline track": 1,
        "marker": 1,
        "tiles": 16 + 1,
        "characters": 8,
        "playing cards": 8 * 6,
        "challenges": 12,
        "discussions": 18,
        "chit-chats": 4,
    },
    "skilltree": {
        "board halves": 2,
        "tree rows": 11 * 7,
        "markers": 4 * 18,
        "hero sheets": 4,
        "figures": 4,
        "weapons": 8,
        "monsters": 100,
        "quests": 150,
        "counters": 16,
        "ticks": 4 * 20,
        "cooldown tokens": 56,
        "class table": 1,
    },
}


@cache
def kit(game, language="en"):
    return kit_of(find_game(game), None, language)


@cache
def pages(game, language, paper):
    return PdfReader(io.BytesIO(print_game(find_game(game), None, language, paper).output())).pages


@pytest.mark.parametrize("game", games_with("print_kit"))
def test_the_sheets_hold_the_components_of_the_rules(game):
    sheets = lay_out(kit(game).components, PAPERS["a4"])
    assert Counter(placed.component for sheet in sheets for placed in sheet) == COUNTS[game]


def test_the_classic_tiles_have_the_shapes_and_treasures_of_the_rules():
    # All of a drawing but the tag that sets its size.
    treasures = [picture.treasure("castle", number).partition(">")[2] for number in range(24)]

    def tally(component, fixed):
        shapes = {"straight": "│─", "corner": "┌┐└┘", "T": "├┤┬┴"}
        return Counter(
            (shape, any(treasure in piece.front.art for treasure in treasures))
            for piece in component.pieces
            for shape, glyphs in shapes.items()
            if any(picture.tile(glyph, LOOK, fixed) in piece.front.art for glyph in glyphs)
        )

    _, loose, fixed, _, cards = kit("labyrinth").components
    assert tally(fixed, True) == {("corner", False): 4, ("T", True): 12}
    assert tally(loose, False) == {
        ("straight", False): 12,
        ("corner", False): 10,
        ("corner", True): 6,
        ("T", True): 6,
    }
    for component in (cards.pieces, [*loose.pieces, *fixed.pieces]):
        art = "".join(piece.front.art for piece in component)
        assert [art.count(treasure) for treasure in treasures] == [1] * 24


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("game", games_with("print_kit"))
def test_pieces_keep_within_a_printers_margins_and_never_overlap(game, paper):
    width, height = PAPERS[paper]
    for sheet in lay_out(kit(game).components, PAPERS[paper]):
        boxes = [(p.x, p.y, p.x + p.size[0] - 0.001, p.y + p.size[1] - 0.001) for p in sheet]
        for index, (left, top, right, bottom) in enumerate(boxes):
            assert min(left, top, width - right, height - bottom) >= 10
            assert not any(a < right and left < c and b < bottom and top < d for a, b, c, d in boxes[:index])


def outlines(page):
    """The left, top, width and height in mm of each piece on a page, from the PDF's clipping boxes."""
    found = []
    for numbers, operator in page.get_contents().operations:
        if operator == b"cm":
            x, y = (float(number) / POINTS_PER_MM for number in numbers[4:])
        elif operator == b"re":
            found.append((x, y, float(numbers[2]), float(numbers[3])))
    return found


@pytest.mark.parametrize("paper", PAPERS)
def test_each_back_lies_behind_its_front_when_turned_on_the_long_edge(paper):
    printed, width = pages("labyrinth-travel", "fr", paper), PAPERS[paper][0]
    assert len(printed) % 2 == 0
    assert float(printed[-1].mediabox.width) / POINTS_PER_MM == pytest.approx(width, abs=0.01)
    walls = []
    for front, back in zip(printed[2::2], printed[3::2], strict=True):
        cards = [outline for outline in outlines(front) if outline[2:] == (46, 63)]
        for (x, y, wide, high), behind in zip(cards, outlines(back), strict=True):
            assert behind == pytest.approx((width - x - wide, y, wide, high), abs=0.01)
        walls += back.extract_text().replace("Mur", " ").split()[: len(cards)]
    assert "".join(walls) == "1111222233334444"


@pytest.mark.parametrize("game", games_with("print_kit"))
def test_a_french_pdf_lists_its_components_and_credits_with_accents_intact(game):
    printed = pages(game, "fr", "letter")
    text = "".join("".join(page.extract_text().split()) for page in printed[:4])
    wanted = ["À prévoir", "Icônes de Lorc", Say("fr")(f"games.{game}.credit")]
    wanted += [f"{component.count} × {component.name}" for component in kit(game, "fr").components]
    assert [words for words in wanted if "".join(words.split()) not in text] == []
    assert "\ufffd" not in text


def test_every_ability_is_printed_with_its_rules_text():
    trees = find_game("skilltree").rules.built_in_content().parsed(Cards).trees
    rows = next(component for component in kit("skilltree").components if component.name == "tree rows")
    text = " ".join(w.text for piece in rows.pieces for box in piece.front.texts for w in box.paragraphs)
    abilities = [ability for tree in trees.values() for ability in tree]
    assert len(abilities) == 220
    assert [a for a in abilities if a.name["en"] not in text or rules_text(a) not in text] == []


def test_every_icon_can_be_drawn():
    assert len(icons()) > 300
    for outline in icons().values():
        assert " m " in shapes_of(f'<path d="{outline}" fill="#000000"/>')[0].operators
