"""A whole game as one PDF: its rules, then sheets of pieces, each followed by its back."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from fpdf import ViewerPreferences
from fpdf.enums import Duplex

from mazehall.descriptor import Game
from mazehall.drawing.art import box, path
from mazehall.drawing.paper import SOFT, Kit, Say, TextBox, Words
from mazehall.engine import Content
from mazehall.engine.setup import make_setup
from mazehall.printing.layout import BLEED, Placed, lay_out
from mazehall.printing.press import Press
from mazehall.printing.rules_sheet import write_rules

CUT_LINE = "#8c8580"
MARK = 3


def kit_of(
    game: Game[Any], content: Content | None, language: str, options: Mapping[str, Any] | None = None
) -> Kit:
    """Raises `ValueError` for content or options that are not this game's."""
    game = game.in_edition(options)
    if game.print_kit is None:
        raise ValueError(f"{game.id} has no sheets to print.")
    return game.print_kit(content, make_setup(game.rules, options=options).options, Say(language))


def print_game(
    game: Game[Any],
    content: Content | None,
    language: str,
    paper: str,
    options: Mapping[str, Any] | None = None,
    fonts: Sequence[Path] = (),
) -> Press:
    kit, say = kit_of(game, content, language, options), Say(language)
    title = say(f"games.{game.id}.title")
    press = Press(title, language, paper, fonts)
    press.viewer_preferences = ViewerPreferences(
        display_doc_title=True, duplex=Duplex.DUPLEX_FLIP_LONG_EDGE, print_scaling="None"
    )
    write_rules(press, game.rules, kit, say)
    if press.page % 2:
        press.new_page()
        _footer(press, say("print.blank"))
    sheets = lay_out(kit.components, press.paper)
    for number, sheet in enumerate(sheets, 1):
        names = ", ".join(dict.fromkeys(placed.component for placed in sheet))
        _fronts(press, sheet)
        _footer(press, say("print.sheet", title=title, number=number, total=len(sheets), names=names))
        _backs(press, sheet)
        has_backs = any(placed.piece.back for placed in sheet)
        _footer(press, say("print.back", number=number) if has_backs else say("print.blank"))
    return press


def _fronts(press: Press, sheet: Sequence[Placed]) -> None:
    press.new_page()
    # Each cut runs on a little past its piece, for a ruler to find.
    for placed in sheet:
        width, height = placed.size
        marks = "".join(f"M{-MARK} {y}H{width + MARK}" for y in (0, height))
        marks += "".join(f"M{x} {-MARK}V{height + MARK}" for x in (0, width))
        press.draw(path(marks, stroke=CUT_LINE, stroke_width=0.15), placed.x, placed.y)
    for placed in sheet:
        press.face(placed.piece.front, placed.size, placed.x, placed.y)
    for placed in sheet:
        press.draw(box(0, 0, *placed.size, stroke=CUT_LINE, stroke_width=0.15), placed.x, placed.y)


def _backs(press: Press, sheet: Sequence[Placed]) -> None:
    press.new_page()
    backs = [(placed.piece.back, placed.behind(press.paper)) for placed in sheet if placed.piece.back]
    for back, placed in backs:
        bleed = box(-BLEED, -BLEED, placed.size[0] + 2 * BLEED, placed.size[1] + 2 * BLEED, back.ground)
        press.draw(bleed, placed.x, placed.y)
    for back, placed in backs:
        press.face(back, placed.size, placed.x, placed.y)


def _footer(press: Press, text: str) -> None:
    press.text_box(TextBox(15, press.h - 9.6, press.w - 30, 3.2, [Words(text, 7, colour=SOFT)]))
