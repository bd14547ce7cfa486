import pytest
from playwright.sync_api import expect

from tests.browser.sliding import CLASSIC, COOP, GAMES, MY_TURN, TRAVEL, play_turn
from tests.support.browser import seen, wait_until
from tests.support.screens import SMALL_PHONE, check_screen, tap_at_random


def open_tutorial(server, page, game):
    page.goto(server.url)
    page.locator(f'.box[data-game="{game}"]').tap()
    page.get_by_role("button", name="Tuto").tap()
    expect(page.locator(".coach")).to_be_visible()
    return page


def follow_first_slide(page, game):
    """Only one slide is on offer, and it must lead to a treasure as the lesson says."""
    if game == TRAVEL:
        page.locator(".maze .lift").tap()
        page.locator(".maze .land").tap()
    else:
        page.locator(".maze .gate-arrow").tap()
    page.locator(".maze .walk[aria-label*='(à vous)'], .maze .walk[aria-label*='portail']").first.tap()
    view = wait_until(page, "s.view.turns > 0")["view"]
    assert view["collected"] if game == COOP else view["found"][0]


def lessons(page, game):
    """Follows a tutorial to its end, and yields the text of each lesson on the way."""
    while not (state := wait_until(page, f"s.view && ({MY_TURN})"))["result"]:
        # Either the lesson is one to read, or the board offers something.
        page.locator(".coach .button, .maze .target").first.wait_for()
        yield page.locator(".coach .note-text").inner_text()
        if page.locator(".coach .button").count():
            page.locator(".coach .button").tap()
        elif state["view"]["turns"]:
            play_turn(page, level="hard")
        else:
            follow_first_slide(page, game)
    expect(page.locator(".ending-banner")).to_be_visible()


@pytest.mark.parametrize("game", GAMES)
def test_every_lesson_fits_and_can_be_followed(server, open_page, game):
    page, read = open_tutorial(server, open_page(SMALL_PHONE, "fr"), game), []
    # A lesson to read has a button, and so less room than one to follow.
    longest = {True: 0, False: 0}
    for text in lessons(page, game):
        if text not in read:
            read.append(text)
            has_button = page.locator(".coach .button").count() > 0
            if len(text) > longest[has_button]:
                longest[has_button] = len(text)
                check_screen(page, f"{game}-lesson-{len(read)}")
            if "Touchez la tuile libre" in text:
                expect(page.locator(".spare")).to_be_enabled()
    assert len(read) >= 4
    assert any("Touchez la tuile libre" in text for text in read) == (game == CLASSIC)


@pytest.mark.parametrize("game", GAMES)
def test_a_monkey_cannot_strand_the_tutorial(server, open_page, game):
    page = open_tutorial(server, open_page(SMALL_PHONE, "fr"), game)
    for tap in range(120):
        # By then the scripted lessons are over, and the bot cannot have won yet.
        if seen(page)["view"]["turns"] >= 4:
            break
        tap_at_random(page, seed=f"{game} {tap}", taps=1)
    # It may have left a slide on trial, or a tile lifted.
    expect(page.locator(".tap-shield")).to_have_count(0)
    page.keyboard.press("Escape")
    if page.locator(".lift.chosen").count():
        page.locator(".lift.chosen").tap()
    for _ in lessons(page, game):
        pass
    expect(page.get_by_role("button", name="vraie partie")).to_be_visible()
