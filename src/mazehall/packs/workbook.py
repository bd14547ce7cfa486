"""The sheets of an .xlsx or .ods file."""

from __future__ import annotations

import io

from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from mazehall.packs.archive import vetted
from mazehall.packs.problems import Place, excerpt, refusal
from mazehall.packs.sheets import Sheet
from mazehall.packs.values import Findings, tidy

_MAX_SHEETS = 50


def read_workbook(data: bytes, findings: Findings) -> list[Sheet]:
    safe = vetted(data)
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(safe))
        listed = [sheet for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        if len(listed) <= _MAX_SHEETS:
            return [
                _sheet(workbook, sheet.name, sheet.visible == SheetVisibleEnum.Visible, findings)
                for sheet in listed
            ]
    except PasswordError:
        raise refusal("locked") from None
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # A panic in the Rust reader is no `Exception`.
        raise refusal("damaged") from None
    raise refusal("too_many_sheets", most=_MAX_SHEETS)


def _sheet(workbook: CalamineWorkbook, name: str, visible: bool, findings: Findings) -> Sheet:
    if not visible:
        findings.notice("sheet_hidden", Place(excerpt(name)))
        return Sheet(excerpt(name), {})
    sheet = workbook.get_sheet_by_name(name)
    top, left = sheet.start or (0, 0)
    rows = {}
    for number, row in enumerate(sheet.to_python(), top + 1):
        if cells := {
            i: cell for i, raw in enumerate(row, left) if raw != "" and (cell := tidy(raw)) is not None
        }:
            rows[number] = cells
    return Sheet(excerpt(name), rows)
