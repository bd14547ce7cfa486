"""Reading a pack. Its format is told from what it holds, since files are often misnamed."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from pathlib import Path

from mazehall.packs.cardset import CardSet, Pack
from mazehall.packs.csv_file import read_csv
from mazehall.packs.decoding import decode
from mazehall.packs.limits import MAX_BYTES
from mazehall.packs.problems import PackError, refusal
from mazehall.packs.sheets import SheetReader
from mazehall.packs.toml_file import read_toml
from mazehall.packs.values import Findings

_TOML_TABLE = re.compile(r"^[ \t]*\[\[[^\]\n]{1,80}\]\][ \t]*(#.*)?\r?$", re.MULTILINE)
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_NOT_THIS_GAME = ("pack.no_header", "pack.unknown_kind", "pack.no_cards")


def open_pack(path: str | os.PathLike[str], card_sets: Sequence[CardSet]) -> Pack:
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise refusal("unreadable", name=os.fspath(path), detail=error.strerror) from None
    return read_pack(data, card_sets, os.fspath(path))


def read_pack(data: bytes, card_sets: Sequence[CardSet], name: str = "") -> Pack:
    """The pack, for the game that knows most of its columns. Raises `PackError`."""
    if len(data) > MAX_BYTES:
        raise refusal("too_big")
    if data.startswith(_OLD_OFFICE):
        raise refusal("old_format")
    attempts = [(card_set, *_attempt(data, card_set, name)) for card_set in card_sets]
    card_set, _, findings = max(attempts, key=lambda attempt: attempt[1])
    if findings.problems:
        raise PackError(*findings.problems)
    return Pack(card_set.game, findings.cards, findings.notices)


def _attempt(data: bytes, card_set: CardSet, name: str) -> tuple[tuple[int, ...], Findings]:
    """How well the file suits one game, and what it holds for that game."""
    findings, likeness = Findings(), 0
    reader = SheetReader(card_set.kinds, findings)
    sheets = []
    if data.startswith(b"PK\x03\x04"):
        from mazehall.packs.workbook import read_workbook

        sheets = read_workbook(data, findings)
    else:
        text = decode(data, findings)
    try:
        if not data.startswith(b"PK\x03\x04"):
            if name.lower().endswith(".toml") or _TOML_TABLE.search(text):
                read_toml(text, card_set.kinds, findings)
            else:
                sheets = [read_csv(text, reader)]
        likeness = sum(
            reader.likeness(sheet.rows[row]) for sheet in sheets if (row := reader.header_row(sheet))
        )
        reader.read(sheets)
        if not findings.cards and not findings.problems:
            raise refusal("no_cards")
    except PackError as error:
        findings.problems = list(error.problems)
    recognised = not findings.problems or findings.problems[0].key not in _NOT_THIS_GAME
    return (likeness, recognised, not findings.problems, len(findings.cards)), findings
