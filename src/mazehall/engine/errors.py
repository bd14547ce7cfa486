"""The one way in which the rules say no."""

from __future__ import annotations

from functools import partial
from typing import Any

from mazehall.language import translate


class IllegalAction(ValueError):
    """Something that is not allowed. `key` and `values` let a page say why in any language."""

    def __init__(self, key: str, /, **values: Any) -> None:
        super().__init__(key)
        self.key = key
        self.values = values

    @property
    def reason(self) -> str:
        return translate(self.key, **self.values)

    def __str__(self) -> str:
        return self.reason

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), self.key, **self.values), ()


class TooManyDeadlines(Exception):
    """More time was to pass than its caller had patience for."""
