import json

import pytest
from playwright.sync_api import expect

from tests.browser.sliding import MY_TURN, perform, plan, play_to_the_end, play_turn, target, touch
from tests.support.browser import enter, screenshot, seen, wait_until
from tests.support.screens import LAPTOP, SMALL_PHONE, TABLET, check_screen

GAMES = ["labyrinth", "labyrinth-travel", "labyrinth-coop"]


def test_two_people_and_a_bot_play_to_the_end_through_a_reload_and_a_kill(start_server, open_page):
    server = start_server()
    laptop, phone = open_page(LAPTOP), open_page(SMALL_PHONE)
    laptop.goto(server.url)
    laptop.locator('.box[data-game="labyrinth"]').click()
    laptop.get_by_role("button", name="Play with friends").click()
    laptop.get_by_role("group", name="Number of seats").get_by_role("button", name="3").click()
    laptop.get_by_label("Treasures each").fill("3")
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
    check_screen(phone, "classic-ending")

    phone.get_by_role("button", name="Rematch").tap()
    expect(laptop.get_by_text("Ben wants a rematch.")).to_be_visible()
    laptop.get_by_role("button", name="Rematch").click()
    again = wait_until(phone, "s.info.games === 2 && s.view")
    assert again["view"]["left"] == [3, 3, 3]
    assert [seat["name"] for seat in again["info"]["seats"]] == ["Ana", "Ben", None]


@pytest.mark.parametrize("game", GAMES[1:])
def test_a_game_is_played_to_its_end_on_a_phone(server, open_page, game):
    options = {"tickets": True, "may_lose": 3} if game == "labyrinth-coop" else {}
    table = server.table(game, people=1, start=True, seed=2, options=options)
    page = enter(open_page(SMALL_PHONE), table, 0)
    state = play_to_the_end(page)
    if options:
        assert state["view"]["collected"] + state["view"]["stolen"] == 16
    else:
        assert state["view"]["left"][state["result"]["winners"][0]] == 0
    expect(page.get_by_role("button", name="Rematch")).to_be_visible()
    check_screen(page, f"{game}-ending")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_board_its_rules_and_the_big_screen_fit_every_size(server, open_page, game, language):
    options = {"hints": True} | ({"tickets": True} if game == "labyrinth-coop" else {})
    table = server.table(game, players=4, people=1, start=True, seed=3, options=options)
    page = enter(open_page(SMALL_PHONE, language), table, 0, host=True)
    for _ in range(2):
        wait_until(page, MY_TURN)
        play_turn(page)
    if wait_until(page, MY_TURN)["view"].get("asking"):
        check_screen(page, f"{game}-ticket-{language}")
        play_turn(page)
        wait_until(page, MY_TURN)
    page.locator(".turn-buttons .gold").tap()
    expect(page.locator(".tip.advice")).to_be_visible()
    check_screen(page, f"{game}-{language}")
    if language == "fr":
        page.locator(".bar [aria-label='Règles']").tap()
        check_screen(page, f"{game}-rules")
        check_screen(enter(open_page(LAPTOP, language), table, part="/screen"), f"{game}-screen")


def test_a_slide_is_only_a_preview_until_the_move(server, open_page):
    table = server.table(people=2, start=True, seed=1)
    page = enter(open_page(LAPTOP, motion=True), table, 0)
    before = seen(page)
    touch(target(page, "gate", "north-1").locator(".gate-arrow"))
    expect(target(page, "walk", [0, 0])).to_be_visible()
    page.get_by_role("button", name="Take back").click()
    expect(page.locator(".maze .walk")).to_have_count(0)
    assert seen(page)["seq"] == before["seq"]

    page.locator(".spare").drag_to(target(page, "gate", "west-3").locator(".gate-arrow"))
    page.get_by_role("button", name="Stay here").click()
    after = wait_until(page, "s.view.turns === 1")["view"]
    assert after["board"][3] == before["view"]["spare"] + before["view"]["board"][3][:6]


def test_dragging_a_tile_lifts_it_and_pushes_the_run(server, open_page):
    table = server.table("labyrinth-travel", people=2, start=True, seed=1)
    page = enter(open_page(LAPTOP, motion=True), table, 0)
    row = seen(page)["view"]["board"][1]
    target(page, "lift", [1, 0]).drag_to(target(page, "lift", [1, 3]), force=True)
    page.get_by_role("button", name="Stay here").click()
    assert wait_until(page, "s.view.turns === 1")["view"]["board"][1] == row[1:4] + row[0] + row[4]


def test_teammates_see_the_tile_that_someone_points_at(server, open_page):
    table = server.table("labyrinth-coop", people=2, start=True, seed=1)
    mover, helper = enter(open_page(LAPTOP), table, 0), enter(open_page(SMALL_PHONE), table, 1)
    helper.get_by_role("button", name="Point", exact=True).tap()
    target(helper, "point", [2, 4]).tap()
    expect(mover.locator(".journal")).to_contain_text("Player 1 points at row 3, column 5.")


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


def test_two_people_on_one_device_never_see_each_others_card(server, open_page):
    def uncover(seat):
        expect(page.get_by_role("heading", name=f"Pass the device to Player {seat}")).to_be_visible()
        assert page.locator(".maze, .treasure-card, .wanted, [aria-label='The board in words']").count() == 0
        page.get_by_role("button", name=f"I am Player {seat}").tap()

    table = server.table(people=2, start=True, seed=5, options={"cards": 1})
    page = enter(open_page(TABLET), table, [0, 1])
    check_screen(page, "cover")
    # Notes every card that the page ever draws, and each cover, in order.
    page.evaluate(
        """() => {
          window.shown = [];
          new MutationObserver(() => {
            const now = document.querySelector(".cover-screen") ? "cover" : document.querySelector(".treasure-card")?.textContent;
            if (now && now !== window.shown.at(-1)) window.shown.push(now);
          }).observe(document.body, { childList: true, subtree: true, characterData: true });
        }"""  # noqa: E501
    )
    cards, seat = {}, 0
    while True:
        uncover(seat)
        cards.setdefault(seat, page.locator(".treasure-card").text_content())
        if play_turn(page, seat)["result"]:
            break
        seat = 1 - seat
    assert cards[0] != cards[1]
    for stretch in "|".join(page.evaluate("shown")).split("cover"):
        assert not {cards[0], cards[1]} <= set(stretch.split("|"))


@pytest.mark.parametrize("game", GAMES)
def test_the_tutorial_can_be_finished(server, open_page, game):
    page = open_page(SMALL_PHONE)
    page.goto(server.url)
    page.locator(f'.box[data-game="{game}"]').tap()
    page.get_by_role("button", name="Tutorial").tap()
    expect(page.locator(".coach")).to_contain_text("Step 1 of")
    while not (state := wait_until(page, f"s.view && ({MY_TURN})"))["result"]:
        if (next_button := page.get_by_role("button", name="Next")).count():
            next_button.tap()
        elif state["view"]["turns"]:
            play_turn(page, level="hard")
        else:
            screenshot(page, f"{game}-tutorial")
            follow_first_lesson(page, game)
    expect(page.get_by_role("button", name="Play a real game")).to_be_visible()


def follow_first_lesson(page, game):
    """Only one slide is on offer, and it must lead to a treasure as the lesson says."""
    if game == "labyrinth-travel":
        page.locator(".maze .lift").tap()
        page.locator(".maze .land").tap()
    else:
        page.locator(".maze .gate-arrow").tap()
    page.locator(".maze .walk[aria-label*='(yours)'], .maze .walk[aria-label*='portal']").first.tap()
    view = wait_until(page, "s.view.turns > 0")["view"]
    assert view["collected"] if game == "labyrinth-coop" else view["found"][0]


def test_a_replay_steps_through_a_game_and_marks_a_missed_treasure(server, open_page, tmp_path):
    table = server.table(people=1, start=True, seed=23, options={"cards": 2})
    socket = table.join(0)
    while not socket.until(lambda s: s.legal or s.result).result:
        stay = {"type": "move", "to": socket.view["pawns"][0]}
        socket.act(stay if stay in socket.legal else socket.legal[0])
    page = open_page(LAPTOP)
    page.goto(f"{server.url}/t/{table.code}/replay")
    page.get_by_role("button", name="Next remark").click()
    expect(page.locator(".remark")).to_contain_text("Player 0 missed a treasure here")
    expect(page.locator(".maze .goal")).to_be_visible()
    check_screen(page, "replay")
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.get_by_role("status")).to_contain_text("step 2 of")
    page.get_by_role("button", name="Pause").click()
    page.get_by_label("Whose view").select_option("Cobalt Bot")
    page.get_by_label("Position in the game").press("End")
    expect(page.get_by_role("status")).to_have_text("You win!")

    with page.expect_download() as saved:
        page.get_by_role("button", name="Download the record").click()
    record = json.loads(saved.value.path().read_text())
    files = {
        "hash": json.dumps(record | {"inputs": record["inputs"][:-1]}),
        "truncated": json.dumps(record)[:500],
        "too large": " " * 5_000_000,
    }
    page.goto(f"{server.url}/replay")
    for number, (reason, text) in enumerate(files.items()):
        (tmp_path / f"{number}.json").write_text(text)
        page.get_by_label("Choose a record").set_input_files(tmp_path / f"{number}.json")
        expect(page.locator(".refusal")).to_contain_text(reason)
    page.get_by_label("Choose a record").set_input_files(saved.value.path())
    expect(page.get_by_role("status")).to_contain_text("step 0 of")


def test_the_daily_puzzle_is_the_same_for_all_and_gives_a_result_to_share(server, open_page):
    other = server.table(preset="daily", people=1, start=True).join(0)
    page = open_page(SMALL_PHONE)
    page.goto(server.url)
    page.locator('.box[data-game="labyrinth"]').tap()
    page.get_by_role("button", name="Daily puzzle").tap()
    state = wait_until(page, "s.view")
    assert (state["view"]["board"], state["view"]["wanted"]) == (other.view["board"], other.view["wanted"])
    screenshot(page, "daily")
    for action in plan(state):
        perform(page, state["view"], action)
    wait_until(page, "s.view.turns === 1")
    turns = play_to_the_end(page, level="hard")["view"]["turns"]
    assert turns >= 3
    assert f"{turns} turns (best possible 3)" in page.get_by_label("Your result, to share").input_value()
