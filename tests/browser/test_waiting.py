"""Pauses, nudges and the turn clock, on the page."""

import json

from playwright.sync_api import expect

from tests.browser.mall import lay_table, show, start
from tests.browser.sliding import CLASSIC, full_table
from tests.support.browser import enter, wait_until
from tests.support.screens import LAPTOP, SMALL_PHONE, check_screen, layout_faults


def pretend(page, **changes):
    """Show the page what the server says only after a long wait."""
    page.evaluate(
        """(changes) => {
          const { socket, info } = window.sockets.at(-1);
          socket.onmessage({ data: JSON.stringify({ ...info, ...changes }) });
        }""",
        changes,
    )


def test_a_guest_pauses_says_why_and_play_resumes_with_a_countdown(server, open_page):
    table = lay_table(server, 8, long_names=True)
    sockets = start(table)
    page = show(open_page(SMALL_PHONE, "fr"), table, 1)
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("button", name="Pause").tap()
    expect(page.locator(".halted")).to_contain_text("a mis la partie en pause")
    page.locator(".halted").get_by_role("button").last.tap()
    page.locator(".chat-sheet input").fill("2 minutes, on sonne")
    page.keyboard.press("Enter")
    assert sockets[0].next("chat")["text"] == "2 minutes, on sonne"
    check_screen(page, "guest-pause-chat")
    page.get_by_role("button", name="Reprendre").tap()
    # A countdown that comes with the very first news of resuming shows that the page had reported its board.
    sockets[0].until(lambda socket: socket.info["halt"] == "resuming")
    assert sockets[0].info["countdown_ms"] is not None
    page.locator(".mm-mall").wait_for()
    expect(page.locator(".chat-sheet")).to_have_count(0)


def test_the_host_sets_a_clock_and_a_guest_nudges_and_votes(server, open_page):
    table, sockets = full_table(server, CLASSIC, 3)
    host, guest = enter(open_page(LAPTOP), table, 0, host=True), enter(open_page(SMALL_PHONE, "fr"), table, 1)
    sent = []
    guest.expose_function("noteSent", lambda text: sent.append(json.loads(text)))
    guest.evaluate(
        """() => { const { socket } = window.sockets.at(-1), send = socket.send.bind(socket);
          socket.send = (text) => { noteSent(text); if (!text.includes("stand_in")) send(text); }; }"""
    )
    host.evaluate(
        """() => { const toasts = document.querySelector(".toasts"); window.told = "";
          new MutationObserver(() => (told += toasts.textContent)).observe(toasts, { childList: true }); }"""
    )
    guest.get_by_role("button", name="Menu").tap()
    guest.get_by_role("button", name="Relancer").tap()
    wait_until(host, "told.includes('nudges you')")
    host.get_by_role("button", name="Menu").click()
    host.get_by_role("button", name="5:00").click()
    wait_until(guest, "s.info.turn_seconds === 300")
    assert sockets[2].sync().info["turn_seconds"] == 300

    for name, left_ms, votes in [("clock", 15_000, []), ("vote", None, [2])]:
        pretend(guest, waits=[{"seat": 0, "left_ms": left_ms, "votes": votes}])
        guest.locator(".hurry").wait_for()
        check_screen(guest, f"waiting-{name}")
    guest.get_by_role("button", name="Oui").tap()
    guest.evaluate("() => noteSent('null')")
    assert {"type": "stand_in", "seat": 0, "agrees": True} in sent


def test_the_way_back_to_a_seat_is_not_crowded_out_by_a_clock(server, open_page):
    table, sockets = full_table(server, CLASSIC, 3)
    sockets[1].send(type="seat", seat=1, to="bot")
    sockets[1].until(lambda socket: socket.info["seats"][1]["bot"])
    page = enter(open_page(SMALL_PHONE, "fr"), table, 1)
    pretend(page, waits=[{"seat": 0, "left_ms": 15_000, "votes": []}])
    expect(page.get_by_role("button", name="Reprendre ma place")).to_be_visible()
    assert layout_faults(page) == []
