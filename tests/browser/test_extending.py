"""A seventh game and a third language are added to a copy of the checkout, as the manual says."""

import io
import json
import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.browser import ROOT, enter, wait_until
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


def add_the_example_game(copy):
    example, registry = ROOT / "examples/new_game", copy / "src/mazehall/games/__init__.py"
    shutil.copytree(example / "package", copy / "src/mazehall/games/nine_doors")
    shutil.copytree(example / "web", copy / "web/src/games/nine-doors")
    shutil.copy(example / "profile.py", copy / "tests/conformance/profiles/nine_doors.py")
    registry.write_text(registry.read_text().replace("\n}\n", '\n    "nine-doors": "nine_doors",\n}\n'))


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    copy = tmp_path_factory.mktemp("checkout")
    unbuilt = shutil.ignore_patterns("page", "node_modules", "__pycache__")
    for folder in ("src", "web", "scripts", "tests"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=unbuilt)
    (copy / "web/node_modules").symlink_to(ROOT / "web/node_modules")
    add_the_example_game(copy)
    for english in list(copy.glob("src/**/locales/en.json")):
        polish = in_mock_polish(json.loads(english.read_bytes()))
        english.with_name("pl.json").write_text(json.dumps(polish))
    own_package = os.environ | {"PYTHONPATH": str(copy / "src")}
    subprocess.run([sys.executable, copy / "scripts/page_types.py"], check=True, env=own_package)
    subprocess.run([sys.executable, copy / "scripts/page.py", "run", "--silent", "build"], check=True)
    return copy


@pytest.fixture
def python(checkout, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(checkout / "src"))
    return lambda *arguments: subprocess.check_output([sys.executable, *arguments], cwd=checkout, text=True)


def test_the_game_passes_the_conformance_suite_and_the_pages_checks(python):
    assert " passed" in python("-m", "pytest", "-q", "tests/conformance", "-k", "nine-doors")
    python("scripts/page.py", "run", "--silent", "check")
    python("-m", "ruff", "check", "--config", ROOT / "pyproject.toml", "src/mazehall/games/nine_doors")


def test_a_key_that_python_renames_fails_the_checks(python, checkout):
    rules, generated = (
        checkout / "src/mazehall/games/nine_doors/rules.py",
        checkout / "web/src/games/nine-doors/generated.ts",
    )
    kept = {path: path.read_text() for path in (rules, generated)}
    rules.write_text(kept[rules].replace("    turn: int\n", "    mover: int\n"))
    try:
        with pytest.raises(subprocess.CalledProcessError):
            python("scripts/page_types.py", "--check")
        python("scripts/page_types.py")
        with pytest.raises(subprocess.CalledProcessError) as failed:
            python("scripts/page.py", "exec", "tsc")
        assert "Property 'turn' does not exist on type 'View'" in failed.value.output
    finally:
        for path, text in kept.items():
            path.write_text(text)


def test_the_game_is_on_the_shelf_and_can_be_played_to_its_end(python, start_server, open_page):
    page = open_page(SMALL_PHONE)
    page.goto(start_server().url)
    page.get_by_role("button", name="Nine Doors").tap()
    expect(page.get_by_role("button", name="Tutorial")).to_have_count(0)
    page.get_by_role("button", name="Play with bots").tap()
    while not (state := wait_until(page, "s.legal.length || s.result"))["result"]:
        page.get_by_role("button", name=f"Door {state['legal'][0]['door'] + 1}").tap()
        wait_until(page, f"s.seq > {state['seq']}")
    expect(page.get_by_role("dialog")).to_contain_text("The coin has been found.")


def test_the_language_reaches_the_page_a_refusal_and_a_pdf(python, start_server, open_page):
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


def test_the_language_reaches_the_command_line_and_passes_the_test_of_sentences(python):
    python("-m", "mazehall", "pack", "template", "escape", "--language", "pl", "-o", "karty.xlsx")
    assert "A good pack for escape." in python("-m", "mazehall", "pack", "check", "karty.xlsx")
    program = "from mazehall.language import translate\n"
    program += "for n in (1, 22, 25): print(translate('lobby.start_with_bots', 'pl', count=n).split()[0][1:])"
    assert python("-X", "utf8", "-c", program).split() == ["one", "few", "many"]
    assert " passed" in python("-m", "pytest", "-q", "tests/engine/test_sentences.py", "-k", "pl")
