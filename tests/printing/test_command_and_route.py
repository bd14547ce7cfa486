import io

import pytest
from pypdf import PdfReader

from mazehall.cli.app import run


def text_of(pdf):
    return " ".join(" ".join(page.extract_text() for page in pdf.pages).split())


def test_the_command_writes_the_chosen_language_and_paper_over_an_older_pdf(tmp_path):
    (path := tmp_path / "game.pdf").write_bytes(b"%PDF-1.4")
    assert run(["print", "labyrinth-travel", "-o", str(path), "--language", "fr", "--paper", "letter"]) == 0
    pdf = PdfReader(path)
    assert [round(float(side)) for side in pdf.pages[0].mediabox[2:]] == [612, 792]
    assert "Étoile de mer" in text_of(pdf)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("chess -o out.pdf", "Unknown game"),
        ("labyrinth -o out.pdf --pack cards.csv", "takes no pack"),
        ("escape -o out.pdf --pack none.csv", "none.csv"),
        ("labyrinth -o out.pdf --paper a3", "a3"),
        ("labyrinth -o out.pdf --language de", "de"),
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
    sent = server.http.get("/api/print/labyrinth-travel?language=fr&paper=a4&content=", timeout=120)
    assert sent.headers["content-type"] == "application/pdf"
    assert "Mise en place" in text_of(PdfReader(io.BytesIO(sent.content)))
    for address, key in {
        "chess": "server.no_such_route",
        "labyrinth?paper=a3": "server.bad_input",
        "labyrinth?content=abc": "pack.no_packs",
        "escape?content=abc": "server.no_such_content",
    }.items():
        assert server.http.get(f"/api/print/{address}").json()["key"] == key
