"""Text that standard output can take. On Windows, a pipe or a file has no box-drawing characters."""

from __future__ import annotations

import sys

#: Each tile keeps a character of its own, so a board can still be read.
_PLAIN = str.maketrans("─│┌┐└┘├┤┬┴┼’…", "-|r7LJ><T^+'.")


def can_print(text: str) -> bool:
    return _replaced(text) == text


def fit_to_print(text: str) -> str:
    return text if can_print(text) else _replaced(text.translate(_PLAIN))


def _replaced(text: str) -> str:
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    return text.encode(encoding, "replace").decode(encoding)
