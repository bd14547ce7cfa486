"""A way back from a slip, on the page."""

from playwright.sync_api import expect

from tests.browser.sliding import CLASSIC, full_table, perform, target
from tests.support.browser import enter, seen, wait_until
from tests.support.screens import LAPTOP, SMALL_PHONE, check_screen


def slide_and_aim_to_stay(page, seat=0):
    perform(page, wait_until(page, "s.legal.length", seat)["legal"][0])
    page.locator(".maze .walk").first.wait_for()
    return page.locator('.maze .walk[aria-label^="Stay"], .maze .walk[aria-label^="Rester"]')


def test_a_slip_is_taken_back_once_the_others_agree(server, open_page):
    table, sockets = full_table(server, CLASSIC, 3)
    asker, other = enter(open_page(LAPTOP), table, 0), enter(open_page(SMALL_PHONE, "fr"), table, 1)
    board, ask = seen(asker)["view"]["board"], asker.get_by_role("button", name="Take back my last move")
    expect(ask).to_have_count(0)
    slide_and_aim_to_stay(asker).click()
    wait_until(asker, "s.view.turns === 1")
    ask.click()
    expect(other.locator(".wish")).to_contain_text("veut reprendre un coup")
    expect(asker.locator(".wish")).to_contain_text("Waiting for the others to agree.")
    for socket in sockets[2:]:
        socket.send(type="answer_wish", agrees=True)
    check_screen(other, "take-back-wish")
    other.get_by_role("button", name="Oui").tap()
    assert wait_until(asker, "s.view.turns === 0")["view"]["board"] == board
    expect(target(asker, "gate", "north-1")).to_be_visible()
    other.get_by_role("button", name="Journal").tap()
    expect(other.locator(".journal")).to_contain_text("reprend un coup")


def test_with_the_setting_a_walk_takes_a_second_tap(server, open_page):
    table, _ = full_table(server, CLASSIC, 3, players=2)
    page = enter(open_page(SMALL_PHONE), table, 0)
    page.get_by_role("button", name="Menu").tap()
    page.get_by_text("Tap twice to walk").tap()
    page.keyboard.press("Escape")
    stay = slide_and_aim_to_stay(page)
    stay.tap()
    expect(page.locator(".tip")).to_have_text("Tap the marked tile again to walk there.")
    assert seen(page)["view"]["phase"] == "slide"
    stay.tap()
    wait_until(page, "s.view.turns === 1")
