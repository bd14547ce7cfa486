"""The `--option` flag."""

from __future__ import annotations

import json
from typing import Annotated, Any

import typer

from mazehall.cli.errors import Mistake

GivenOptions = Annotated[list[str] | None, typer.Option(metavar="KEY=VALUE", help="May be given many times.")]


def read_value(text: str) -> Any:
    """JSON, or else the text itself."""
    try:
        return json.loads(text.lower() if text in ("True", "False") else text)
    except (ValueError, RecursionError):
        return text


def read_option(given: str) -> tuple[str, Any]:
    key, equals, value = given.partition("=")
    if not equals:
        raise Mistake(f"--option takes KEY=VALUE, not {given!r:.60}.")
    return key.strip(), read_value(value.strip())
