"""`mazehall pack`."""

from __future__ import annotations

import json
import sys
from collections import Counter
from pathlib import Path
from typing import Annotated, Literal

import typer

from mazehall.cli.errors import Mistake
from mazehall.cli.language import Language
from mazehall.cli.pack_encoding import PackEncoding
from mazehall.games import find_game, pack_formats

#: A workbook under one of these names would not open as what it claims to be.
OTHER_FORMATS = (".ods", ".xls", ".numbers", ".tsv", ".txt", ".json")

app = typer.Typer(help="Write and check your own cards.")


@app.command()
def check(
    file: Annotated[Path, typer.Argument(help="An .xlsx, .ods, .csv or .toml file.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the file's cards as JSON.")] = False,
    mode: Annotated[
        Literal["join", "replace"], typer.Option(help="How it meets the built-in cards.")
    ] = "join",
    encoding: PackEncoding = None,
) -> None:
    """Read a pack and say what it holds, or what is wrong with it."""
    from mazehall.packs import PackError, open_pack

    formats = {cards.game: cards for cards in pack_formats()}
    try:
        pack = open_pack(file, list(formats.values()), encoding, mode)
        _, notices = formats[pack.game].content(pack, mode)
    except PackError as error:
        if not sys.stderr.isatty():
            raise Mistake(str(error)) from None
        # A program gets one line, as from every command, and a person gets a line for each mistake.
        for problem in error.problems:
            print(problem.describe(), file=sys.stderr)
        raise Mistake(f"{file} cannot be used yet.") from None
    for notice in notices:
        print("notice:", notice.describe(), file=sys.stderr)
    if as_json:
        print(json.dumps(pack.plain(), indent=2))
        return
    counts = Counter(card.kind for card in pack.cards)
    print(f"A good pack for {pack.game}.")
    for kind in formats[pack.game].kinds:
        if counts[kind.name]:
            print(f"  {kind.label['en']}: {counts[kind.name]}")


@app.command()
def template(
    game: str,
    output: Annotated[
        Path, typer.Option("--output", "-o", help="The .xlsx or .toml file to write; for co-op, also .csv.")
    ],
    language: Language = "en",
) -> None:
    """Write a spreadsheet or a TOML file to fill in with your own cards."""
    from mazehall.packs.template import csv_template, template
    from mazehall.packs.toml_writing import toml_template

    try:
        cards = find_game(game).cards
        if cards is None:
            raise Mistake(f"{game} takes no pack.")
        ending = output.suffix.lower()
        if ending != ".toml" and not cards.has_sheets:
            raise Mistake(f"A pack for {game} is written in TOML: give a name that ends in .toml.")
        if ending == ".csv" and len(cards.kinds) > 1:
            raise Mistake(
                f"The template for {game} has several sheets, and a .csv file holds one: "
                "give a name that ends in .xlsx or .toml."
            )
        if ending in OTHER_FORMATS:
            raise Mistake(f"There is no {ending} template: give a name that ends in .xlsx or .toml.")
        write = {".toml": toml_template, ".csv": csv_template}.get(ending, template)
        with output.open("xb") as file:
            file.write(write(cards, language))
    except ValueError as error:
        raise Mistake(str(error)) from None
    except OSError as error:
        raise Mistake(f"Cannot write {output}: {error.strerror}.") from None
