"""A co-op event of one's own, from the lobby's upload to the table."""

from playwright.sync_api import expect

from tests.browser.sliding import COOP, advance, button
from tests.packs.samples import as_csv
from tests.support.browser import enter
from tests.support.screens import SMALL_PHONE, check_screen

NAME, STORY = "<b>Grand</b> {{rule}} $t(gale)", "<img src=x> Le vent se lève sur la forêt."
RULE = "Les gobelins des 3 portails les plus loin agissent, et peuvent voler. 2 paires de tuiles"
PACK = [
    ["nom", "exemplaires", "effet", "texte"],
    [NAME, 30, "embuscade 3, méli-mélo 2, piège", STORY],
    ["Séisme", 2],
    ["Blocage", 0],
]


def test_an_uploaded_event_comes_up_and_its_words_stay_text(server, open_page):
    options = {"edition": 2, "tickets": True, "may_lose": 9}
    table = server.table(COOP, 1, people=1, seed=1, options=options)
    page = enter(open_page(SMALL_PHONE, "fr"), table, 0, host=True)
    page.get_by_label("Importer des événements").set_input_files(
        {"name": "pioche.csv", "mimeType": "text/csv", "buffer": as_csv(PACK, ";")}
    )
    dialog = page.get_by_role("dialog")
    expect(dialog.locator(".pack-event")).to_contain_text([RULE, "2 cartes", "écarté"])
    dialog.get_by_role("button", name="Utiliser ces événements").tap()
    expect(page.get_by_text("Vous jouez avec une pioche d’événements importée.")).to_be_visible()

    table.start()
    socket = table.join(0).until(lambda socket: socket.view)
    advance([socket], lambda view: view["omen"]["kind"] == "own1" and view["omen"].get("thieves"))
    expect(page.locator(".maze-roll")).to_contain_text(f"{NAME} : 3 gobelins agissent")
    expect(page.locator(".maze-roll")).to_contain_text("cartes seraient volées")
    check_screen(page, "coop-pack-coming")
    button(page, "keep").tap()
    expect(page.locator(".tip")).to_contain_text("pas de déplacement")

    page.locator(".team-score").tap()
    expect(dialog.locator("q")).to_have_text(STORY)
    expect(dialog).not_to_contain_text("Blocage")
    expect(dialog.locator("img")).to_have_count(0)
