"""What a browser holds after a visit: its settings, its drafts, its links and a table of its own."""

from playwright.sync_api import sync_playwright

from tests.support.browser import launch, new_page, wait_until
from tests.support.offline import follow, keep_games, press, start_with_bots

TITLE = "Kept for good"
#: Each editor's path, the label of its title, and the button that shows its link.
EDITORS = {"make/mall": ("Name", "Share a link"), "make/puzzle/labyrinth": ("Title (optional)", "Share")}


def visit(server):
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        page, links = new_page(chromium), []
        page.goto(server.url)
        keep_games(page)
        start_with_bots(page, "labyrinth")
        table = wait_until(page, "s.legal.length")
        for path, (label, share) in EDITORS.items():
            follow(page, path)
            page.get_by_label(label, exact=True).fill(TITLE)
            press(page, share)
            link = page.get_by_role("dialog").get_by_role("textbox").input_value()
            links.append(link.split("/", 3)[3])
            page.keyboard.press("Escape")
        (storage,) = page.context.storage_state(indexed_db=True)["origins"]
        chromium.close()
    return {
        "storage": storage | {"origin": ""},
        "links": links,
        "code": table["info"]["code"],
        "view": table["view"],
    }
