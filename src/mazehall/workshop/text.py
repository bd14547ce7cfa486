"""Checking what people type."""

from __future__ import annotations

import unicodedata

from mazehall.tables.errors import Refused


def checked_text(typed: str, most: int, fewest: int = 1) -> str:
    """Lines with single spaces, and no control characters."""
    lines = (" ".join(line.split()) for line in typed.splitlines())
    text = "\n".join(line for line in lines if line)
    if not fewest <= len(text) <= most or any(
        unicodedata.category(c) == "Cc" for c in text.replace("\n", "")
    ):
        raise Refused(400, "workshop.refused.bad_text", fewest=fewest, most=most)
    return text


def checked_line(typed: str, most: int, fewest: int = 1) -> str:
    return checked_text(" ".join(typed.split()), most, fewest)
