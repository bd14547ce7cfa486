"""Text with commas, semicolons, tabs or bars between its cells."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from mazehall.packs.limits import MAX_COLUMNS, MAX_FILLED_ROWS
from mazehall.packs.problems import PackError, Place, refusal
from mazehall.packs.sheets import Cells, Sheet, SheetReader
from mazehall.packs.values import tidy

_SEPARATORS = ",;\t|"


def read_csv(text: str, reader: SheetReader) -> Sheet:
    """The separator is the one under which a line looks most like a header."""
    top = list(islice((line[:5000] for line in text.splitlines() if line.strip(_SEPARATORS + ' "')), 60))

    def likeness(separator: str) -> int:
        rows = (dict(enumerate(line.split(separator)[:MAX_COLUMNS])) for line in top)
        return max(map(reader.likeness, rows), default=0)

    separator = max(_SEPARATORS, key=likeness)
    try:
        return Sheet(None, dict(_rows(text, separator)))
    except PackError as error:
        if error.problems[0].key != "pack.quotes":
            raise
        unpadded = re.sub(rf'" +(?=[{separator}\r\n]|$)', '"', text)
        if unpadded != text:
            return Sheet(None, dict(_rows(unpadded, separator)))
        if separator == "\t":
            # Some programs quote nothing between tabs, so a quotation mark there is part of the text.
            return Sheet(None, dict(_rows(text, separator, quoted=False)))
        raise


def _rows(text: str, separator: str, quoted: bool = True) -> Iterator[tuple[int, Cells]]:
    rows = csv.reader(
        io.StringIO(text, newline=""),
        delimiter=separator,
        strict=True,
        skipinitialspace=True,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
    )
    number = filled = 0
    try:
        for number, row in enumerate(rows, 1):
            if any(row[MAX_COLUMNS:]):
                raise refusal("too_wide", Place(row=number), most=MAX_COLUMNS)
            if cells := {i: cell for i, raw in enumerate(row) if raw and (cell := tidy(raw)) is not None}:
                filled += 1
                if filled > MAX_FILLED_ROWS:
                    raise refusal("too_many_rows")
                yield number, cells
    except csv.Error as error:
        raise refusal("huge_cell" if "limit" in str(error) else "quotes", Place(row=number + 1)) from None
