"""The cards or tiles that a match is played with. A record keeps them, so edits never change a past game."""

from __future__ import annotations

from functools import lru_cache
from hashlib import sha256
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")


class Content(msgspec.Struct, frozen=True):
    """Canonical JSON and its hash."""

    digest: str
    encoded: bytes

    @classmethod
    def of(cls, data: Any) -> Content:
        encoded = msgspec.json.encode(data, order="sorted")
        return cls(sha256(encoded).hexdigest(), encoded)

    def plain(self) -> Any:
        return msgspec.json.decode(self.encoded)

    def parsed(self, shape: type[T]) -> T:
        """The content as the game's own frozen struct, shared between all matches that use it."""
        parsed: T = _parse(self.encoded, shape)  # type: ignore[arg-type]
        return parsed


@lru_cache(maxsize=64)
def _parse(encoded: bytes, shape: type[Any]) -> Any:
    try:
        return msgspec.json.decode(encoded, type=shape)
    except msgspec.ValidationError as error:
        raise ValueError(f"Bad content: {error}.") from None
