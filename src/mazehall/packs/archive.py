"""Measuring a workbook before it is opened.

The spreadsheet reader lays each sheet out in full, so a tiny file with one far cell, or with one long text
repeated, could ask for more memory than the machine has.
"""

from __future__ import annotations

import io
import zipfile
import zlib
from collections import Counter
from xml.parsers import expat

from mazehall.packs.limits import MAX_AREA, MAX_COLUMNS, MAX_FILLED_ROWS, MAX_UNPACKED_BYTES
from mazehall.packs.marks import CELL_TAGS, Marks, address
from mazehall.packs.problems import PackError, refusal

_MAX_PARTS = 1000


def vetted(data: bytes, marks: Marks) -> bytes:
    """The parts that were measured, packed afresh, so that the reader can meet nothing else."""
    packed, measure = io.BytesIO(), _Measure(marks)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(packed, "w") as copy:
            parts = {part.filename: part for part in source.infolist()}
            if any(name.endswith((".iwa", "Index.zip")) for name in parts):
                raise refusal("numbers")
            if len(parts) > _MAX_PARTS or sum(part.file_size for part in parts.values()) > MAX_UNPACKED_BYTES:
                raise refusal("unpacked")
            for name, part in parts.items():
                if name == "mimetype" or name.lower().endswith((".xml", ".rels")):
                    if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                        raise refusal("damaged")
                    with source.open(part) as stream:
                        content = stream.read(part.file_size)
                    if name != "mimetype" and content:
                        marks.begin(name)
                        measure.part(content)
                    copy.writestr(name, content)
    except PackError:
        raise
    except (
        zipfile.BadZipFile,
        zlib.error,
        expat.ExpatError,
        ValueError,
        LookupError,
        RuntimeError,
        EOFError,
    ):
        raise refusal("damaged") from None
    measure.finish()
    return packed.getvalue()


class _Measure:
    """Follows the rows and cells of both formats, and counts those that hold something."""

    def __init__(self, marks: Marks) -> None:
        self.marks = marks
        self.filled_rows = self.characters = self.area = 0
        self.shared: list[int] = []
        self.uses: Counter[int] = Counter()
        self._new_sheet()

    def part(self, content: bytes) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._open, self._close
        parser.CharacterDataHandler = self._text
        parser.EntityDeclHandler = self._entity
        parser.Parse(content, True)
        self._new_sheet()

    def finish(self) -> None:
        self._spend(sum(length * self.uses[index] for index, length in enumerate(self.shared)))

    def _new_sheet(self) -> None:
        self.row = self.column = self.length = self.height = self.width = self.counted = 0
        self.rows = self.columns = 1
        self.filled = self.is_shared = False
        self.last_text = ""

    def _open(self, tag: str, attributes: dict[str, str]) -> None:
        name = tag.rpartition(":")[2]
        self.marks.open(name, attributes)
        if name in ("row", "table-row"):
            self.rows = max(1, int(attributes.get("table:number-rows-repeated", 1)))
            self.row, self.column = int(attributes.get("r", self.row + self.rows)), 0
        elif name in CELL_TAGS:
            self.columns = max(1, int(attributes.get("table:number-columns-repeated", 1)))
            self.column += self.columns
            self.length = len(attributes.get("office:string-value", ""))
            self.filled = any(key.startswith(("office:", "table:formula")) for key in attributes)
            self.is_shared = attributes.get("t") == "s"
            if "r" in attributes:
                self.row, index = address(attributes["r"])
                self.column = index + 1
        elif name in ("v", "is", "f", "p"):
            self.filled = True
        elif name == "s":
            self.length += abs(int(attributes.get("text:c", 1)))
        elif name == "si":
            self.length = 0
        elif name == "sst" and int(attributes.get("uniqueCount", 0)) > MAX_AREA:
            raise refusal("unpacked")
        elif tag == "table:table":
            self._new_sheet()

    def _text(self, text: str) -> None:
        self.length += len(text)
        self.last_text = text
        self.marks.text(text)

    def _close(self, tag: str) -> None:
        name = tag.rpartition(":")[2]
        self.marks.close(name)
        if name == "si":
            self.shared.append(self.length)
        elif name == "v" and self.is_shared and self.last_text.strip().isdecimal():
            self.uses[int(self.last_text)] += 1
        elif name in CELL_TAGS and self.filled:
            self._count_cell()
            rows = range(self.row - self.rows + 1, self.row + 1)
            self.marks.filled(name, rows, range(self.column - self.columns, self.column))

    def _count_cell(self) -> None:
        if self.row != self.counted:
            self.counted = self.row
            self.filled_rows += self.rows
        if self.filled_rows > MAX_FILLED_ROWS:
            raise refusal("too_many_rows")
        if self.column > MAX_COLUMNS:
            raise refusal("too_wide", most=MAX_COLUMNS)
        self.area -= self.height * self.width
        self.height, self.width = max(self.height, self.row), max(self.width, self.column)
        self.area += self.height * self.width
        if self.area > MAX_AREA:
            raise refusal("far_cell", row=self.row)
        self._spend(self.length * self.rows * self.columns)

    def _spend(self, characters: int) -> None:
        self.characters += characters
        if self.characters > MAX_UNPACKED_BYTES:
            raise refusal("unpacked")

    def _entity(self, *declaration: object) -> None:
        raise refusal("damaged")
