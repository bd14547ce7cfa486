"""The spreadsheet that a person fills in: instructions, and a sheet with examples for each kind of card."""

from __future__ import annotations

import csv
import io
from typing import Any

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from mazehall.language import catalogue, in_language, translate
from mazehall.packs.cards import Card, Field, Kind
from mazehall.packs.content_format import ContentFormat
from mazehall.packs.names import column_letters, header_of, numbers_of

_PREPARED_ROWS = 200
_WRAPPED = Alignment(wrap_text=True, vertical="top")


def template(pack_format: ContentFormat, language: str = "en") -> bytes:
    """An .xlsx file. The sentences `<game>.pack.help.<kind>`, where they exist, join its instructions."""
    workbook = Workbook()
    instructions = workbook.worksheets[0]
    instructions.title = translate("pack.template.instructions", language)
    instructions.column_dimensions["A"].width = 110
    lines = [(translate("pack.template.title", language), True)]
    lines += [
        (translate(f"pack.template.{step}", language), False) for step in ("fill", "languages", "upload")
    ]
    for kind in pack_format.kinds:
        if kind.in_sheets:
            title = kind.label[language].capitalize()
            _fill(workbook.create_sheet(title), kind, pack_format.template_cards(kind), language)
            if advice := catalogue(language).get(f"{pack_format.game}.pack.help.{kind.name}"):
                lines += [(title, True), *((line, False) for line in advice.splitlines())]
    for row, (line, is_heading) in enumerate(lines, 1):
        cell = instructions.cell(row, 1, line)
        cell.font, cell.alignment = Font(bold=is_heading, size=14 if is_heading else 11), _WRAPPED
        instructions.row_dimensions[row].height = 24 if is_heading else 16 * (len(line) // 105 + 1) + 6
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def csv_template(pack_format: ContentFormat, language: str = "en") -> bytes:
    """For a game with one kind of card. Excel needs the byte-order mark to read it as UTF-8."""
    (kind,) = pack_format.kinds
    file = io.StringIO()
    rows = csv.writer(file)
    rows.writerow(header_of(field, number, language) for field, number in _columns(kind))
    for card in pack_format.template_cards(kind):
        rows.writerow(_shown(field, number, card, language) for field, number in _columns(kind))
    return file.getvalue().encode("utf-8-sig")


def _columns(kind: Kind) -> list[tuple[Field, int]]:
    return [(field, number) for field in kind.fields if field.type != "data" for number in numbers_of(field)]


def _fill(sheet: Worksheet, kind: Kind, examples: list[Card], language: str) -> None:
    sheet.freeze_panes = "A2"
    for index, (field, number) in enumerate(_columns(kind)):
        letters = column_letters(index)
        sheet.column_dimensions[letters].width = 55 if field.type == "text" and field.high > 100 else 22
        head = sheet.cell(1, index + 1, header_of(field, number, language))
        head.font, head.fill = Font(bold=True, color="FFFFFF"), PatternFill("solid", fgColor="3B3561")
        for row in range(_PREPARED_ROWS):
            cell = sheet.cell(row + 2, index + 1)
            cell.alignment = _WRAPPED
            if row < len(examples):
                cell.value = _shown(field, number, examples[row], language)
            if field.type != "number":
                # As text, "=" starts no formula and "3-5" becomes no date.
                cell.number_format = "@"
                if cell.value is not None:
                    cell.data_type = "s"
        choices = ",".join(field.choice_names(language).values())
        if 0 < len(choices) < 250:
            menu = DataValidation(type="list", formula1=f'"{choices}"', allow_blank=True)
            menu.add(f"{letters}2:{letters}{_PREPARED_ROWS + 1}")
            sheet.add_data_validation(menu)


def _shown(field: Field, number: int, card: Card, language: str) -> Any:
    value = card.values[field.name]
    if number:
        value = value[number - 1] if number <= len(value) else None
    if value is None:
        return None
    if field.type == "text":
        return in_language(value, language)
    if field.type == "flag":
        return translate("pack.template.yes" if value else "pack.template.no", language)
    return field.choice_names(language)[value] if field.type == "choice" else value
