"""Magic Maze through the page, as people play it."""

import json

import pytest
from playwright.sync_api import expect

from tests.games.magic_maze.scenes import helpful, towards_a_timer
from tests.support.browser import enter, screenshot, seen, wait_until
from tests.support.screens import LAPTOP, SMALL_PHONE, TABLET, check_screen

HEROES = ["yellow", "red", "blue", "green"]
ARROWS = {"north": "ArrowUp", "east": "ArrowRight", "south": "ArrowDown", "west": "ArrowLeft"}
PLAYED = "s.view.actions.reduce((a, b) => a + b)"


def sit_down(server, open_page, players, sizes=(LAPTOP,), language="en", **options):
    """A page for each size, in the first seats. Sockets hold the other seats, so that no bot plays."""
    table = server.table("magic-maze", players, players, seed=5, options={"sand": 3600, **options})
    pages = [enter(open_page(size, language), table, seat, host=seat == 0) for seat, size in enumerate(sizes)]
    others = [table.join(seat) for seat in range(len(sizes), players)]
    table.start()
    for page in pages:
        page.locator(".mm-hero").first.wait_for()
    return table, pages, others


def middle(page, selector):
    """Of a hero or a lit cell, once the mall has come to rest."""
    return page.evaluate(
        """async (selector) => {
          const place = () => {
            const box = document.querySelector(selector)?.getBoundingClientRect();
            return box && [box.x + box.width / 2, box.y + box.height / 2];
          };
          for (let before, frames = 0; frames < 2000; frames++) {
            const now = place();
            if (now && `${now}` === `${before}`) return now;
            before = now;
            await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
          }
          throw new Error(`nothing at rest matches ${selector}`);
        }""",
        selector,
    )


def figure(hero):
    return f'.mm-hero[data-hero="{hero}"]'


def lit(action):
    return f"[data-action='{json.dumps(action, separators=(',', ':'))}']"


def tap(page, selector):
    (page.touchscreen.tap if page.viewport_size["width"] < 900 else page.mouse.click)(*middle(page, selector))


def standing(page, hero):
    return page.locator(figure(hero)).get_attribute("data-cell")


def by_tapping(page, action):
    tap(page, f"{figure(action['hero'])}[data-cell='{action['from'][0]},{action['from'][1]}']")
    tap(page, lit(action))


def direction(action):
    (row, column), (to_row, to_column) = action["from"], action["to"]
    return ["north", "south"][to_row > row] if column == to_column else ["west", "east"][to_column > column]


def by_keyboard(page, action):
    """Returns how many actions it took, since an arrow moves one cell."""
    page.keyboard.press(str(HEROES.index(action["hero"]) + 1))
    page.locator(lit(action)).wait_for(state="attached")
    if action["type"] == "move":
        cells = sum(abs(a - b) for a, b in zip(action["from"], action["to"], strict=True))
        for _ in range(cells):
            page.keyboard.press(ARROWS[direction(action)])
        return cells
    key = {"explore": "e", "escalator": "l", "teleport": "t"}[action["type"]]
    page.keyboard.press(key)
    if page.locator(".mm-confirm").count():
        while not page.locator(f"{lit(action)}.mm-aimed").count():
            page.keyboard.press(key)
        page.keyboard.press("Enter")
    return 1


def say(page, text):
    page.get_by_role("textbox").fill(text)
    page.get_by_role("textbox").press("Enter")
    page.get_by_role("textbox").blur()


class Team:
    def __init__(self, pages):
        self.pages = pages
        self.view = seen(pages[0])["view"]

    def holder(self, action):
        name = direction(action) if action["type"] == "move" else action["type"]
        return next(page for page, card in zip(self.pages, self.view["cards"], strict=True) if name in card)

    def play(self, action):
        page = self.holder(action)
        wait_until(page, f"{PLAYED} === {sum(self.view['actions'])}")
        steps = (by_keyboard if page is self.pages[2] else by_tapping)(page, action) or 1
        self.view = wait_until(page, f"{PLAYED} === {sum(self.view['actions']) + steps}")["view"]

    def play_until(self, done):
        while not done(self.view):
            self.play(helpful(self.view)[0])


def test_three_pages_win_the_first_scenario_and_talk_only_after_a_flip(server, open_page):
    table = server.table("magic-maze", 3, 3, seed=3, options={"sand": 3600})
    sizes = [LAPTOP, SMALL_PHONE, (960, 540)]
    pages = [enter(open_page(size), table, seat, host=seat == 0) for seat, size in enumerate(sizes)]
    host, phone, _ = pages
    for page in pages:
        page.get_by_role("button", name="ready").click()
    host.locator(".mm-silence").wait_for()
    team = Team(pages)

    say(host, "go north")
    expect(host.get_by_text("Silence! You may talk after")).to_be_visible()
    team.play_until(lambda view: view["stolen"])
    expect(phone.locator(".mm-alarm")).to_be_visible()
    screenshot(phone, "maze-alarm-phone")
    screenshot(host, "maze-alarm-desktop")

    # A flip leaves the sand that has run, so it comes when little is left to do.
    team.play_until(lambda view: sum(at is not None for at in view["heroes"].values()) == 1)
    [last] = [hero for hero, at in team.view["heroes"].items() if at]
    *approach, flip = towards_a_timer(team.view, last)
    for action in approach:
        team.play(action)
    back = flip | {"from": flip["to"], "to": flip["from"]}
    hasty = team.holder(back)
    hasty.keyboard.press(str(HEROES.index(last) + 1))
    hasty.evaluate(
        """(key) => new MutationObserver((_, observer) => {
          window.askedAgain ||= !!document.querySelector(".mm-ask-again");
          if (window.pressed || !document.querySelector(".mm-talk")) return;
          window.pressed = true;
          document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        }).observe(document.body, { subtree: true, childList: true, attributes: true })""",
        ARROWS[direction(back)],
    )
    page_clock = "document.querySelector('.mm-glass').dataset.sand"
    wait_until(host, f"s.view.glass_ms - {page_clock} > 25000")
    team.play(flip)
    wait_until(hasty, "window.askedAgain")
    say(host, "back to the exit")
    expect(phone.get_by_text("back to the exit")).to_be_visible()
    expect(phone.locator(".mm-talk")).to_have_text("Talk!")
    screenshot(phone, "maze-talk-phone")
    assert "go north" not in phone.content()
    wait_until(hasty, "!document.querySelector('.mm-ask-again')")

    team.play(helpful(team.view)[0])
    expect(phone.locator(".mm-silence")).to_be_visible()
    team.play_until(lambda view: not any(view["heroes"].values()))
    for page in pages:
        expect(page.get_by_text("All four got away")).to_be_visible()
    check_screen(phone, "maze-summary")

    host.get_by_role("button", name="On to scenario 2").click()
    wait_until(host, "s.info.options.scenario === 2")
    enter(host, server.table("magic-maze", 2, 1), 0, host=True)
    expect(host.get_by_role("button", name="Scenario 1: Opening hours (won)")).to_be_visible()
    host.get_by_role("button", name="Scenario 14:").click()
    wait_until(host, "s.info.options.scenario === 14")
    check_screen(host, "maze-lobby")

    host.goto(f"{server.url}/t/{table.code}/replay?game=1")
    host.locator(".mm-hero").first.wait_for()
    for _ in range(20):
        host.get_by_role("button", name="Next remark").click()
        if host.get_by_text("This flip came too early").count():
            break
    expect(host.get_by_text("This flip came too early")).to_be_visible()
    check_screen(host, "maze-replay")


def test_the_tutorial_can_be_finished(server, open_page):
    page = enter(open_page(SMALL_PHONE), server.table("magic-maze", 2, 1, start=True, preset="tutorial"), 0)
    next_lesson = page.locator(".coach button")
    screenshot(page, "maze-tutorial")
    next_lesson.click()
    by_tapping(page, {"type": "move", "hero": "blue", "from": [2, 1], "to": [3, 1]})
    tap(page, lit({"type": "explore", "hero": "blue", "from": [3, 1]}))
    for words in ("You cannot talk", "Waiting for someone?", "Save timers"):
        expect(page.locator(".coach")).to_contain_text(words)
        next_lesson.click()
    while not (state := seen(page))["result"]:
        wanted = helpful(state["view"])
        # The bot's part goes first, so that the mall holds still under the learner's finger.
        if all(action in state["legal"] for action in wanted):
            page.get_by_role("button", name=wanted[0]["hero"]).click()
            tap(page, lit(wanted[0]))
        wait_until(page, f"{PLAYED} > {sum(state['view']['actions'])}")
    expect(page.get_by_text("All four got away")).to_be_visible()
    assert page.evaluate("localStorage.getItem('mazehall.magic-maze.won')") is None


def own_moves(page, others):
    """On the start tile: a move for the page, and one of another hero for the other seat."""
    state = seen(page)
    hero_on = {tuple(at): hero for hero, at in state["view"]["heroes"].items()}
    north = {"type": "move", "hero": hero_on[1, 2], "from": [1, 2], "to": [0, 2]}
    south = {"type": "move", "hero": hero_on[2, 1], "from": [2, 1], "to": [3, 1]}
    others[0].until(lambda socket: socket.view)
    return (north, south) if north in state["legal"] else (south, north)


def test_a_drag_goes_on_while_another_player_moves(server, open_page):
    _, [page], others = sit_down(server, open_page, 2)
    mine, theirs = own_moves(page, others)
    x, y = middle(page, figure(mine["hero"]))
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 20, y + 20)
    assert others[0].act(theirs)["type"] == "ack"
    expect(page.locator(figure(theirs["hero"]))).to_have_attribute("data-cell", "{},{}".format(*theirs["to"]))
    expect(page.locator(".mm-dragged")).to_have_attribute("data-hero", mine["hero"])
    page.mouse.move(*middle(page, lit(mine)))
    page.mouse.up()
    others[0].until(lambda socket: socket.view["heroes"][mine["hero"]] == mine["to"])


def test_a_move_shows_in_the_same_frame_and_is_taken_back_if_it_is_refused(server, open_page):
    _, [page], others = sit_down(server, open_page, 2)
    mine, _ = own_moves(page, others)
    page.keyboard.press(str(HEROES.index(mine["hero"]) + 1))
    shown = page.evaluate(
        """([key, figure]) => {
          const { socket } = window.sockets.at(-1);
          const send = socket.send.bind(socket);
          socket.send = (text) => (text.includes('"act"') ? (window.deliver = () => send(text)) : send(text));
          document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
          return new Promise(requestAnimationFrame).then(() => document.querySelector(figure).dataset.cell);
        }""",
        [ARROWS[direction(mine)], figure(mine["hero"])],
    )
    assert shown == "{},{}".format(*mine["to"])
    rival = mine | {"to": [2, 2] if direction(mine) == "north" else [1, 1]}
    clear_the_way = {"north": ([2, 2], [2, 1], [3, 1]), "south": ([1, 1], [1, 2], [0, 2])}[direction(mine)]
    hero_on = {tuple(at): hero for hero, at in others[0].view["heroes"].items()}
    for origin, to in (clear_the_way[1:], clear_the_way[:2]):
        others[0].act({"type": "move", "hero": hero_on[tuple(origin)], "from": origin, "to": to})
    assert others[0].act(rival)["type"] == "ack"
    page.evaluate("window.deliver()")
    expect(page.get_by_text("Someone moved that hero just before you.")).to_be_visible()
    assert standing(page, mine["hero"]) == "{},{}".format(*rival["to"])


def play_by_socket(sockets, done):
    while not done(view := sockets[0].sync().view):
        action = helpful(view)[0]
        next(socket for socket in sockets if action in socket.sync().legal).act(action)
    return view


def test_a_turn_pressed_before_the_server_has_answered_is_not_lost(server, open_page):
    table = server.table("magic-maze", 2, 2, seed=52, options={"sand": 3600})
    page, other = enter(open_page(), table, 0), table.join(1)
    table.start()
    page.locator(".mm-hero").first.wait_for()
    # Yellow's way to blue's door is one step west, once blue has left, and then south.
    by_keyboard(page, {"type": "move", "hero": "blue", "from": [2, 1], "to": [2, 0]})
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
    other.until(lambda socket: socket.view and socket.view["heroes"]["yellow"] == [3, 1])


def test_from_the_crystal_ball_a_tile_is_laid_at_a_far_door(server, open_page):
    deck = {"deck": [15, *range(2, 15)]}
    table = server.table("magic-maze", 2, 2, seed=52, position=deck, options={"scenario": 4, "sand": 3600})
    sockets = [table.join(0), table.join(1)]
    table.start()
    view = play_by_socket(sockets, lambda view: helpful(view)[0]["type"] == "scry")
    page = enter(open_page(SMALL_PHONE), table, next(s for s in (0, 1) if "explore" in view["cards"][s]))
    expect(page.locator(".mm-lit-scry")).to_have_count(len(view["doors"]))
    screenshot(page, "maze-scry")
    door = view["doors"][0]["at"]
    tap(page, lit(helpful(view)[0] | {"door": door}))
    after = wait_until(page, f"s.view.tiles_left === {view['tiles_left'] - 1}")["view"]
    assert door not in [door["at"] for door in after["doors"]]


def test_a_move_made_offline_is_dropped_and_a_pause_hides_the_mall(start_server, open_page):
    server = start_server()
    table, [page], others = sit_down(server, open_page, 2)
    mine, _ = own_moves(page, others)
    page.keyboard.press(str(HEROES.index(mine["hero"]) + 1))
    server.kill()
    expect(page.locator(".mm-lit")).to_have_count(0)
    page.keyboard.press(ARROWS[direction(mine)])
    assert standing(page, mine["hero"]) == "{},{}".format(*mine["from"])
    server.start()
    expect(page.get_by_text("Waiting for Player 1")).to_be_visible()
    expect(page.locator(".mm-mall")).to_have_count(0)
    other = table.join(1)
    page.locator(".mm-mall").wait_for()
    assert other.sync().view["actions"] == [0, 0]


def test_the_sand_is_right_on_a_device_whose_clock_is_wrong(server, open_page):
    table, [page], _ = sit_down(server, open_page, 2, sand=180)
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
    expect(page.get_by_role("timer")).to_contain_text("2:")


def test_the_pawn_and_the_stare_reach_their_player_and_a_choice_of_hero_reaches_nobody(server, open_page):
    _, [phone, desk], [third] = sit_down(server, open_page, 3, sizes=(SMALL_PHONE, LAPTOP))
    heard = len(third.sync().frames)
    tap(desk, figure("red"))
    expect(desk.locator(".mm-selected")).to_have_count(1)
    assert len(third.sync().frames) == heard
    desk.get_by_role("button", name="Stare at Player 0").click()
    expect(phone.get_by_text("Player 1 is staring at you")).to_be_visible()
    desk.get_by_role("button", name="Give Player 0 the pawn").click()
    expect(phone.locator(".mm-pad .mm-pawn")).to_have_text("Do something!")
    screenshot(phone, "maze-pawn")
    phone.get_by_role("button", name="Give Player 2 the pawn").click()
    expect(desk.locator('.mm-team [data-seat="2"] .mm-pawn')).to_be_visible()


def test_the_mall_can_be_pinched_panned_and_fitted_again(server, open_page):
    _, [page], _ = sit_down(server, open_page, 2, sizes=(SMALL_PHONE,))
    touch = page.context.new_cdp_session(page)
    x, y = middle(page, ".mm-mall")

    def gesture(*steps):
        for kind, points in zip(
            ("touchStart", "touchMove", "touchMove", "touchEnd"), (*steps, []), strict=True
        ):
            fingers = [{"x": x + right, "y": y + down, "id": n} for n, (right, down) in enumerate(points)]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        middle(page, figure("red"))
        return page.locator(".mm-slab").bounding_box()

    middle(page, figure("red"))
    whole = page.locator(".mm-slab").bounding_box()
    zoomed = gesture(*([(0, -gap), (0, gap)] for gap in (120, 150, 180)))
    assert zoomed["width"] == pytest.approx(1.5 * whole["width"], rel=0.02)
    panned = gesture(*([(right, -170)] for right in (0, 30, 60)))
    assert panned["x"] == pytest.approx(zoomed["x"] + 60, abs=2)
    page.get_by_role("button", name="Show the whole mall").click()
    left = "document.querySelector('.mm-slab').getBoundingClientRect().x"
    wait_until(page, f"Math.abs({left} - {whole['x']}) < 2")


def test_people_on_one_device_each_have_their_own_edge_and_keys(server, open_page):
    table = server.table("magic-maze", 4, 4, options={"sand": 3600})
    page = enter(open_page(TABLET, touch=False), table, [0, 1, 2, 3])
    for seat in range(4):
        seen(page, seat)
    table.start()
    view = wait_until(page, "s.view && !s.paused")["view"]
    for seat, edge in enumerate(["bottom", "top", "left", "right"]):
        expect(page.locator(f".mm-edge-{edge} .mm-pad")).to_have_attribute("data-seat", str(seat))
    hero_on = {tuple(at): hero for hero, at in view["heroes"].items()}
    seat_with = {card[0]: seat for seat, card in enumerate(view["cards"])}

    next_hero, north = ["qw", "yu", "zx", "hj"][seat_with["north"]]
    for _ in range(HEROES.index(hero_on[1, 2]) + 1):
        page.keyboard.press(next_hero)
    pad = page.locator(f'.mm-pad[data-seat="{seat_with["south"]}"]')
    pad.get_by_role("button", name=hero_on[2, 1]).click()
    page.keyboard.press(north)
    pad.get_by_role("button", name="South").click()
    view = wait_until(page, f"{PLAYED} === 2")["view"]
    assert (view["heroes"][hero_on[1, 2]], view["heroes"][hero_on[2, 1]]) == ([0, 2], [3, 1])
    assert view["actions"][seat_with["north"]] == view["actions"][seat_with["south"]] == 1
    check_screen(page, "maze-shared")


def test_alone_the_space_bar_turns_cards(server, open_page):
    _, [page], _ = sit_down(server, open_page, 1, sizes=(SMALL_PHONE,))
    expect(page.locator(".mm-power")).to_have_count(0)
    page.keyboard.press("Space")
    [card] = wait_until(page, f"{PLAYED} === 1")["view"]["cards"][0]
    expect(page.locator(".mm-power")).to_have_accessible_name(card.capitalize())
    check_screen(page, "maze-solo")


@pytest.mark.parametrize(("language", "players", "scenario"), [("fr", 8, 19), ("en", 2, 14)])
def test_a_grown_mall_fits_every_screen(server, open_page, language, players, scenario):
    table, [page], others = sit_down(server, open_page, players, (SMALL_PHONE,), language, scenario=scenario)
    play_by_socket([table.join(0), *others], lambda view: len(view["tiles"]) == 11)
    others[0].send(type="signal", signal={"type": "pawn", "seat": 0})
    expect(page.locator(".mm-mall .mm-tile")).to_have_count(11)
    page.locator(".mm-pad-heroes button").nth(1).click()
    check_screen(page, f"maze-{language}")
    if language == "fr":
        screen = enter(open_page(LAPTOP, language), table, part="/screen")
        screen.locator(".mm-mode-screen").wait_for()
        screenshot(screen, "maze-screen")
        page.goto(f"{server.url}/rules/magic-maze")
        page.locator(".mm-rules").wait_for()
        check_screen(page, "maze-rules")
