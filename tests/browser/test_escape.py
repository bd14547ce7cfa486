import time
from contextlib import suppress

import pytest
from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect

import mazehall
from tests.support.browser import enter, screenshot, seen, wait_until
from tests.support.screens import (
    LONG_NAMES,
    SMALL_PHONE,
    TELEVISION,
    check_screen,
    tap_at_random,
)

NAMES = ["Amara", "Bao", "Chloé", "Dmitri", "Esperanza-Josefina", "Farid", "Greta", "Hana"]
SECOND = {"edition": 2}
BUTTONS = {"reveal": "Reveal the next tile", "skip": "Skip a tile", "pass": "Keep it for later"}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def table_of(server, players, people, seed, names=NAMES, **options):
    table = server.table("escape", players, seed=seed, options=options | SECOND)
    for name in names[:people]:
        table.sit(name)
    table.start()
    return table


def pick(page, view, action):
    """By keyboard. Keys count only once the page shows this challenge."""
    shown = f"document.querySelector('.esc-task')?.textContent.includes({view['challenge']['title']['en']!r})"
    wait_until(page, f"!s.view.challenge || {shown}")
    page.keyboard.press(str(view["hand"].index(action["card"]) + 1))
    page.keyboard.press(action["type"][0])


def lead(page, view, action):
    """Does on the page what the leader, or the holder of an ability, has been offered."""
    if action["type"] == "choose_point":
        page.get_by_role("button", name="On to the discussion").or_(page.locator(".esc-situation")).click()
        page.locator("button.esc-question").nth(action["point"]).click()
    elif action["type"] in BUTTONS and view["phase"] != "introductions":
        press(page, BUTTONS[action["type"]])
    else:
        page.locator(".esc-buttons .gold").click()


def test_five_pages_play_a_whole_game(server, open_page):
    # Director Mouse leads this deal on to a bridge.
    table = table_of(server, 5, 5, seed=64, time_scale=0.5, fail_at=12)
    pages = [
        enter(open_page(size), table, seat) for seat, size in enumerate([(1400, 800), *[SMALL_PHONE] * 4])
    ]
    first, second = pages[:2]
    press(first, "Log and chat")
    first.get_by_label("Say something").fill("I have a four")
    press(first, "Enter the labyrinth")

    wait_until(first, "s.view.challenge")
    press(first, "Send")
    expect(first.get_by_text("Not sent: during a challenge")).to_be_visible()
    first.get_by_label("Say something").fill("which one?")
    press(first, "Send")
    press(second, "Log and chat")
    expect(second.locator(".said")).to_have_text(["Amara which one?"])
    second.locator(".chat-sheet").get_by_role("button", name="Close").click()

    assert wait_until(first, "s.view.outcome")["view"]["path"] == [{"tile": "bridge", "fate": "timed_out"}]
    expect(second.locator(".esc-situation")).to_be_visible()
    lead(first, seen(first)["view"], {"type": "choose_point", "point": 1})
    press(second, "I’ve spoken")
    expect(first.get_by_role("button", name="Bao has spoken")).to_have_attribute("aria-pressed", "true")
    press(first, "End the discussion")

    press(second, "Reveal the next tile")
    press(first, "More time")
    press(first, "Use it now")
    assert wait_until(second, "s.view.holders[0] === null")["view"]["full_ms"] == 30_000 + 20_000

    bots = [mazehall.bot("escape", "hard", seed=seat) for seat in range(5)]
    latest = 0
    while not seen(first)["result"]:
        for page, bot in zip(pages, bots, strict=True):
            state = wait_until(page, f"s.seq >= {latest}")
            view = state["view"]
            simple = [
                action
                for action in state["legal"]
                if action["type"] not in ("take_back", "redraw", "extra_time")
            ]
            if action := bot.choose(view, simple):
                (pick if "card" in action else lead)(page, view, action)
                latest = wait_until(page, f"s.seq > {state['seq']}")["seq"]

    view = seen(first)["view"]
    assert "met" in [room["fate"] for room in view["path"]]
    for page in pages:
        expect(page.get_by_role("dialog")).to_contain_text(view["discussed"][0]["questions"][1]["en"])


def test_every_screen_of_a_full_table_fits_in_french(server, open_page):
    # Professor Rabbit leads this deal into a chamber that asks for a total of 10 or less.
    table = table_of(server, 8, 8, seed=490, names=LONG_NAMES, time_scale=10)
    page = enter(open_page(SMALL_PHONE, language="fr"), table, 0)
    screen = enter(open_page(TELEVISION, language="fr"), table, part="/screen")
    others = {seat: table.join(seat) for seat in range(1, 8)}
    check_screen(page, "escape-introductions")
    press(page, "Entrer dans le labyrinthe")

    press(page, "Jouer double")
    for card in ("10 de pique", "valet de pique"):
        page.get_by_role("dialog").get_by_role("button", name=card).click()
    check_screen(page, "escape-ability")
    press(page, "L’utiliser maintenant")
    press(page, "Haute")
    for seat, socket in others.items():
        socket.sync().send(
            type="signal", signal={"type": "say", "phrase": ["odd", "discard", "low"][seat % 3]}
        )
        if seat > 1:
            socket.act({"type": "play" if seat == 2 else "discard", "card": socket.view["hand"][0]})
    expect(page.get_by_role("status")).to_have_text(f"On attend {LONG_NAMES[1]}.")
    check_screen(page, "escape-challenge")
    expect(screen.locator(".esc-slots svg")).to_have_count(3)
    expect(screen.locator(".esc-hand")).to_have_count(0)
    check_screen(screen, "escape-television")
    screen.close()

    others[1].act({"type": "play", "card": others[1].view["hand"][0]})
    expect(page.locator(".esc-sum")).to_contain_text("10 + 11 +")
    check_screen(page, "escape-reveal")
    others[seen(page)["view"]["rescuer"]].act({"type": "pass"})
    page.locator("button.esc-question").first.wait_for()
    check_screen(page, "escape-discussion")
    page.locator("button.esc-question").first.click()
    page.locator(".esc-question.chosen").wait_for()
    check_screen(page, "escape-question")
    press(page, "Clore la discussion")
    wait_until(page, "s.view.phase === 'between'")
    check_screen(page, "escape-between")
    others[1].act({"type": "reveal"})
    page.locator(".esc-sheet.chit_chat").wait_for()
    check_screen(page, "escape-chit-chat")
    press(page, "Règles")
    expect(page.locator(".in-force")).to_be_visible()
    check_screen(page, "escape-rules")


def test_the_ending_and_the_replay_of_a_full_table_fit_in_french(server, open_page):
    table = table_of(server, 8, 1, seed=3, names=LONG_NAMES, time_scale=10)
    page = enter(open_page(SMALL_PHONE, language="fr"), table, 0, host=True)
    socket, bot = table.join(0), mazehall.bot("escape", "hard", seed=0)
    while not socket.sync().result:
        if action := bot.choose(socket.view, socket.legal):
            socket.act(action)
    page.locator(".ending-banner").wait_for()
    check_screen(page, "escape-ending")
    page.locator(".dialog a[href*=replay]").click()
    page.locator(".esc-cast").wait_for()
    page.get_by_role("slider").fill("14")
    page.locator(".esc-team").wait_for()
    check_screen(page, "escape-replay")


def tutorial(server, open_page, language="en"):
    table = server.table("escape", 4, people=1, start=True, preset="tutorial", options=SECOND)
    return enter(open_page(SMALL_PHONE, language), table, 0, host=True)


def follow_the_lessons(page, look=lambda: None):
    """Does what each lesson leaves on offer, until there are no more."""
    offers = [
        ".coach .primary",
        ".dialog .primary:enabled",
        # A sheet that no lesson asks for, such as that of a borrowed ability, is closed.
        ".dialog .sheet-head button",
        ".esc-phrases :nth-child(2):not([aria-pressed=true])",
        ".esc-ability:has(:text-matches('More time|Délai'))",
        ".table-controls .gold:enabled",
        ".esc-own:not(:has([aria-pressed=true])) .esc-hand :is(:nth-child(2), :only-child):enabled",
        ".table-controls .button:enabled",
    ]
    coach, deadline = page.locator(".coach"), time.monotonic() + 120
    while coach.count():
        assert time.monotonic() < deadline, f"stranded at: {coach.inner_text()}"
        offer = next((found for found in map(page.locator, offers) if found.count()), None)
        look()
        # A bot's move can take the offer away.
        with suppress(PlaywrightTimeout):
            offer and offer.first.click(timeout=2000)


def test_each_lesson_of_the_tutorial_fits_in_french(server, open_page):
    page, lessons = tutorial(server, open_page, "fr"), []

    def look():
        lesson = page.locator(".coach").evaluate_all("found => found[0]?.ariaLabel")
        if lesson and lesson not in lessons:
            lessons.append(lesson)
            check_screen(page, f"escape-lesson-{len(lessons)}")

    follow_the_lessons(page, look)
    assert len(lessons) == 11
    assert seen(page)["view"]["discussions"] == 1


@pytest.mark.parametrize("seed", [1, 2])
def test_the_tutorial_can_be_finished_after_any_taps(server, open_page, seed):
    page = tutorial(server, open_page)
    tap_at_random(page, seed, 40 * seed)
    follow_the_lessons(page)
    assert seen(page)["view"]["discussions"] > 0


def test_the_tutorial_can_be_finished_with_a_borrowed_ability_left_open(server, open_page):
    page = tutorial(server, open_page)
    for name in ("Next", "Enter the labyrinth", "Move on", "Reveal the next tile", "Next", "Low"):
        press(page, name)
    page.locator(".esc-team button").nth(1).click()
    for name in ("Ask for it for my own hand", "More time", "Use it now", "Play two"):
        press(page, name)
    expect(page.get_by_role("button", name="Use it now")).to_be_disabled()
    follow_the_lessons(page)
    assert seen(page)["view"]["discussions"] > 0


def test_the_tutorial_shows_the_goal_on_a_phone_and_waits_for_the_phrase_that_it_asks_for(server, open_page):
    page = tutorial(server, open_page)
    for name in ("Next", "Enter the labyrinth", "Move on"):
        press(page, name)
    expect(page.get_by_text("16 tiles to get out")).to_be_visible()
    for name in ("Reveal the next tile", "Next", "High"):
        press(page, name)
    wait_until(page, "s.view.phrases[0] === 'high'")
    expect(page.get_by_role("status")).to_have_text("Do what the lesson says")
    press(page, "Low")
    expect(page.locator(".coach")).to_contain_text("More time")


def test_the_tutorial_can_be_restarted_and_skipped(server, open_page):
    page = tutorial(server, open_page)
    first_lesson = page.locator(".coach").inner_text()
    for name in ("Next", "Enter the labyrinth", "Menu", "Start the tutorial again"):
        press(page, name)
    assert wait_until(page, "s.info.games === 2 && s.view")["view"]["round"] == 0
    expect(page.locator(".coach")).to_have_text(first_lesson)
    page.locator(".coach .note-text").click()
    press(page, "Skip the lessons")
    page.reload()
    press(page, "Enter the labyrinth")
    expect(page.locator(".coach")).to_have_count(0)


def test_any_player_can_let_a_bot_stand_in_for_a_leader_who_has_gone(server, open_page):
    page = enter(open_page(SMALL_PHONE), table_of(server, 5, 2, seed=64), 1)
    press(page, "Amara is offline. Tap to let a bot play.")
    press(page, "Let a bot play for Amara")
    expect(page.get_by_role("button", name="Enter the labyrinth")).to_be_visible()


def test_one_person_asks_a_bot_for_its_ability_and_reflects_with_a_note(server, open_page):
    # Raccoon, Rabbit, Duck, Mouse and Fish, who must total 10 to 20.
    table = table_of(server, 5, 1, seed=49978, time_scale=10, deck="everyday")
    page, socket = enter(open_page(SMALL_PHONE), table, 0), table.join(0)
    press(page, "Enter the labyrinth")
    page.locator(".esc-team button").nth(3).click()
    press(page, "Ask it to use this now")
    assert wait_until(page, "s.view.holders[3] === null")["view"]["full_ms"] == 600_000 + 20_000

    bot = mazehall.bot("escape", "easy", seed=0)
    while socket.sync().view["phase"] != "discussion" or socket.view["round"] < 2:
        if action := bot.choose(socket.view, socket.legal):
            socket.act(action)
    lead(page, socket.view, {"type": "choose_point", "point": 0})
    expect(page.get_by_text("A moment to reflect")).to_be_visible()
    page.get_by_label("A note to yourself").fill("Ring <b>Sam</b>")
    page.reload()
    expect(page.get_by_label("A note to yourself")).to_have_value("Ring <b>Sam</b>")
    check_screen(page, "escape-reflection")
    press(page, "Go on")
    press(page, "Log and chat")
    # Of all the challenges so far, the log gives the cards of the last alone.
    expect(page.locator(".chat-sheet").get_by_text("met with")).to_have_count(1)


def test_a_lent_swap_and_a_nudge_are_made_on_the_page(server, open_page):
    # Raccoon, Rabbit, Duck, Mouse and Fish, who must total 10 to 20.
    table = table_of(server, 5, 5, seed=49978, time_scale=10)
    page = enter(open_page(SMALL_PHONE, motion=True), table, 0)
    rabbit, duck, mouse, fish = (table.join(seat) for seat in range(1, 5))
    press(page, "Enter the labyrinth")
    fish.until(lambda socket: socket.view["challenge"]).act({"type": "lend", "seat": 0})
    press(page, "Swap")
    page.get_by_role("dialog").get_by_role("button", name="ace of clubs").click()
    for name in ("Dmitri", "Take their highest", "Use it now", "queen of diamonds", "Play"):
        press(page, name)
    for socket, card in ((rabbit, "7S"), (duck, "AH"), (mouse, "AC")):
        socket.act({"type": "play", "card": card})
    fish.act({"type": "discard", "card": "2H"})
    expect(page.locator(".esc-sum")).to_have_text("12 + 7 + 1 + 1 = 21")
    press(page, "Count the queen of diamonds as 11")
    expect(page.locator(".esc-verdict")).to_have_text("Challenge met!")
    page.evaluate("Promise.allSettled(document.getAnimations().map((animation) => animation.finished))")
    screenshot(page, "escape-nudged")
