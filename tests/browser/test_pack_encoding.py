"""Putting a wrong guess at a file's encoding right, in the preview."""

from playwright.sync_api import expect

from tests.packs.samples import HEADER, as_csv
from tests.support.browser import enter
from tests.support.screens import SMALL_PHONE, check_screen


def test_the_preview_tells_its_guess_and_the_named_encoding_is_the_one_played_with(server, open_page):
    pack = as_csv([HEADER, ["Señor", "One.", "Who?", "Why?"]], encoding="mac_roman")
    page = enter(open_page(SMALL_PHONE, "fr"), server.table("escape", 4, people=1), 0, host=True)
    page.get_by_label("Importer des cartes").set_input_files(
        {"name": "cartes.csv", "mimeType": "text/csv", "buffer": pack}
    )
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("Le texte n’est pas en Unicode")
    check_screen(page, "pack-encoding")

    dialog.get_by_role("combobox").select_option(label="Europe de l’Ouest, Mac")
    expect(dialog.locator(".pack-cards")).to_contain_text("Señor")
    expect(dialog).not_to_contain_text("Le texte n’est pas en Unicode")
    with page.expect_response(lambda response: "&keep" in response.url) as kept:
        dialog.get_by_role("button", name="Utiliser ces cartes").tap()
    assert kept.value.json()["decks"][0]["cards"][0]["title"]["fr"] == "Señor"
    expect(page.get_by_text("Vous jouez avec des cartes importées.")).to_be_visible()
