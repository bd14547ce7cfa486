"""Each kind of quest, played on three pages: a phone, a French phone and a laptop with a touch screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import enter, new_page, screenshot, seen, wait_until
from tests.support.screens import SMALL_PHONE, check_screen

LAPTOP = (1100, 700)
HEROES = [
    {"trees": ["light", "storm"], "abilities": [0, 1, 2], "space": 19, "weapon": 3},
    {"trees": ["shadow", "voodoo"], "abilities": [0, 1]},
    {"trees": ["cosmos", "mountains"]},
]


def sit_down(server, *kinds):
    """Seat 0 is one roll away from a quest of the first kind."""
    position = {"heroes": HEROES, "rolls": [1], "quests": kinds}
    return server.table("skilltree", 3, people=3, start=True, seed=3, position=position)


def catch_up(page):
    """Skips whatever is being animated."""
    page.evaluate(
        """async () => {
          await new Promise(requestAnimationFrame);
          document.querySelector(".st-skip")?.click();
        }"""
    )


def press(page, action):
    before = seen(page)["seq"]
    page.locator(f"[data-act={action}]").first.click()
    wait_until(page, f"s.seq > {before}")


def say(page, text):
    page.locator(".st-scene .field").fill(text)
    page.keyboard.press("Enter")


@pytest.fixture(scope="module")
def devices(browser):
    pages = [
        new_page(browser, SMALL_PHONE),
        new_page(browser, SMALL_PHONE, "fr", dark=True),
        new_page(browser, LAPTOP, touch=True),
    ]
    yield pages
    for page in pages:
        page.context.close()


@pytest.fixture
def quest(server, devices):
    def begin(*kinds):
        table = sit_down(server, *kinds)
        for seat, page in enumerate(devices):
            enter(page, table, seat)
        press(devices[0], "roll")
        for page in devices:
            page.locator(".st-scene").wait_for()
        return devices

    yield begin
    assert [problem for page in devices for problem in page.problems] == []


def assert_solved(pages, chests=()):
    expect(pages[2].locator("[role=log]")).to_contain_text("Player 0 solves the quest")
    heroes = wait_until(pages[0], "s.view.heroes[0].gold")["view"]["heroes"]
    assert [hero for hero in range(3) if heroes[hero]["tally"]["chests"]] == list(chests)


def test_a_skill_is_mimed_from_a_secret_card_and_guessed_on_the_tree(quest):
    mime, french, desktop = pages = quest("mime_skill")
    secret = mime.locator(".st-secret .st-ability-head > b").inner_text()
    expect(desktop.locator(".st-secret")).to_have_count(0)
    check_screen(french, "skilltree-mime-skill")
    press(french, "pass")
    desktop.locator(".st-scene .st-node", has_text=secret).click()
    press(desktop, "point")
    assert_solved(pages, [2])


def test_a_mimed_monster_can_be_a_near_miss(quest):
    mime, french, desktop = pages = quest("mime_monster")
    say(french, "<b>grosse bête</b>")
    expect(desktop.locator(".st-guesses")).to_contain_text("<b>grosse bête</b>")
    expect(mime.locator("[data-act=accept]")).to_be_visible()
    check_screen(mime, "skilltree-mime-monster")
    press(mime, "accept")
    assert_solved(pages, [1])


def sketch(page, tool, *corners):
    """Drags a real finger, pen or mouse between points given as parts of the canvas."""
    box = page.locator(".st-canvas").bounding_box()
    points = [{"x": box["x"] + x * box["width"], "y": box["y"] + y * box["height"]} for x, y in corners]
    device = page.context.new_cdp_session(page)
    steps = [
        ("Start", "Pressed", points[0]),
        *(("Move", "Moved", p) for p in points[1:]),
        ("End", "Released", points[-1]),
    ]
    for touch, mouse, point in steps:
        if tool == "finger":
            touches = [] if touch == "End" else [point]
            device.send("Input.dispatchTouchEvent", {"type": f"touch{touch}", "touchPoints": touches})
        else:
            held = {"button": "left", "buttons": int(touch != "End"), "clickCount": 1}
            device.send(
                "Input.dispatchMouseEvent", {"type": f"mouse{mouse}", "pointerType": tool, **point, **held}
            )


def test_a_drawing_by_finger_pen_and_mouse_is_watched_live_and_survives_a_reload(quest):
    artist, french, desktop = pages = quest("mime_monster", "draw_monster")
    press(artist, "another")
    # So short that the card could scroll under the finger.
    artist.set_viewport_size({"width": 390, "height": 600})
    artist.locator(".st-canvas").scroll_into_view_if_needed()
    scrolled = "[document.querySelector('.st-scene-body').scrollTop, scrollY]"
    before = artist.evaluate(scrolled)
    for number, tool in enumerate(["finger", "pen", "mouse"], 1):
        sketch(artist, tool, (0.2 * number, 0.2), (0.2 * number, 0.5), (0.3 * number, 0.8))
        expect(desktop.locator(".st-canvas path")).to_have_count(number)
        expect(desktop.locator(".st-canvas path").last).to_have_attribute("d", re.compile(r" (79|80).h0$"))
    assert artist.evaluate(scrolled) == before
    artist.set_viewport_size({"width": SMALL_PHONE[0], "height": SMALL_PHONE[1]})
    artist.get_by_label("Undo").click()
    expect(desktop.locator(".st-canvas path")).to_have_count(2)
    artist.get_by_label("Red", exact=True).click()
    sketch(artist, "finger", (0.1, 0.9), (0.9, 0.9))
    sketch(desktop, "mouse", (0.1, 0.1), (0.9, 0.1))
    for page in (artist, french):
        page.reload()
        expect(page.locator(".st-canvas path")).to_have_count(3)
        expect(page.locator(".st-canvas path").last).to_have_attribute("stroke", "#d62f2f")
    check_screen(artist, "skilltree-draw")
    say(french, artist.locator(".st-secret b").inner_text().upper())
    assert_solved(pages, [1])


def test_a_map_is_guessed_waypoint_by_waypoint(quest):
    artist, french, desktop = pages = quest("map")
    sketch(artist, "finger", (0.2, 0.8), (0.5, 0.3), (0.8, 0.8))
    for leg in range(seen(artist)["view"]["quest"]["legs"]):
        for page in pages:
            wait_until(page, f"s.view.quest.found.length === {leg}")
        expect(artist.locator(".st-tags .right")).to_have_count(leg)
        secret = artist.locator(".st-secret b").inner_text()
        if leg == 1:
            check_screen(french, "skilltree-map")
        if leg % 2:
            desktop.get_by_role("button", name=secret, exact=True).click()
        else:
            say(desktop, secret)
            press(french, "pass")
    assert_solved(pages, [2])


def test_a_lock_is_set_bet_on_and_picked_with_its_history_in_view(quest):
    pages = quest("lock")
    setter = pages[seen(pages[0])["view"]["quest"]["setter"]]
    setter.locator(".st-dials .button").first.click()
    press(setter, "code")
    for page, tries in ((pages[1], "2"), (pages[2], "1")):
        page.locator(".st-chips").get_by_role("button", name=tries).click()
        press(page, "bet")
    press(pages[0], "code")
    expect(pages[2].locator(".st-tries .tried")).to_have_count(1)
    expect(pages[2].locator(".st-tries").get_by_label("Elsewhere: 0. Wrong: 1.")).to_be_visible()
    check_screen(pages[0], "skilltree-lock")
    pages[0].get_by_label("Turn die 1 up").click()
    press(pages[0], "code")
    screenshot(pages[2], "skilltree-lock-open")
    assert_solved(pages, [1])


def test_a_mind_is_read_whatever_the_accents(quest):
    pages = quest("mind")
    answerer = pages[seen(pages[0])["view"]["quest"]["answerer"]]
    say(answerer, "Crème brûlée")
    say(pages[0], "flan")
    expect(answerer.locator("[data-act=accept]")).to_be_visible()
    assert "brûlée" not in pages[0].locator("body").text_content()
    check_screen(pages[0], "skilltree-mind")
    say(pages[0], "creme brulee")
    assert_solved(pages)


def test_held_dice_stay_in_the_arena(quest):
    player, _, desktop = quest("arena")
    press(player, "take_dice")
    first = seen(player)["view"]["quest"]["dice"]
    for place in (0, 2):
        player.locator(".st-held button").nth(place).click()
    check_screen(player, "skilltree-arena")
    press(player, "rethrow")
    second = wait_until(desktop, "s.view.quest.throw === 2")["view"]["quest"]["dice"]
    assert (second[0], second[2]) == (first[0], first[2])
    expect(desktop.locator(".st-held .st-die").first).to_have_attribute(
        "aria-label", f"d6 {first[0]['value']}"
    )
    press(player, "pass")
    expect(desktop.locator("[role=log]")).to_contain_text("the quest")


def test_a_boss_is_fought_with_bets_and_a_bystander_who_steps_in(quest):
    hero, french, desktop = quest("boss")
    french.locator(".st-chips button").nth(3).click()
    french.get_by_role("checkbox").check()
    check_screen(french, "skilltree-bet")
    press(french, "bet")
    expect(hero.get_by_role("status")).to_have_text("Waiting for Player 2 to bet")
    press(desktop, "pass")
    press(hero, "stand_back")
    expect(french.locator(".st-aid")).to_have_count(2)
    screenshot(french, "skilltree-step-in")
    press(french, "use")
    expect(desktop.locator("[role=log]")).to_contain_text("Player 1 uses Trip Up")
    expect(desktop.locator("[role=log]")).to_contain_text("Victory for")
