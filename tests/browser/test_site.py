"""The parts of the page that all games share."""

import subprocess
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.sliding import play_turn
from tests.support.browser import HOME_NAME, enter, seen, wait_until
from tests.support.screens import LAPTOP, SMALL_PHONE, check_screen
from tests.support.services import Proxy, Wire, free_port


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
