"""What has changed in a view, at a cost that follows what has changed.

A game marks the costly parts of its view with `@part`. While a `Snapshot` builds views, such a part is built
once for all viewers, and not at all if the earlier snapshot built it from the very same objects.
"""

from __future__ import annotations

from collections.abc import Callable
from contextvars import ContextVar
from functools import wraps
from typing import Any, TypeVar, TypeVarTuple

from msgspec import Struct
from msgspec.structs import astuple

from mazehall.engine.rules import Json, Rules

Inputs = TypeVarTuple("Inputs")
Built = TypeVar("Built")
#: By the builder and the ids of its inputs. The inputs are kept too, so that those ids stay theirs.
_Parts = dict[tuple[Any, ...], tuple[tuple[Any, ...], Any]]
_parts: ContextVar[tuple[_Parts, _Parts] | None] = ContextVar("parts", default=None)


def part(build: Callable[[*Inputs], Built]) -> Callable[[*Inputs], Built]:
    """For a pure function of immutable pieces of a state. Nothing may change what it returns."""

    @wraps(build)
    def reuse(*inputs: *Inputs) -> Built:
        if (parts := _parts.get()) is None:
            return build(*inputs)
        now, earlier = parts
        key = (build, *map(id, inputs))
        if (found := now.get(key)) is None:
            found = now[key] = earlier.get(key) or (inputs, build(*inputs))
        built: Built = found[1]
        return built

    return reuse


class Snapshot:
    """A state of a game, and the views that have been made of it."""

    __slots__ = ("_parts", "_rules", "_state", "_views")

    def __init__(self, rules: Rules[Any, Any], state: Any) -> None:
        self._rules = rules
        self._state = state
        self._parts: _Parts = {}
        self._views: dict[int | None, Struct] = {}

    def since(self, before: Snapshot | None, seat: int | None) -> Json:
        """The keys of a seat's view that differ from `before`; with no `before`, all of them."""
        view = self._view(seat, before._parts if before else {})
        return changed_keys(before._view(seat, {}) if before else None, view)

    def _view(self, seat: int | None, earlier: _Parts) -> Struct:
        if seat not in self._views:
            outside = _parts.set((self._parts, earlier))
            try:
                self._views[seat] = self._rules.view(self._state, seat)
            finally:
                _parts.reset(outside)
        return self._views[seat]


def changed_keys(before: Struct | None, after: Struct) -> Json:
    keys = after.__struct_encode_fields__
    if before is None:
        return dict(zip(keys, astuple(after), strict=True))
    pairs = zip(keys, astuple(before), astuple(after), strict=True)
    return {key: new for key, old, new in pairs if new is not old and new != old}
