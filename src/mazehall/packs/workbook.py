"""The sheets of an .xlsx or .ods file."""

from __future__ import annotations

import io
from bisect import bisect_left, bisect_right

from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from mazehall.packs.archive import vetted
from mazehall.packs.limits import MAX_AREA, MAX_COLUMNS
from mazehall.packs.marks import At, Marks, SheetMarks
from mazehall.packs.names import column_letters
from mazehall.packs.problems import Place, Problem, excerpt, refusal
from mazehall.packs.sheets import Cells, Sheet
from mazehall.packs.values import Findings, tidy

_MAX_SHEETS = 50
_PLAIN_FORMATS = ("general", "0", "@")


def read_workbook(data: bytes, findings: Findings) -> list[Sheet]:
    marks = Marks()
    safe = vetted(data, marks)
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(safe))
        listed = [sheet for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        visible = [sheet.name for sheet in listed[:_MAX_SHEETS] if sheet.visible == SheetVisibleEnum.Visible]
        rows = {name: _rows(workbook, name) for name in visible}
    except PasswordError:
        raise refusal("locked") from None
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # A panic in the Rust reader is no `Exception`.
        raise refusal("damaged") from None
    if len(listed) > _MAX_SHEETS:
        raise refusal("too_many_sheets", most=_MAX_SHEETS)
    for sheet in listed:
        if sheet.name not in rows:
            findings.notice("sheet_hidden", Place(excerpt(sheet.name)))
    return [_as_shown(sheet.name, rows.get(sheet.name, {}), marks.of(sheet.name)) for sheet in listed]


def _rows(workbook: CalamineWorkbook, name: str) -> dict[int, Cells]:
    sheet = workbook.get_sheet_by_name(name)
    top, left = sheet.start or (0, 0)
    rows = {}
    for number, row in enumerate(sheet.to_python(), top + 1):
        if cells := {
            i: cell for i, raw in enumerate(row, left) if raw != "" and (cell := tidy(raw)) is not None
        }:
            rows[number] = cells
    return rows


def _as_shown(name: str, rows: dict[int, Cells], marks: SheetMarks) -> Sheet:
    """The sheet as its author saw it, and the cells of which that cannot be told."""
    formatted: set[At] = set()
    for number, cells in rows.items():
        for index, cell in cells.items():
            shape = marks.formats.get((number, index), "general").lower()
            if isinstance(cell, bool):
                cells[index] = str(cell).upper()
            elif isinstance(cell, int | float) and "%" in shape:
                cells[index] = f"{100 * cell:.12g}%"
            elif isinstance(cell, int | float) and shape not in _PLAIN_FORMATS:
                formatted.add((number, index))
    flaws: dict[int, dict[int, Problem]] = {}
    for (number, index), error in marks.failed.items():
        flaw = Problem("pack.formula", {"value": excerpt(error)}) if error else Problem("pack.no_result")
        flaws.setdefault(number, {})[index] = flaw
    _unmerge(rows, flaws, marks.merged)
    return Sheet(excerpt(name), rows, flaws, frozenset(formatted))


def _unmerge(
    rows: dict[int, Cells], flaws: dict[int, dict[int, Problem]], ranges: list[tuple[At, At]]
) -> None:
    """A merged cell holds for each of its rows that has a card. Which column it is meant for is unclear."""
    numbers, area = list(rows), 0
    for (top, left), (bottom, right) in ranges:
        value, flaw = rows.get(top, {}).get(left), flaws.get(top, {}).get(left)
        if value is None and flaw is None:
            continue
        across = Problem("pack.merged", {"cell": f"{column_letters(left)}{top}"})
        others = range(left + 1, min(right + 1, MAX_COLUMNS))
        for number in numbers[bisect_left(numbers, top) : bisect_right(numbers, bottom)]:
            area += 1 + len(others)
            if area > MAX_AREA:
                raise refusal("damaged")
            if flaw:
                flaws.setdefault(number, {})[left] = flaw
            else:
                rows[number][left] = value
            flaws.setdefault(number, {}).update(dict.fromkeys(others, across))
