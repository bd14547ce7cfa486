"""Text with commas, semicolons, tabs or bars between its cells."""

from __future__ import annotations

import csv
import io
import re
from itertools import count, islice

from mazehall.packs.limits import MAX_COLUMNS, MAX_FILLED_ROWS
from mazehall.packs.problems import Place, refusal
from mazehall.packs.sheets import Cells, Sheet, SheetReader
from mazehall.packs.values import tidy

_SEPARATORS = ",;\t|"


def read_csv(text: str, reader: SheetReader) -> Sheet:
    separator = _separator(text, reader)
    lines = io.StringIO(_standard(text, separator), newline="")
    records = csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=True)
    rows: dict[int, Cells] = {}
    for number in count(1):
        try:
            row = next(records)
        except StopIteration:
            break
        except csv.Error:
            reader.findings.fault(refusal("quotes", Place(row=number)))
            continue
        if any(row[MAX_COLUMNS:]):
            raise refusal("too_wide", Place(row=number), most=MAX_COLUMNS)
        if cells := {i: cell for i, raw in enumerate(row) if raw and (cell := tidy(raw)) is not None}:
            rows[number] = cells
        if len(rows) > MAX_FILLED_ROWS:
            raise refusal("too_many_rows")
    return Sheet(None, rows)


def _separator(text: str, reader: SheetReader) -> str:
    """The one under which a line looks most like a header."""
    top = list(islice((line[:5000] for line in text.splitlines() if line.strip(_SEPARATORS + ' "')), 60))

    def likeness(separator: str) -> int:
        rows = (dict(enumerate(line.split(separator)[:MAX_COLUMNS])) for line in top)
        return max(map(reader.likeness, rows), default=0)

    return max(_SEPARATORS, key=likeness)


def _standard(text: str, separator: str) -> str:
    """People pad cells with spaces, and Google Sheets quotes nothing between tabs. `csv` takes neither."""

    def standard(cell: re.Match[str]) -> str:
        if cell["bare"] and separator == "\t":
            return '"' + cell["bare"].replace('"', '""') + '"'
        return cell["quoted"] or cell["bare"]

    inside = rf"[^{separator}\r\n]"
    quoted, bare = rf'(?P<quoted>"(?:[^"]|"")*+") *+(?!{inside})', rf'(?P<bare>"{inside}*)'
    return re.sub(rf"(?<!{inside}) *+(?:{quoted}|{bare})", standard, text)
