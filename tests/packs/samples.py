"""One pair of discussions, and ways to save them."""

import csv
import io
import zipfile

from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P
from openpyxl import Workbook

from mazehall.games.escape.game import GAME
from mazehall.packs import read_pack

HEADER = ["title", "situation", "question 1", "question 2"]
ROWS = [
    ["Le café", "Zoé says “no”, then leaves; it’s late.", "Who decides?", 'What is a "model"?'],
    ["=Costs", "The budget is €5,000 – at most.", "Où va l’argent ?", "-Why?"],
]
CARDS = [{"kind": "discussion", "title": t, "situation": s, "questions": [a, b]} for t, s, a, b in ROWS]


def read(data, name="", **choices):
    return read_pack(data, [GAME.cards], name, **choices)


def as_csv(rows, separator=",", encoding="utf-8", ending="\r\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=ending).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(**sheets):
    workbook = Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
        for cell in (cell for row in sheet.iter_rows() for cell in row if cell.data_type == "f"):
            cell.data_type = "s"
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def zipped(source, changes):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(source)) as old, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new:
        for name, content in ({name: old.read(name) for name in old.namelist()} | changes).items():
            new.writestr(name, content)
    return file.getvalue()


def as_ods(rows, repeat_last=1):
    """As LibreOffice saves it, with a million empty rows at the end."""
    document, table = OpenDocumentSpreadsheet(), Table(name="Feuille1")
    for row in rows:
        line = TableRow(numberrowsrepeated=repeat_last if row is rows[-1] else 1)
        for text in row:
            cell = TableCell(valuetype="string")
            for paragraph in text.split("\n"):
                cell.addElement(P(text=paragraph))
            line.addElement(cell)
        line.addElement(TableCell(numbercolumnsrepeated=1020))
        table.addElement(line)
    rest = TableRow(numberrowsrepeated=1_048_000)
    rest.addElement(TableCell(numbercolumnsrepeated=1024))
    table.addElement(rest)
    document.spreadsheet.addElement(table)
    file = io.BytesIO()
    document.write(file)
    return file.getvalue()
