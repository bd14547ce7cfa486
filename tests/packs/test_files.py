"""Files as people save them read like clean ones, and bad ones are refused with their cause."""

import contextlib
import datetime
import io
import json
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from mazehall.packs import PackError
from tests.packs.samples import CARDS, HEADER, ROWS, as_csv, as_ods, as_xlsx, read, zipped

CLEAN = [HEADER, *ROWS]
LAYOUTS = {
    "clean": CLEAN,
    "title and empty rows": [
        ["Our cards, spring; v2"],
        [],
        HEADER,
        [],
        ROWS[0],
        ["", "", "", ""],
        ROWS[1],
        [],
    ],
    "title that is a header's name": [["Title", "Workshop cards"], *CLEAN],
    "other case and order": [
        row[::-1] for row in [["TITLE ", "Situation", "Question_1", "question2"], *ROWS]
    ],
    "French": [["Titre", "Situation", "Question n°1", "Question n°2"], *ROWS],
    "line breaks": [HEADER, *([cell.replace(" ", "\n", 1) + " " for cell in row] for row in ROWS)],
    "empty first column": [["", *row] for row in CLEAN],
    "repeated header": [HEADER, ROWS[0], HEADER, ROWS[1]],
    "column of remarks": [[*HEADER, "remarks"], *([*row, "fine"] for row in ROWS)],
    "kind column": [["kind", *HEADER], *(["Discussion", *row] for row in ROWS)],
}
FORMATS = {
    "commas": as_csv,
    "semicolons, Windows-1252": lambda rows: as_csv(rows, ";", "cp1252"),
    "tabs, UTF-16": lambda rows: as_csv(rows, "\t", "utf-16"),
    "UTF-16 with no mark": lambda rows: as_csv(rows, ",", "utf-16-be"),
    "byte-order mark": lambda rows: as_csv(rows, ";", "utf-8-sig", "\n"),
    "Mac": lambda rows: as_csv(rows, ";", "mac_roman"),
    "xlsx": lambda rows: as_xlsx(Sheet1=rows),
    "ods": as_ods,
}
TOML = "".join(
    f"[[discussion]]\ntitle = {json.dumps(t)}\n"
    f"situation = {json.dumps(s)}\nquestions = {json.dumps([a, b])}\n"
    for t, s, a, b in ROWS
)


def refusal(data, name=""):
    with pytest.raises(PackError) as caught:
        read(data, name)
    return str(caught.value)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("form", FORMATS)
def test_every_way_of_saving_gives_the_same_cards(layout, form):
    assert read(FORMATS[form](LAYOUTS[layout])).plain() == {"cards": CARDS}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_toml_gives_the_same_cards(encoding):
    assert read(TOML.encode(encoding)).plain() == {"cards": CARDS}


@pytest.mark.parametrize("ending", ["\r\n", "\r", " # ours\n"])
def test_toml_is_recognised_whatever_ends_its_lines(ending):
    assert read(TOML.replace("\n", ending).encode()).plain() == {"cards": CARDS}


def test_a_translation_sits_in_columns_of_its_own():
    [card] = read(as_csv([[*HEADER, "Titre (FR)"], ["Pace", "S", "A", "B", "Rythme"]])).plain()["cards"]
    assert (card["title"], card["fr"]) == ("Pace", {"title": "Rythme"})


def test_what_is_left_out_gets_a_notice():
    pack = read(as_xlsx(Cards=LAYOUTS["column of remarks"], Budget=[["tea", 4]]))
    assert [notice.describe() for notice in pack.notices] == [
        "Sheet “Cards”, row 1, column E (remarks): Cards have no such column, so it was left out.",
        "Sheet “Budget”: It has no header for cards, so it was left out.",
    ]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (
            as_xlsx(Mine=[[], HEADER, ["A", "B", None, "D"]]),
            "Sheet “Mine”, row 3, column C (question 1): This is empty",
        ),
        (
            as_xlsx(Mine=[HEADER, [datetime.date(2026, 5, 3), "B", "C", "D"]]),
            "column A (title): This holds the date",
        ),
        (as_csv([HEADER[:3], ROWS[0][:3]]), "Row 1: The column “question 2” is missing"),
        (as_csv([[*HEADER, "Titre"], [*ROWS[0], "x"]]), "column E (Titre): This is given twice"),
        (as_csv([HEADER]) + b"A,one, two,C,D\n", "Row 2, column E: “D” stands under no header"),
        (as_csv([HEADER]) + b'A,"open,C,D\nE,F,G,H\n', "Row 2: A quotation mark is not closed"),
        (as_csv([HEADER, ["A", "x" * 1201, "C", "D"]]), "This has 1201 characters"),
        (as_csv(ROWS), "No header row was found. It needs columns such as: title, situation"),
        (as_csv([HEADER]), "holds no cards"),
        (b"", "holds no cards"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR" + bytes(range(256)), "not an .xlsx, .ods, .csv or .toml"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "old .xls file"),
        (as_xlsx(Mine=CLEAN)[:-40], "damaged"),
        (TOML.replace("situation", "situaton").encode(), "card 1, field “situaton”: There is no such field"),
        (b"[[discussion]]\ntitle = oops\n", "line 2"),
    ],
    ids=lambda value: value[-30:] if isinstance(value, str) else "",
)
def test_a_mistake_is_named_with_its_place(data, message):
    assert message in refusal(data)


def test_two_thousand_rows_are_read_and_one_more_is_refused():
    rows = [[f"Card {number}", "S", "A", "B"] for number in range(2001)]
    assert len(read(as_csv([HEADER, *rows[:-1]])).cards) == 2000
    assert "2,000 rows" in refusal(as_csv([HEADER, *rows]))


def test_small_files_that_would_fill_the_memory_are_refused():
    clean = as_xlsx(Mine=CLEAN)
    far = load_workbook(io.BytesIO(clean))
    far.active["IV1048576"] = "x"
    far.save(file := io.BytesIO())
    assert "too far" in refusal(file.getvalue())
    assert "2,000 rows" in refusal(as_ods(CLEAN, repeat_last=10**9))
    assert "20 MB" in refusal(zipped(clean, {"xl/padding.xml": b" " * 21 * 2**20}))
    assert "damaged" in refusal(zipped(clean, {"xl/a.xml": b'<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}))
    assert "too many parts" in refusal(b"a." * 100_000 + b"a = 1", "cards.toml")
    assert "2 MB" in refusal(b" " * (2 * 2**20 + 1))


WORDS = st.text(st.characters(categories=["L", "N", "P", "S"], max_codepoint=0x17F), min_size=1, max_size=8)
CELLS = st.lists(WORDS, min_size=1, max_size=3).map(lambda words: "a " + " ".join(words))


@settings(max_examples=100, deadline=None, derandomize=True)
@given(st.lists(st.lists(CELLS, min_size=4, max_size=4), min_size=1, max_size=3), st.sampled_from(",;\t"))
def test_any_text_comes_back_as_it_was_written(rows, separator):
    cards = read(as_csv([HEADER, *rows], separator)).plain()["cards"]
    assert [[card["title"], card["situation"], *card["questions"]] for card in cards] == rows


def mangled(data, edits):
    for place, length, junk in edits:
        place %= len(data) + 1
        data = data[:place] + junk + data[place + length :]
    return data


JUNK = st.binary(max_size=4) | st.sampled_from(
    [b'"', b"\n", b"[", b"9" * 9, b"-1", b"<", b"{a=1}", b"\xff\xfe"]
)
EDITS = st.lists(st.tuples(st.integers(0, 9999), st.integers(0, 6), JUNK), min_size=1, max_size=4)
SAMPLES = [as_csv(CLEAN), as_csv(CLEAN, ";", "cp1252"), TOML.encode(), as_xlsx(Mine=CLEAN), as_ods(CLEAN)]


@settings(max_examples=400, deadline=None, derandomize=True)
@given(st.sampled_from(range(len(SAMPLES))), EDITS)
def test_a_damaged_file_is_read_or_refused_in_one_line(sample, edits):
    try:
        read(mangled(SAMPLES[sample], edits))
    except PackError as error:
        assert len(str(error).splitlines()) == 1  # noqa: PT017
        assert all(problem.describe("fr") for problem in error.problems)  # noqa: PT017


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.sampled_from([(3, "xl/worksheets/sheet1.xml"), (3, "xl/workbook.xml"), (4, "content.xml")]), EDITS)
def test_a_workbook_that_is_damaged_inside_gives_cards_or_a_refusal(target, edits):
    sample, part = SAMPLES[target[0]], target[1]
    inside = zipfile.ZipFile(io.BytesIO(sample)).read(part)
    with contextlib.suppress(PackError):
        assert read(zipped(sample, {part: mangled(inside, edits)})).cards


def test_numbers_are_read_however_they_are_written_and_a_row_of_sums_is_no_card():
    pack = read("title;min total\nA;8E+00\nB;１２\nC;14,0\nTotal;34\n".encode())
    assert [card["min_total"] for card in pack.plain()["cards"]] == [8, 12, 14]
    assert [notice.describe() for notice in pack.notices] == [
        "Row 5: This last row is not a card, so it was left out."
    ]
    for unclear in ("1.000", "8,5", "nan"):
        assert "not a whole number" in refusal(f"title;min total\nA;{unclear}\n".encode())
    assert "holds the error #NAME?" in refusal(as_csv([HEADER, ["A", "#NAME?", "C", "D"]]))
