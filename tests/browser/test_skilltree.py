"""Skilltree through the page: the opening, fights, chests, duels, the ending and the tutorial."""

import re
from itertools import count

import pytest
from playwright.sync_api import expect

import mazehall
from tests.browser.skilltree import (
    HEROES,
    PASS,
    SECOND,
    catch_up,
    hold_at,
    on_screen,
    play_for,
    press,
    record,
    sit_down,
    step,
    tap_through,
    wait_to_be_told,
)
from tests.support.browser import enter, seen, wait_until
from tests.support.screens import LAPTOP, LONG_NAMES, SMALL_PHONE, check_screen, tap_at_random

OTHERS = list(range(1, 12))
#: Knows the ability with the longest text.
WORDIEST = {"trees": ["light", "jugglery"], "abilities": [15]}
VETERAN = {"trees": ["voodoo", "metamorphosis"], "abilities": list(range(9)), "weapon": 7}


def test_a_full_table_picks_trees_lays_markers_and_learns(server, open_page):
    table = sit_down(server, options={"win_level": 4, "time_limit": 600})
    page = enter(open_page(SMALL_PHONE, "fr"), table, 0)
    expect(page.get_by_role("timer")).to_be_visible()
    page.locator(".st-grove").get_by_role("button", name="Vaudou").click()
    check_screen(page, "skilltree-pick")
    page.locator(".st-see-tree").click()
    expect(page.locator(".st-node")).to_have_count(20)
    page.keyboard.press("Escape")
    press(page, "pick")
    assert seen(page)["view"]["trees"][0]["primary"] == "voodoo"
    play_for(table, OTHERS)

    first = wait_until(page, "s.view.prompt.name === 'lay'")["view"]["prompt"]["spaces"][0]
    page.locator(".st-layouts").click()
    page.locator(".st-palette").get_by_role("button", name="Coffre").click()
    assert page.locator(".st-target").first.bounding_box()["width"] >= 44
    check_screen(page, "skilltree-lay")
    press(page, "lay")
    assert seen(page)["view"]["board"][first : first + 3] == ["chest", "quest", "quest"]
    play_for(table, OTHERS)

    expect(page.locator(".st-branches button")).to_have_count(3)
    check_screen(page, "skilltree-learn")
    press(page, "learn")
    play_for(table, OTHERS[1:])
    page.get_by_role("button", name="Règles").click()
    expect(page.locator(".st-in-force")).to_contain_text("Atteignez le niveau 4,")
    expect(page.locator(".st-in-force")).to_contain_text("4 équipes")
    expect(page.locator(".st-rules")).to_contain_text("Un vainqueur de niveau 4 gagne")
    check_screen(page, "skilltree-rules")
    television = enter(open_page(LAPTOP, "fr"), table, part="/screen")
    expect(television.locator(".st-in-force")).to_contain_text("niveau 4,")
    check_screen(television, "skilltree-television")


def test_a_veteran_has_a_sheet_and_reaches_every_ability_in_a_fight(server, open_page):
    position = {"heroes": [VETERAN | {"space": 10}, *HEROES[1:]], "rolls": [1]}
    table = sit_down(server, position=position)
    page = enter(open_page(SMALL_PHONE, "fr"), table, 0)
    check_screen(page, "skilltree-roll")
    page.locator(".roster > button").click()
    page.get_by_role("checkbox").click()
    wait_until(page, "!s.view.skills[0].automatic")
    check_screen(page, "skilltree-sheet")
    page.keyboard.press("Escape")
    record(page, ".news")
    press(page, "roll")
    wait_to_be_told(page, seen(page)["view"]["fight"]["monster"]["name"]["fr"])
    play_for(table, OTHERS)
    uses = [use for use in wait_until(page, "s.legal.length")["legal"] if use["type"] == "use"]
    expect(page.locator(".st-foot .st-tabs button")).to_have_count(len(uses))
    check_screen(page, "skilltree-fight")
    page.locator(".st-foot .st-tabs button").last.click()
    page.locator("[data-act=use]").last.click()
    name = seen(page)["view"]["trees"][0]["abilities"][uses[-1]["ability"]]["name"]["fr"]
    expect(page.locator("[role=log]")).to_contain_text(name)


@pytest.mark.parametrize(("face", "action"), [(2, "choose"), (3, "forget"), (5, "target")])
def test_a_chest_offers_what_it_really_gives(server, open_page, face, action):
    position = {"heroes": [VETERAN | {"space": 6, "lp": 9, "mp": 3}, *[VETERAN] * 3], "rolls": [1]}

    def finds_it(seed):
        match = mazehall.new("skilltree", 12, seed, SECOND, position)
        match.play(0, {"type": "roll"})
        return match.view(0)["chest"] == {"hero": 0, "face": face}

    table = sit_down(server, seed=next(filter(finds_it, count())), position=position)
    page = enter(open_page(SMALL_PHONE, "fr"), table, 0)
    press(page, "roll")
    expect(page.locator(f"[data-act={action}]").first).to_be_visible()
    if face == 2:
        expect(page.locator("[data-act=choose]")).to_have_text(["+1 PV", "+2 PM"])
        return
    check_screen(page, f"skilltree-chest-{face}")
    press(page, action)
    if face == 3:
        expect(page.locator(".st-twenty button")).to_have_count(11)


def before_a_duel(server, challenger, rival):
    heroes = [challenger | {"space": 1}, rival | {"space": 2}, WORDIEST, HEROES[1]]
    return sit_down(server, position={"heroes": heroes, "rolls": [6]}, options={"win_level": 4})


def fight_it_out(socket):
    wanted = [{"type": "go", "to": 2}, {"type": "choose", "option": "duel"}, {"type": "stand_back"}, PASS]
    return next((action for action in wanted if action in socket.legal), socket.legal[0])


def test_a_duel_and_an_exact_bet_end_the_game_with_both_winners_named(server, open_page):
    sides = VETERAN, HEROES[2] | {"lp": 4}
    left = play_for(before_a_duel(server, *sides), range(12), fight_it_out).view["heroes"][0]["lp"]
    table = before_a_duel(server, *sides)
    page, bettor = (enter(open_page(SMALL_PHONE, "fr"), table, seat) for seat in (0, 2))
    record(bettor, ".news")
    press(page, "roll")
    page.locator(".st-way").first.wait_for()
    check_screen(page, "skilltree-walk")
    page.locator(".st-way.gold").first.click()
    expect(page.locator("[data-act=choose].primary")).to_contain_text("la partie est à vous")
    check_screen(page, "skilltree-challenge")
    page.locator("[data-act=choose].primary").click()
    wait_to_be_told(bettor, "duel")
    step(bettor, left - 2)
    check_screen(bettor, "skilltree-duel-bet")
    press(bettor, "bet")
    play_for(table, [0, 1, *range(3, 12)], fight_it_out)
    expect(bettor.locator(".st-aid .st-free").first).to_be_visible()
    check_screen(bettor, "skilltree-step-in")
    assert play_for(table, range(12), fight_it_out).result["reason"] == "duel_and_bet"

    wait_until(page, "s.result")
    catch_up(page)
    ending = page.get_by_role("dialog")
    for seat in (0, 2):
        expect(ending.get_by_role("heading")).to_contain_text(LONG_NAMES[seat])
    expect(ending).to_contain_text(f"niveau 9, puis battu {LONG_NAMES[1]} & Cie en duel")
    expect(ending).to_contain_text(f"{LONG_NAMES[2]} & Cie a parié sur l’issue exacte")
    expect(ending.locator(".st-summary li").nth(1)).to_contain_text(LONG_NAMES[2])
    expect(ending.locator(".st-summary")).not_to_contain_text(re.compile(r"\b0\s"))
    check_screen(page, "skilltree-ending")
    page.goto(f"{server.url}/t/{table.code}/replay?game=1")
    page.locator(".st-realm").wait_for()
    for _ in range(4):
        page.keyboard.press("ArrowRight")
    page.locator(".st-fight").wait_for()
    check_screen(page, "skilltree-replay")


def test_the_lesser_winner_of_a_duel_chooses_any_space(server, open_page):
    table = before_a_duel(server, HEROES[0] | {"weapon": 7}, VETERAN | {"lp": 1, "weapon": 0})
    play_for(table, range(12), lambda s: None if s.view["prompt"]["name"] == "travel" else fight_it_out(s))
    page = enter(open_page(SMALL_PHONE, "fr"), table, 0)
    page.locator(".st-target[data-space='15']").click()
    step(page, 1)
    expect(page.locator(".st-stepper")).to_contain_text("Château")
    check_screen(page, "skilltree-travel")
    hold_at(page, ".st-banner")
    press(page, "go")
    expect(page.locator(".st-banner")).to_contain_text("deux niveaux")
    check_screen(page, "skilltree-castle")


def test_a_fight_is_shown_throw_by_throw_and_played_by_keyboard(server, open_page):
    heroes = [{"trees": ["light", "storm"], "abilities": [1], "space": 10}, {"trees": ["storm", "light"]}]
    table = server.table(
        "skilltree",
        2,
        people=1,
        start=True,
        seed=2,
        options=SECOND,
        position={"heroes": heroes, "rolls": [1]},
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


def open_tutorial(server, page):
    return enter(page, server.table("skilltree", preset="tutorial", options=SECOND, people=1, start=True), 0)


def finish_tutorial(page, at_each_step=lambda: None):
    bot = mazehall.bot("skilltree", "normal", seed=1)
    onward = page.locator(".coach .button.primary")
    while not (state := wait_until(page, "s.view.prompt.waiting.includes(0) || s.result"))["result"]:
        catch_up(page)
        page.locator(".coach .button.primary, .st-controls [data-act]").first.wait_for()
        at_each_step()
        if onward.count():
            onward.click()
        else:
            tap_through(page, state, bot.choose(state["view"], on_screen(state)))
            wait_until(page, f"s.seq > {state['seq']}")
    catch_up(page)
    expect(page.locator(".ending-banner")).to_be_visible()


def test_the_tutorial_brings_things_in_one_at_a_time_and_is_won(server, open_page):
    page = open_tutorial(server, open_page(SMALL_PHONE, "fr"))
    markers, abilities = {}, {}

    def look():
        lesson = int(re.search(r"\d+", page.locator(".coach").get_attribute("aria-label"))[0])
        if lesson not in markers and lesson in (1, 4, 6, 8, 11, 12):
            check_screen(page, f"skilltree-lesson-{lesson}")
        markers.setdefault(lesson, page.locator(".st-realm [data-marker]:not([data-marker=plain])").count())
        abilities.setdefault(lesson, page.locator(".st .st-leaflet").count())
        # The log keeps its lines, where the news on the table may drop some on a slow machine.
        if lesson == 6:
            expect(page.locator("[role=log]")).to_contain_text("niveau 4")

    finish_tutorial(page, look)
    assert list(markers) == list(range(1, 13))
    assert [markers[lesson] for lesson in (1, 2, 7, 9)] == [4, 10, 18, 48]
    assert [abilities[lesson] for lesson in (1, 2, 3, 4)] == [0, 0, 0, 1]
    expect(page.locator(".ending-banner.happy")).to_be_visible()


@pytest.mark.parametrize("seed", [1, 2])
def test_the_tutorial_can_be_finished_after_a_monkey(server, open_page, seed):
    page = open_tutorial(server, open_page(SMALL_PHONE))
    tap_at_random(page, seed, 150)
    finish_tutorial(page)


def test_the_rules_have_pictures(server, open_page):
    page = open_page(SMALL_PHONE, "fr")
    page.goto(f"{server.url}/rules/skilltree")
    expect(page.locator(".st-rules figure")).to_have_count(2)
