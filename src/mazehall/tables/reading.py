"""Reading what a page or a program sends."""

from __future__ import annotations

from typing import Any, TypeVar

import msgspec

from mazehall.tables.errors import Refused, bad_input

T = TypeVar("T")
NESTING = 16


def read_json(data: bytes | str) -> Any:
    """Any JSON value that is not nested too deeply."""
    try:
        value = msgspec.json.decode(data)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise bad_input(error) from None
    except RecursionError:
        raise Refused(400, "server.too_deep", limit=NESTING) from None
    layer = [value]
    for _ in range(NESTING + 1):
        containers = [part for part in layer if isinstance(part, list | dict)]
        if not containers:
            return value
        layer = [part for whole in containers for part in (whole.values() if type(whole) is dict else whole)]
    raise Refused(400, "server.too_deep", limit=NESTING)


def read_as(shape: type[T], data: bytes | str) -> T:
    try:
        return msgspec.convert(read_json(data), shape)
    except msgspec.ValidationError as error:
        raise bad_input(error) from None


def whole_number(name: str, typed: str | None) -> int | None:
    if typed is None:
        return None
    if not (typed.isdecimal() and len(typed) < 10):
        raise bad_input(ValueError(f"`{name}` must be a whole number"))
    return int(typed)
