"""The `--font` flag."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

from mazehall.cli.database import flag
from mazehall.cli.errors import Mistake

Fonts = Annotated[
    list[Path] | None, flag("font", "A font file for other scripts in PDFs. May be given many times.")
]


def checked_fonts(paths: list[Path] | None) -> tuple[Path, ...]:
    if not paths:
        return ()
    from mazehall.printing.fonts import named_font

    try:
        return tuple(named_font(path).path.absolute() for path in paths)
    except ValueError as error:
        raise Mistake(str(error)) from None
