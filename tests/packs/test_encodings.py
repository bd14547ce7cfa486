"""Text in the encodings that spreadsheets save: guessed with a notice, or named."""

import json
import warnings

import pytest

import mazehall
from mazehall.cli.app import run
from mazehall.language import catalogue, languages
from mazehall.packs import PackError
from mazehall.packs.decoding import LEGACY
from tests.packs.samples import HEADER, ROWS, as_csv, read

# One accent is too little to tell Mac Roman from the others.
MAC = as_csv([HEADER, ["Señor", "One.", "Who?", "Why?"]], encoding="mac_roman")


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "The train is slow—as ever."),
        ("cp1252", "It takes 2–3 days."),
        ("cp1252", "Add 20 µl of buffer."),
        ("cp1252", "Either • stay • leave"),
        ("cp1252", "It lies ten\xa0miles away."),
        ("cp1252", "Qui part\xa0?"),
        ("cp850", "Deux équipes partagent un bureau, à côté du café. Où ça mène ?"),
        ("cp1250", "Zespół spóźnił się z raportem i każdy chce wiedzieć, kto zawinił."),
        ("cp1254", "İlk toplantıda herkes aynı şeyi düşündüğünü sanıyordu."),
        ("cp1257", "Komanda vėluoja, ir visi nori žinoti, kas turėtų už tai atsakyti."),
        ("cp1251", "Команда опоздала с отчётом, и все хотят знать почему."),
        ("cp932", "報告書が遅れていて、みんなが理由を知りたがっています。"),
    ],
)
def test_a_legacy_encoding_is_read_as_typed_with_a_notice(encoding, text):
    pack = read(as_csv([HEADER, ["Report", text, "Who waits?", "Why?"]], encoding=encoding))
    assert pack.plain()["cards"][0]["situation"] == text
    [notice] = pack.notices
    assert notice.describe().startswith("The text is not Unicode. It was read as cp")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
@pytest.mark.parametrize("title", ["Plain", "Отчёт о работе"])
def test_unicode_needs_no_notice(encoding, title):
    pack = read(
        as_csv([HEADER, [title, "Все хотят знать." * (title != "Plain") + "S", "A", "B"]], ",", encoding)
    )
    assert (pack.plain()["cards"][0]["title"], pack.notices) == (title, [])


def test_an_accent_at_the_end_of_a_long_file_counts():
    rows = [[f"Card {number}", "word " * 200, "A", "B"] for number in range(300)]
    assert read(as_csv([HEADER, *rows, ROWS[0]])).plain()["cards"][-1]["title"] == "Le café"


def test_a_file_of_two_encodings_gets_a_notice_and_its_row_once_one_is_named():
    mixed = as_csv([HEADER, *ROWS]) + "é,b,c,d".encode("cp1252")
    assert "not Unicode" in read(mixed).notices[0].describe()
    with pytest.raises(PackError, match="Row 4: The text here is not utf-8"):
        read(mixed, encoding="UTF8")


@pytest.mark.parametrize("name", ["klingon", "", "zlib", "punycode", "unicode_escape", "a\0b", 3])
def test_what_is_no_encoding_is_refused_with_those_that_are(name):
    with pytest.raises(PackError, match=r"is not an encoding.*mac-roman"):
        read(MAC, encoding=name)


def test_each_encoding_has_a_name_in_words():
    assert all(f"pack.encodings.{name}" in catalogue(language) for name in LEGACY for language in languages())


def test_the_library_and_the_commands_take_the_encoding(tmp_path, capsys):
    (path := tmp_path / "cards.csv").write_bytes(MAC)
    with pytest.warns(UserWarning, match="not Unicode"):
        mazehall.new("escape", pack=path)
    with warnings.catch_warnings(action="error"):
        record = mazehall.new("escape", pack=path, pack_encoding="macintosh").record()
    assert "Señor" in json.dumps(record, ensure_ascii=False)

    assert run(["pack", "check", str(path), "--json", "--encoding", "mac_roman"]) == 0
    printed = capsys.readouterr()
    assert (json.loads(printed.out)["cards"][0]["title"], printed.err) == ("Señor", "")
    for command in (["print", "escape", "-o", str(tmp_path / "a.pdf")], ["simulate", "escape"]):
        assert run([*command, "--pack", str(path), "--encoding", "utf-8"]) == 2
        assert "Row 2: The text here is not utf-8" in capsys.readouterr().err


def test_an_upload_takes_the_encoding_and_tells_its_guess_even_when_refused(server):
    seen = server.http.post("/api/packs/escape?encoding=mac-roman", content=MAC).json()
    assert (seen["decks"][0]["cards"][0]["title"]["en"], seen["notices"]) == ("Señor", [])
    assert seen["encodings"]["mac-roman"] == "Western European, Mac"
    refused = server.http.post("/api/packs/escape", content=MAC + b"Lone,,A,B").json()
    assert (len(refused["problems"]), "not Unicode" in refused["notices"][0]) == (1, True)
    assert server.http.post("/api/packs/escape?encoding=klingon", content=MAC).status_code == 422
