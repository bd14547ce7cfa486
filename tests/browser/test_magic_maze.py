"""Magic Maze through the page, as people play it."""

import pytest
from playwright.sync_api import expect

from tests.browser.mall import (
    ENDLESS,
    KNOWN_DEAL,
    PLAYED,
    act_by_socket,
    by_keyboard,
    by_tapping,
    caught_up,
    choose,
    figure,
    is_told,
    keep_news,
    lay_table,
    lit,
    middle,
    move,
    play_by_socket,
    power,
    show,
    sit_down,
    standing,
    start,
    tap,
    wait_out_talk_guard,
)
from tests.games.magic_maze.scenes import helpful, towards_a_timer
from tests.support.browser import enter, screenshot, seen, wait_until
from tests.support.screens import LAPTOP, SMALL_PHONE, TABLET

#: In the known deal, a move for seat 0 and one for seat 1.
MINE, THEIRS = move("blue", [2, 1], [3, 1]), move("red", [1, 2], [0, 2])


def two_players(server, open_page, **setup):
    return sit_down(server, open_page, 2, seed=KNOWN_DEAL, **setup)


def say(page, text):
    page.get_by_role("textbox").fill(text)
    page.get_by_role("textbox").press("Enter")
    page.get_by_role("textbox").blur()


class Team:
    """Each action is played on the page that holds its card, once that page shows all before it."""

    def __init__(self, pages):
        self.pages = pages
        self.view = seen(pages[0])["view"]

    def play(self, action):
        seat = next(seat for seat, card in enumerate(self.view["cards"]) if power(action) in card)
        page = self.pages[seat]
        caught_up(page, self.view)
        if self.view["may_talk"]:
            wait_out_talk_guard(page)
        steps = (by_keyboard if seat == 2 else by_tapping)(page, action)
        self.view = wait_until(page, f"{PLAYED} === {sum(self.view['actions']) + steps}")["view"]

    def play_until(self, done):
        while not done(self.view):
            self.play(helpful(self.view)[0])


def test_three_pages_win_the_first_scenario_and_talk_only_after_a_flip(server, open_page):
    table = lay_table(server, 3, seed=3, position=ENDLESS)
    sizes = [LAPTOP, SMALL_PHONE, (960, 540)]
    pages = [enter(open_page(size), table, seat, host=seat == 0) for seat, size in enumerate(sizes)]
    host, phone, _ = pages
    for page in pages:
        page.get_by_role("button", name="ready").click()
    for page in pages:
        page.locator(".mm-tile").wait_for()
    team = Team(pages)

    host.locator(".bar button").last.click()
    say(host, "go north")
    expect(host.get_by_text("Silence! You may talk after")).to_be_visible()
    team.play_until(lambda view: view["stolen"])
    expect(phone.locator(".mm-alarm")).to_be_visible()

    # With one hero left, nobody stands in its way to a timer.
    team.play_until(lambda view: sum(at is not None for at in view["heroes"].values()) == 1)
    [last] = [hero for hero, at in team.view["heroes"].items() if at]
    for action in towards_a_timer(team.view, last):
        team.play(action)
    expect(phone.locator(".mm-talk")).to_have_text("Talk!")
    phone.locator(".bar button").last.click()
    say(host, "back to the exit")
    expect(phone.locator(".chat-sheet")).to_contain_text("back to the exit")
    expect(phone.locator(".chat-sheet")).not_to_contain_text("go north")
    phone.locator(".chat-sheet").get_by_role("button", name="Close").click()

    team.play(helpful(team.view)[0])
    expect(phone.locator(".mm-silence")).to_be_visible()
    team.play_until(lambda view: not any(view["heroes"].values()))
    for page in pages:
        expect(page.get_by_text("All four got away")).to_be_visible()
    expect(phone.get_by_role("dialog")).to_have_accessible_name("The team wins!")

    host.goto(f"{server.url}/t/{table.code}/replay?game=1")
    host.locator(".mm-tile").first.wait_for()
    for _ in range(20):
        host.get_by_role("button", name="Next remark").click()
        if host.get_by_text("This flip came too early").count():
            break
    expect(host.get_by_text("This flip came too early")).to_be_visible()


def test_a_win_is_remembered_and_leads_to_the_next_scenario(server, open_page):
    table = lay_table(server, 2)
    play_by_socket(start(table), lambda view: not any(view["heroes"].values()))
    host = show(open_page(), table, 0, host=True)
    host.get_by_role("button", name="On to scenario 2").click()
    wait_until(host, "s.info.options.scenario === 2")
    enter(host, server.table("magic-maze", 2, 1, options={"edition": 2}), 0, host=True)
    expect(host.get_by_role("button", name="Scenario 1: Opening hours (won)")).to_be_visible()
    host.get_by_role("button", name="Scenario 14:").click()
    wait_until(host, "s.info.options.scenario === 14")


def test_a_campaign_begun_in_the_first_edition_goes_on_in_the_second(server, open_page):
    page = open_page(SMALL_PHONE)
    page.add_init_script("""localStorage.setItem("mazehall.magic-maze.won", '{"8": ["Ada"]}')""")
    enter(page, lay_table(server, 2), 0, host=True)
    expect(page.get_by_role("button", name="Scenario 8: Butterfingers (won)")).to_be_visible()
    page.get_by_role("button", name="Scenario 9: Pointed ears").click()
    expect(page.locator(".mm-campaign")).to_contain_text("19 tiles, 3 timers.")


def test_an_action_in_the_first_moment_of_talk_is_asked_for_twice(server, open_page):
    _, page, sockets = two_players(server, open_page, position=ENDLESS)
    act_by_socket(sockets, THEIRS)
    choose(page, "blue")
    page.evaluate(
        """() => new MutationObserver(() => {
          window.askedAgain ||= !!document.querySelector(".mm-ask-again");
          if (window.pressed || !document.querySelector(".mm-talk")) return;
          window.pressed = true;
          document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowDown", bubbles: true }));
        }).observe(document.body, { subtree: true, childList: true, attributes: true })"""
    )
    act_by_socket(sockets, move("red", [0, 2], [0, 1]))
    wait_until(page, "window.askedAgain")
    assert sockets[1].sync().view["may_talk"]
    wait_out_talk_guard(page)
    page.keyboard.press("ArrowDown")
    assert not wait_until(page, f"{PLAYED} === 3")["view"]["may_talk"]


def test_a_drag_goes_on_while_another_player_moves(server, open_page):
    _, page, sockets = two_players(server, open_page)
    x, y = middle(page, figure("blue"))
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 20, y + 20)
    act_by_socket(sockets, THEIRS)
    expect(standing(page, "red")).to_have_attribute("data-cell", "0,2")
    expect(page.locator(".mm-dragged")).to_have_attribute("data-hero", "blue")
    page.mouse.move(*middle(page, lit(MINE)))
    page.mouse.up()
    sockets[1].until(lambda socket: socket.view["heroes"]["blue"] == MINE["to"])


def test_a_move_shows_in_the_same_frame_and_is_taken_back_if_it_is_refused(server, open_page):
    _, page, sockets = two_players(server, open_page)
    choose(page, "blue")
    shown = page.evaluate(
        """async () => {
          const { socket } = window.sockets.at(-1);
          const send = socket.send.bind(socket);
          socket.send = (text) => (text.includes('"act"') ? (window.deliver = () => send(text)) : send(text));
          document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowDown", bubbles: true }));
          await new Promise(requestAnimationFrame);
          return document.querySelector("[data-hero=blue]").dataset.cell;
        }"""
    )
    assert shown == "3,1"
    act_by_socket(sockets, move("blue", [2, 1], [2, 0]))
    page.evaluate("window.deliver()")
    expect(page.get_by_text("Someone moved that hero just before you.")).to_be_visible()
    expect(standing(page, "blue")).to_have_attribute("data-cell", "2,0")


def test_a_turn_pressed_before_the_server_has_answered_is_not_lost(server, open_page):
    _, page, sockets = two_players(server, open_page)
    # Yellow's way to blue's door is one step west, once blue has left, and then south.
    by_keyboard(page, move("blue", [2, 1], [2, 0]))
    wait_until(page, f"{PLAYED} === 1")
    page.keyboard.press("1")
    page.evaluate(
        """async () => {
          for (const key of ["ArrowLeft", "ArrowDown"]) {
            document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
            await null;
          }
        }"""
    )
    sockets[1].until(lambda socket: socket.view and socket.view["heroes"]["yellow"] == [3, 1])


def test_from_the_crystal_ball_a_tile_is_laid_at_a_far_door(server, open_page):
    table = lay_table(server, 2, KNOWN_DEAL, {"deck": [15, *range(2, 15)]}, scenario=4, talk="always")
    view = play_by_socket(start(table), lambda view: helpful(view)[0]["type"] == "scry")
    page = show(open_page(LAPTOP), table, next(seat for seat in (0, 1) if "explore" in view["cards"][seat]))
    expect(page.locator(".mm-lit-scry")).to_have_count(len(view["doors"]))
    door = view["doors"][0]["at"]
    tap(page, lit(helpful(view)[0] | {"door": door}))
    after = wait_until(page, f"s.view.tiles_left === {view['tiles_left'] - 1}")["view"]
    assert door not in [door["at"] for door in after["doors"]]


def test_a_move_made_offline_is_dropped_and_a_pause_hides_the_mall(start_server, open_page):
    server = start_server()
    table, page, _ = two_players(server, open_page)
    choose(page, "blue")
    page.locator(lit(MINE)).wait_for()
    server.kill()
    expect(page.locator(".mm-mall")).to_have_count(0)
    page.keyboard.press("ArrowDown")
    server.start()
    expect(page.get_by_text("Waiting for Player 1")).to_be_visible()
    expect(page.locator(".mm-mall")).to_have_count(0)
    other = table.join(1)
    page.locator(".mm-mall").wait_for()
    assert other.sync().view["actions"] == [0, 0]


def test_the_sand_is_right_on_a_device_whose_clock_is_wrong(server, open_page):
    table, page, _ = two_players(server, open_page)
    page.get_by_role("button", name="Show the time in digits").click()
    for minutes in (10, -20):
        page.evaluate(
            """(ms) => { const Old = Date; window.Date = class extends Old {
              constructor(...given) { super(...(given.length ? given : [Old.now() + ms])); }
              static now() { return Old.now() + ms; }
            }; }""",
            minutes * 60_000,
        )
        before = table.join().view["sand_ms"]
        wait_until(page, f"document.querySelector('.mm-glass').dataset.sand < {before - 300}")
        shown = int(page.locator(".mm-glass").get_attribute("data-sand"))
        assert shown >= table.join().view["sand_ms"] - 500
    expect(page.get_by_role("timer")).to_contain_text("59:")


def test_the_pawn_and_the_stare_reach_their_player_and_a_choice_of_hero_reaches_nobody(server, open_page):
    table, phone, sockets = sit_down(server, open_page, 3, SMALL_PHONE)
    desk = show(open_page(LAPTOP), table, 1)
    keep_news(phone)
    heard = len(sockets[2].sync().frames)
    tap(desk, figure("red"))
    expect(desk.locator(".mm-selected")).to_have_count(1)
    assert len(sockets[2].sync().frames) == heard
    desk.get_by_role("button", name="Stare at Player 0").click()
    is_told(phone, "Player 1 is staring at you")
    screenshot(phone, "maze-stare")
    desk.get_by_role("button", name="Give Player 0 the pawn").click()
    expect(phone.locator(".mm-own .mm-pawn")).to_be_visible()
    is_told(phone, "Player 1: do something!")
    phone.get_by_role("button", name="Give Player 2 the pawn").click()
    expect(desk.locator('.mm-mates [data-seat="2"] .mm-pawn')).to_be_visible()


def share_a_device(server, open_page, size):
    table = lay_table(server, 4)
    sockets = start(table)
    page = show(open_page(size, touch=False), table, [0, 1, 2, 3])
    expect(page.locator(".mm-powers")).to_have_count(4)
    return page, sockets


def test_on_one_device_the_board_the_cards_and_the_keys_share_one_choice_of_hero(server, open_page):
    page, sockets = share_a_device(server, open_page, TABLET)
    view = sockets[0].sync().view
    hero_on = {tuple(at): hero for hero, at in view["heroes"].items()}
    seat_with = {card[0]: seat for seat, card in enumerate(view["cards"])}

    choose(page, hero_on[1, 1])
    page.mouse.click(*middle(page, figure(hero_on[2, 1])))
    expect(page.locator(f".mm-heroes > .mm-{hero_on[2, 1]}")).to_have_attribute("aria-pressed", "true")
    page.get_by_role("button", name="South").click()

    next_hero, north = ["qw", "yu", "zx", "hj"][seat_with["north"]]
    while page.locator(".mm-selected").get_attribute("data-hero") != hero_on[1, 2]:
        page.keyboard.press(next_hero)
    screenshot(page, "maze-shared-keys")
    page.keyboard.press(north)
    after = wait_until(page, f"{PLAYED} === 2")["view"]
    assert after["heroes"] == view["heroes"] | {hero_on[1, 2]: [0, 2], hero_on[2, 1]: [3, 1]}
    assert after["actions"][seat_with["north"]] == after["actions"][seat_with["south"]] == 1


@pytest.mark.parametrize("size", [TABLET, SMALL_PHONE])
def test_on_one_device_each_signal_is_credited_to_the_person_who_gave_it(server, open_page, size):
    page, sockets = share_a_device(server, open_page, size)
    for sender, target, name, key in (
        (2, 1, "Stare at Player 1", "magic.stared"),
        (3, 0, "Give Player 0 the pawn", "magic.nudged"),
        (1, 2, "Give Player 2 the pawn", "magic.nudged"),
    ):
        if size == TABLET:
            page.locator(f'.mm-pad[data-seat="{sender}"] .mm-eye').click()
        else:
            page.locator(".mm-common .mm-eye").click()
            page.get_by_role("dialog").get_by_role("button", name=f"Player {sender}").click()
        page.get_by_role("button", name=name).click()
        while not (events := sockets[0].next("state").get("events")):
            pass
        [event] = events
        assert (event["key"], event["values"]) == (key, {"seat": sender, "target": target})


def test_alone_the_deck_and_the_space_bar_turn_cards(server, open_page):
    _, page, _ = sit_down(server, open_page, 1, SMALL_PHONE)
    expect(page.locator(".mm-power")).to_have_count(0)
    for turned, turn in enumerate([lambda: page.keyboard.press("Space"), page.locator(".mm-deck").tap], 1):
        turn()
        [card] = wait_until(page, f"{PLAYED} === {turned}")["view"]["cards"][0]
        expect(page.locator(".mm-power")).to_have_accessible_name(card.capitalize())


def test_tiles_that_a_flip_removes_are_told_and_outlined(server, open_page):
    table = lay_table(server, 2, position={"deck": list(range(2, 18)), "refills": 999}, scenario=13)
    sockets = start(table)
    view = play_by_socket(sockets, lambda view: len(view["tiles"]) == 8)
    *approach, flip = next(filter(None, (towards_a_timer(view, hero) for hero in view["heroes"])))
    for action in approach:
        act_by_socket(sockets, action)
    page = show(open_page(LAPTOP), table, 0)
    keep_news(page)
    act_by_socket(sockets, flip)
    expect(page.locator(".mm-gap")).to_have_count(2)
    is_told(page, "Flipped too early")
    is_told(page, "2 empty tiles went back under the deck.")
    screenshot(page, "maze-shifted")


def test_a_loss_with_a_timer_unused_says_so(server, open_page):
    _, page, _ = two_players(server, open_page, sand=1)
    expect(page.get_by_role("dialog")).to_contain_text("The sand ran out, although a timer was still there")


def test_the_card_shows_whom_it_can_move_and_says_why_an_action_does_nothing(server, open_page):
    _, page, sockets = sit_down(server, open_page, 2, SMALL_PHONE, seed=KNOWN_DEAL)
    usable = {action["hero"] for action in sockets[0].sync().legal}
    assert len(usable) < 4
    expect(page.locator(".mm-usable")).to_have_count(len(usable))
    for hero in usable:
        expect(page.locator(f".mm-usable.mm-{hero}")).to_be_visible()
    keep_news(page)
    for keys, words in (
        (["ArrowDown"], "Tap a hero first"),
        (["e"], "No hero is on an open door"),
        (["3", "l"], "not at a free escalator"),
    ):
        for key in keys:
            page.keyboard.press(key)
        is_told(page, words)


def test_low_sand_says_what_to_do(server, open_page):
    _, page, _ = sit_down(server, open_page, 2, position=ENDLESS, sand=4)
    keep_news(page)
    is_told(page, "Get a hero to a pink timer")
