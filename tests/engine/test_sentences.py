import re
from pathlib import Path

import pytest

from mazehall.engine.text import catalogue, languages, translate

ROOT = Path(__file__).parents[2]
ENGLISH = catalogue("en")


def placeholders(sentence):
    return set(re.findall(r"\{\{(\w+)", sentence))


@pytest.mark.parametrize("language", [language for language in languages() if language != "en"])
def test_every_sentence_exists_in_every_language_and_asks_for_no_other_values(language):
    other = catalogue(language)
    assert set(other) ^ set(ENGLISH) == set()
    assert [key for key in ENGLISH if placeholders(other[key]) - placeholders(ENGLISH[key]) - {"count"}] == []
    assert [key for key in ENGLISH if not other[key].strip()] == []


def test_every_key_that_the_code_spells_out_has_a_sentence():
    sources = [*(ROOT / "src").rglob("*.py"), *(ROOT / "web/src").rglob("*.ts*")]
    calls = re.compile(r'\b(?:t|translate|IllegalAction|Refused)\(\s*(?:\d+,\s*)?"([\w-]+\.[\w.-]+)"')
    keys = {key for path in sources for key in calls.findall(path.read_text(encoding="utf-8"))}
    assert len(keys) > 200
    assert [key for key in keys if key not in ENGLISH and f"{key}_other" not in ENGLISH] == []


def test_french_takes_the_singular_for_zero():
    assert translate("lobby.start_with_bots", count=0) == "Start with 0 bots"
    assert translate("lobby.start_with_bots", "fr", count=0) == "Lancer avec 0 robot"
