"""The button that saves a game's print-and-play PDF."""

from pypdf import PdfReader

from tests.packs.samples import HEADER, as_csv
from tests.support.browser import enter, screenshot
from tests.support.screens import SMALL_PHONE, check_screen
from tests.support.workshop import Workshop


def test_the_lobby_prints_its_own_pack_in_the_readers_language_on_the_chosen_paper(server, open_page):
    pack = as_csv([HEADER, ["Le café", "Il est froid.", "Qui ?", "Quand ?"]])
    content = server.http.post("/api/packs/escape?keep", content=pack).json()["content"]
    page = enter(
        open_page(SMALL_PHONE, "fr"),
        server.table("escape", 4, people=1, content=content, options={"time_scale": 2}),
        0,
        host=True,
    )
    page.get_by_role("button", name="Imprimer le jeu").tap()
    with page.expect_download(timeout=120_000) as saving:
        page.get_by_role("button", name="Lettre US").tap()
    first = PdfReader(saving.value.path()).pages[0]
    assert (saving.value.suggested_filename, round(first.mediabox.height)) == ("escape.pdf", 792)
    assert all(
        words in first.extract_text() for words in ("19 × discussions", "Mise en place", "120 secondes")
    )

    page.goto(f"{server.url}/rules/labyrinth")
    page.get_by_role("button", name="Imprimer le jeu").tap()
    screenshot(page, "print-rules")
    page.goto(server.url)
    page.locator('.box[data-game="labyrinth"]').tap()
    page.get_by_role("button", name="Imprimer le jeu").tap()
    check_screen(page, "print-sheet")


def test_letters_without_a_font_are_shown_before_the_download(server, open_page):
    # Unicode has no letter at U+0378, so no font has one.
    pack = as_csv([HEADER, ["Le \u0378", "Il est froid.", "Qui ?", "Quand ?"]])
    content = server.http.post("/api/packs/escape?keep", content=pack).json()["content"]
    table = server.table("escape", 4, people=1, content=content)
    page = enter(open_page(SMALL_PHONE, "fr"), table, 0, host=True)
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    page.get_by_role("button", name="Imprimer le jeu").tap()
    page.get_by_role("button", name="A4").tap()
    page.get_by_role("alert").filter(has_text="\u0378").wait_for(timeout=120_000)
    check_screen(page, "print-warning")
    assert downloads == []
    with page.expect_download() as saving:
        page.get_by_role("button", name="Télécharger quand même").tap()
    assert "Le \ufffd" in PdfReader(saving.value.path()).pages[0].extract_text()


def test_the_dashboard_prints_its_options_and_warns_before_a_debrief_with_lost_letters(server, open_page):
    workshop = Workshop(server, title="שלום \u0378")
    workshop.order("configure", options={"time_scale": 2})
    workshop.crowd(4)
    workshop.order("start")
    page = open_page(SMALL_PHONE, "fr")
    page.goto(f"{server.url}/w/{workshop.code}/lead#key={workshop.token}")
    page.get_by_role("button", name="PDF", exact=True).tap()
    page.get_by_role("alert").filter(has_text="\u0378").wait_for(timeout=120_000)
    check_screen(page, "debrief-warning")
    with page.expect_download() as saving:
        page.get_by_role("button", name="Télécharger quand même").tap()
    assert saving.value.suggested_filename == "debrief.pdf"

    page.get_by_role("button", name="Imprimer le jeu").tap()
    with page.expect_download(timeout=120_000) as saving:
        page.get_by_role("button", name="A4").tap()
    assert "120 secondes" in PdfReader(saving.value.path()).pages[0].extract_text()
