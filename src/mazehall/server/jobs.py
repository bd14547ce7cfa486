"""What worker processes do. This module imports nothing of the web server, so that they start quickly."""

from __future__ import annotations

from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any

from mazehall.engine import Content, Edition, Options
from mazehall.engine.record_format import plain
from mazehall.engine.setup import make_setup
from mazehall.games import find_game, pack_formats
from mazehall.packs.preview import Preview, preview
from mazehall.printing.printed import Printed


@lru_cache(maxsize=256)
def qr_code(url: str) -> bytes:
    import segno

    picture = BytesIO()
    segno.make_qr(url).save(picture, kind="svg", light="#fff", dark="#1d1410", border=2, omitsize=True)
    return picture.getvalue()


@cache
def pack_template(game: str, language: str) -> bytes:
    from mazehall.packs.template import template
    from mazehall.packs.toml_writing import toml_template

    cards = find_game(game).cards
    assert cards
    return (template if cards.has_sheets else toml_template)(cards, language)


def pack_preview(
    game: str, edition: Edition, data: bytes, name: str, mode: str, language: str, encoding: str | None
) -> Preview:
    cards = find_game(game).in_edition({"edition": edition}).cards
    assert cards
    return preview(cards, data, name, mode, language, encoding, pack_formats)


def print_and_play(
    game: str, content: Content | None, language: str, paper: str, given: Any, fonts: tuple[Path, ...]
) -> Printed:
    """Anyone may ask for the built-in pieces, so those are kept. Other options never push out the usual."""
    rules = find_game(game).rules
    options = make_setup(rules, options=given).options
    is_usual = plain(options) | {"edition": 1} == plain(rules.options()) | {"edition": 1}
    draw = _print if content else _print_usual if is_usual else _print_lately
    return draw(game, content, language, paper, options, fonts)


def _print(
    game: str, content: Content | None, language: str, paper: str, options: Options, fonts: tuple[Path, ...]
) -> Printed:
    from mazehall.printing.print_and_play import print_game

    return print_game(find_game(game), content, language, paper, plain(options), fonts).printed()


_print_usual = cache(_print)
_print_lately = lru_cache(maxsize=8)(_print)
