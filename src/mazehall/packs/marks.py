"""What a workbook says of its cells besides their values, which the spreadsheet reader does not pass on.

That reader gives an empty cell for an error, for a formula that was never worked out and for all but the
first of some merged cells, and 0.5 for 50%.
"""

from __future__ import annotations

import posixpath
import re
from collections import defaultdict
from dataclasses import dataclass, field

#: A row from 1, and a column from 0.
At = tuple[int, int]
CELL_TAGS = ("c", "table-cell", "covered-table-cell")
_ADDRESS = re.compile(r"([A-Za-z]{1,3})([0-9]{1,7})")
_LITERALS = re.compile(r'"[^"]*"|\\.')
# The number formats that an .xlsx file need not spell out, and that matter here.
_BUILT_IN_FORMATS = {"0": "General", "1": "0", "9": "0%", "10": "0.00%", "49": "@"}


def address(written: str) -> At:
    found = _ADDRESS.fullmatch(written)
    if not found:
        raise ValueError("Not the address of a cell.")
    column = 0
    for letter in found[1].upper():
        column = 26 * column + ord(letter) - ord("A") + 1
    return int(found[2]), column - 1


@dataclass
class SheetMarks:
    #: The error that a formula gave, or "" if the file holds no result for it.
    failed: dict[At, str] = field(default_factory=dict)
    #: Each number's format. Of an .xlsx file, it is first the index of the cell's style.
    formats: dict[At, str] = field(default_factory=dict)
    #: The first and last cell of each range.
    merged: list[tuple[At, At]] = field(default_factory=list)


class Marks:
    """Is shown each tag of an .xlsx or .ods file as it is measured."""

    def __init__(self) -> None:
        self._sheets: defaultdict[str, SheetMarks] = defaultdict(SheetMarks)
        self._links: dict[str, str] = {}
        self._targets: dict[str, str] = {}
        self._codes = dict(_BUILT_IN_FORMATS)
        self._styles: list[str] = []
        self.begin("")

    def of(self, name: str) -> SheetMarks:
        if name not in self._links:
            return self._sheets[name]
        found = self._sheets[self._targets.get(self._links[name], "")]
        codes = {str(index): self._codes.get(style, "?") for index, style in enumerate(self._styles)}
        formats = {at: codes.get(style, "General") for at, style in found.formats.items()}
        return SheetMarks(found.failed, formats, found.merged)

    def begin(self, part: str) -> None:
        self._part = self._sheet = part.lower()
        self._within = ""
        self._cell: dict[str, str] = {}
        self._has_formula = False
        self._value: str | None = None

    def open(self, name: str, attributes: dict[str, str]) -> None:
        if name in CELL_TAGS:
            self._cell, self._has_formula, self._value = attributes, "table:formula" in attributes, None
        elif name == "f":
            self._has_formula = True
        elif name in ("v", "is", "p") and self._within != "annotation":
            self._value, self._within = "", name
        elif name in ("annotation", "cellXfs", "numFmts"):
            self._within = name
        elif name == "mergeCell":
            first, _, last = attributes["ref"].partition(":")
            self._sheets[self._sheet].merged.append((address(first), address(last or first)))
        elif name == "table" and "table:name" in attributes:
            self._sheet = attributes["table:name"]
        elif name == "sheet" and "name" in attributes:
            self._links[attributes["name"]] = next(
                (v for k, v in attributes.items() if k.endswith(":id")), ""
            )
        elif name == "Relationship" and self._part.endswith("/workbook.xml.rels"):
            folder = posixpath.dirname(posixpath.dirname(self._part))
            target = posixpath.normpath(posixpath.join(folder, attributes["Target"]))
            self._targets[attributes["Id"]] = target.lstrip("/").lower()
        elif name == "numFmt" and self._within == "numFmts":
            self._codes[attributes["numFmtId"]] = _LITERALS.sub("?", attributes.get("formatCode", ""))
        elif name == "xf" and self._within == "cellXfs":
            self._styles.append(attributes.get("numFmtId", "0"))

    def text(self, text: str) -> None:
        if self._within in ("v", "is", "p") and self._value is not None:
            self._value = (self._value + text)[:100]

    def close(self, name: str) -> None:
        if name == self._within:
            self._within = ""

    def filled(self, name: str, rows: range, columns: range) -> None:
        """The end of a cell that holds something. In an .ods file it can stand for several alike."""
        failed, shape = self._in_xlsx() if name == "c" else self._in_ods()
        sheet = self._sheets[self._sheet]
        for at in ((row, column) for row in rows for column in columns):
            if failed is not None:
                sheet.failed[at] = failed
            elif shape:
                sheet.formats[at] = shape
        height, width = (int(self._cell.get(f"table:number-{way}-spanned", 1)) for way in ("rows", "columns"))
        if height * width > 1:
            sheet.merged.append(((rows[0], columns[0]), (rows[0] + height - 1, columns[0] + width - 1)))

    def _in_xlsx(self) -> tuple[str | None, str | None]:
        kind = self._cell.get("t", "n")
        if kind == "e":
            return self._value or "#N/A", None
        # Only a formula that gives a text can rightly give an empty one.
        if self._has_formula and (self._value is None or (not self._value and kind == "n")):
            return "", None
        return None, self._cell.get("s") if kind == "n" else None

    def _in_ods(self) -> tuple[str | None, str | None]:
        kind = self._cell.get("office:value-type")
        if self._cell.get("calcext:value-type") == "error":
            return self._value or "#N/A", None
        if self._has_formula and kind is None and self._value is None:
            return "", None
        if kind == "percentage":
            return None, "0%"
        plain = self._value in (None, self._cell.get("office:value"))
        return None, "?" if kind in ("float", "currency") and not plain else None
