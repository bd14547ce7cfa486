"""The difference between two views."""

from __future__ import annotations

from mazehall.engine.rules import Json


def changed_keys(before: Json | None, after: Json) -> Json:
    if before is None:
        return after
    return {key: value for key, value in after.items() if before.get(key, before) != value}
