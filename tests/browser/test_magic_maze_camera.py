"""A mall that has outgrown the screen stays readable, and nobody gets lost in it."""

import pytest
from playwright.sync_api import expect

from tests.browser.mall import (
    HEROES,
    act_by_socket,
    caught_up,
    choose,
    figure,
    in_view,
    is_told,
    keep_news,
    lay_table,
    lit,
    middle,
    play_by_socket,
    show,
    sit_down,
    start,
    tap,
)
from tests.games.magic_maze.scenes import helpful
from tests.support.browser import wait_until
from tests.support.screens import SMALL_PHONE, layout_faults

READABLE = 36


@pytest.fixture
def late_mall(server):
    table = lay_table(server, 4, scenario=6, talk="always")
    sockets = start(table)
    play_by_socket(sockets, lambda view: len(view["tiles"]) == 16)
    return table, sockets


def cell_pixels(page):
    middle(page, ".mm-slab")
    return page.evaluate("48 * document.querySelector('.mm-mall > svg').getScreenCTM().a")


def unseen_action(page, sockets):
    """Another player's, with a hero who is out of view."""
    unseen = [hero for hero in HEROES if not in_view(page, figure(hero))]
    theirs = [action for socket in sockets[1:] for action in socket.sync().legal]
    return next(action for action in theirs if action["hero"] in unseen)


def test_a_hero_out_of_view_is_found_by_its_pointer_its_button_or_the_overview(late_mall, open_page):
    page = show(open_page(SMALL_PHONE), late_mall[0], 0)
    assert cell_pixels(page) == pytest.approx(READABLE)
    for hero in HEROES:
        choose(page, hero)
        assert in_view(page, figure(hero))
        for other in HEROES:
            assert in_view(page, figure(other)) != bool(page.locator(f".mm-pointer.mm-{other}").count())

    far = next(hero for hero in HEROES if not in_view(page, figure(hero)))
    page.locator(f".mm-pointer.mm-{far}").tap()
    expect(page.locator(".mm-selected")).to_have_attribute("data-hero", far)
    assert in_view(page, figure(far))

    page.get_by_role("button", name="Show the whole mall").tap()
    assert cell_pixels(page) < READABLE / 2
    assert all(in_view(page, figure(hero)) for hero in HEROES)
    tap(page, figure("green"))
    assert (cell_pixels(page), in_view(page, figure("green"))) == (pytest.approx(READABLE), True)


def test_the_teleport_button_shows_each_place_in_turn_and_then_goes_there(late_mall, open_page):
    table, sockets = late_mall
    seat = next(seat for seat, card in enumerate(sockets[0].view["cards"]) if "teleport" in card)
    places = [act for act in sockets[seat].sync().legal if (act["type"], act["hero"]) == ("teleport", "red")]
    page = show(open_page(SMALL_PHONE), table, seat)
    choose(page, "red")
    for place in places:
        page.get_by_role("button", name="Teleport").tap()
        assert in_view(page, f"{lit(place)}.mm-aimed")
    assert layout_faults(page) == []
    page.get_by_role("button", name="Go there").tap()
    sockets[seat].until(lambda socket: socket.view["heroes"]["red"] == places[-1]["to"])


def test_the_camera_glides_to_a_hero_whom_another_player_moves(late_mall, open_page):
    table, sockets = late_mall
    page = show(open_page(SMALL_PHONE, motion=True), table, 0)
    action = unseen_action(page, sockets)
    act_by_socket(sockets, action)
    expect(page.locator(figure(action["hero"]))).to_be_in_viewport(ratio=0.99)


def test_the_camera_holds_still_under_a_finger(late_mall, open_page):
    table, sockets = late_mall
    page = show(open_page(SMALL_PHONE), table, 0)
    action = unseen_action(page, sockets)
    before = middle(page, ".mm-slab")
    page.mouse.move(*middle(page, ".mm-mall"))
    page.mouse.down()
    act_by_socket(sockets, action)
    caught_up(page, sockets[0].sync().view)
    assert middle(page, ".mm-slab") == before


def test_the_alarm_is_told_beside_the_mall_and_the_way_out_is_pointed_to(late_mall, open_page):
    table, sockets = late_mall

    def one_step_from_the_theft(view):
        action = helpful(view)[0]
        places = view["heroes"] | {action["hero"]: action.get("to")}
        return places == {cell["colour"]: cell["at"] for cell in view["cells"] if cell["kind"] == "item"}

    view = play_by_socket(sockets, one_step_from_the_theft)
    page = show(open_page(SMALL_PHONE), table, 0)
    keep_news(page)
    act_by_socket(sockets, helpful(view)[0])
    wait_until(
        page,
        """document.querySelector(".news")?.getBoundingClientRect().bottom
           <= document.querySelector(".mm-mall").getBoundingClientRect().top""",
    )
    is_told(page, "Alarm! Run for the exit!")
    for hero in HEROES:
        choose(page, hero)
        way_out = f".mm-mall > svg .mm-exit.mm-{hero}"
        if not in_view(page, way_out):
            page.get_by_role("button", name="Find: Exit").tap()
        assert in_view(page, way_out)


def test_the_mall_can_be_pinched_panned_and_fitted_again(server, open_page):
    _, page, _ = sit_down(server, open_page, 2, SMALL_PHONE)
    touch = page.context.new_cdp_session(page)
    x, y = middle(page, ".mm-mall")

    def gesture(*steps):
        kinds = ("touchStart", "touchMove", "touchMove", "touchEnd")
        for kind, points in zip(kinds, (*steps, []), strict=True):
            fingers = [{"x": x + right, "y": y + down, "id": n} for n, (right, down) in enumerate(points)]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        return middle(page, ".mm-slab")

    whole = cell_pixels(page)
    zoomed = gesture(*([(-gap, 0), (gap, 0)] for gap in (90, 135, 180)))
    assert cell_pixels(page) == pytest.approx(2 * whole, rel=0.02)
    panned = gesture(*([(right, -120)] for right in (0, 30, 60)))
    assert panned[0] == pytest.approx(zoomed[0] + 60, abs=2)
    page.get_by_role("button", name="Show the whole mall").click()
    assert cell_pixels(page) == pytest.approx(whole)
