"""Values as a program may give them: whole numbers that are NumPy's, and anything at all by mistake."""

from __future__ import annotations

import reprlib
from collections.abc import Mapping
from operator import index
from typing import Any

#: Deeper than any option, position or action goes.
_DEEPEST = 12


def whole(value: Any) -> int | None:
    """None for what is no whole number, such as `True` or `1.0`."""
    try:
        return None if isinstance(value, bool) else index(value)
    except TypeError:
        return None


def with_plain_numbers(value: Any, depth: int = _DEEPEST) -> Any:
    """The same, with Python's own whole numbers in place of any others."""
    if depth and isinstance(value, Mapping):
        return {key: with_plain_numbers(part, depth - 1) for key, part in value.items()}
    if depth and isinstance(value, list | tuple):
        return [with_plain_numbers(part, depth - 1) for part in value]
    return value if (number := whole(value)) is None else number


def brief(value: Any) -> str:
    """For an error message. Unlike `repr`, it copes with a value of any depth."""
    return f"{value!r:.60}" if isinstance(value, str) else f"{reprlib.repr(value):.60}"
