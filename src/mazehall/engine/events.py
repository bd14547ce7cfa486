"""What happened, as a key with values. Everyone sees an event, unless it is wrapped in `Private`."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from types import ModuleType
from typing import Any

import msgspec
from msgspec import Struct


class Event(Struct, frozen=True, tag_field="_key"):
    """Base of a game's events: `class Found(Event, tag="found", frozen=True)`. The tag is its key."""

    @property
    def key(self) -> str:
        return _key_of(type(self))

    def plain(self) -> dict[str, Any]:
        values = msgspec.to_builtins(self)
        return {"key": values.pop("_key"), "values": values}


@cache
def _key_of(kind: type[Event]) -> str:
    return str(kind.__struct_config__.tag)


class Private(Event, frozen=True):
    seats: tuple[int, ...]
    event: Event


def events_in(module: ModuleType) -> tuple[type[Event], ...]:
    """Every event that a module defines, for `Rules.events`."""
    classes = (thing for thing in vars(module).values() if isinstance(thing, type))
    return tuple(kind for kind in classes if issubclass(kind, Event) and kind.__module__ == module.__name__)


def only_for(events: Iterable[Event], seat: int | None) -> list[Event]:
    """Without what the seat did not see, and without who else saw a private event."""
    kept: list[Event] = []
    for event in events:
        if not isinstance(event, Private):
            kept.append(event)
        elif seat is not None and seat in event.seats:
            kept.append(Private((seat,), event.event))
    return kept


def seen_by(events: Iterable[Event], seat: int | None) -> list[dict[str, Any]]:
    return [
        event.event.plain() if isinstance(event, Private) else event.plain()
        for event in events
        if not isinstance(event, Private) or seat in event.seats
    ]
