import re
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.sliding import (
    CLASSIC,
    COOP,
    GAMES,
    TRAVEL,
    advance,
    button,
    clever,
    full_table,
    perform,
    plan,
    play_to_the_end,
    play_turn,
    target,
    touch,
)
from tests.support.browser import enter, seen, wait_until
from tests.support.screens import LAPTOP, SMALL_PHONE
from tests.support.slow_link import slow_link


def test_two_people_and_a_bot_play_to_the_end_through_a_reload_and_a_kill(start_server, open_page):
    server = start_server()
    laptop, phone = open_page(LAPTOP), open_page(SMALL_PHONE)
    laptop.goto(server.url)
    laptop.locator('.box[data-game="labyrinth"]').click()
    laptop.get_by_role("button", name="Play with friends").click()
    laptop.get_by_role("group", name="Number of seats").get_by_role("button", name="3").click()
    laptop.get_by_label("Treasures each").select_option("3")
    expect(laptop.get_by_label("Who starts")).to_have_value("random")
    laptop.get_by_label("Who starts").select_option("0")
    laptop.get_by_label("Your name").fill("Ana")
    laptop.keyboard.press("Enter")
    phone.goto(laptop.get_by_label("Invitation link").input_value())
    phone.get_by_label("Your name").fill("Ben")
    phone.get_by_role("button", name="Sit down").tap()
    expect(phone.locator(".seats")).to_contain_text("Ana")
    laptop.get_by_role("button", name="Start with 1 bot").click()

    pages, played = [laptop, phone], 0
    while not (state := wait_until(laptop, "s.view && (s.result || s.view.turn < 2)"))["result"]:
        page = pages[state["view"]["turn"]]
        wait_until(page, f"s.legal.length && s.view.turns === {state['view']['turns']}")
        turns = play_turn(page)["view"]["turns"]
        wait_until(laptop, f"s.view.turns >= {turns}")
        played += 1
        if played == 1:
            before = seen(phone)["view"]
            phone.reload()
            assert seen(phone)["view"] == before
        if played == 3:
            before = seen(laptop)["view"]
            server.kill()
            expect(phone.get_by_text("Connection lost")).to_be_visible()
            server.start()
            expect(phone.get_by_text("Connection lost")).to_be_hidden()
            assert seen(laptop)["view"] == before
    assert played > 3
    winner = state["result"]["winners"][0]
    assert state["view"]["left"][winner] == 0
    for seat, page in enumerate(pages):
        name = ["Ana", "Ben", "Fern Bot"][winner]
        expect(
            page.get_by_role("dialog", name="You win!" if seat == winner else f"{name} wins!")
        ).to_be_visible()

    phone.get_by_role("button", name="Rematch").tap()
    expect(laptop.get_by_text("Ben wants a rematch.")).to_be_visible()
    laptop.get_by_role("button", name="Rematch").click()
    again = wait_until(phone, "s.info.games === 2 && s.view")
    assert again["view"]["left"] == [3, 3, 3]
    assert again["view"]["turn"] == 1
    assert [seat["name"] for seat in again["info"]["seats"]] == ["Ana", "Ben", None]


@pytest.mark.parametrize("game", GAMES[1:])
def test_a_game_is_played_to_its_end_on_a_phone(server, open_page, game):
    options = {"tickets": True, "may_lose": 3, "edition": 2} if game == "labyrinth-coop" else {}
    table = server.table(game, people=1, start=True, seed=2, options=options)
    page = enter(open_page(SMALL_PHONE), table, 0)
    state = play_to_the_end(page)
    if options:
        assert state["view"]["collected"] + state["view"]["stolen"] == 16
    else:
        assert state["view"]["left"][state["result"]["winners"][0]] == 0
    expect(page.get_by_role("button", name="Rematch")).to_be_visible()


def test_a_slide_is_only_a_preview_until_the_move(server, open_page):
    table = server.table(people=2, start=True, seed=1)
    page = enter(open_page(LAPTOP, motion=True), table, 0)
    before = seen(page)
    touch(target(page, "gate", "north-1").locator(".gate-arrow"))
    expect(target(page, "walk", [0, 0])).to_be_visible()
    button(page, "undo").click()
    expect(page.locator(".maze .walk")).to_have_count(0)
    assert seen(page)["seq"] == before["seq"]

    page.locator(".spare").drag_to(target(page, "gate", "west-3").locator(".gate-arrow"))
    button(page, "stay").click()
    after = wait_until(page, "s.view.turns === 1")["view"]
    assert after["board"][3] == before["view"]["spare"] + before["view"]["board"][3][:6]


def test_dragging_a_tile_lifts_it_and_pushes_the_run(server, open_page):
    table = server.table("labyrinth-travel", people=2, start=True, seed=1)
    page = enter(open_page(LAPTOP, motion=True), table, 0)
    row = seen(page)["view"]["board"][1]
    target(page, "lift", [1, 0]).drag_to(target(page, "lift", [1, 3]), force=True)
    button(page, "stay").click()
    assert wait_until(page, "s.view.turns === 1")["view"]["board"][1] == row[1:4] + row[0] + row[4]


def test_teammates_see_the_tile_that_someone_points_at(server, open_page):
    table = server.table(COOP, people=2, start=True, seed=1, options={"edition": 2})
    mover, helper = enter(open_page(LAPTOP), table, 0), enter(open_page(SMALL_PHONE), table, 1)
    helper.get_by_role("button", name="Point", exact=True).tap()
    target(helper, "point", [2, 4]).tap()
    expect(mover.locator(".news")).to_contain_text("Player 1 points at row 3, column 5.")


def test_a_classic_game_is_played_by_keyboard_alone(server, open_page):
    def choose(locator):
        wanted = locator.locator("xpath=ancestor-or-self::*[@role='button' or self::button][1]")
        if "spare" in wanted.get_attribute("class"):
            return page.keyboard.press("r")
        page.keyboard.press("ArrowRight")
        handle = wanted.element_handle()
        for _ in range(100):
            if handle.evaluate("node => node === document.activeElement"):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError("the keyboard never reached it")

    table = server.table(people=1, start=True, seed=4, bots="easy", options={"cards": 1})
    page = enter(open_page(LAPTOP), table, 0)
    expect(page.get_by_role("region", name="The board in words")).to_contain_text(
        "Row 7. Column 1, open north and east"
    )
    assert play_to_the_end(page, choose=choose)["result"]["reason"] == "home"
    expect(page.get_by_role("log")).to_contain_text("has finished!")


def test_a_replay_steps_through_a_game_and_marks_a_missed_treasure(server, open_page):
    table = server.table(people=1, start=True, seed=23, options={"cards": 2})
    socket = table.join(0)
    while not socket.until(lambda s: s.legal or s.result).result:
        stay = {"type": "move", "to": socket.view["pawns"][0]}
        socket.act(stay if stay in socket.legal else socket.legal[0])
    page = open_page(LAPTOP)
    page.goto(f"{server.url}/t/{table.code}/replay")
    page.get_by_role("button", name="Next remark").click()
    expect(page.locator(".remark")).to_contain_text("Player 0 missed a treasure, by this slide")
    expect(page.locator(".maze .goal")).to_be_visible()
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.get_by_role("status")).to_contain_text("step 2 of")
    page.get_by_role("button", name="Pause").click()
    page.get_by_role("button", name="Whose view, and download").click()
    with page.expect_download() as saved:
        page.get_by_role("button", name="Download the record").click()
    page.get_by_role("combobox", name="Whose view").select_option("Cobalt Bot")
    expect(page.locator(".maze .wanted")).to_be_attached()
    page.get_by_label("Position in the game").press("End")
    expect(page.get_by_role("status")).to_have_text("You win!")

    page.goto(f"{server.url}/replay")
    page.get_by_label("Choose a record").set_input_files(saved.value.path())
    expect(page.get_by_role("status")).to_contain_text("step 0 of")


def test_the_daily_puzzle_is_the_same_for_all_and_gives_a_result_to_share(server, open_page):
    other = server.table(preset="daily", people=1, start=True).join(0)
    page = open_page(SMALL_PHONE)
    page.goto(server.url)
    page.locator('.box[data-game="labyrinth"]').tap()
    page.get_by_role("dialog").get_by_role("button", name="Daily puzzle").tap()
    state = wait_until(page, "s.view")
    assert (state["view"]["board"], state["view"]["wanted"]) == (other.view["board"], other.view["wanted"])
    par = state["view"]["puzzle"]["par"]
    for action in plan(state):
        perform(page, action)
    expect(page.get_by_role("status")).to_have_text(f"Turn 2 (best possible: {par})")
    turns = play_to_the_end(page, level="hard")["view"]["turns"]
    assert turns == par
    assert f"{turns} turns (best possible {par})" in page.get_by_label("Your result, to share").input_value()


def double_tap(locator):
    """The second tap comes once the first has had time to change what lies under the finger."""
    locator.click(trial=True)
    box = locator.bounding_box()
    locator.page.mouse.dblclick(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, delay=40)


def enter_slowly(page, table, seats, port):
    distant = SimpleNamespace(**vars(table) | {"server": SimpleNamespace(url=f"http://127.0.0.1:{port}")})
    return enter(page, distant, seats)


def test_on_a_slow_link_a_double_tap_makes_one_action_but_turns_the_spare_twice(server, open_page):
    table, [watcher] = full_table(server, COOP, seed=25, players=1)
    before = watcher.view
    assert before["spare"] == "└"
    with slow_link(server.port, 200, 200) as port:
        page = enter_slowly(open_page(LAPTOP), table, 0, port)
        double_tap(page.locator(".spare"))
        double_tap(target(page, "gate", "west-3").locator(".gate-arrow"))
        double_tap(button(page, "end"))
        wait_until(page, "s.view.turns > 0")
        slides = [
            e["values"]["action"]
            for f in watcher.sync().frames
            for e in f.get("events", [])
            if e["key"] == "slid"
        ]
        assert slides == [{"type": "shift", "side": "west", "line": 3, "tile": "┐"}]
        # The only player has the next turn at once, so a second tap would skip it.
        double_tap(button(page, "end"))
        wait_until(page, "s.view.turns > 1")
        double_tap(target(page, "walk", seen(page)["view"]["pawns"][0]))
        view = wait_until(page, "s.view.has_moved")["view"]
        assert (view["turns"], watcher.sync().view["turns"]) == (2, 2)


def test_on_a_slow_link_a_double_tap_lifts_and_lays_a_tile_without_walking(server, open_page):
    table, sockets = full_table(server, TRAVEL, seed=1, players=2)
    with slow_link(server.port, 200, 200) as port:
        page = enter_slowly(open_page(LAPTOP), table, 0, port)
        double_tap(target(page, "lift", [1, 0]))
        double_tap(target(page, "land", [1, 3]))
        expect(button(page, "stay")).to_be_visible()
        assert sockets[0].sync().view["phase"] == "slide"
        double_tap(button(page, "stay"))
        assert wait_until(page, "s.view.turns")["view"]["turns"] == 1
        expect(page.locator(".toasts p")).to_have_count(0)


@pytest.mark.parametrize(
    ("game", "told"), list(zip(GAMES, ["slides (row|column)", "moves a tile along", "goblin|!"], strict=True))
)
def test_what_another_player_does_is_told_on_the_table(server, open_page, game, told):
    table, sockets = full_table(server, game, seed=1, players=2)
    page = enter(open_page(SMALL_PHONE), table, 1)
    seen(page)
    advance(sockets, lambda view: view["turns"] == 1)
    expect(page.locator(".news")).to_contain_text(re.compile(told))


def test_a_treasure_that_has_left_the_board_is_said_to_be_on_the_spare(server, open_page):
    table, sockets = full_table(server, CLASSIC, seed=176, players=2)
    assert sockets[1].view["wanted"] == []
    page = enter(open_page(SMALL_PHONE), table, 1)
    expect(page.locator(".tip")).to_have_text("Your treasure is on the spare tile.")
    expect(page.locator(".spare .wanted")).to_be_visible()


def test_a_card_that_falls_into_a_wizards_lap_is_explained(server, open_page):
    # The rule is the same in both editions, and tables of the first are still played on the page.
    table, sockets = full_table(server, COOP, seed=158, players=2, edition=1)
    advance(sockets, lambda view: view["turns"] == 1, clever)
    page = enter(open_page(SMALL_PHONE), table, 1)
    seen(page)
    advance(sockets, lambda view: view["turns"] == 2, clever)
    expect(page.locator(".news")).to_contain_text("A portal opens under")


def test_a_hint_that_needs_the_jump_says_so_and_shows_the_way(server, open_page):
    table, _ = full_table(server, COOP, seed=4, players=1, hints=True, tickets=True, characters=["red"])
    page = enter(open_page(SMALL_PHONE), table, 0)
    button(page, "hint").tap()
    expect(page.locator(".tip")).to_have_text("Spend your ticket: jump the wall to save a card.")
    expect(page.locator(".maze .trail")).to_have_count(1)
    page.get_by_role("button", name=re.compile("Use your ticket to jump.*the marked tile")).tap()
    assert wait_until(page, "s.view.collected")["view"]["tickets"] == []


def test_a_hint_to_walk_first_goes_on_to_its_slide(server, open_page):
    table, _ = full_table(server, COOP, seed=1, players=2, hints=True)
    page = enter(open_page(SMALL_PHONE), table, 0)
    button(page, "hint").tap()
    page.get_by_role("button", name=re.compile("the marked tile")).tap()
    expect(page.locator(".gate.chosen")).to_be_visible()
    button(page, "end").tap()
    assert "slid" in [event["key"] for event in wait_until(page, "s.view.turns === 1")["events"]]


def test_a_remark_speaks_of_a_slide_only_when_it_shows_one(server, open_page):
    table, sockets = full_table(server, COOP, seed=6, players=2)
    advance(sockets)
    page = open_page(LAPTOP)
    page.goto(f"{server.url}/t/{table.code}/replay")
    shown = set()
    for _ in range(6):
        page.get_by_role("button", name="Next remark").click()
        expect(page.locator(".maze .trail:not(.past)")).to_have_count(1)
        shown.add(("this slide" in page.locator(".remark").inner_text(), page.locator(".slid-line").count()))
    assert shown == {(True, 1), (False, 0)}


def test_a_lost_team_game_says_how_many_cards_were_stolen(server, open_page):
    table, sockets = full_table(server, COOP, seed=1, players=1, may_lose=1)
    advance(sockets, lambda view: view["doomed"])
    page = enter(open_page(SMALL_PHONE), table, 0)
    button(page, "stop").tap()
    page.get_by_role("button", name="End the game for everyone").tap()
    expect(page.get_by_role("dialog", name="Not this time")).to_contain_text(
        "The goblins stole 2 cards. To win, the team must not lose more than 1 card. The game was stopped"
    )
