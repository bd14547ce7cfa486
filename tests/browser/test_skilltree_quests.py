"""Each kind of quest at a full table, on two French phones and a laptop with a touch screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.skilltree import (
    HEROES,
    before_quests,
    catch_up,
    hold_at,
    play_for,
    press,
    say,
    sit_down,
    step,
)
from tests.support.browser import enter, new_page, seen, wait_until
from tests.support.screens import LONG_NAMES, SMALL_PHONE, check_screen

LAPTOP = (1100, 700)
ABSENT = range(3, 12)


@pytest.fixture(scope="module")
def devices(browser):
    pages = [new_page(browser, SMALL_PHONE, "fr") for _ in range(2)] + [new_page(browser, LAPTOP, touch=True)]
    yield pages
    for page in pages:
        page.context.close()


@pytest.fixture
def quest(server, devices):
    def begin(*kinds):
        table = before_quests(server, *kinds)
        table.join(0).act({"type": "roll"})
        for seat, page in enumerate(devices):
            enter(page, table, seat)
        return table

    yield begin
    assert [problem for page in devices for problem in page.problems] == []


def assert_solved(pages, chests=()):
    expect(pages[2].locator("[role=log]")).to_contain_text(f"{LONG_NAMES[0]}’s team solves the quest")
    heroes = wait_until(pages[0], "s.view.heroes[0].gold")["view"]["heroes"]
    assert [hero for hero in range(4) if heroes[hero]["tally"]["chests"]] == list(chests)


def test_a_skill_is_mimed_from_a_secret_card_and_guessed_among_twenty(quest, devices):
    mime, french, desktop = devices
    quest("mime_skill")
    expect(mime.locator(".st-secret")).to_be_visible()
    expect(desktop.locator(".st-secret")).to_have_count(0)
    press(french, "pass")
    check_screen(mime, "skilltree-mime-skill")
    desktop.locator(f"[data-slot='{seen(mime)['view']['quest']['secret']['ability']}']").click()
    press(desktop, "point")
    assert_solved(devices, [2])


def test_a_mimed_monster_can_be_a_near_miss(quest, devices):
    mime, french, desktop = devices
    table = quest("mime_monster")
    say(french, "<b>grosse bête</b>")
    play_for(table, ABSENT)
    expect(desktop.locator(".st-guesses")).to_contain_text("<b>grosse bête</b>")
    check_screen(mime, "skilltree-mime-monster")
    hold_at(mime, ".st-solution")
    press(mime, "accept")
    assert_solved(devices, [1])
    check_screen(mime, "skilltree-solved")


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


def test_a_drawing_by_finger_pen_and_mouse_is_watched_live_cleared_and_survives_a_reload(quest, devices):
    artist, french, desktop = devices
    quest("mime_monster", "draw_monster")
    press(artist, "another")
    assert artist.locator(".st-canvas").bounding_box()["width"] >= 0.8 * SMALL_PHONE[0]
    for number, tool in enumerate(["finger", "pen", "mouse"], 1):
        sketch(artist, tool, (0.2 * number, 0.2), (0.2 * number, 0.5), (0.3 * number, 0.8))
        expect(desktop.locator(".st-canvas path")).to_have_count(number)
        expect(desktop.locator(".st-canvas path").last).to_have_attribute("d", re.compile(r" (79|80).h0$"))
    artist.get_by_label("Annuler").click()
    expect(desktop.locator(".st-canvas path")).to_have_count(2)
    artist.get_by_label("Rouge").click()
    sketch(artist, "finger", (0.1, 0.9), (0.9, 0.9))
    sketch(desktop, "mouse", (0.1, 0.1), (0.9, 0.1))
    for page in (artist, french):
        page.reload()
        expect(page.locator(".st-canvas path")).to_have_count(3)
        expect(page.locator(".st-canvas path").last).to_have_attribute("stroke", "#d62f2f")
    check_screen(artist, "skilltree-draw")
    artist.get_by_label("Tout effacer").click()
    expect(desktop.locator(".st-canvas path")).to_have_count(0)
    say(french, artist.locator(".st-secret b").inner_text().upper())
    assert_solved(devices, [1])


def test_a_map_is_guessed_waypoint_by_waypoint(quest, devices, open_page):
    artist, french, _ = devices
    table = quest("map")
    sketch(artist, "finger", (0.2, 0.8), (0.5, 0.3), (0.8, 0.8))
    for leg in range(seen(artist)["view"]["quest"]["legs"]):
        for page in devices:
            wait_until(page, f"s.view.quest.found.length === {leg}")
        expect(artist.locator(".st-route .right")).to_have_count(leg)
        secret = artist.locator(".st-secret b").inner_text()
        if leg == 1:
            check_screen(french, "skilltree-map")
            check_screen(enter(open_page(LAPTOP, "fr"), table, part="/screen"), "skilltree-map-television")
        if leg % 2:
            french.get_by_role("button", name=secret, exact=True).click()
        else:
            say(french, secret)
            play_for(table, range(2, 12))
    assert_solved(devices, [1])


def test_a_lock_is_set_bet_on_and_picked_with_its_history_in_view(quest, devices):
    picker, french, desktop = devices
    table = quest("lock")
    code = [2] + [1] * (len(seen(picker)["view"]["quest"]["card"]["dice"]) - 1)
    table.join(seen(picker)["view"]["quest"]["setter"]).act({"type": "code", "dice": code})
    french.locator("[data-act=bet]").wait_for()
    check_screen(french, "skilltree-lock-bet")
    press(french, "bet")
    step(desktop, -1)
    press(desktop, "bet")
    play_for(table, ABSENT)
    press(picker, "code")
    expect(desktop.locator(".st-tries .tried")).to_have_count(1)
    expect(desktop.locator(".st-tries").get_by_label("Elsewhere: 1. Wrong: 0.")).to_be_visible()
    picker.locator(".st-dials button").first.click()
    press(picker, "code")
    assert_solved(devices, [1])


def test_a_mind_is_read_whatever_the_accents(quest, devices):
    reader = devices[0]
    table = quest("mind")
    answerer = table.join(seen(reader)["view"]["quest"]["answerer"])
    answerer.act({"type": "say", "text": "Crème brûlée"})
    wait_until(reader, "s.legal.length")
    say(reader, "flan")
    assert "brûlée" not in reader.locator("body").text_content()
    check_screen(reader, "skilltree-mind")
    say(reader, "creme brulee")
    assert_solved(devices)


def test_held_dice_stay_in_the_arena(quest, devices):
    player, _, desktop = devices
    quest("arena")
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


def test_a_boss_is_fought_with_a_bystander_who_steps_in_and_then_traded(server, devices):
    hero, french, desktop = devices
    champion = HEROES[0] | {"weapon": 6}
    table = sit_down(server, position={"heroes": [champion, *HEROES[1:]], "rolls": [1], "quests": ["boss"]})
    table.join(0).act({"type": "roll"})
    for seat, page in enumerate(devices):
        enter(page, table, seat)
    check_screen(french, "skilltree-bet")
    press(french, "bet")
    play_for(table, ABSENT)
    expect(hero.get_by_role("status")).to_have_text(f"On attend {LONG_NAMES[2]} pour parier")
    press(desktop, "pass")
    play_for(table, [0, 4, 8])
    press(french, "use")
    expect(desktop.locator("[role=log]")).to_contain_text(f"{LONG_NAMES[1]} uses Trip Up")
    play_for(table, range(12), lambda s: None if s.view["prompt"]["name"] == "end" else s.legal[0])
    gold = wait_until(hero, "s.view.prompt.name === 'end'")["view"]["heroes"][0]["gold"]
    catch_up(hero)
    expect(hero.locator("[data-act=trade]")).to_contain_text(f"−{gold} +1 niveau")
    check_screen(hero, "skilltree-deals")
