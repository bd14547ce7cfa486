"""The `--language` flag."""

from __future__ import annotations

from typing import Annotated

import typer

from mazehall.language import languages


def _known(language: str) -> str:
    if language not in languages():
        raise typer.BadParameter(f"{language!r:.20} is not one of: {', '.join(languages())}.")
    return language


Language = Annotated[str, typer.Option(help=f"One of: {', '.join(languages())}.", callback=_known)]
