"""Coming to a table, hiding its code, and whose result it is."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import enter, seen, wait_until
from tests.support.screens import LAPTOP, SMALL_PHONE, check_screen


@pytest.mark.parametrize("pasted", ["Code: {code}", "code {lower}!", "Come and play {url}/t/{code} tonight"])
def test_a_code_pasted_with_the_words_round_it_joins(server, open_page, pasted):
    table, page = server.table(), open_page(LAPTOP)
    page.goto(server.url)
    page.get_by_label("Have a code?").fill(
        pasted.format(code=table.code, lower=table.code.lower(), url=server.url)
    )
    page.keyboard.press("Enter")
    assert seen(page)["info"]["code"] == table.code


def test_a_hidden_code_is_nowhere_on_the_screen_and_the_seat_survives_a_reload(server, open_page):
    table = server.table(people=1)
    host = open_page(SMALL_PHONE)
    host.add_init_script("navigator.share = async (what) => (window.shared = what)")
    enter(host, table, 0, host=True)
    host.get_by_text("A link for watching only").tap()
    host.get_by_text("Hide the code").tap()
    link = f"{server.url}/t/{seen(host)['info']['watch_code']}"
    expect(host).to_have_url(link)
    check_screen(host, "hidden-code")
    host.reload()
    assert seen(host)["info"]["seat"] == 0
    host.get_by_role("button", name="Share").first.tap()
    assert host.evaluate("shared") == {"url": link}
    assert table.code not in host.locator("body").inner_text() + host.url
    watcher = open_page(LAPTOP)
    watcher.goto(link)
    expect(watcher.locator(".seats").get_by_text("Player 0")).to_be_visible()
    expect(watcher.get_by_label("Your name")).to_have_count(0)


def test_a_link_fills_in_the_name_and_a_browser_that_is_kept_out_stays_out(server, open_page):
    table = server.table(people=1)
    host, guest = enter(open_page(SMALL_PHONE, "fr"), table, 0, host=True), open_page(LAPTOP)
    enter(guest, table, part="?name=Robin")
    expect(guest.get_by_label("Your name")).to_have_value("Robin")
    guest.get_by_label("Your name").press("Enter")
    host.get_by_role("button", name="Retirer Robin").tap()
    check_screen(host, "removal")
    host.get_by_role("button", name="exclure ce navigateur").tap()
    expect(guest.get_by_role("main")).to_contain_text("The host has shut this browser out")
    guest.reload()
    expect(guest.get_by_text("The host has shut this browser out")).to_be_visible()


def test_a_guest_who_is_removed_is_told_why_and_may_sit_down_again(server, open_page):
    table = server.table(people=2)
    host, guest = enter(open_page(SMALL_PHONE), table, 0, host=True), enter(open_page(SMALL_PHONE), table, 1)
    guest.evaluate(
        """() => new MutationObserver(() => {
          if (document.querySelector("main.card")) window.metDeadEnd = true;
          const isVisitor = sockets.at(-1).info?.seat === null && document.querySelector(".lobby");
          if (isVisitor) window.told ??= document.querySelector(".toasts").textContent;
        }).observe(document.body, { subtree: true, childList: true })"""
    )
    host.get_by_role("button", name="Remove Player 1").tap()
    host.get_by_role("button", name="Remove", exact=True).tap()
    wait_until(guest, "'told' in window")
    assert guest.evaluate("window.told") == "You have left this table, or the host has removed you."
    assert not guest.evaluate("window.metDeadEnd")
    expect(guest.get_by_label("Your name")).to_be_visible()


def test_a_spectator_who_is_locked_out_is_told_once(server, open_page):
    table = server.table(people=2)
    host, spectator = enter(open_page(LAPTOP), table, 0, host=True), enter(open_page(SMALL_PHONE), table)
    host.get_by_role("checkbox", name="Lock the table").click()
    expect(spectator.locator("main.card")).to_contain_text("locked")
    assert spectator.locator(".toasts").text_content() == ""


def test_a_name_and_its_message_each_keep_their_direction(server, open_page):
    table = server.table(people=1)
    table.sit("שרה")
    page = enter(open_page(LAPTOP), table, 0)
    table.join(1).send(type="chat", text="2 cards left")
    line = page.locator(".said p")
    name, message = line.locator("b").bounding_box(), line.locator("bdi").bounding_box()
    assert name["x"] + name["width"] <= message["x"]


def test_the_next_scenario_is_offered_and_a_made_up_name_stays(server, open_page):
    page, names = open_page(LAPTOP), set()
    page.add_init_script("""localStorage["mazehall.magic-maze.won"] = '{"1": ["Ana"], "2": ["Ana"]}'""")
    for way, scenario in (("Play with friends", 3), ("Daily mall", 1), ("Play with friends", 3)):
        page.goto(server.url)
        page.locator('.box[data-game="magic-maze"]').click()
        page.get_by_role("dialog").get_by_role("button", name=way).click()
        info = seen(page, 0)["info"]
        assert (info["options"]["scenario"], info["games"]) == (scenario, 0)
        names.add(info["seats"][0]["name"])
        if way == "Daily mall":
            check_screen(page, "daily-mall-lobby")
            page.get_by_role("button", name="8", exact=True).click()
            wait_until(page, "s.info.seats.length === 8")
    assert len(names) == 1


def test_a_daily_that_a_bot_finished_says_so_and_gives_nothing_to_share(server, open_page):
    page = enter(open_page(LAPTOP), server.table(preset="daily", people=1, start=True), 0)
    page.evaluate("""seen() && sockets[0].socket.send('{"type": "seat", "seat": 0, "to": "bot"}')""")
    ending = page.get_by_role("dialog")
    expect(ending).to_contain_text("A bot made moves for Player 0.")
    expect(ending.get_by_role("button", name="Copy")).to_have_count(0)
