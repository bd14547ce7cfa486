"""Magic Maze's tutorial teaches what it should, and nothing strands it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.mall import (
    KNOWN_DEAL,
    by_keyboard,
    figure,
    is_told,
    keep_news,
    lit,
    middle,
    move,
    show,
    sit_down,
    tap,
    wait_out_talk_guard,
)
from tests.games.magic_maze.scenes import helpful
from tests.support.browser import seen, wait_until
from tests.support.screens import SMALL_PHONE, check_screen, layout_faults, tap_at_random

#: What the lessons that offer one action ask for, by words of their text.
ASKED = {
    "Your card has South": move("blue", [2, 1], [3, 1]),
    "so you can explore": {"type": "explore", "hero": "blue", "from": [3, 1]},
    "timer flips": move("red", [0, 2], [0, 1]),
}
FREE = re.compile("Bring heroes to doors|All found|The alarm has")


def begin(server, open_page, language="en"):
    table = server.table("magic-maze", 2, 1, start=True, preset="tutorial", options={"edition": 2})
    return table, show(open_page(SMALL_PHONE, language), table, 0)


def read_on(page):
    middle(page, ".coach")
    page.locator(".coach .primary").click()


def do_as_told(page, action):
    """By keyboard, so that the bot's moves, which the camera follows, cannot make a tap miss."""
    mine = seen(page)["view"]["actions"][0]
    if page.locator(".mm-talk").count():
        wait_out_talk_guard(page)
    steps = by_keyboard(page, action)
    wait_until(page, f"s.view.actions[0] === {mine + steps}")


def follow_lessons(page):
    """From wherever they stand, until they leave the learner free."""
    lesson = page.locator(".coach .note-text")
    while not FREE.search(text := lesson.inner_text()):
        if asked := next((action for words, action in ASKED.items() if words in text), None):
            do_as_told(page, asked)
        else:
            read_on(page)
        expect(lesson).not_to_have_text(text)


def play_with_the_bot(learner, done):
    while not done(learner.sync().view):
        if mine := next((action for action in helpful(learner.view) if action in learner.legal), None):
            learner.act(mine)
        else:
            learner.send(type="signal", signal={"type": "pawn", "seat": 1})


def finish(table, page):
    follow_lessons(page)
    play_with_the_bot(table.join(0), lambda view: not any(view["heroes"].values()))
    expect(page.get_by_text("All four got away")).to_be_visible()


def test_every_lesson_fits_and_an_early_flip_is_seen_to_lose_sand(server, open_page):
    table, page = begin(server, open_page, "fr")
    keep_news(page)
    lesson = page.locator(".coach")
    check_screen(page, "maze-welcome")
    read_on(page)
    south, explore, west = ASKED.values()
    for words, hero, action in (
        ("le sud", "blue", south),
        ("explorer", None, explore),
        ("nain", "red", west),
    ):
        expect(lesson).to_contain_text(words)
        assert layout_faults(page) == []
        wait_until(page, "`${s.view.heroes.red}` === '0,2'")
        if hero:
            expect(page.locator(".mm-taught")).to_have_attribute("data-hero", hero)
            tap(page, figure(hero))
        if action is west:
            check_screen(page, "maze-lesson")
        tap(page, lit(action))
    is_told(page, "Retourné trop tôt")
    for words in ("en fait perdre", "Votre partenaire", "Quelqu’un traîne", "vous suivent"):
        expect(lesson).to_contain_text(words)
        assert layout_faults(page) == []
        read_on(page)
    learner = table.join(0)
    for words, done in (
        ("Menez les héros", lambda view: view["found_at_ms"] is not None),
        ("Tout est trouvé", lambda view: view["stolen"]),
        ("L’alarme a coupé", lambda view: not any(view["heroes"].values())),
    ):
        expect(lesson).to_contain_text(words)
        assert layout_faults(page) == []
        play_with_the_bot(learner, done)
    expect(page.get_by_text("Tous les quatre ont filé")).to_be_visible()
    assert page.evaluate("localStorage.getItem('mazehall.magic-maze.won')") is None


def test_two_taps_on_the_bots_card_leave_the_second_lesson_as_it_was(server, open_page):
    table, page = begin(server, open_page)
    read_on(page)
    expect(page.locator(".coach")).to_contain_text("Your card has South")
    for _ in range(2):
        tap(page, ".mm-mate")
    view = table.join(0).sync().view
    assert (view["heroes"]["blue"], view["pawn"] == 1) == ([2, 1], False)
    finish(table, page)


def test_a_lesson_whose_hero_was_taken_elsewhere_gives_way(server, open_page):
    table, page = begin(server, open_page)
    assert table.join(0).act(move("blue", [2, 1], [2, 0]))["type"] == "ack"
    wait_until(page, "s.view.actions[0] === 1")
    read_on(page)
    expect(page.locator(".coach")).to_contain_text("timer flips")
    finish(table, page)


@pytest.mark.parametrize("seed", [1, 2])
def test_after_a_monkey_it_can_still_be_finished(server, open_page, seed):
    table, page = begin(server, open_page)
    tap_at_random(page, seed, 40)
    follow_lessons(page)
    tap_at_random(page, seed, 80)
    finish(table, page)


def test_a_practice_glass_that_runs_out_is_refilled_and_says_so(server, open_page):
    position = {"deck": [5, 6, 7, 8, 9], "refills": 999}
    _, page, _ = sit_down(server, open_page, 2, seed=KNOWN_DEAL, position=position, sand=2)
    keep_news(page)
    is_told(page, "Out of sand! In practice, the glass is refilled.")
    assert not seen(page)["result"]
