"""A whole set as the end of a link. It is stored nowhere, so it never expires and opens on any server."""

from __future__ import annotations

import zlib
from base64 import b64decode, urlsafe_b64encode
from contextlib import suppress

import msgspec

from mazehall.engine import IllegalAction
from mazehall.games.magic_maze.making.tile_set import TileSet

#: People keep links, so another layout would need another mark.
_MARK = "1."
_MOST_BYTES = 256 * 1024
#: What a sentence around a link may leave at its end.
_PUNCTUATION = ".,;:!?)]' "


def write(tile_set: TileSet) -> str:
    return _MARK + urlsafe_b64encode(zlib.compress(msgspec.json.encode(tile_set), 9)).decode().rstrip("=")


def read(text: str) -> TileSet:
    """The checksum at the end of zlib's stream tells a link that was cut or altered."""
    text = text.rstrip(_PUNCTUATION)
    with suppress(ValueError, zlib.error, msgspec.MsgspecError):
        packed, stream = text.removeprefix(_MARK), zlib.decompressobj()
        data = stream.decompress(b64decode(packed + "=" * (-len(packed) % 4), "-_", True), _MOST_BYTES)
        if text.startswith(_MARK) and stream.eof:
            return msgspec.json.decode(data, type=TileSet)
    raise IllegalAction("mall.bad_link")
