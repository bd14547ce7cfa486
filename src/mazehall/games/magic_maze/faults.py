"""What is wrong with a tile or a scenario, in a form that any language can word and an editor can mark."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from mazehall.games.magic_maze.grid import Cell
from mazehall.language import translate


class Fault(Struct, frozen=True):
    key: str
    values: dict[str, Any]
    cells: tuple[Cell, ...] = ()


def fault(name: str, cells: Iterable[Cell] = (), /, **values: Any) -> Fault:
    return Fault(f"mall.fault.{name}", values, tuple(sorted(cells)))


class Unsound(ValueError):
    def __init__(self, found: Fault) -> None:
        super().__init__(found)
        self.fault = found

    def __str__(self) -> str:
        sentence = translate(self.fault.key, **self.fault.values)
        return f"Bad content: {sentence[0].lower()}{sentence[1:]}"
