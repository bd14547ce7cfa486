import io

import pytest
from pypdf import PdfReader

from mazehall.cli.app import run
from tests.packs.samples import HEADER, as_csv

TITLE = "<b>Œuf</b> {nb} **à** (Ω) \\"
PACK = as_csv([HEADER, [TITLE, "Ça déborde.", "Où ?", "Noël ?"]])


def text_of(pdf):
    return " ".join(" ".join(page.extract_text() for page in pdf.pages).split())


def test_the_command_writes_the_chosen_language_and_paper_over_an_older_pdf(tmp_path):
    (path := tmp_path / "game.pdf").write_bytes(b"%PDF-1.4")
    assert (
        run(
            [
                "print",
                "labyrinth-travel",
                "-o",
                str(path),
                "--language",
                "fr",
                "--paper",
                "letter",
                "--option",
                "push=edge",
            ]
        )
        == 0
    )
    pdf = PdfReader(path)
    assert [round(float(side)) for side in pdf.pages[0].mediabox[2:]] == [612, 792]
    assert "Étoile de mer" in text_of(pdf)
    assert "Les tuiles qui coulissent" in text_of(pdf)


def test_a_packs_text_stays_text_and_its_spare_cards_say_so(tmp_path, capsys):
    (pack := tmp_path / "cards.csv").write_bytes(PACK)
    path = tmp_path / "game.pdf"
    assert run(["print", "escape", "-o", str(path), "--pack", str(pack), "--mode", "replace"]) == 0
    text = text_of(PdfReader(path))
    assert TITLE.replace(" ", "") in text.replace(" ", "")
    assert text.count("A spare") == 15
    assert "Too few discussions" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("chess -o out.pdf", "Unknown game"),
        ("labyrinth -o out.pdf --pack cards.csv", "takes no pack"),
        ("escape -o out.pdf --pack none.csv", "none.csv"),
        ("labyrinth -o out.pdf --paper a3", "a3"),
        ("labyrinth -o out.pdf --language de", "de"),
        ("escape -o out.pdf --option fail_at=0", "fail_at"),
        ("escape -o out.pdf --option sand=5", "Unknown option"),
        ("escape -o out.pdf --font none.ttf", "Cannot read the font"),
        ("escape -o out.pdf --font cards.csv", "not a one-colour font"),
        ("labyrinth-travel -o none/out.pdf", "Cannot write"),
        ("labyrinth-travel -o cards.csv", "not a PDF"),
    ],
)
def test_a_mistake_exits_with_two_and_one_line_and_writes_nothing(
    arguments, cause, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cards.csv").write_text("mine")
    assert run(["print", *arguments.split()]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("cards.csv", "mine")]


def test_the_route_sends_a_pdf_and_refuses_what_it_cannot_print(server):
    kept = server.http.post("/api/packs/escape?keep", content=PACK).json()["content"]
    sent = server.http.get(f"/api/print/escape?language=fr&paper=a4&content={kept}", timeout=120)
    assert sent.headers["content-type"] == "application/pdf"
    text = text_of(PdfReader(io.BytesIO(sent.content)))
    assert all(words in text for words in ("19 × discussions", "Mise en place", "Ça déborde."))
    for address, key in {
        "chess": "server.no_such_route",
        "labyrinth?paper=a3": "server.bad_input",
        "labyrinth?options={": "server.bad_input",
        "labyrinth?options=[1]": "server.bad_input",
        'labyrinth?options={"cards":13}': "server.bad_input",
        "labyrinth?content=abc": "pack.no_packs",
        f"skilltree?content={kept}": "server.bad_input",
        "escape?content=abc": "server.no_such_content",
    }.items():
        assert server.http.get(f"/api/print/{address}").json()["key"] == key
