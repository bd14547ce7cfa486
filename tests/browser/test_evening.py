"""A whole evening on one link."""

import sys
from collections import Counter

from playwright.sync_api import expect

import mazehall
from tests.browser.sliding import CLASSIC, COOP, TRAVEL, button
from tests.support.browser import enter, screenshot, seen, wait_until
from tests.support.screens import LAPTOP, LONG_NAMES, SIDEWAYS, SMALL_PHONE, TELEVISION, check_screen
from tests.support.server import play_to_the_end

NAMES = ["Ann", "Ben", "Cy", "Di", "Eve"]
WITH_A_SHORT_CLOCK = """
from mazehall import cli
from mazehall.tables import limits
limits.TURN_SECONDS += (1,)
cli.main()
"""


def press(page, name):
    page.get_by_role("button", name=name).click()


def pick_game(host, title, game):
    press(host, "Another game")
    host.locator(".game-picker").get_by_text(title, exact=True).click()
    host.locator(f'[data-game="{game}"] .lobby').wait_for()


def begin(host, sockets, number):
    host.locator(".start .button").last.click()
    for socket in sockets:
        socket.until(lambda s: s.info["games"] == number and s.view)


def move(sockets):
    """One action of whoever has one, as a bot would choose it. False once the game is over."""
    while not sockets[0].sync().result:
        for socket in sockets:
            if socket.sync().legal:
                bot = mazehall.bot(socket.info["game"], "normal", seed=socket.state["seq"])
                if action := bot.choose(socket.view, socket.legal):
                    socket.act(action)
                    return True
    return False


def finish(sockets):
    """The names of those who played, and of those who won."""
    while move(sockets):
        pass
    names = {socket.sync().info["seat"]: name for socket, name in zip(sockets, NAMES, strict=True)}
    names.pop(None, None)
    return [names[seat] for seat in sorted(names)], [names[seat] for seat in sockets[0].result["winners"]]


def test_five_people_and_a_television_play_three_games_on_one_link(start_server, open_page):
    server = start_server(command=(sys.executable, "-c", WITH_A_SHORT_CLOCK))
    table = server.table(CLASSIC, 4, seed=1, options={"cards": 1})
    for name in NAMES[:4]:
        table.sit(name)
    ann, eve = enter(open_page(LAPTOP), table, 0, host=True), enter(open_page(SMALL_PHONE), table)
    television = enter(open_page(TELEVISION), table, part="/screen")
    eve.get_by_label("Your name").fill("Eve")
    press(eve, "Play next")
    expect(television.locator(".bench")).to_have_text("Eve")
    table.tokens += eve.evaluate(f"JSON.parse(localStorage['mazehall.tables'])['{table.code}'].tokens")
    sockets = [table.join(person, host=person == 0) for person in range(5)]
    sockets[4].send(type="chat", text="Winner stays on")

    # Eve watches the first game, in which Ann takes a slide back.
    begin(ann, sockets, 1)
    expect(eve.get_by_text("You watch this game")).to_be_visible()
    board = sockets[0].view["board"]
    move(sockets)
    press(ann, "Take back my last move")
    for socket in sockets[1:4]:
        socket.until(lambda s: s.info["wish"]).send(type="answer_wish", agrees=True)
    assert sockets[0].until(lambda s: s.info["take_backs"]).view["board"] == board
    played = [finish(sockets)]

    # She takes the place of Di. In mid-turn she pauses, the server is killed, and her time runs out.
    pick_game(ann, "Labyrinth Travel", TRAVEL)
    expect(television.locator(".bench")).to_have_text("Di")
    ann.get_by_text("Uneven deal").click()
    for name in ("Ann", "Ben", "Cy", "Eve"):
        ann.get_by_label(f"Treasures for {name}").select_option("1")
        wait_until(ann, f"s.info.options.handicap[s.info.seats.findIndex((x) => x.name === '{name}')] === 1")
        expect(ann.get_by_label(f"Treasures for {name}")).to_have_value("1")
    ann.get_by_label("Who starts").select_option(label="Eve")
    begin(ann, sockets, 2)
    assert (sockets[4].view["left"], bool(sockets[4].legal)) == ([1, 1, 1, 1], True)
    move(sockets)
    press(eve, "Menu")
    press(eve, "Pause")
    expect(television.locator(".halted")).to_contain_text("Eve")
    server.kill()
    server.start()
    sockets = [table.join(person, host=person == 0) for person in range(5)]
    assert sockets[1].info["halt"] == "host"
    sockets[1].send(type="pause", paused=False)
    sockets[0].send(type="turn_clock", seconds=1)
    sockets[0].until(lambda s: s.view["turns"]).send(type="turn_clock", seconds=0)
    played.append(finish(sockets))
    expect(ann.get_by_text("A bot made moves for")).to_contain_text("Eve")

    # All five play the last.
    pick_game(ann, "Escape the Labyrinth", "escape")
    sockets[0].send(type="configure", options={"fail_at": 1})
    sockets[0].sync()
    begin(ann, sockets, 3)
    played.append(finish(sockets))
    assert [names for names, _ in played] == [
        NAMES[:4],
        ["Ann", "Ben", "Cy", "Eve"],
        [*NAMES[:3], "Eve", "Di"],
    ]

    games = Counter(name for names, _ in played for name in names)
    wins = Counter(name for _, winners in played for name in winners)
    for page in (ann, eve, television):
        for name in NAMES:
            row = page.locator(".score tbody tr", has_text=name)
            expect(row.locator("td")).to_have_text([str(wins[name]), str(games[name])])
    press(ann, "Another game")
    ann.locator('.game-picker [aria-current="true"]').click()
    television.locator(".lobby .score").wait_for()
    screenshot(television, "evening-television")
    expect(eve.locator(".lobby-chat")).to_contain_text("Eve Winner stays on")
    for number, (names, winners) in enumerate(played, 1):
        eve.get_by_text("Past games").click()
        eve.locator(f'.past-games a[href$="game={number}"]').click()
        if number == 1:
            expect(eve.locator(".remark")).to_contain_text("taken back")
        eve.get_by_label("Position in the game").press("End")
        if number < 3:
            expect(eve.locator(".status")).to_have_text(f"{winners[0]} wins!")
        press(eve, "Whose view, and download")
        expect(eve.locator("dialog option")).to_have_text(["All revealed", *names])
        eve.keyboard.press("Escape")
        eve.get_by_role("link", name="Leave the replay").click()


def test_a_rematch_waits_for_a_replay_and_then_the_next_seat_starts(server, open_page):
    table = server.table(CLASSIC, 3, people=2, seed=1, bots="hard", options={"cards": 1}, start=True)
    host, guest = enter(open_page(LAPTOP), table, 0, host=True), enter(open_page(SMALL_PHONE), table, 1)
    socket = table.join(0, host=True)
    socket.send(type="seat", seat=1, to="bot")
    play_to_the_end(socket)
    socket.send(type="seat", seat=1, to="person")
    guest.get_by_role("link", name="Replay").click()
    expect(host.get_by_text("Player 1 is watching a replay.")).to_be_visible()
    press(host, "Rematch")
    expect(guest.locator(".toasts")).to_have_text("Player 0 wants a rematch.")
    assert seen(host)["info"]["games"] == 1
    host.once("dialog", lambda question: question.accept())
    press(host, "Start without waiting")
    expect(guest.locator(".mode-play")).to_be_visible()
    assert wait_until(guest, "s.info.games === 2 && s.legal.length")["view"]["turns"] == 0


def test_a_guest_picks_a_colour_and_a_character_and_is_given_hints(server, open_page):
    table = server.table(COOP, 2, people=2, seed=1, options={"edition": 2})
    host, guest = enter(open_page(LAPTOP), table, 0, host=True), enter(open_page(SMALL_PHONE), table, 1)
    guest.get_by_label("The seat of Player 1", exact=True).click()
    expect(guest.get_by_role("button", name="Red")).to_be_disabled()
    press(guest, "Green")
    guest.keyboard.press("Escape")
    guest.get_by_label("Character of Player 1").select_option("purple")
    expect(host.get_by_label("Character of Player 1")).to_have_value("purple")
    host.get_by_label("The seat of Player 1", exact=True).click()
    host.get_by_text("Hints for this player").click()
    host.get_by_label("Change places with").select_option(index=0)
    expect(host.get_by_label("Who starts")).to_have_value("1")
    pick_game(host, "Labyrinth", CLASSIC)
    host.get_by_label("Who starts").select_option(label="Player 1")
    press(host, "Start the game")
    expect(button(guest, "hint")).to_be_enabled()
    fills = guest.locator(".maze [fill]").evaluate_all("all => all.map((one) => one.getAttribute('fill'))")
    assert ("#1d7d42" in fills, "#c9302c" in fills) == (True, False)


def test_a_full_room_fits_every_screen(server, open_page):
    table = server.table("skilltree", 6, seed=1)
    for name in LONG_NAMES[:6]:
        table.sit(name)
    page, sockets = (
        enter(open_page(SMALL_PHONE, "fr"), table, 0, host=True),
        [table.join(n) for n in range(6)],
    )
    page.locator(".seats").scroll_into_view_if_needed()
    expect(page.locator(".seat .team")).to_have_text(["Équipe 1", "Équipe 2"] * 3)
    check_screen(page, "evening-teams")
    press(page, "Autre jeu")
    check_screen(page, "evening-picker")
    page.keyboard.press("Escape")
    host = table.join(host=True)
    host.send(type="game", game=CLASSIC, options={"handicap": [1, 1, 1, 1]})
    for number in (1, 2):
        host.send(type="start")
        host.until(lambda s, number=number: s.info["games"] == number)
        while move(sockets):
            pass
    page.locator(".score").wait_for()
    check_screen(page, "evening-ending")
    host.send(type="lobby")
    page.locator(".lobby .score").wait_for()
    page.get_by_text("Parties précédentes").click()
    check_screen(page, "evening-lobby")
    page.locator(".seat-badge").nth(1).click()
    check_screen(page, "evening-seat")
    page.keyboard.press("Escape")
    page.set_viewport_size({"width": SIDEWAYS[0], "height": SIDEWAYS[1]})
    page.evaluate("scrollTo(0, 0)")
    code = page.locator(".qr").bounding_box()
    assert code["y"] + code["height"] <= page.locator(".start").bounding_box()["y"]


def test_a_shared_device_counts_who_waits_and_is_told_when_a_game_needs_one_each(server, open_page):
    table = server.table(CLASSIC, 2, people=2)
    page, late = enter(open_page(LAPTOP), table, [0, 1], host=True), enter(open_page(SMALL_PHONE), table)
    late.get_by_label("Your name").fill("Eve")
    press(late, "Play next")
    expect(page.locator(".here")).to_contain_text("3 here so far")
    warning = page.get_by_text("This game needs a device for each person.")
    expect(warning).to_have_count(0)
    pick_game(page, "Escape the Labyrinth", "escape")
    expect(warning).to_be_visible()


def test_a_page_survives_a_rematch_that_begins_while_it_is_stalled(server, open_page):
    table = server.table(CLASSIC, 2, people=2, seed=1, options={"handicap": [1, 1]}, start=True)
    page, sockets = enter(open_page(LAPTOP), table, 0), [table.join(seat) for seat in range(2)]
    page.evaluate(
        """() => {
          const { socket } = sockets.at(-1);
          const [hear, held] = [socket.onmessage, []];
          const stalls = ({ data }) => held.length || JSON.parse(data).finishers?.length;
          socket.onmessage = (message) => (stalls(message) ? held.push(message) : hear(message));
          // Each message is drawn, and none is painted.
          window.catchUp = async () => {
            for (const message of held) {
              hear(message);
              for (let turn = 0; turn < 5; turn++) await null;
            }
          };
        }"""
    )
    while move(sockets):
        pass
    page.locator(".ending-banner").wait_for()
    table.start()
    wait_until(page, "s.info.games === 2 && s.view")
    page.evaluate("catchUp()")
    expect(page.locator("[data-board]")).to_be_visible()
    expect(page.locator(".ending-banner")).to_have_count(0)
