"""A language is added as the manual says: by copying and translating files, with no code."""

import io
import json
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.browser import ROOT, enter
from tests.support.screens import SMALL_PHONE

POLISH_FORMS = ("one", "few", "many", "other")


def in_mock_polish(sentences):
    """Each sentence is marked, and each counted one also with its plural form."""
    translated = {}
    for key, value in sentences.items():
        stem = key.removesuffix("_other")
        if isinstance(value, dict):
            translated[key] = in_mock_polish(value)
        elif stem != key and f"{stem}_one" in sentences:
            translated |= {f"{stem}_{form}": f"ż{form} {value}" for form in POLISH_FORMS}
        else:
            translated.setdefault(key, f"ż {value}")
    return translated


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    copy = tmp_path_factory.mktemp("checkout")
    unbuilt = shutil.ignore_patterns("page", "node_modules", "__pycache__")
    for folder in ("src", "web", "scripts", "tests/engine"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=unbuilt)
    (copy / "web/node_modules").symlink_to(ROOT / "web/node_modules")
    for english in list(copy.glob("src/**/locales/en.json")):
        polish = in_mock_polish(json.loads(english.read_bytes()))
        english.with_name("pl.json").write_text(json.dumps(polish))
    subprocess.run([sys.executable, copy / "scripts/page.py", "run", "--silent", "build"], check=True)
    return copy


@pytest.fixture
def python(checkout, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(checkout / "src"))
    return lambda *arguments: subprocess.check_output([sys.executable, *arguments], cwd=checkout, text=True)


def test_it_reaches_the_page_a_refusal_and_a_pdf(python, start_server, open_page):
    server = start_server()
    table = server.table("skilltree", 6, people=1)
    page = enter(open_page(SMALL_PHONE, "pl"), table, 0, host=True)
    for seats, form in ((6, "many"), (3, "few"), (2, "one")):
        page.get_by_role("button", name=str(seats), exact=True).tap()
        expect(page.locator(".start")).to_contain_text(f"ż{form} Start with {seats - 1} bots")
    page.evaluate("sockets.at(-1).socket.send(JSON.stringify({type: 'hint'}))")
    expect(page.locator(".toasts")).to_have_text("ż The game has not started yet.")
    pdf = server.http.get("/api/print/escape?language=pl", timeout=120).content
    assert "ż Escape the Labyrinth" in PdfReader(io.BytesIO(pdf)).pages[0].extract_text()


def test_it_reaches_the_command_line_and_passes_the_test_of_sentences(python):
    python("-m", "mazehall", "pack", "template", "escape", "--language", "pl", "-o", "karty.xlsx")
    assert "A good pack for escape." in python("-m", "mazehall", "pack", "check", "karty.xlsx")
    program = "from mazehall.language import translate\n"
    program += "for n in (1, 22, 25): print(translate('lobby.start_with_bots', 'pl', count=n).split()[0][1:])"
    assert python("-X", "utf8", "-c", program).split() == ["one", "few", "many"]
    assert " passed" in python("-m", "pytest", "-q", "tests/engine/test_sentences.py", "-k", "pl")
