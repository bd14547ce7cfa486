"""What happened, as keys with values. Every event says who may see it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from msgspec import Struct


class Event(Struct, frozen=True):
    key: str
    values: dict[str, Any]
    audience: tuple[int, ...] | None


def public(key: str, /, **values: Any) -> Event:
    return Event(key, values, None)


def private(seats: Iterable[int], key: str, /, **values: Any) -> Event:
    return Event(key, values, tuple(seats))


def seen_by(events: Iterable[Event], seat: int | None) -> list[dict[str, Any]]:
    return [
        {"key": event.key, "values": event.values}
        for event in events
        if event.audience is None or seat in event.audience
    ]
