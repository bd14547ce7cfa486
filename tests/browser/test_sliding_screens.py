"""Every screen of the sliding games at every size, in French, with long names and a full table."""

import pytest
from playwright.sync_api import expect

from tests.browser.sliding import (
    CLASSIC,
    COOP,
    GAMES,
    TICKETS_SEED,
    advance,
    button,
    clever,
    full_table,
    target,
)
from tests.support.browser import enter
from tests.support.screens import LAPTOP, SMALL_PHONE, check_screen


def check_sheet(page, opener, name):
    opener.tap()
    expect(page.get_by_role("dialog")).to_be_visible()
    check_screen(page, name)
    page.keyboard.press("Escape")


@pytest.mark.parametrize("game", GAMES)
def test_a_game_from_its_first_turn_to_its_replay(server, open_page, game):
    table, sockets = full_table(server, game, 3, hints=True, **{"may_lose": 3} if game == COOP else {})
    advance(sockets, lambda view: view["turns"] == 8, clever)
    page = enter(open_page(SMALL_PHONE, "fr"), table, 0)
    check_screen(page, f"{game}-turn")
    button(page, "hint").tap()
    expect(page.locator(".maze .trail:not(.past)")).to_be_attached()
    check_screen(page, f"{game}-hint")
    advance(sockets, lambda view: view["turns"] == 9, clever)
    expect(page.locator(".news")).to_be_visible()
    check_screen(page, f"{game}-waiting")
    page.locator(".bar [aria-label='Règles']").tap()
    check_screen(page, f"{game}-rules")
    page.keyboard.press("Escape")
    check_screen(enter(open_page(LAPTOP, "fr"), table, part="/screen"), f"{game}-screen")

    # An idle round leaves the replay something to remark on.
    advance(sockets, lambda view: view["turns"] == 12)
    advance(sockets, choose=clever)
    expect(page.locator(".ending-banner > svg")).to_be_visible()
    check_screen(page, f"{game}-ending")
    page.goto(f"{server.url}/t/{table.code}/replay")
    page.get_by_role("button", name="Remarque suivante").tap()
    expect(page.locator(".maze .goal")).to_be_visible()
    check_screen(page, f"{game}-replay")


@pytest.mark.parametrize("game", GAMES[:2])
def test_a_race_on_one_device(server, open_page, game):
    options = {"open_hand": True} if game == CLASSIC else {}
    table, _ = full_table(server, game, 3, players=2 if options else 4, hints=True, **options)
    page = enter(open_page(SMALL_PHONE, "fr"), table, [0, 1])
    expect(page.locator(".hand-over button")).to_be_enabled()
    check_screen(page, f"{game}-hand-over")
    page.locator(".hand-over button").tap()
    expect(page.locator(".treasure-card")).to_have_count(12 if options else 4)
    button(page, "hint").tap()
    expect(button(page, "stay")).to_be_visible()
    check_screen(page, f"{game}-shared")


def test_the_team_is_asked_about_each_ticket_on_one_device(server, open_page):
    table, sockets = full_table(server, COOP, TICKETS_SEED, tickets=True, hints=True)
    page = enter(open_page(SMALL_PHONE, "fr"), table, [0, 1, 3])
    screen = enter(open_page(LAPTOP, "fr"), table, part="/screen")
    expect(screen.locator(".in-force")).to_contain_text("Le rouge franchit un mur")
    expect(screen.get_by_text("Séisme")).to_be_visible()
    check_screen(screen, "coop-tickets-screen")
    unseen = {"yellow", "blue", "purple"}
    while unseen:
        colour = advance(sockets, lambda view: view["asking"] in unseen)["asking"]
        unseen.remove(colour)
        holder = sockets[0].info["seats"][sockets[0].view["characters"].index(colour)]["name"]
        expect(page.get_by_role("status")).to_contain_text(f"{holder}, utiliser")
        expect(page.get_by_text(f"{holder} a l’appareil")).to_be_visible()
        # Purple's screen is Yellow's with fewer words.
        if colour != "purple":
            check_screen(page, f"coop-ticket-{colour}")
    check_sheet(page, page.locator(".team-score"), "coop-score")
    check_sheet(page, page.locator(".roster > button"), "coop-players")


def test_the_team_has_all_its_buttons_at_once_and_loses(server, open_page):
    characters = ["blue", "red", "yellow", "purple"]
    table, sockets = full_table(server, COOP, 6, tickets=True, hints=True, characters=characters)
    advance(sockets, lambda view: view["turns"] == 4 and not view["asking"])
    page = enter(open_page(SMALL_PHONE, "fr"), table, [0, 1])
    expect(page.locator(".turn-buttons .button")).to_have_count(5)
    check_screen(page, "coop-busy")
    check_sheet(page, button(page, "scare"), "coop-scare")
    button(page, "point").tap()
    expect(target(page, "point", [0, 0])).to_be_visible()
    check_screen(page, "coop-pointing")
    advance(sockets)
    expect(page.locator(".ending-banner:not(.happy)")).to_be_visible()
    check_screen(page, "coop-lost")
