"""What is wrong with a tile or a scenario, in a form that any language can word and an editor can mark."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from mazehall.engine import IllegalAction
from mazehall.games.magic_maze.grid import Cell


class Fault(Struct, frozen=True):
    key: str
    values: dict[str, Any]
    cells: tuple[Cell, ...] = ()


def fault(name: str, cells: Iterable[Cell] = (), /, **values: Any) -> Fault:
    return Fault(f"mall.fault.{name}", values, tuple(sorted(cells)))


class Unsound(IllegalAction):
    """It keeps its key, so that a lobby can say it in any language."""

    def __init__(self, found: Fault) -> None:
        super().__init__(found.key, **found.values)
        self.fault = found

    def __str__(self) -> str:
        return f"Bad content: {self.reason[0].lower()}{self.reason[1:]}"

    def __reduce__(self) -> tuple[Any, ...]:
        return Unsound, (self.fault,)
