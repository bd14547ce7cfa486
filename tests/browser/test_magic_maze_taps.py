"""With 200 ms of delay, every fast step counts, and a double tap plays a one-off action once."""

import copy
from types import SimpleNamespace

import pytest

from tests.browser.mall import (
    KNOWN_DEAL,
    act_by_socket,
    choose,
    figure,
    lay_table,
    lit,
    middle,
    move,
    show,
    start,
    tap,
)
from tests.support.screens import SMALL_PHONE
from tests.support.slow_link import slow_link

#: They leave blue and yellow on their doors, with a free corridor to yellow's west.
TO_TWO_DOORS = [move("blue", [2, 1], [3, 1]), move("yellow", [2, 2], [2, 3])]
TO_THE_ESCALATOR = [*TO_TWO_DOORS, move("yellow", [2, 3], [3, 3]), move("yellow", [3, 3], [3, 2])]


@pytest.fixture
def far_phone(server, open_page):
    """Opens seat 0 over the slow link, after some actions. `window.shielded` says if a tap was guarded."""
    pages = []

    def open_after(actions, players=2):
        table = lay_table(server, players, KNOWN_DEAL)
        sockets = start(table)
        for action in actions:
            act_by_socket(sockets, action)
        far = copy.copy(table)
        far.server = SimpleNamespace(url=f"http://127.0.0.1:{port}")
        page = show(open_page(SMALL_PHONE), far, 0)
        page.evaluate(
            """() => new MutationObserver(() => {
              window.shielded ||= !!document.querySelector(".tap-shield");
            }).observe(document.body, { childList: true })"""
        )
        pages.append(page)
        return page, sockets[0]

    with slow_link(server.port, 100, 100) as port:
        yield open_after
        for page in pages:
            page.close()


def settled(page, socket):
    """The view after two round trips, by when the server has had whatever the taps sent or queued."""
    page.evaluate(
        """async () => {
          const { socket } = window.sockets.at(-1);
          for (const id of ["first trip", "second trip"]) {
            socket.send(JSON.stringify({ type: "preview", id, action: null }));
            await new Promise((done) => {
              socket.addEventListener("message", ({ data }) => data.includes(id) && done());
            });
          }
        }"""
    )
    return socket.sync().view


def card_button(name):
    return f".mm-power[aria-label={name}]"


def test_every_fast_tap_on_an_arrow_is_a_step(far_phone):
    page, socket = far_phone(TO_TWO_DOORS)
    choose(page, "yellow")
    page.mouse.click(*middle(page, card_button("West")), click_count=3)
    assert not page.evaluate("window.shielded")
    view = settled(page, socket)
    assert (view["heroes"]["yellow"], view["actions"]) == ([2, 0], [4, 1])


def test_every_fast_tap_on_the_board_is_a_step(far_phone):
    page, socket = far_phone(TO_TWO_DOORS)
    tap(page, figure("yellow"))
    for spot in [middle(page, lit(move("yellow", [2, 3], [2, column]))) for column in (2, 1, 0)]:
        page.touchscreen.tap(*spot)
    assert not page.evaluate("window.shielded")
    view = settled(page, socket)
    assert (view["heroes"]["yellow"], view["actions"]) == ([2, 0], [4, 1])


@pytest.mark.parametrize(
    ("before", "target"),
    [
        (TO_TWO_DOORS, card_button("Explore")),
        (TO_TWO_DOORS, ".mm-lit-explore.mm-yellow"),
        (TO_THE_ESCALATOR, card_button("Escalator")),
        (TO_THE_ESCALATOR, ".mm-lit-escalator"),
    ],
)
def test_a_double_tap_plays_a_one_off_action_once(far_phone, before, target):
    page, socket = far_phone(before)
    choose(page, "yellow")
    page.mouse.dblclick(*middle(page, target))
    assert page.evaluate("window.shielded")
    assert sum(settled(page, socket)["actions"]) == len(before) + 1


def test_a_key_pressed_twice_rides_an_escalator_one_way(far_phone):
    page, socket = far_phone(TO_THE_ESCALATOR)
    choose(page, "yellow")
    page.evaluate(
        """async () => {
          for (const key of "ll") {
            document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
            await null;
          }
        }"""
    )
    assert settled(page, socket)["heroes"]["yellow"] == [1, 3]


def test_the_solo_deck_skips_no_card_that_has_not_been_shown(far_phone):
    page, socket = far_phone([], players=1)
    page.locator(".mm-deck").evaluate("(deck) => { deck.click(); deck.click(); }")
    assert settled(page, socket)["actions"] == [1]
