"""Reading a pack. Its format is told from what it holds, since files are often misnamed."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from mazehall.language import translations
from mazehall.packs.content_format import ContentFormat, Pack
from mazehall.packs.csv_file import read_csv
from mazehall.packs.decoding import UNICODE, decode, known_encoding
from mazehall.packs.limits import MAX_BYTES
from mazehall.packs.problems import PackError, Place, excerpt, in_order, refusal
from mazehall.packs.sheets import Sheet, SheetReader
from mazehall.packs.toml_file import read_toml
from mazehall.packs.values import Findings

_TOML_TABLE = re.compile(r"(?<![^\r\n])[ \t]*\[\[[^\]\n]{1,80}\]\][ \t]*(?![^#\r\n])")
_TELLING_WORD = re.compile(r"[A-Za-z0-9]{0,15}[^\x00-\x7f][^\x00-/:-@|]{0,15}")
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_NOT_THIS_GAME = ("pack.no_header", "pack.unknown_kind", "pack.no_cards", "pack.toml_only")
#: Gives the formats of all games. It is called only for a file that is of no use to the game at hand.
Others = Callable[[], Sequence[ContentFormat]]


def open_pack(
    path: str | os.PathLike[str],
    formats: Sequence[ContentFormat],
    encoding: str | None = None,
    mode: str = "join",
    others: Others = tuple,
) -> Pack:
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise refusal("unreadable", name=os.fspath(path), detail=error.strerror) from None
    return read_pack(data, formats, os.fspath(path), encoding, mode, others)


def read_pack(
    data: bytes,
    formats: Sequence[ContentFormat],
    name: str = "",
    encoding: str | None = None,
    mode: str = "join",
    others: Others = tuple,
) -> Pack:
    """The pack, for the game that knows most of its columns.

    Raises `PackError` with every mistake, also those that would show once the cards were used in `mode`.
    """
    opening = Findings()
    source = _opened(data, None if encoding is None else known_encoding(encoding), opening)
    attempts = [(pack_format, *_attempt(source, pack_format, name)) for pack_format in formats]
    pack_format, fit, findings = max(attempts, key=lambda attempt: attempt[1])
    for other in others() if not findings.cards else ():
        other_fit, found = _attempt(source, other, name)
        if found.cards and other_fit[:2] > fit[:2]:
            meant, given = (translations(f"games.{each.game}.title") for each in (other, pack_format))
            raise refusal("other_game", meant=meant, game=given)
    notices = opening.notices + findings.notices
    if findings.problems:
        problems = findings.problems + pack_format.further_problems(findings, mode)
        raise PackError(*in_order(problems), notices=notices)
    return Pack(pack_format.game, findings.cards, notices)


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def _opened(data: bytes, named: str | None, findings: Findings) -> str | list[Sheet]:
    if len(data) > MAX_BYTES:
        raise refusal("too_big")
    if data.startswith(_OLD_OFFICE):
        raise refusal("old_format")
    if data.startswith(_ZIP):
        from mazehall.packs.workbook import read_workbook

        return read_workbook(data, findings)
    text, encoding = decode(data, named)
    if not named and encoding not in UNICODE:
        word = _TELLING_WORD.search(text)
        label = translations(f"pack.encodings.{encoding}")
        findings.notice(
            "encoding_guessed",
            Place(),
            encoding=encoding,
            label=label,
            word=excerpt(word[0] if word else text),
        )
    text = text.rstrip("\x00\x1a")
    if "\x00" in text:
        raise refusal("null", Place(row=text.count("\n", 0, text.index("\x00")) + 1))
    return text


def _attempt(
    source: str | list[Sheet], pack_format: ContentFormat, name: str
) -> tuple[tuple[int, ...], Findings]:
    """How well the file suits one game, and what it holds for that game."""
    findings, likeness = Findings(), 0
    reader = SheetReader(pack_format.kinds, findings)
    try:
        if isinstance(source, str) and (name.lower().endswith(".toml") or _TOML_TABLE.search(source)):
            read_toml(source, pack_format.kinds, findings)
        elif not pack_format.has_sheets:
            raise refusal("toml_only")
        else:
            sheets = [read_csv(source, reader)] if isinstance(source, str) else source
            likeness = sum(
                reader.likeness(sheet.rows[row]) for sheet in sheets if (row := reader.header_row(sheet))
            )
            reader.read(sheets)
        if not findings.cards and not findings.problems:
            raise refusal("no_cards")
    except PackError as error:
        # Cards that were never reached may be what the others refer to.
        findings.problems += error.problems
        findings.cards, findings.broken = [], []
    recognised = not findings.problems or findings.problems[0].key not in _NOT_THIS_GAME
    return (likeness, recognised, not findings.problems, len(findings.cards)), findings
