"""Refusals of the server's own. They travel like those of the rules, and carry an HTTP status."""

from __future__ import annotations

from typing import Any

from mazehall.engine import IllegalAction


class Refused(IllegalAction):
    def __init__(self, status: int, key: str, /, **values: Any) -> None:
        super().__init__(key, **values)
        self.status = status

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuild, (self.status, self.key, self.values)


def _rebuild(status: int, key: str, values: dict[str, Any]) -> Refused:
    return Refused(status, key, **values)


def bad_input(error: Exception) -> Refused:
    """A refusal that quotes what a parser or the library said was wrong."""
    detail = str(error)[:300].encode(errors="replace").decode()
    return Refused(400, "server.bad_input", detail=detail.rstrip("."))
