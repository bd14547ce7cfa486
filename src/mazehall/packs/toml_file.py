"""Cards as TOML tables: `[[discussion]]`, with French as `title.fr` or under `fr`."""

from __future__ import annotations

import re
import tomllib
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from mazehall.language import CARD_LANGUAGES
from mazehall.packs.cards import Kind
from mazehall.packs.limits import MAX_PROBLEMS, MAX_ROWS
from mazehall.packs.names import Slot, folded, kind_names, slots_of
from mazehall.packs.problems import PackError, Place, Problem, excerpt, refusal
from mazehall.packs.values import Findings, tidy

# The parser's memory grows with the square of the number of parts in a key.
_LONG_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.){0,200}+"|'[^'\n]{0,200}+')[ \t]*+){32}""")
# What word processors put in the place of the characters that TOML needs.
_LOOKALIKES = (
    dict.fromkeys("“”„«»＂", '"')
    | dict.fromkeys("‘’", "'")
    | dict.fromkeys("–−", "-")
    | {"＝": "=", "，": ","}
    | dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u200b\u202f\u3000", " ")
)
_LOOKALIKE = re.compile(f"[{''.join(_LOOKALIKES)}]")
# Strings and comments, where any character may stand; or the rest of a line that has gone wrong.
_PIECES = re.compile(
    r'"""(?:[^"\\]|\\[\s\S]?|"(?!""))*+(?:"{3,5}|\Z)'
    r"|'''(?:[^']|'(?!''))*+(?:'{3,5}|\Z)"
    r"""|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'|#.*"""
    rf"""|(?P<wrong>["'{"".join(_LOOKALIKES)}].*)"""
)


def read_toml(text: str, kinds: Sequence[Kind], findings: Findings) -> None:
    if found := _LONG_KEY.search(text):
        raise refusal("long_key", Place(row=text.count("\n", 0, found.start()) + 1))
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    try:
        document = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        causes = list(islice(_lookalikes(text), MAX_PROBLEMS + 1))
        raise PackError(*causes or [Problem("pack.toml", {"detail": str(error)[:120]})]) from None
    tables = {name: [value] if isinstance(value, dict) else value for name, value in document.items()}
    if sum(len(value) for value in tables.values() if isinstance(value, list)) > MAX_ROWS:
        raise refusal("too_many_rows")
    by_name = {
        name: (kind, slots) for kind in kinds for slots in [slots_of(kind)] for name in kind_names(kind)
    }
    for name, entries in tables.items():
        if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
            findings.notice("key_skipped", Place(), name=excerpt(name))
            continue
        for number, entry in enumerate(entries, 1):
            place = Place(excerpt(name), card=number)
            # `[[cards]]` with a `kind` in each is the shape that `pack check --json` prints.
            stated = entry.pop("kind", name) if folded(name) in ("card", "cards") else name
            if folded(stated) not in by_name:
                names = ", ".join(kind.name for kind in kinds)
                findings.fault(refusal("unknown_kind", place, value=excerpt(stated), kinds=names))
                break
            kind, slots = by_name[folded(stated)]
            _add(kind, slots, entry, place, findings)


def _lookalikes(text: str) -> Iterator[Problem]:
    """The first on each line. The parser would say only that something is invalid."""
    for piece in _PIECES.finditer(text):
        if found := _LOOKALIKE.search(piece["wrong"] or ""):
            wrong, right = found[0], _LOOKALIKES[found[0]]
            name = f"U+{ord(wrong):04X} {unicodedata.name(wrong).lower()}"
            place = Place(row=text.count("\n", 0, piece.start()) + 1)
            key = "pack.odd_space" if right == " " else "pack.lookalike"
            yield Problem(key, {"wrong": wrong, "name": name, "right": right}, place)


def _add(kind: Kind, slots: dict[str, Slot], entry: dict[str, Any], place: Place, findings: Findings) -> None:
    cells: dict[Slot, Any] = {}
    columns: dict[Slot, str] = {}
    data = {field.name for field in kind.fields if field.type == "data"}
    whole = {name for name in entry if (slot := slots.get(folded(name))) and slot.field in data}
    fields = [field.name for field in kind.fields]
    misspelt = False
    for name, value in _flattened(entry, whole):
        at = Place(place.sheet, column=excerpt(name), card=place.card)
        slot = slots.get(folded(name))
        if slot is None:
            findings.fault(refusal("unknown_field", at, fields=", ".join(fields)))
            misspelt = True
        elif slot in cells:
            findings.fault(refusal("twice", at))
        else:
            cells[slot], columns[slot] = value if name in whole else tidy(value), name
    # A misspelt key may be meant for any field that is absent, and is one mistake.
    unread = {*fields} - {slot.field for slot in cells} if misspelt else ()
    findings.add(kind, cells, place, columns, unread)


def _flattened(entry: dict[str, Any], whole: set[str]) -> Iterator[tuple[str, Any]]:
    """Each value under the header that it would have in a sheet."""
    for name, value in entry.items():
        if name in whole:
            yield name, value
        elif name in CARD_LANGUAGES and isinstance(value, dict):
            for inner, worded in value.items():
                yield from _spread(inner, worded, name)
        else:
            yield from _spread(name, value, "")


def _spread(name: str, value: Any, language: str, numbered: bool = False) -> Iterator[tuple[str, Any]]:
    if isinstance(value, dict) and not language and value.keys() <= {*CARD_LANGUAGES}:
        for stated, worded in value.items():
            yield from _spread(name, worded, stated, numbered)
    elif isinstance(value, list) and not numbered:
        for number, item in enumerate(value, 1):
            yield from _spread(f"{name} {number}", item, language, True)
    else:
        yield f"{name} {language}".strip(), value
