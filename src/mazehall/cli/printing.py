"""`mazehall print`."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from mazehall.cli.errors import Mistake
from mazehall.cli.fonts import Fonts, checked_fonts
from mazehall.cli.language import Language
from mazehall.cli.options import GivenOptions, read_option
from mazehall.cli.pack_encoding import PackEncoding
from mazehall.games import find_game, pack_formats


def print_and_play(
    game: str,
    output: Annotated[Path, typer.Option("--output", "-o", help="The PDF to write.")],
    pack: Annotated[Path | None, typer.Option(help="A file of your own cards.")] = None,
    mode: Annotated[
        Literal["join", "replace"], typer.Option(help="How the pack meets the built-in cards.")
    ] = "join",
    encoding: PackEncoding = None,
    language: Language = "en",
    paper: Literal["a4", "letter"] = "a4",
    option: GivenOptions = None,
    font: Fonts = None,
) -> None:
    """Write a game's rules, tiles, cards and boards as a PDF to print and cut out."""
    from mazehall.packs import open_pack
    from mazehall.printing.print_and_play import print_game

    try:
        options = dict(map(read_option, option or []))
        found, content = find_game(game).in_edition(options), None
        notices = []
        if pack is not None:
            if found.cards is None:
                raise Mistake(f"{game} takes no pack.")
            cards = open_pack(pack, [found.cards], encoding, mode, pack_formats)
            content, problems = found.cards.content(cards, mode)
            notices = [problem.describe() for problem in problems]
        document = print_game(found, content, language, paper, options, checked_fonts(font))
    except ValueError as error:
        raise Mistake(str(error)) from None
    try:
        # An older PDF may be replaced, but a slip must not cost someone their pack.
        if output.is_file() and output.stat().st_size and not _is_pdf(output):
            raise Mistake(f"{output} exists and is not a PDF.")
        output.write_bytes(document.output())
    except OSError as error:
        raise Mistake(f"Cannot write {output}: {error.strerror}.") from None
    if document.lost_letters:
        notices.append(
            "The fonts lack some of the pack's letters, which are printed as a question mark. "
            f"Install a font that has {document.lost_letters[:12]}, or name one with --font."
        )
    for notice in notices:
        print("notice:", notice, file=sys.stderr)


def _is_pdf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"%PDF"
