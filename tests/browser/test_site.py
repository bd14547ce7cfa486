"""The parts of the page that all games share."""

import json
import subprocess
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

import mazehall
from tests.browser.sliding import play_turn
from tests.support.browser import HOME_NAME, downloaded_bytes, enter, seen, wait_until
from tests.support.screens import LAPTOP, SIDEWAYS, SMALL_PHONE, check_screen, layout_faults
from tests.support.services import Proxy, Wire, free_port
from tests.support.slow_link import slow_link


def test_two_taps_start_a_game_against_bots_and_your_tables_leads_back_to_it(server, open_page):
    page = open_page(SMALL_PHONE)
    page.goto(server.url)
    page.locator('.box[data-game="labyrinth"]').tap()
    page.get_by_role("button", name="Play with bots").tap()
    state = wait_until(page, "s.legal.length")
    assert [seat["bot"] for seat in state["info"]["seats"]] == [False, True]
    page.goto(server.url)
    page.locator(".your-tables a").tap()
    assert wait_until(page, "s.legal.length")["view"] == state["view"]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_screens_round_the_games_fit_and_are_accessible(server, open_page, language):
    table = server.table(players=4, people=2)
    page = enter(open_page(SMALL_PHONE, language), table, 0, host=True)
    check_screen(page, f"lobby-{language}")
    table.start()
    page.locator(".bar > .button").first.tap()
    check_screen(page, f"menu-{language}")
    page.goto(server.url)
    page.locator(".box").last.wait_for()
    check_screen(page, f"home-{language}")
    page.locator(".box").first.tap()
    check_screen(page, f"sheet-{language}")
    page.locator(".dialog .lucide-tablet").tap()
    for _ in range(2):
        page.locator(".household + .ways-in .button").last.tap()
    check_screen(page, f"household-{language}")
    if language == "fr":
        for path in ("about", "rules/labyrinth-coop", "replay", "t/BABA-BABA-BABA"):
            page.goto(f"{server.url}/{path}")
            page.locator("main h1").wait_for()
            check_screen(page, path.replace("/", "-"))
        check_screen(enter(page, server.table(people=1), part="/screen"), "lobby-screen")


def test_each_player_chooses_a_language_and_refusals_follow_it(server, open_page):
    table = server.table(people=2, start=True)
    french, english = (enter(open_page(LAPTOP), table, seat) for seat in (0, 1))
    french.get_by_role("button", name="Menu").click()
    french.get_by_role("button", name="Français").click()
    french.reload()
    expect(french.get_by_role("status")).to_contain_text("À vous")
    expect(english.get_by_role("status")).to_have_text("Player 0 is playing")
    french.evaluate("sockets.at(-1).socket.send(JSON.stringify({type: 'lock', locked: true}))")
    expect(french.locator(".toasts")).to_have_text("Seul l’hôte peut faire cela.")


def test_names_and_chat_full_of_markup_show_as_typed(server, open_page):
    name, line = "<img src=x onerror=alert(1)>", "<script>alert(1)</script> {{name}} $t(site.rules) &amp;"
    table = server.table(people=0)
    table.sit(name)
    table.sit("$t(site.rules) {{name}}")
    table.start()
    writer, reader = (enter(open_page(LAPTOP), table, seat) for seat in (0, 1))
    for page in (writer, reader):
        page.get_by_role("button", name="Log and chat").click()
    writer.get_by_label("Say something").fill(line)
    writer.keyboard.press("Enter")
    expect(reader.locator(".said")).to_have_text(f"{name} {line}")
    expect(reader.get_by_role("status")).to_have_text(f"{name} is playing")
    play_turn(writer)
    expect(writer.get_by_role("status")).to_have_text("$t(site.rules) {{name}} is playing")


def test_a_link_that_dies_without_closing_is_noticed_and_the_page_catches_up(server, open_page):
    table = server.table(people=2, start=True)
    mover, page = table.join(0), open_page(SMALL_PHONE)
    with Wire(server.port) as wire:
        page.goto(f"http://127.0.0.1:{wire.port}/t/{table.code}#seat={table.tokens[1]}")
        expect(page.get_by_role("status")).to_have_text("Player 0 is playing")
        assert "#" not in page.url
        wire.go_dead()
        mover.act(mover.legal[0])
        mover.act(mover.legal[0])
        expect(page.get_by_role("status")).to_contain_text("Your turn")
        assert seen(page)["view"]["board"] == mover.view["board"]


def test_no_socket_is_tried_while_the_server_is_down(start_server, open_page):
    """Firefox would punish each failed one with a longer wait."""
    server = start_server()
    table = server.table(people=1, start=True)
    page = enter(open_page(SMALL_PHONE), table, 0)
    server.kill()
    for _ in range(3):
        page.wait_for_event("requestfailed", lambda request: request.method == "HEAD")
    assert page.evaluate("sockets.length") == 2
    server.start()
    assert wait_until(page, "s.legal.length")["info"]["seat"] == 0
    assert page.evaluate("sockets.length") == 3


@pytest.mark.parametrize("feature", ["container-type", ":has", "color-mix", "1lh"])
def test_a_browser_that_lacks_a_feature_gets_a_plain_message(server, open_page, feature):
    page = open_page(SMALL_PHONE)
    page.goto(server.url)
    expect(page.locator(".box").first).to_be_visible()
    expect(page.locator(".too-old")).to_be_hidden()
    # To a browser, a feature that it lacks is a word that it does not know.
    page.route(
        "**/*.css",
        lambda route: route.fulfill(
            content_type="text/css", body=route.fetch().text().replace(feature, f"{feature}-unknown")
        ),
    )
    page.reload()
    expect(page.get_by_text("This browser is too old for Mazehall.")).to_be_visible()
    expect(page.locator("#app")).to_be_hidden()


def test_a_notch_and_a_home_bar_cover_nothing(server, open_page):
    page = open_page(SIDEWAYS)
    insets = {"left": 47, "right": 47, "bottom": 21}
    page.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    enter(page, server.table(people=1, start=True), 0)
    box = page.locator(".table-grid").bounding_box()
    assert box == {"x": 47, "y": 0, "width": 750 - 2 * 47, "height": 340 - 21}
    assert layout_faults(page) == []


def test_back_closes_one_sheet_at_a_time_and_only_then_leaves(server, open_page):
    page = open_page(SMALL_PHONE)
    page.goto(f"{server.url}/about")
    page.locator(".masthead a").first.tap()
    page.locator('.box[data-game="labyrinth"]').tap()
    page.get_by_role("button", name="Play on this device").tap()
    for still_open in (1, 0):
        page.go_back()
        expect(page.get_by_role("dialog")).to_have_count(still_open)
    page.locator('.box[data-game="labyrinth"]').tap()
    page.get_by_role("button", name="Play with bots").tap()
    for opener, sheet in (("Menu", ".dialog"), ("Rules", ".dialog"), ("Log and chat", ".chat-sheet")):
        page.get_by_role("button", name=opener).tap()
        page.locator(sheet).wait_for()
        page.go_back()
        expect(page.locator(sheet)).to_have_count(0)
        expect(page.locator(".frame")).to_be_visible()
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("button", name="Close").tap()
    page.go_back()
    expect(page.locator(".shelf")).to_be_visible()
    page.go_back()
    expect(page).to_have_url(f"{server.url}/about")


@pytest.mark.parametrize("gap_ms", [0, 300])
def test_a_double_tap_on_a_slow_link_makes_one_workshop_and_one_table(server, open_page, gap_ms):
    page, posts = open_page(SMALL_PHONE), []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url.split("/")[-1]))

    def tap_twice(name):
        button = page.get_by_role("button", name=name)
        button.tap(trial=True)
        box = button.bounding_box()
        for wait in (gap_ms, 0):
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            page.wait_for_timeout(wait)

    with slow_link(server.port, 200, 200) as port:
        page.goto(f"http://127.0.0.1:{port}/w/new")
        page.get_by_label("Name of the workshop").fill("Away day")
        tap_twice("Create the workshop")
        page.locator(".code").wait_for()
        page.locator(".masthead a").first.tap()
        page.locator('.box[data-game="labyrinth"]').tap()
        tap_twice("Play with friends")
        page.locator(".lobby").wait_for()
    assert posts == ["workshops", "orders", "tables", "seats"]


@pytest.mark.parametrize("game", mazehall.games())
def test_the_first_load_of_a_game_is_under_250_kb(server, open_page, game):
    page = enter(open_page(SMALL_PHONE, "fr"), server.table(game, None, people=1, start=True), 0)
    page.wait_for_load_state("networkidle")
    assert 100_000 < downloaded_bytes(page) < 250_000


def test_a_file_that_is_no_record_gets_a_plain_sentence(server, open_page):
    match = mazehall.new("labyrinth", seed=1)
    match.play(0, match.legal(0)[0])
    whole = json.dumps(match.record())
    page = open_page(SMALL_PHONE)
    page.goto(f"{server.url}/replay")

    def upload(text):
        file = {"name": "game.json", "mimeType": "application/json", "buffer": text.encode()}
        page.locator("input[type=file]").set_input_files(file)

    for text, sentence in [
        ("Dear diary", "That file is not a saved game"),
        (whole.replace('"seed": "1"', '"seed": "2"'), "it was changed after it was saved"),
        (whole[:-20], "or only part of one"),
        (whole.replace('"format": 1', '"format": 99'), "comes from a newer Mazehall"),
        ("null", "That file is not a saved game"),
    ]:
        upload(text)
        expect(page.locator(".refusal")).to_contain_text(sentence)
    upload(whole)
    expect(page.get_by_role("status")).to_have_text("Replay: step 0 of 1")


def test_a_guest_sees_the_seats_first_and_can_hand_over_or_leave_in_words(server, open_page):
    table = server.table(people=2)
    host, guest = enter(open_page(LAPTOP), table, 0, host=True), enter(open_page(SMALL_PHONE), table, 1)
    expect(host.get_by_text("2 here so far: Player 0 and Player 1")).to_be_in_viewport()
    expect(guest.get_by_label("Your name")).to_be_in_viewport()
    table.start()
    guest.on("dialog", lambda question: question.accept())
    for name, holds in (("Let a bot play for me", "bot"), ("Leave the table", "name === null")):
        guest.get_by_role("button", name="Menu").tap()
        guest.get_by_role("button", name=name).tap()
        wait_until(host, f"s.info.seats[1].{holds}")


def test_the_invitation_can_be_copied_on_plain_http(server, open_page):
    table, page = server.table(), open_page(LAPTOP)
    address = f"http://{HOME_NAME}:{server.port}/t/{table.code}"
    page.goto(address)
    assert page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    page.get_by_role("button", name="Copy").click()
    expect(page.locator(".toasts")).to_have_text("Copied.")
    page.get_by_label("Say something").press("ControlOrMeta+v")
    expect(page.get_by_label("Say something")).to_have_value(address)
    page.get_by_label("Your name").fill("Ana")
    page.get_by_role("button", name="Sit down").click()
    wait_until(page, "s.info.seat === 0")
    table.start()
    wait_until(page, "s.legal.length")
    assert play_turn(page)["view"]["turns"] >= 1


def test_everything_works_under_a_path_behind_an_https_proxy(start_server, open_page, tmp_path):
    certificate, port = tmp_path / "site.pem", free_port()
    make = f"openssl req -x509 -newkey rsa:2048 -nodes -subj /CN={HOME_NAME}".split()
    subprocess.run(
        [*make, "-out", certificate, "-keyout", f"{certificate}.key"], check=True, capture_output=True
    )
    public = f"https://{HOME_NAME}:{port}/games"
    server = start_server("--public-url", public, "--trusted-proxy", "127.0.0.1")
    https = {"MAZEHALL_HTTPS": f"127.0.0.1:{port}", "MAZEHALL_CERTIFICATE": str(certificate)}
    with Proxy([server, server], MAZEHALL_PATH="/games", **https):
        page = open_page(LAPTOP, ignore_https_errors=True)
        page.goto(public)
        page.locator('.box[data-game="labyrinth"]').click()
        page.get_by_role("button", name="Play with friends").click()
        link = f"{public}/t/{seen(page)['info']['code']}"
        expect(page.get_by_label("Invitation link")).to_have_value(link)
        assert page.url == link
        page.reload()
        source = page.locator(".qr").evaluate("qr => qr.decode().then(() => qr.src)")
        assert parse_qs(urlsplit(source).query) == {"url": [link]}
        page.get_by_role("button", name="Start with 1 bot").click()
        wait_until(page, "s.legal.length")
        assert play_turn(page)["view"]["turns"] >= 1
