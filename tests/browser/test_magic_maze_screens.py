"""Every screen of Magic Maze at every size, in French with long names."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.mall import (
    KNOWN_DEAL,
    act_by_socket,
    choose,
    figure,
    in_view,
    lay_table,
    move,
    play_by_socket,
    show,
    start,
)
from tests.support.browser import enter
from tests.support.screens import LAPTOP, SIDEWAYS, SMALL_PHONE, TELEVISION, check_screen
from tests.support.server import eventually


def french(open_page, table, seat=None, **more):
    return show(open_page(SMALL_PHONE, "fr"), table, seat, **more)


def test_a_full_table_from_a_grown_mall_to_the_replay(server, open_page):
    table = lay_table(server, 8, long_names=True, scenario=19)
    sockets = start(table)
    view = play_by_socket(sockets, lambda view: len(view["tiles"]) == 16)
    sockets[1].send(type="signal", signal={"type": "pawn", "seat": 0})
    page = french(open_page, table, 0)
    choose(page, "red")
    check_screen(page, "maze-eight")

    page.get_by_role("button", name="Fixer du regard, ou").click()
    check_screen(page, "maze-signals")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Règles").click()
    expect(page.locator(".mm-in-force .mm-entry")).to_have_count(len(view["rules"]))
    check_screen(page, "maze-in-force")
    page.keyboard.press("Escape")

    check_screen(spectator := french(open_page, table), "maze-spectator")
    spectator.close()
    screen = french(open_page, table, part="/screen")
    check_screen(screen, "maze-screen")
    for width, height in (LAPTOP, TELEVISION):
        screen.set_viewport_size({"width": width, "height": height})
        names = screen.locator(".mm-in-force .mm-entry b")
        expect(names).to_have_count(len(view["rules"]))
        for name in names.all():
            expect(name).to_be_in_viewport(ratio=0.99)
    screen.close()

    play_by_socket(sockets, lambda view: not any(view["heroes"].values()))
    page.locator(".ending-banner .mm-cheering").first.wait_for()
    check_screen(page, "maze-won")
    page.keyboard.press("Escape")
    check_screen(page, "maze-after")
    page.goto(f"{server.url}/t/{table.code}/replay?game=1")
    page.get_by_role("slider").fill("150")
    check_screen(page, "maze-replay")


@pytest.mark.parametrize("players", [1, 2, 4])
def test_a_small_table(server, open_page, players):
    table = lay_table(server, players, KNOWN_DEAL, long_names=True, scenario=14)
    sockets = start(table)
    if players == 1:
        sockets[0].act({"type": "turn_card"})
    else:
        play_by_socket(sockets, lambda view: len(view["tiles"]) == 4)
    page = french(open_page, table, 0)
    choose(page, "blue")
    check_screen(page, f"maze-{players}-players")


@pytest.mark.parametrize(("players", "here"), [(2, 2), (5, 3), (8, 8)])
def test_a_shared_device(server, open_page, players, here):
    table = lay_table(server, players, long_names=True)
    play_by_socket(start(table), lambda view: len(view["tiles"]) == 3)
    page = french(open_page, table, list(range(here)))
    expect(page.locator(".mm-powers")).to_have_count(here)
    choose(page, "green")
    check_screen(page, f"maze-shared-{here}-of-{players}")
    if players == 8:
        page.locator(".mm-common .mm-eye").click()
        check_screen(page, "maze-who-signals")


def test_the_chat_leaves_the_mall_in_view(server, open_page):
    table = lay_table(server, 4, long_names=True, talk="always")
    sockets = start(table)
    play_by_socket(sockets, lambda view: len(view["tiles"]) == 6)
    page = french(open_page, table, 0)
    choose(page, "green")
    page.locator(".bar button").last.click()
    sockets[1].send(type="chat", text="L’elfe d’abord, par le nord")
    expect(page.locator(".chat-sheet")).to_contain_text("L’elfe d’abord")
    for width, height in (SIDEWAYS, SMALL_PHONE):
        page.set_viewport_size({"width": width, "height": height})
        assert in_view(page, figure("green"))
        mall, chat = (page.locator(part).bounding_box() for part in (".mm-mall", ".chat-sheet"))
        assert chat["x"] >= mall["x"] + mall["width"] - 1 or chat["y"] >= mall["y"] + mall["height"] - 1
    check_screen(page, "maze-chat")


def test_a_spectator_can_reach_their_note_while_a_full_table_waits(server, open_page):
    table = lay_table(server, 8, long_names=True)
    sockets = start(table)
    page = french(open_page, table)
    page.set_viewport_size({"width": SIDEWAYS[0], "height": SIDEWAYS[1]})
    chips = [chip.bounding_box() for chip in page.locator(".roster .member").all()]
    assert len(chips) == 8
    assert all(one["x"] + one["width"] <= other["x"] for one, other in pairwise(chips))
    sockets[1].close()
    page.locator(".halted").wait_for()
    expect(page.locator(".note")).to_contain_text("Vous regardez")
    check_screen(page, "maze-waiting-spectator")


def test_a_loss_by_an_early_flip_says_so(server, open_page):
    table = lay_table(server, 2, KNOWN_DEAL, long_names=True)
    sockets = start(table)
    act_by_socket(sockets, move("red", [1, 2], [0, 2]))
    eventually(lambda: table.join().view["clock_ms"] > 1000)
    act_by_socket(sockets, move("red", [0, 2], [0, 1]))
    page = french(open_page, table, 0)
    expect(page.get_by_role("dialog")).to_contain_text("Le sablier a été retourné trop tôt")
    expect(page.get_by_role("dialog")).to_contain_text("Vous aviez trouvé 0 des 4 objets.")
    check_screen(page, "maze-lost")


def test_the_lobby_and_the_rules(server, open_page):
    page = enter(open_page(SMALL_PHONE, "fr"), lay_table(server, 8, long_names=True), 0, host=True)
    page.locator(".mm-campaign").wait_for()
    check_screen(page, "maze-lobby")
    page.goto(f"{server.url}/rules/magic-maze")
    page.locator(".mm-rules").wait_for()
    check_screen(page, "maze-rules")
