"""Nothing in a file is misread in silence, and all its mistakes are told at once."""

import io
import zipfile

import pytest
from openpyxl import Workbook, load_workbook

from mazehall.games.escape.game import GAME
from mazehall.packs import PackError
from mazehall.packs.template import template
from tests.packs.samples import CARDS, HEADER, ROWS, as_csv, as_ods, as_xlsx, read, zipped

LIMITS = ["title", "min total", "max total"]


def problems(data, name="", **choices):
    with pytest.raises(PackError) as caught:
        read(data, name, **choices)
    return [problem.describe() for problem in caught.value.problems]


def places(data, **choices):
    return [problem.partition(":")[0] for problem in problems(data, **choices)]


def xlsx(rows, merged=(), **formats):
    """With formulas and errors as such, on a second sheet."""
    workbook = Workbook()
    sheet = workbook.create_sheet("Ours")
    for row in rows:
        sheet.append(row)
    for cells in merged:
        sheet.merge_cells(cells)
    for cell, shape in formats.items():
        sheet[cell].number_format = shape
    workbook.save(file := io.BytesIO())
    return file.getvalue()


def edited(data, part, changes):
    content = zipfile.ZipFile(io.BytesIO(data)).read(part).decode()
    for old, new in changes.items():
        assert old in content
        content = content.replace(old, new)
    return zipped(data, {part: content})


def ods(rows, **cells):
    """Each text that is a key of `cells` gives way to that XML."""
    plain = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    return edited(as_ods(rows), "content.xml", {plain.format(key): xml for key, xml in cells.items()})


def cell(attributes, shown=None):
    text = f"<text:p>{shown}</text:p>" if shown else ""
    return f'<table:table-cell xmlns:calcext="urn:calc" {attributes}>{text}</table:table-cell>'


@pytest.mark.parametrize("error", ["#NUM!", "#SPILL!", "Err:502", "Err :522", "#NOMBRE!", "#N/A", "#NOM ?"])
def test_a_spreadsheets_error_is_no_card_text(error):
    [problem] = problems(as_csv([HEADER, ["A", error, "#1!", "#METOO!"]]))
    assert problem.startswith(f"Row 2, column B (situation): This holds the error {error}.")


def test_a_failed_formula_is_an_error_where_a_card_needs_it():
    rows = [[*LIMITS, "remarks"], ["Gap", 8, "#REF!", "#N/A"], ["Arch", 8, "=B3*2"], ["Fine", 8, 9, "=B4"]]
    first, second = problems(xlsx(rows))
    assert first.startswith("Sheet “Ours”, row 2, column C (max total): This holds the error #REF!")
    assert second.startswith("Sheet “Ours”, row 3, column C (max total): This holds a formula whose result")

    failed = (
        'table:formula="of:=x" office:value-type="string" office:string-value="" calcext:value-type="error"'
    )
    data = ods(
        [LIMITS, ["Gap", "8", "X"], ["Arch", "8", "Y"]],
        X=cell(failed, "Err:502"),
        Y=cell('table:formula="of:=1"'),
    )
    first, second = problems(data)
    assert first.startswith("Sheet “Feuille1”, row 2, column C (max total): This holds the error Err:502")
    assert "row 3, column C (max total): This holds a formula whose result" in second


def test_a_formula_gives_its_saved_result_even_an_empty_one():
    results = {
        '<c r="B2"><f>4*2</f><v /></c>': '<c r="B2"><f>4*2</f><v>8</v></c>',
        '<c r="C2"><f>T(1)</f><v /></c>': '<c r="C2" t="str"><f>T(1)</f><v></v></c>',
    }
    data = edited(xlsx([LIMITS, ["Gap", "=4*2", "=T(1)"]]), "xl/worksheets/sheet2.xml", results)
    assert read(data).plain()["cards"] == [{"kind": "challenge", "title": "Gap", "min_total": 8}]


def test_cells_merged_down_hold_for_each_card_and_across_are_an_error():
    rows = [["Ours"], LIMITS, ["Gap", 8, 30], ["Arch", 9], [], ["Well", 7]]
    cards = read(xlsx(rows, ["A1:C1", "C3:C5"])).plain()["cards"]
    assert [card.get("max_total") for card in cards] == [30, 30, None]
    tall = cell('office:value-type="float" office:value="30" table:number-rows-spanned="2"', "30")
    data = ods([LIMITS, ["Gap", "8", "X"], ["Arch", "9", "Y"]], X=tall, Y="<table:covered-table-cell/>")
    assert [card["max_total"] for card in read(data).plain()["cards"]] == [30, 30]
    [problem] = problems(xlsx(rows, ["B4:C4"]))
    assert problem.startswith("Sheet “Ours”, row 4, column C (max total): This is merged with B4")


def test_a_number_as_text_is_read_as_it_was_shown_or_gets_a_notice():
    pack = read(xlsx([HEADER, [0.07, 1984, 5, True]], A2="0.0%", C2='0 "%"'))
    assert pack.plain()["cards"] == [
        {"kind": "discussion", "title": "7%", "situation": "1984", "questions": ["5", "TRUE"]}
    ]
    [notice] = pack.notices
    assert "column C (question 1): This number was read as “5”, without its format" in notice.describe()
    share = cell('office:value-type="percentage" office:value="0.25"', "25%")
    assert read(ods([HEADER, ["X", "B", "C", "D"]], X=share)).plain()["cards"][0]["title"] == "25%"
    assert "“100%” is not a whole number" in problems(xlsx([LIMITS, ["Gap", 1]], B2="0%"))[0]


def test_a_card_above_the_header_gets_a_notice_and_a_title_does_not():
    [notice] = read(as_csv([["Our cards"], ROWS[0], HEADER, ROWS[1]])).notices
    assert notice.describe().startswith("Row 2: “Le café” stands above the header")


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_templates_instructions_saved_as_csv_are_recognised(language):
    first = load_workbook(io.BytesIO(template(GAME.cards, language))).worksheets[0]
    [problem] = problems(as_csv(first.values))
    assert "the template’s first sheet" in problem
    assert read(as_csv([next(first.values), HEADER, *ROWS])).plain()["cards"] == CARDS


def test_a_numbers_file_is_told_how_to_export():
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("Index/Document.iwa", b"\0\1")
    assert "File > Export To > Excel" in problems(file.getvalue())[0]


def test_each_line_of_toml_with_a_word_processors_character_is_named():
    text = '[[discussion]] # “ours”\ntitle = “Pace”\nsituation\xa0= "S"\nq1 = "“A”\xa0?"\nq2 = "B”\n'
    curly, space, closing = problems(text.encode())
    assert curly.startswith("Row 2: TOML does not take the character “ (U+201C")
    assert 'Type a plain " instead' in curly
    assert space.startswith("Row 3: TOML does not take the invisible character U+00A0 no-break space")
    assert closing.startswith("Row 5: TOML does not take the character ”")


def test_padded_cells_and_unquoted_tabs_keep_their_text():
    padded = b'title , situation , q1 , q2\n"A, b"  , "Say ""no"" , then go" , C , "D" \n'
    tabs = b'title\tsituation\tq1\tq2\nA, b\t"No" , they said\tC\tD\n'
    situations = [read(data).plain()["cards"][0]["situation"] for data in (padded, tabs)]
    assert situations == ['Say "no" , then go', '"No" , they said']


def test_mistakes_of_every_sort_come_in_one_reading():
    data = as_xlsx(
        Talks=[HEADER[:3], ["", "", "C"]],
        Limits=[[*LIMITS, "max"], ["Tiny", None, 3], ["Odd", "x", "y"], ["Vast", 99]],
        Cast=[["name", "hand", "ability"], ["Owl", "AS 2S", "fly"]],
        Chats=[["prompt", "character 1"], ["Tea?", "Owl"], ["Cake?", "Goose"]],
    )
    assert places(data) == [
        "Sheet “Talks”, row 1",
        "Sheet “Talks”, row 2, column A (title)",
        "Sheet “Talks”, row 2, column B (situation)",
        "Sheet “Limits”, row 1, column D (max)",
        "Sheet “Limits”, row 2, column C (max total)",
        "Sheet “Limits”, row 3, column B (min total)",
        "Sheet “Limits”, row 3, column C (max total)",
        "Sheet “Limits”, row 4, column B (min total)",
        "Sheet “Cast”, row 2, column C (ability)",
        "Sheet “Cast”, row 2, column B (hand)",
        "Sheet “Chats”, row 3, column B (character 1)",
    ]


def test_reading_goes_on_after_a_bad_quotation_mark_or_a_misspelt_key():
    assert places(as_csv([HEADER]) + b'A,,C,D\nA,"B" b,C,D\nA,B,,D\n') == [
        "Row 2, column B (situation)",
        "Row 3",
        "Row 4, column C (question 1)",
    ]
    found = places(b'[[challenge]]\ntitel = "A"\nmin_total = "x"\npatern = "run"\n')
    assert [place.rpartition(" ")[2] for place in found] == ["“titel”", "“patern”", "“min_total”"]


def test_a_flood_of_mistakes_is_cut_short():
    found = problems(as_csv([HEADER, *[["A", "", "C", "D"]] * 500]))
    assert (len(found), found[-1]) == (101, "Only the first 100 mistakes are listed.")
