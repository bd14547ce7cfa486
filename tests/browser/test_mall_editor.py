"""Drawing a mall on the page, and playing it with others."""

import re

from playwright.sync_api import expect

from mazehall.games.magic_maze.game import GAME
from mazehall.packs.toml_writing import toml_template
from tests.support.browser import enter, screenshot, wait_until
from tests.support.offline import follow, keep_games, press, static_site
from tests.support.screens import SMALL_PHONE, TABLET, check_screen

NAME = "<i>Night</i> & day"
DRAFT = "JSON.parse(localStorage['mazehall.magic-maze.draft'])"


def spot(page, row, column):
    """A point of the tile in view, in cells from its top left corner."""
    return page.locator(".mall-canvas > svg").evaluate(
        """(svg, [row, column]) => {
          const slab = svg.querySelector(".mm-slab").getBoundingClientRect();
          return [slab.left + (slab.width * column) / 4, slab.top + (slab.height * row) / 4];
        }""",
        [row, column],
    )


def choose(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def add_blank_tile(page):
    choose(page, "Add a tile")
    choose(page, "Blank")
    expect(page.locator(".tap-shield")).to_have_count(0)


def finding(page):
    return expect(page.locator('.mall-finding[aria-busy="false"]'))


def test_a_tile_is_drawn_mended_tried_by_bots_and_played_from_its_link(server, open_page):
    page = open_page(TABLET)
    page.goto(f"{server.url}/make/mall")
    add_blank_tile(page)
    page.touchscreen.tap(*spot(page, 0.5, 1))
    page.touchscreen.tap(*spot(page, 1, 0.5))
    finding(page).to_contain_text("Tile 10 has spaces that heroes cannot reach")
    mark, (x, y) = page.locator(".mall-faulty").bounding_box(), spot(page, 0.5, 0.5)
    assert (round(mark["x"] + mark["width"] / 2 - x), round(mark["y"] + mark["height"] / 2 - y)) == (0, 0)
    expect(page.get_by_role("button", name="Play with friends")).to_have_count(0)
    check_screen(page, "mall-editor-fault")

    page.reload()
    finding(page).to_contain_text("Tile 10 has spaces")
    page.touchscreen.tap(*spot(page, 1, 0.5))
    choose(page, "Timer")
    page.touchscreen.tap(*spot(page, 0.5, 0.5))
    finding(page).to_contain_text("Ready to play")
    page.get_by_label("Name", exact=True).fill(NAME)
    press(page, "Let bots try it")
    expect(page.locator(".mall-trial")).to_contain_text(
        re.compile(r"won \d+ of 10 games. A win took \d:\d\d")
    )
    screenshot(page, "mall-editor-tried")
    press(page, "Share a link")
    link = page.get_by_label("The link to this set").input_value()

    friend = open_page(SMALL_PHONE)
    friend.goto(f"{server.url}/mall#{link.partition('#')[2][:-9]}")
    expect(friend.get_by_text("This link was cut short or altered")).to_be_visible()
    friend.goto(f"{server.url}/mall#{link.partition('#')[2]}")
    expect(friend.get_by_role("heading", name=NAME)).to_be_visible()
    check_screen(friend, "mall-link")
    press(friend, "Play with bots")
    view = wait_until(friend, "s.view")["view"]
    assert (view["custom"]["name"]["en"], view["tiles_left"] + len(view["tiles"])) == (NAME, 10)
    assert view["timers_left"] == 5


def test_the_editor_works_by_mouse_and_keyboard_and_loses_no_draft(server, open_page, tmp_path):
    page = open_page()
    page.goto(f"{server.url}/make/mall")
    add_blank_tile(page)
    # Along the whole line below the top row.
    page.mouse.move(*spot(page, 1, 0.02))
    page.mouse.down()
    page.mouse.move(*spot(page, 1, 3.9), steps=24)
    page.mouse.up()
    expect(page.locator(".mall-faulty")).to_have_count(4)
    page.keyboard.press("Control+z")
    finding(page).to_contain_text("Ready to play")

    choose(page, "Item")
    page.locator(".mall-canvas > svg").focus()
    for key in ("Enter", "Shift+ArrowRight"):
        page.keyboard.press(key)
    finding(page).to_contain_text("Tiles 7 and 10 have the same item")
    screenshot(page, "mall-editor-keys")
    drawn = page.evaluate(DRAFT)
    with page.expect_download() as saving:
        press(page, "Save a file")

    (wrong := tmp_path / "wrong.toml").write_text('[[discussion]]\ntitle = "A"')
    page.get_by_label("Open a file").set_input_files(wrong)
    expect(page.get_by_text("Your draft is as it was")).to_be_visible()
    page.keyboard.press("Escape")
    press(page, "Start over")
    finding(page).to_contain_text("Ready to play")
    page.get_by_label("Name", exact=True).fill("Second")
    press(page, "Start over")
    expect(page.get_by_label("Name", exact=True)).to_have_value("")
    page.reload()
    press(page, "Earlier drafts")
    press(page, "A mall of our own 10 tiles")
    finding(page).to_contain_text("the same item")
    choose(page, "Tile 7")
    choose(page, "Remove tile")
    finding(page).to_contain_text("Ready to play")
    page.get_by_label("Open a file").set_input_files(saving.value.path())
    finding(page).to_contain_text("the same item")
    assert page.evaluate(DRAFT) == drawn


def test_a_double_tap_counts_once_and_an_undo_shows_what_it_brings_back(server, open_page):
    page = open_page(SMALL_PHONE)
    page.goto(f"{server.url}/make/mall")
    menu, undo = page.get_by_role("combobox"), page.get_by_role("button", name="Undo")
    tiles = page.get_by_role("group", name="The tiles of your set").get_by_role("button")

    def tap_twice(name):
        page.get_by_role("button", name=name).dblclick()
        expect(page.locator(".tap-shield")).to_have_count(0)

    tap_twice("Remove tile")
    expect(tiles).to_have_count(8)
    choose(page, "Tile 5")
    page.keyboard.press("Control+z")
    expect(page.get_by_role("application")).to_have_accessible_name("Drawing of tile 2")

    page.get_by_text("Rules of this heist").click()
    tap_twice("Another scenario")
    expect(menu.get_by_role("option")).to_have_count(2)
    expect(menu).to_be_in_viewport()
    page.get_by_label("Two malls").click()
    expect(page.locator(".mall-scenario-fault")).to_have_text("Two malls need a second start tile.")
    expect(page.locator(".mall-scenario-fault")).to_be_in_viewport()
    page.reload()
    expect(menu).to_have_value("1")
    tap_twice("Remove this one")
    undo.click()
    expect(menu).to_have_value("1")

    choose(page, "Clear")
    other = page.context.new_page()
    other.goto(page.url)
    cleared = page.evaluate(DRAFT)
    add_blank_tile(other)
    expect(tiles).to_have_count(10)
    undo.click()
    assert page.evaluate(DRAFT) == cleared


def test_a_lobby_takes_a_set_and_any_mix_of_rules(server, open_page, tmp_path):
    (path := tmp_path / "set.toml").write_bytes(toml_template(GAME.cards))
    table = server.table("magic-maze", 2, people=1, options={"edition": 2, "scenario": 9})
    page = enter(open_page(SMALL_PHONE, "fr"), table, 0, host=True)
    page.get_by_label("Importer des tuiles").set_input_files(path)
    expect(page.locator("dialog .mm-tile-picture")).to_have_count(9)
    screenshot(page, "mall-upload")
    press(page, "Utiliser ce jeu")
    guest = enter(open_page(SMALL_PHONE), table)
    expect(guest.get_by_text("Playing with a home-made set.")).to_be_visible()
    expect(guest.get_by_label("Upload tiles")).to_have_count(0)
    press(page, "Scénario 2\xa0: L’heure de la fermeture")
    page.get_by_text("Règles de ce casse (3)").click()
    page.get_by_label("Deux centres").click()
    expect(page.get_by_text("Deux centres demandent une seconde tuile de départ")).to_be_visible()
    page.get_by_label("Bouclage").click()
    expect(page.get_by_role("heading", name="Votre mélange de règles")).to_be_visible()
    screenshot(page, "mall-lobby")
    press(page, "Lancer")
    assert wait_until(page, "s.view")["view"]["rules"] == ["pass_cards", "passages", "face_up", "lockdown"]


def test_the_editor_and_its_links_need_no_server(open_page, tmp_path):
    page = open_page(SMALL_PHONE)
    with static_site(tmp_path) as url:
        page.goto(url)
        keep_games(page)
        follow(page, "make/mall")
        choose(page, "Add a tile")
        choose(page, "Generated")
        expect(page.get_by_role("button", name="Tile 10")).to_be_visible()
        finding(page).to_contain_text("Ready to play")
        press(page, "Let bots try it")
        expect(page.locator(".mall-trial")).to_contain_text("Bots won")
        with page.expect_download() as saving:
            press(page, "Save a file")
        page.get_by_label("Open a file").set_input_files(saving.value.path())
        expect(page.get_by_text("That is the set that you have already")).to_be_visible()
        press(page, "Share a link")
        link = page.get_by_label("The link to this set").input_value()
        assert link.startswith(f"{url}?at=mall#")
        page.keyboard.press("Escape")
        follow(page, f"mall#{link.partition('#')[2]}")
        press(page, "Play with bots")
        view = wait_until(page, "s.view")["view"]
        assert view["tiles_left"] + len(view["tiles"]) == 10
