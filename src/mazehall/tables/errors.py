"""The ways in which a table says no. They travel like the rules' refusals, and carry an HTTP status."""

from __future__ import annotations

from typing import Any

from mazehall.engine import IllegalAction
from mazehall.language import translate


class Refused(IllegalAction):
    """The request is at fault, and asking again will not help."""

    def __init__(self, status: int, key: str, /, **values: Any) -> None:
        super().__init__(key, **values)
        self.status = status

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuild, (self.status, self.key, self.values)


def _rebuild(status: int, key: str, values: dict[str, Any]) -> Refused:
    return Refused(status, key, **values)


class Unavailable(Exception):
    """The request may be fine, but it cannot be carried out just now."""

    def __init__(self, key: str, status: int = 503) -> None:
        super().__init__(key)
        self.key, self.status = key, status
        self.values: dict[str, Any] = {}

    @property
    def reason(self) -> str:
        return translate(self.key)


class StorageError(Unavailable):
    """The store did not do what was asked. The text is one line for the log, and holds no stored values."""

    def __init__(self, cause: str, key: str = "server.storage_down") -> None:
        super().__init__(key)
        self.args = (cause,)

    @classmethod
    def of(cls, error: Exception) -> StorageError:
        cause = getattr(error, "orig", None) or error
        return cls(str(cause).strip().partition("\n")[0])


class DamagedDatabase(StorageError):
    def __init__(self, cause: str) -> None:
        super().__init__(cause, "server.damaged_database")


class DamagedLog(Unavailable):
    """One table's stored log cannot be read, and waiting will not help. The text holds no stored values."""

    def __init__(self, cause: str) -> None:
        super().__init__("server.damaged_log")
        self.args = (cause,)


class LostFence(Exception):
    """Someone else has written this entry of the log first, or the table has been deleted."""


#: All that has a sentence for a player.
Explained = IllegalAction | Unavailable


def bad_input(error: Exception) -> Refused:
    """A refusal that quotes what a parser or the library said was wrong."""
    detail = str(error)[:300].encode(errors="replace").decode()
    return Refused(400, "server.bad_input", detail=detail.rstrip("."))
