"""A family on one tablet."""

from playwright.sync_api import expect

from tests.browser.sliding import CLASSIC, COOP, TICKETS_SEED, advance, button, full_table, play_turn
from tests.support.browser import enter, seen, wait_until
from tests.support.screens import TABLET

#: Whatever gives a card away: the card, its ring, a hint, and the words for a screen reader.
SECRETS = ".treasure-card:not(.face-down), .maze .wanted, .maze .goal, .tip.advice, [aria-label*='(yours)']"


def mum_and_dad(server, page, game=CLASSIC, players=2, **options):
    table = server.table(game, players, seed=23, options={"hints": True, **options})
    table.sit("Mum")
    table.sit("Dad")
    table.start()
    return enter(page, table, [0, 1])


def expect_no_secret(page):
    expect(page.locator(SECRETS)).to_have_count(0)
    expect(page.get_by_role("region", name="The board in words")).not_to_contain_text("looking for")


def test_a_card_shows_only_while_its_owner_has_asked_for_it(server, open_page):
    page = mum_and_dad(server, open_page(TABLET), cards=2)
    expect_no_secret(page)
    page.get_by_role("button", name="I am Mum").tap()
    hers = page.locator(".treasure-card").inner_text()
    button(page, "hint").tap()
    expect(page.locator(".maze .goal")).to_be_visible()
    page.get_by_role("button", name="Hide").tap()
    expect_no_secret(page)
    page.get_by_role("button", name="I am Mum").tap()
    button(page, "undo").tap()
    play_turn(page, 0)
    expect(page.get_by_role("button", name="I am Dad")).to_be_visible()
    expect_no_secret(page)
    page.get_by_role("button", name="I am Dad").tap()
    assert page.locator(".treasure-card").inner_text() != hers


def test_picking_dad_on_mums_turn_never_turns_into_mum(server, open_page):
    page = open_page(TABLET, motion=True)
    page.clock.install()
    mum_and_dad(server, page)
    page.get_by_role("button", name="I am Mum").tap()
    hers = page.locator(".treasure-card").inner_text()
    page.get_by_role("button", name="Mum has the device").tap()
    page.get_by_role("button", name="Pass the device to Dad").tap()
    expect(page.locator(".device-note")).to_contain_text("Dad has the device")
    page.clock.run_for(4000)
    expect(page.locator(".hand-over")).to_have_count(0)
    expect_no_secret(page)
    page.get_by_role("button", name="Show").tap()
    expect(page.locator(".treasure-card:not(.face-down)")).not_to_have_text(hers)
    page.get_by_role("button", name="Pass the device to Mum").tap()
    expect(page.get_by_role("button", name="I am Mum")).to_be_visible()
    expect_no_secret(page)


def test_a_movers_new_card_does_not_stay_up_through_the_other_turns(server, open_page):
    table, sockets = full_table(server, CLASSIC, 23, players=3)
    page = enter(open_page(TABLET), table, [0, 2])
    page.locator(".hand-over button").tap()
    old = page.locator(".treasure-card").inner_text()
    page.evaluate(
        """() => {
          window.shown = new Set();
          const note = () => shown.add(document.querySelector(".treasure-card").textContent);
          new MutationObserver(note).observe(document.body, { childList: true, subtree: true, characterData: true });
        }"""  # noqa: E501
    )
    assert play_turn(page, 0)["view"]["found"][0]
    expect(page.get_by_role("status")).to_contain_text("is playing")
    expect_no_secret(page)
    advance(sockets, lambda view: view["turn"] == 2)
    expect(page.locator(".hand-over")).to_contain_text(sockets[0].info["seats"][2]["name"])
    assert set(page.evaluate("[...shown]")) == {old, "Hidden"}


def test_the_device_is_asked_for_only_once_the_pieces_are_at_rest(server, open_page):
    table, sockets = full_table(server, CLASSIC, 23, players=3)
    advance(sockets, lambda view: view["turn"] == 2)
    page = enter(open_page(TABLET, motion=True), table, [0, 1])
    expect(page.get_by_role("status")).to_contain_text("is playing")
    page.evaluate(
        """() => {
          const observer = new MutationObserver(() => {
            if (document.querySelector(".trail.past")) window.walkedAt ??= performance.now();
            if (document.querySelector(".hand-over")) window.askedAt ??= performance.now();
          });
          observer.observe(document.body, { childList: true, subtree: true });
        }"""
    )
    advance(sockets, lambda view: view["turn"] == 0)
    expect(page.locator(".hand-over")).to_be_visible()
    assert page.evaluate("askedAt - walkedAt") > 300


def test_blues_ticket_is_offered_whoever_has_the_device(server, open_page):
    table, sockets = full_table(server, COOP, TICKETS_SEED, tickets=True)
    view = advance(sockets, lambda view: view["asking"] == "blue")
    page = enter(open_page(TABLET), table, [0, 1, 2, 3])
    blue = sockets[0].info["seats"][1]["name"]
    expect(page.get_by_role("status")).to_have_text(f"{blue}, use your ticket?")
    expect(page.locator(".team-controls .maze-roll")).to_contain_text("is about to steal a card")
    button(page, "spend").tap()
    assert wait_until(page, "!s.view.tickets.includes('blue')", 1)["view"]["stolen"] == view["stolen"]


def test_blue_can_scare_a_goblin_on_a_teammates_turn(server, open_page):
    table, sockets = full_table(server, COOP, TICKETS_SEED, tickets=True)
    advance(sockets, lambda view: view["turn"] != 1 and not view["asking"] and sockets[1].sync().legal)
    page = enter(open_page(TABLET), table, [0, 1, 2, 3])
    goblin = seen(page, 1)["legal"][0]["goblin"]
    button(page, "scare").tap()
    page.get_by_role("button", name=f"Scare off the {goblin} goblin").tap()
    assert goblin not in wait_until(page, "!s.view.tickets.includes('blue')", 1)["view"]["goblins"]


def test_the_team_is_told_by_name_and_by_wizard_whose_turn_it_is(server, open_page):
    page = mum_and_dad(server, open_page(TABLET), COOP, characters=["purple", "red"], edition=2)
    expect(page.get_by_role("status")).to_have_text("Mum: slide and walk, in either order")
    her_wizard = page.locator(".roster svg").first.inner_html()
    assert page.locator(".device-note svg").first.inner_html() == her_wizard
