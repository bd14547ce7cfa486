"""A pack's own trees, from the lobby into the game."""

from playwright.sync_api import expect

from tests.browser.skilltree import SECOND, play_for, press
from tests.games.skilltree.own_trees import abilities_of, toml
from tests.support.browser import enter, seen
from tests.support.screens import SMALL_PHONE, check_screen

NAME, CLASS = "<b>Givre</b> {{class}}", "<i>Vent</i> $t(skilltree.lp)"
LONG = [f"Très ancienne magie n° {number}" for number in range(7)]
PACK = toml(
    [ability for tree in ("frost", *LONG) for ability in abilities_of(tree)],
    [
        {
            "id": "frost",
            "name": "Frost",
            "fr": {"name": NAME},
            "about": "Il gèle tout. " * 8,
            "colour": "#0b6fa4",
        }
    ],
    [{"name": "Blizzard", "fr": {"name": CLASS}, "trees": ["frost", "storm"]}],
)


def test_an_uploaded_tree_is_taken_and_its_names_stay_text(server, open_page):
    table = server.table("skilltree", 2, seed=3, options=SECOND)
    for name in ("Ada", "Bo"):
        table.sit(name)
    page = enter(open_page(SMALL_PHONE, "fr"), table, 0, host=True)
    page.get_by_label("Importer des cartes").set_input_files(
        {"name": "frost.toml", "mimeType": "text/plain", "buffer": PACK}
    )
    expect(page.locator(".pack-cards").first).to_contain_text(NAME)
    expect(page.locator(".pack-cards .st-leaflet").first).to_be_visible()
    page.get_by_role("button", name="Utiliser ces cartes").tap()
    expect(page.get_by_text("Vous jouez avec des cartes importées.")).to_be_visible()
    table.start()

    grove = page.locator(".st-grove")
    expect(grove.get_by_role("button", name=NAME)).to_have_attribute("aria-pressed", "true")
    check_screen(page, "skilltree-own-trees")
    page.get_by_role("button", name="Arbre secondaire").tap()
    grove.get_by_role("button", name="Tempête").tap()
    expect(page.locator("[data-act=pick]")).to_contain_text(CLASS)
    press(page, "pick")
    assert seen(page)["view"]["heroes"][0]["class"] == "Blizzard"
    expect(page.locator("[role=log]")).to_contain_text(CLASS)
    play_for(table, [1])
    press(page, "lay")
    play_for(table, [1])
    press(page, "lay")
    expect(page.locator(".st-growing")).to_contain_text(CLASS)
    expect(page.locator(".st-branches circle").first).to_have_attribute("fill", "#0b6fa4")
    page.locator(".roster > button").click()
    expect(page.get_by_role("dialog").get_by_role("heading", name=CLASS)).to_be_visible()
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Règles").click()
    expect(page.locator(".st-rules")).to_contain_text(f"{NAME}. Il gèle tout.")
