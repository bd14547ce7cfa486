"""From a game's sheet to its first turn: the ways in, names and options."""

import pytest
from playwright.sync_api import expect

import mazehall
from tests.support.browser import enter, seen, wait_until
from tests.support.screens import LONG_NAMES, SIDEWAYS, SMALL_PHONE, check_screen


def sheet_of(server, page, game):
    page.goto(server.url)
    page.locator(f'.box[data-game="{game}"]').tap()
    return page


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).tap()


def names_at(page):
    return [seat["name"] for seat in wait_until(page, "s.view")["info"]["seats"]]


def saved_name(page):
    return page.evaluate("JSON.parse(localStorage['mazehall.name'])")


def test_each_sheet_has_the_ways_in_that_its_game_allows(server, open_page):
    page, ways = open_page(SMALL_PHONE), {}
    for game in mazehall.games():
        text = sheet_of(server, page, game).get_by_role("dialog").inner_text()
        ways[game] = [way for way in ("this device", "alone", "Short game") if way in text]
    expected = {
        "labyrinth": ["this device", "Short game"],
        "labyrinth-travel": ["this device"],
        "labyrinth-coop": ["this device", "alone"],
        "magic-maze": ["this device", "alone"],
        "escape": [],
        "skilltree": ["this device", "Short game"],
    }
    assert ways.items() >= expected.items()


def test_a_family_starts_a_short_game_on_one_device_and_is_remembered(server, open_page):
    page = sheet_of(server, open_page(SMALL_PHONE), "labyrinth")
    page.get_by_label("Short game").check()
    for name in ("Play on this device", "Add a person", "Add a bot"):
        tap(page, name)
    expect(page.get_by_role("button", name="Add a person")).to_have_count(0)
    page.get_by_label("Name of player 1").fill("Mum")
    page.get_by_label("Name of player 3").fill(" Tom ")
    tap(page, "Start the game")
    assert names_at(page) == ["Mum", "Badger", "Tom", None]
    assert seen(page)["view"]["left"] == [3, 3, 3, 3]
    assert [seen(page, seat)["info"]["seat"] for seat in range(3)] == [0, 1, 2]

    sheet_of(server, page, "skilltree")
    for name in ("Play on this device", "Remove Badger", "Start the game"):
        tap(page, name)
    assert names_at(page) == ["Mum", "Tom"]
    assert seen(page)["view"]["win_level"] == 4


@pytest.mark.parametrize("game", ["labyrinth-coop", "magic-maze"])
def test_playing_alone_has_one_seat_and_no_bot(server, open_page, game):
    page = sheet_of(server, open_page(SMALL_PHONE), game)
    tap(page, "Play alone")
    assert [seat["bot"] for seat in wait_until(page, "s.view")["info"]["seats"]] == [False]


def test_a_co_op_team_chooses_its_difficulty_and_characters_by_name(server, open_page):
    page = sheet_of(server, open_page(SMALL_PHONE), "labyrinth-coop")
    tap(page, "Play with friends")
    difficulty = page.get_by_label("Difficulty")
    expect(difficulty).to_have_value("bold")
    difficulty.select_option(label="Heroic")
    wait_until(page, "s.info.options.may_lose === 0 && !s.info.options.tickets")
    difficulty.select_option(label="Gentle")
    wait_until(page, "s.info.options.may_lose === 4 && s.info.options.tickets")
    page.get_by_label("Character of").first.select_option(label="Miranda (purple)")
    wait_until(page, "s.info.options.characters[0] === 'purple'")
    page.get_by_role("button", name="Start with").tap()
    assert wait_until(page, "s.view")["view"]["homes"][0] == [6, 0]


def test_correcting_a_childs_name_keeps_the_owners(server, open_page):
    page = sheet_of(server, open_page(SMALL_PHONE), "labyrinth")
    tap(page, "Play with friends")

    def rename(seat, name):
        page.locator(".seat").nth(seat).get_by_role("textbox").fill(name)
        page.keyboard.press("Enter")
        wait_until(page, f"s.info.seats[{seat}].name === '{name}'")

    rename(0, "Mum")
    page.get_by_label("Someone else on this device").fill("Tmo")
    tap(page, "Add")
    rename(1, "Tom")
    assert saved_name(page) == "Mum"
    rename(0, "Maman")
    assert saved_name(page) == "Maman"


def test_more_seats_lower_the_treasures_and_say_so(server, open_page):
    page = enter(open_page(SMALL_PHONE), server.table(people=1), 0, host=True)
    treasures = page.get_by_label("Treasures each")
    expect(treasures.locator("option")).to_have_text(["Share all 24", *map(str, range(1, 13))])
    treasures.select_option("10")
    wait_until(page, "s.info.options.cards === 10")
    tap(page, "3")
    expect(page.locator(".toasts")).to_have_text("With 3 seats, this changed too. Treasures each: 8")
    expect(treasures).to_have_value("8")
    expect(treasures.locator("option")).to_have_count(1 + 8)
    tap(page, "Start with 2 bots")
    assert wait_until(page, "s.view")["view"]["left"] == [8, 8, 8]


def test_fewer_seats_end_skilltrees_teams(server, open_page):
    table = server.table("skilltree", 6, people=1, options={"teams": 3})
    page = enter(open_page(SMALL_PHONE), table, 0, host=True)
    expect(page.get_by_label("Teams")).to_have_value("3")
    tap(page, "4")
    assert wait_until(page, "s.info.seats.length === 4")["info"]["options"]["teams"] == 0
    expect(page.get_by_label("Teams")).to_have_count(0)


@pytest.mark.parametrize("game", mazehall.games())
def test_the_lobby_of_a_full_table_fits_in_french(server, open_page, game):
    seats = mazehall.new(game).rules.players[-1]
    table = server.table(game, seats)
    for name in LONG_NAMES[:seats]:
        table.sit(name)
    page = enter(open_page(SMALL_PHONE, "fr"), table, 0, host=True)
    for width, height in (SIDEWAYS, SMALL_PHONE):
        page.set_viewport_size({"width": width, "height": height})
        code = page.locator(".qr").bounding_box()
        assert code["y"] + code["height"] <= page.locator(".start").bounding_box()["y"]
    check_screen(page, f"lobby-{game}")
