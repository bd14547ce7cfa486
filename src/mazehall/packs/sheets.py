"""Finding the header of a sheet, the kind of card that it announces, and the cards beneath it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from mazehall.language import languages, translations
from mazehall.packs.cards import Kind
from mazehall.packs.names import (
    KIND_HEADERS,
    Slot,
    column_letters,
    folded,
    header_of,
    kind_names,
    needed_numbers,
    slots_of,
)
from mazehall.packs.problems import PackError, Place, Problem, excerpt, refusal
from mazehall.packs.values import Findings

#: The cells that are not empty, by the index of their column.
Cells = dict[int, Any]
_HEADER_WITHIN = 50


class Sheet(NamedTuple):
    name: str | None
    #: The rows that are not empty, by their number from 1.
    rows: dict[int, Cells]
    #: By row and column, the cells that cannot be read. That matters only where a card needs them.
    flaws: Mapping[int, Mapping[int, Problem]] = {}
    #: The row and column of each number that the sheet shows in some other way, such as 5 € for 5.
    formatted: frozenset[tuple[int, int]] = frozenset()


class SheetReader:
    def __init__(self, kinds: Sequence[Kind], findings: Findings) -> None:
        self.kinds = [kind for kind in kinds if kind.in_sheets]
        self.slots = {kind.name: slots_of(kind) for kind in self.kinds}
        self.findings = findings

    def likeness(self, cells: Cells) -> int:
        """How many cells of a row are headers of the kind that fits it best."""
        names = {folded(cell) for cell in cells.values()}
        return max((len(names & slots.keys()) for slots in self.slots.values()), default=0)

    def header_row(self, sheet: Sheet) -> int | None:
        top = list(sheet.rows)[:_HEADER_WITHIN]
        for number in top:
            if self._is_header(sheet.rows[number]):
                return number
        best = max(top, key=lambda number: self.likeness(sheet.rows[number]), default=None)
        return best if best and self.likeness(sheet.rows[best]) else None

    def read(self, sheets: Sequence[Sheet]) -> None:
        instructions = {*map(folded, translations("pack.template.instructions").values())}
        for sheet in sheets:
            if not sheet.rows or folded(sheet.name) in instructions:
                continue
            first = self.header_row(sheet)
            named = any(folded(sheet.name) in kind_names(kind) for kind in self.kinds)
            if _is_instructions(sheet) and not (first and self.looks_meant(sheet.rows[first])):
                if len(sheets) == 1:
                    raise refusal("instructions")
            elif first and (named or len(sheets) == 1 or self.looks_meant(sheet.rows[first])):
                try:
                    self._read_from(sheet, first)
                except _BadHeader as error:
                    self.findings.fault(error)
            elif named or len(sheets) == 1:
                place = Place(sheet.name, next(iter(sheet.rows)))
                self.findings.fault(refusal("no_header", place, columns=self._example(sheet)))
            else:
                self.findings.notice("sheet_skipped", Place(sheet.name))

    def looks_meant(self, cells: Cells) -> bool:
        return self.likeness(cells) > 1 or self._is_header(cells)

    def _example(self, sheet: Sheet) -> dict[str, str]:
        kind = max(self.kinds, key=lambda kind: folded(sheet.name) in kind_names(kind))
        return {
            language: ", ".join(header_of(f, n, language) for f in kind.fields for n in needed_numbers(f))
            for language in languages()
        }

    def _is_header(self, cells: Cells) -> bool:
        """Whether a row has all that some kind needs, and is mostly made of headers."""
        likeness = self.likeness(cells)
        enough = likeness > 2 or 2 * likeness >= max(len(cells), 1)
        return enough and any(not self.missing(kind, cells) for kind in self.kinds)

    def missing(self, kind: Kind, header: Cells) -> list[dict[str, str]]:
        present = {slot[:2] for cell in header.values() if (slot := self.slots[kind.name].get(folded(cell)))}
        return [
            {language: header_of(field, number, language) for language in languages()}
            for field in kind.fields
            for number in ((0,) if field.name == kind.told_by else needed_numbers(field))
            if (field.name, number) not in present
        ]

    def _read_from(self, sheet: Sheet, first: int) -> None:
        block = _Block(self, sheet, first)
        for number in sorted({*sheet.rows, *sheet.flaws} - {first}):
            place, cells = Place(sheet.name, number), sheet.rows.get(number, {})
            if number < first:
                if block.could_be_card(cells):
                    self.findings.notice("above_header", place, value=excerpt(next(iter(cells.values()))))
            elif cells == block.header:
                continue
            elif cells and _is_footer(cells) and number == max(sheet.rows):
                self.findings.notice("footer_skipped", place)
            elif len(cells) > 1 and self.likeness(cells) == len(cells) and self._is_header(cells):
                block = _Block(self, sheet, number)
            else:
                block.read(number)


def _is_instructions(sheet: Sheet) -> bool:
    """Whether it starts as the template's first sheet does, which is all of it that a CSV file keeps."""
    first = next(iter(next(iter(sheet.rows.values())).values()))
    return folded(first) in map(folded, translations("pack.template.title").values())


def _is_footer(cells: Cells) -> bool:
    """A row of sums, or the end of a pasted block of code."""
    first, *rest = map(str, cells.values())
    return (folded(first) in ("total", "totals", "totaux") or first == "```") and not any(
        map(str.isalpha, "".join(rest))
    )


class _BadHeader(PackError):
    """Ends the reading of one sheet."""


class _Block:
    """A header and the rows under it. A `kind` column lets each row be of a different kind."""

    def __init__(self, reader: SheetReader, sheet: Sheet, row: int) -> None:
        place, header = Place(sheet.name, row), sheet.rows[row]
        self.reader, self.sheet, self.place, self.header = reader, sheet, place, header
        self.layouts: dict[str, dict[int, Slot]] = {}
        known = {name for slots in reader.slots.values() for name in slots}
        names = {index: folded(cell) for index, cell in header.items()}
        self.kind = self._likeliest(set(names.values()))
        own = reader.slots[self.kind.name]
        self.kind_column = next((i for i, n in names.items() if n in KIND_HEADERS and n not in own), None)
        if self.kind_column is None:
            self._layout(self.kind)
        for index, name in names.items():
            if index != self.kind_column and name not in (own if self.kind_column is None else known):
                reader.findings.notice("column_skipped", self._at(place, index))

    def could_be_card(self, cells: Cells) -> bool:
        """A lone cell is a title, unless a card needs no more."""
        needed = sum(len(needed_numbers(field)) for field in self.kind.fields)
        return len(cells) >= min(2, max(1, needed))

    def read(self, row: int) -> None:
        findings, kind = self.reader.findings, self.kind
        place, cells = Place(self.sheet.name, row), self.sheet.rows.get(row, {})
        flaws = self.sheet.flaws.get(row, {})
        if self.kind_column is not None and self.kind_column in flaws:
            flaw = replace(flaws[self.kind_column], place=self._at(place, self.kind_column))
            return findings.fault(PackError(flaw))
        if not cells and not flaws.keys() & self.header.keys():
            return None
        if self.kind_column in cells:
            given = cells[self.kind_column]
            named = [kind for kind in self.reader.kinds if folded(given) in kind_names(kind)]
            if not named:
                kinds = ", ".join(kind.name for kind in self.reader.kinds)
                at = self._at(place, self.kind_column)
                return findings.fault(refusal("unknown_kind", at, value=excerpt(given), kinds=kinds))
            kind = named[0]
        layout = self._layout(kind)
        stray = next((i for i in cells if i not in self.header and i > min(self.header)), None)
        if stray is not None:
            return findings.fault(refusal("no_column", self._at(place, stray), value=excerpt(cells[stray])))
        if (cells.keys() | flaws.keys()) & layout.keys():
            columns = {slot: self._column(index) for index, slot in layout.items()}
            given = {slot: flaws.get(index, cells.get(index)) for index, slot in layout.items()}
            present = {slot[:2] for slot in given}
            lacking = {f.name for f in kind.fields for n in needed_numbers(f) if (f.name, n) not in present}
            findings.add(kind, given, place, columns, lacking)
            texts = {field.name for field in kind.fields if field.type in ("text", "word")}
            for index, slot in layout.items():
                if slot.field in texts and (row, index) in self.sheet.formatted:
                    findings.notice("format_dropped", self._at(place, index), value=str(cells[index]))
        return None

    def _likeliest(self, names: set[str]) -> Kind:
        reader = self.reader

        def fit(kind: Kind) -> tuple[bool, int, int]:
            shared = len(names & reader.slots[kind.name].keys())
            named = folded(self.place.sheet) in kind_names(kind)
            missing = len(reader.missing(kind, self.header))
            return named and not missing, shared, 2 * named - bool(missing)

        best, *others = sorted(reader.kinds, key=fit, reverse=True)
        tied = others and fit(others[0]) == fit(best) and not reader.missing(best, self.header)
        if tied and not names & KIND_HEADERS:
            raise _BadHeader(
                *refusal("which_kind", self.place, first=best.name, second=others[0].name).problems
            )
        return best

    def _layout(self, kind: Kind) -> dict[int, Slot]:
        if kind.name not in self.layouts:
            findings = self.reader.findings
            if missing := self.reader.missing(kind, self.header):
                names = {language: ", ".join(name[language] for name in missing) for language in languages()}
                key = "missing_column" if len(missing) == 1 else "missing_columns"
                error = refusal(key, self.place, name=names, kind=kind.label)
                if not self.reader.looks_meant(self.header):
                    raise _BadHeader(*error.problems)
                findings.fault(error)
            layout: dict[int, Slot] = {}
            for index, cell in self.header.items():
                if slot := self.reader.slots[kind.name].get(folded(cell)):
                    if slot in layout.values():
                        findings.fault(refusal("twice", self._at(self.place, index)))
                    else:
                        layout[index] = slot
            self.layouts[kind.name] = layout
        return self.layouts[kind.name]

    def _column(self, index: int) -> str:
        letters = column_letters(index)
        return f"{letters} ({excerpt(self.header[index])})" if index in self.header else letters

    def _at(self, place: Place, index: int) -> Place:
        return Place(place.sheet, place.row, self._column(index))
