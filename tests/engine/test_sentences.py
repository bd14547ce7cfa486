import re
from pathlib import Path

import pytest

from mazehall.language import catalogue, languages, plural_form, translate

ROOT = Path(__file__).parents[2]
ENGLISH = catalogue("en")


def placeholders(sentence):
    return set(re.findall(r"\{\{(\w+)", sentence))


def english_for(key):
    return key if key in ENGLISH else re.sub(r"_(zero|two|few|many)$", "_other", key)


@pytest.mark.parametrize("language", languages()[1:])
def test_every_sentence_exists_in_every_language_and_asks_for_no_other_values(language):
    other = catalogue(language)
    forms = {"other", *(plural_form(count, language) for count in range(200))}
    counted = {key.removesuffix("_other") for key in ENGLISH if key.endswith("_other")}
    counted = {key for key in counted if f"{key}_one" in ENGLISH}
    plain = {key for key in ENGLISH if re.sub("_(one|other)$", "", key) not in counted or key in counted}
    assert set(other) ^ (plain | {f"{key}_{form}" for key in counted for form in forms}) == set()
    allowed = {key: placeholders(ENGLISH[english_for(key)]) | {"count"} for key in other}
    assert [key for key in other if placeholders(other[key]) - allowed[key]] == []
    assert [key for key in other if not other[key].strip()] == []


def test_every_key_that_the_code_spells_out_has_a_sentence():
    sources = [*(ROOT / "src").rglob("*.py"), *(ROOT / "web/src").rglob("*.ts*")]
    calls = re.compile(
        r'\b(?:t|translate|IllegalAction|Refused|Unavailable)\(\s*(?:\d+,\s*)?"([\w-]+\.[\w.-]+)"'
    )
    keys = {key for path in sources for key in calls.findall(path.read_text(encoding="utf-8"))}
    assert len(keys) > 200
    assert [key for key in keys if key not in ENGLISH and f"{key}_other" not in ENGLISH] == []


def test_french_takes_the_singular_for_zero():
    assert translate("lobby.start_with_bots", count=0) == "Start with 0 bots"
    assert translate("lobby.start_with_bots", "fr", count=0) == "Lancer avec 0 robot"
