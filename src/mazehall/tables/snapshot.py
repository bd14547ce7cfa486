"""A state of a game that connections have been shown, and how a later one differs from it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import msgspec

from mazehall.engine import Json, Rules
from mazehall.engine.views import changed_keys

_encode = msgspec.json.Encoder().encode
_split = msgspec.json.Decoder(dict[str, msgspec.Raw]).decode


class Snapshot:
    __slots__ = ("_rules", "_state", "_views")

    def __init__(self, rules: Rules[Any], state: Any) -> None:
        self._rules = rules
        self._state = state
        self._views: dict[int | None, Json] = {}

    def since(self, before: Snapshot | None, seats: Sequence[int | None]) -> list[Json]:
        """For each viewer, the keys of their view that have changed; with no `before`, all."""
        if before is None:
            return [self._view(seat) for seat in seats]
        return self._rules.changes(before._state, self._state, seats) or [
            changed_keys(before._view(seat), self._view(seat)) for seat in seats
        ]

    def _view(self, seat: int | None) -> Json:
        """Kept and compared as JSON, key by key: the garbage collector then has nothing of it to walk."""
        if seat not in self._views:
            self._views[seat] = _split(_encode(self._rules.view(self._state, seat)))
        return self._views[seat]
