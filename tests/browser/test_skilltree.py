"""Skilltree through the page: a short game, the tutorial, one shared device and the rules."""

from playwright.sync_api import expect

import mazehall
from tests.browser.test_skilltree_quests import catch_up, press, sit_down
from tests.support.browser import enter, seen, wait_until
from tests.support.screens import LAPTOP, SMALL_PHONE, check_screen, layout_faults


def dial(page, values):
    for place, value in enumerate(values):
        dials = page.locator(".st-dials > div").nth(place)
        while not dials.get_by_role("img").get_attribute("aria-label").endswith(str(value)):
            dials.get_by_role("button").first.click()


def tap_through(page, state, action):
    """Does with taps what a bot would do. A choice that it leaves open takes the page's own suggestion."""
    kind, same = action["type"], [a for a in state["legal"] if a["type"] == action["type"]]
    if kind == "learn":
        page.locator(f".st-scene [data-slot='{action['ability']}']").click()
    elif kind == "bet":
        page.locator(".st-chips button").nth(1).click()
    elif kind == "code":
        dial(page, action["dice"])
    elif kind == "rethrow":
        for place, die in enumerate(page.locator(".st-held button").all()):
            if (die.get_attribute("aria-pressed") == "true") != (place in action["keep"]):
                die.click()
    elif kind == "go":
        return page.locator(f".st-target[data-space='{action['to']}']").click()
    elif kind not in ("pick", "lay"):
        return page.locator(f"[data-act={kind}]").nth(same.index(action)).click()
    return page.locator(f"[data-act={kind}]").click()


def take_turn(page, bot, before=None):
    catch_up(page)
    state = seen(page)
    if not state["legal"]:
        return
    if before:
        before(page, state)
    tap_through(page, state, bot.choose(state["view"], state["legal"]))
    wait_until(page, f"s.seq > {state['seq']}")


def test_a_short_game_is_played_through_its_duel_to_the_end(server, open_page):
    options = {"win_level": 4, "party_quests": False}
    table = server.table("skilltree", 2, people=2, start=True, seed=73, options=options)
    pages = [enter(open_page(SMALL_PHONE, "fr"), table, 0), enter(open_page(LAPTOP), table, 1)]
    bots = [mazehall.bot("skilltree", "normal", seed=seat) for seat in range(2)]
    unchecked = {"pick", "lay", "learn", "spell", "walk"}

    def check(page, state):
        if page is pages[0] and (name := state["view"]["prompt"]["name"]) in unchecked:
            unchecked.remove(name)
            check_screen(page, f"skilltree-{name}")

    expect(pages[1].locator(".st-class")).to_contain_text("Nephalem")
    pages[1].locator(".st-grove").get_by_role("button", name="Voodoo").click()
    expect(pages[1].locator(".st-class")).to_contain_text("Crazy")
    while not (state := seen(pages[0]))["result"]:
        seat = state["view"]["prompt"]["waiting"][0]
        wait_until(pages[seat], f"s.seq >= {state['seq']}")
        take_turn(pages[seat], bots[seat], check)
        wait_until(pages[0], f"s.seq > {state['seq']}")
    assert (state["result"]["reason"], unchecked) == ("duel", set())
    expect(pages[1].get_by_role("dialog")).to_contain_text("won in a duel")
    expect(pages[0].locator(".st-summary li")).to_have_count(2)
    check_screen(pages[0], "skilltree-end")


def test_the_tutorial_can_be_finished(server, open_page):
    table = server.table("skilltree", preset="tutorial", people=1, start=True)
    page, bot = enter(open_page(SMALL_PHONE), table, 0), mazehall.bot("skilltree", "normal", seed=1)
    page.locator(".coach").get_by_role("button").click()
    lessons = set()
    while not wait_until(page, "s.legal.length || s.result")["result"]:
        take_turn(page, bot, lambda *_: lessons.add(page.locator(".coach small").inner_text()))
    expect(page.get_by_role("dialog")).to_contain_text("You win")
    assert len(lessons) == 8


def test_a_fight_is_shown_throw_by_throw_and_played_by_keyboard(server, open_page):
    heroes = [{"trees": ["light", "storm"], "abilities": [1], "space": 10}, {"trees": ["storm", "light"]}]
    table = server.table(
        "skilltree", 2, people=1, start=True, seed=2, position={"heroes": heroes, "rolls": [1]}
    )
    page = enter(open_page(LAPTOP, motion=True), table, 0)
    page.locator("[data-act=roll]").press("Enter")
    expect(page.locator("[data-act=pass]")).to_be_focused()
    mine = wait_until(page, "s.view.prompt.name === 'spell'")["view"]["fight"]["sides"][0]["dice"][0]["value"]
    page.evaluate(
        """() => {
          window.shown = [];
          const note = () => shown.push(document.querySelector(".st-pairs")?.getAttribute("aria-label"));
          new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
        }"""
    )
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Shift+Tab")
    expect(page.locator("[data-act=use]")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("[role=log]")).to_contain_text("uses Candle")
    page.keyboard.press("Escape")
    assert any(label and label.startswith(f"{min(6, mine + 2)} against") for label in page.evaluate("shown"))


def test_on_one_device_a_secret_stays_behind_the_cover(server, open_page):
    page = enter(open_page(SMALL_PHONE), sit_down(server, "mime_monster"), [0, 1, 2])
    page.locator(".cover-screen button").click()
    press(page, "roll")
    secret = page.locator(".st-secret b").inner_text()
    page.locator(".switcher").get_by_role("button", name="Player 1").click()
    page.locator(".cover-screen button").click()
    expect(page.get_by_label("Which monster?")).to_be_visible()
    assert secret not in page.locator("body").text_content()


def test_twelve_players_fit_a_phone_with_their_sheets_and_a_television(server, open_page):
    heroes = [{"trees": ["cosmos", "voodoo"], "abilities": [0, 1, 2, 4], "weapon": 2}] * 4
    table = server.table(
        "skilltree",
        12,
        people=12,
        start=True,
        seed=1,
        position={"heroes": heroes},
        options={"time_limit": 600},
    )
    page = enter(open_page(SMALL_PHONE, "fr"), table, 0)
    expect(page.get_by_role("timer")).to_be_visible()
    page.locator(".st-open-sheet").click()
    page.get_by_role("checkbox").click()
    wait_until(page, "!s.view.skills[0].automatic")
    check_screen(page, "skilltree-sheet")
    television = enter(open_page(LAPTOP), table, part="/screen")
    expect(television.get_by_role("status")).to_have_text("Waiting for Player 0 to roll")
    assert layout_faults(television) == []


def test_the_rules_have_pictures(server, open_page):
    page = open_page(SMALL_PHONE, "fr")
    page.goto(f"{server.url}/rules/skilltree")
    expect(page.locator(".st-rules figure")).to_have_count(2)
    check_screen(page, "skilltree-rules")
