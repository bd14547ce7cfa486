"""Chinese, Arabic and Hebrew, read back from the finished PDF."""

import io
from pathlib import Path
from urllib.parse import unquote

import pytest
from pypdf import PdfReader

from mazehall.drawing.paper import TextBox, Words
from mazehall.printing import lettering
from mazehall.printing.document import Document
from mazehall.printing.press import Press
from tests.support.workshop import Workshop

CHINESE = (
    "我们的团队来自不同的领域，每个人都有自己的工作方式。项目经理（Anna Smith）说：下周必须完成 3 份报告。"
)
FONT = next(Path("/usr/share/fonts").rglob("wqy-microhei.ttc"), None)
needs_font = pytest.mark.skipif(not FONT, reason="fonts-wqy-microhei is not installed")


def written(text, fonts=()):
    document = Document("", fonts=fonts)
    document.add_page()
    document.paragraph(text, 12, indent=27)
    printed = document.printed()
    return PdfReader(io.BytesIO(printed.file)).pages[0], printed.lost_letters


def glyphs(text):
    """The numbers of the glyphs from left to right. A PDF gives each form of a letter its own number."""
    shown = [
        part.original_bytes
        for operands, operator in written(text)[0].get_contents().operations
        if operator in (b"Tj", b"TJ")
        for part in (operands if operator == b"Tj" else operands[0])
        if hasattr(part, "original_bytes")
    ]
    codes = b"".join(shown)
    return [int.from_bytes(codes[place : place + 2]) for place in range(0, len(codes), 2)]


@needs_font
def test_an_installed_font_prints_chinese_and_wrapping_loses_no_word():
    page, lost = written(CHINESE * 2)
    assert ("".join(page.extract_text().split()), lost) == (CHINESE.replace(" ", "") * 2, "")


@needs_font
def test_without_an_installed_font_letters_are_reported_unless_one_is_named(monkeypatch):
    monkeypatch.setattr(lettering, "installed_fonts", list)
    page, lost = written("Li 李明")
    assert ("".join(page.extract_text().split()), set(lost)) == ("Li\ufffd\ufffd", {"李", "明"})
    page, lost = written("Li 李明", [FONT])
    assert ("".join(page.extract_text().split()), lost) == ("Li李明", "")


@needs_font
def test_chinese_fills_its_lines_at_full_size_and_none_begins_with_a_sign():
    press = Press("", "en", "a4")
    for width in range(30, 45):
        lines = [line for line, _ in press.fitted(TextBox(0, 0, width, 99, [Words(CHINESE, 10)]))[0]]
        assert {line.size for line in lines} == {10}
        assert [line for line in lines if line.text[0] in "，。：）" or line.text[-1] == "（"] == []


def test_hebrew_runs_from_the_right():
    # Alef, alef, bet: the doubled letter must come last from the left.
    bet, alef, again = glyphs("\u05d0\u05d0\u05d1")
    assert bet != alef == again


@pytest.mark.parametrize(("vowel", "forms"), [("", 3), ("\u064e", 4)])
def test_arabic_letters_join_with_or_without_vowels(vowel, forms):
    # One letter three times has a first, a middle and a last form.
    assert len(set(glyphs(f"\u0628{vowel}" * 3))) == forms


def test_a_wrapped_line_keeps_the_direction_of_its_paragraph():
    lines = list(Press("", "en", "a4").wrapped(Words("שלום Annabel Smithson", 10), 17))
    assert [(line.text, line.right_to_left) for line in lines] == [
        ("שלום", True),
        ("Annabel", True),
        ("Smithson", True),
    ]


def test_tabs_and_invisible_signs_are_no_lost_letters():
    assert written("a\tb\u2066c\u2069\U000e0067\u3000d")[1] == ""


@needs_font
def test_a_server_prints_a_debrief_with_the_font_that_it_was_given(start_server, tmp_path, monkeypatch):
    # With this, fontconfig knows no fonts.
    (config := tmp_path / "fonts.conf").write_text("<fontconfig/>")
    monkeypatch.setenv("FONTCONFIG_FILE", str(config))
    workshop = Workshop(start_server("--font", str(FONT)), title="李明 \u0378")
    sent = workshop.get("debrief.pdf")
    assert unquote(sent.headers["x-lost-letters"]) == "\u0378"
    assert "李明" in PdfReader(io.BytesIO(sent.content)).pages[0].extract_text()
