import json
import subprocess
import sys

import pytest

from tests.packs.samples import CARDS, HEADER, ROWS, as_csv

FILE = as_csv([HEADER, *ROWS], ";", "cp1252")


def mazehall(*arguments):
    command = [sys.executable, "-m", "mazehall", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_check_prints_the_files_own_cards_and_nothing_else(tmp_path):
    (path := tmp_path / "cards.csv").write_bytes(FILE)
    done = mazehall("pack", "check", path, "--json", "--mode", "replace")
    assert (done.returncode, json.loads(done.stdout)) == (0, {"cards": CARDS})
    assert "Too few discussions" in done.stderr


def test_a_mistake_exits_with_two_and_one_line(tmp_path):
    (path := tmp_path / "cards.csv").write_text("title,max total\nTiny,3\n")
    for file, cause in (
        (path, "Row 2, column B (max total): No four hands"),
        (tmp_path / "none.ods", "none.ods"),
    ):
        done = mazehall("pack", "check", file)
        assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
        assert cause in done.stderr


def test_the_template_command_writes_a_good_pack_and_overwrites_nothing(tmp_path):
    path = tmp_path / "cards.xlsx"
    assert [mazehall("pack", "template", "escape", "-o", path).returncode for _ in range(2)] == [0, 2]
    assert "discussions: 2" in mazehall("pack", "check", path).stdout


@pytest.mark.parametrize(("name", "cause"), [("x.CSV", "several sheets"), ("x.ods", "no .ods template")])
def test_a_template_is_not_written_under_the_name_of_another_format(tmp_path, name, cause):
    done = mazehall("pack", "template", "escape", "-o", tmp_path / name)
    assert (done.returncode, cause in done.stderr, [*tmp_path.iterdir()]) == (2, True, [])


def test_an_upload_is_previewed_and_stored_only_when_kept(server):
    seen = server.http.post("/api/packs/escape?mode=replace&language=fr", content=FILE).json()
    assert [card["title"]["fr"] for card in seen["decks"][0]["cards"]] == ["Le café", "=Costs"]
    assert (seen["content"], "Trop peu de discussions" in seen["notices"][-1]) == (None, True)
    kept = server.http.post("/api/packs/escape?keep", content=FILE).json()["content"]
    assert server.table("escape", 4, people=1, start=True, content=kept).join(0).info["content"] == kept


def test_the_template_downloads_and_uploads(server):
    template = server.http.get("/api/packs/escape/template?language=fr").content
    decks = server.http.post("/api/packs/escape", content=template).json()["decks"]
    assert [deck["name"] for deck in decks] == ["discussions", "chit-chats", "challenges", "characters"]


def test_bad_uploads_are_refused_with_their_cause(server):
    bad = server.http.post(
        "/api/packs/escape", content=as_csv([HEADER, ["A", "", "C", "D"], ["", "B", "C", "D"]])
    )
    assert (bad.status_code, [problem[:5] for problem in bad.json()["problems"]]) == (422, ["Row 2", "Row 3"])
    assert server.http.post("/api/packs/escape", content=b" " * (2**21 + 1)).status_code == 413
    assert server.http.post("/api/packs/escape?mode=mix", content=FILE).status_code == 400
    assert server.http.post("/api/packs/labyrinth", content=FILE).status_code == 404
