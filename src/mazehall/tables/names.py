"""Players' names: each can be seen, and told from the others at its table."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from itertools import count

from mazehall.tables.errors import Refused
from mazehall.tables.limits import NAME_CHARS

#: These would turn round the text that follows a name.
_DIRECTIONS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
#: Unicode counts these as letters or symbols, but they are blank.
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0"


def _is_blank(char: str) -> bool:
    return char in _FILLERS or unicodedata.category(char) in ("Cf", "Zs")


def checked_name(typed: str) -> str:
    name = " ".join(_DIRECTIONS.sub("", typed).split())
    kinds = [unicodedata.category(char) for char in name if not _is_blank(char)]
    # Accents alone show nothing either.
    if len(name) > NAME_CHARS or "Cc" in kinds or all(kind.startswith("M") for kind in kinds):
        raise Refused(400, "server.bad_name", limit=NAME_CHARS)
    return name


def _look_of(name: str) -> str:
    return "".join(char for char in unicodedata.normalize("NFKC", name).casefold() if not _is_blank(char))


def distinct(name: str, taken: Iterable[str]) -> str:
    """A second Sam becomes "Sam 2"."""
    looks, wanted = set(map(_look_of, taken)), name
    for number in count(2):
        if _look_of(name) not in looks:
            break
        name = f"{wanted[: NAME_CHARS - len(str(number)) - 1].rstrip()} {number}"
    return name
