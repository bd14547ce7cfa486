"""Friends who are elsewhere: through a tunnel, through Caddy, or on the home network."""

from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.sliding import play_turn
from tests.support.browser import enter, seen, wait_until
from tests.support.screens import LAPTOP, SMALL_PHONE, check_screen
from tests.support.ways_out import Caddy, Shared


def choose_friends(page):
    page.locator('.box[data-game="labyrinth"]').click()
    page.get_by_role("button", name="Play with friends").click()


def play_a_round(host, guest, public_url):
    """The host is in a new lobby. The guest comes by its invitation, and each takes a turn."""
    link = f"{public_url}/t/{seen(host)['info']['code']}"
    expect(host.get_by_label("Invitation link")).to_have_value(link)
    guest.goto(link)
    guest.get_by_label("Your name").fill("Ana")
    guest.get_by_role("button", name="Sit down").click()
    wait_until(guest, "s.info.seat === 1")
    host.get_by_role("button", name="Start the game").click()
    first = wait_until(host, "s.view")["legal"]
    for page in (host, guest) if first else (guest, host):
        wait_until(page, "s.legal?.length")
        play_turn(page)
    boards = [wait_until(page, "s.view.turns === 2")["view"]["board"] for page in (host, guest)]
    assert boards[0] == boards[1]
    assert guest.evaluate("sockets.at(-1).socket.url").startswith(public_url.replace("https", "wss"))


def test_friends_play_through_the_tunnel_where_only_the_host_creates(start_server, open_page, tmp_path):
    shared = Shared(start_server, tmp_path)
    host, guest = (open_page(size, ignore_https_errors=True) for size in (LAPTOP, SMALL_PHONE))
    guest.goto(shared.url)
    expect(guest.locator(".hero")).to_contain_text("Only the host creates tables here")
    choose_friends(guest)
    expect(guest.locator(".toasts")).to_contain_text("open the link that Mazehall printed")

    host.goto(shared.host_link)
    expect(host).to_have_url(f"{shared.url}/")
    host.reload()
    choose_friends(host)
    play_a_round(host, guest, shared.url)

    # The link for this machine, pasted into a tab that is already open, also serves for workshops.
    host.goto(shared.server.url)
    expect(host.locator(".hero")).to_contain_text("Only the host")
    host.goto(shared.local_host_link)
    expect(host.locator(".hero")).not_to_contain_text("Only the host")
    host.get_by_role("link", name="Run a workshop").click()
    host.get_by_label("Name of the workshop").fill("Tuesday")
    host.keyboard.press("Enter")
    assert host.get_by_label("Invitation link").input_value().startswith(f"{shared.url}/w/")


def test_friends_play_through_caddy_which_hides_the_metrics(start_server, open_page, tmp_path):
    caddy = Caddy(tmp_path)
    server = start_server("--public-url", caddy.url, "--trusted-proxy", "127.0.0.1", "--password", "sésame")
    with caddy.before(server) as client:
        assert "mazehall_tables" in server.http.get("/metrics").text
        for path in ("/metrics", "/metrics/", "/metrics?a", "/%6Detrics"):
            assert client.get(path).status_code == 404
        assert client.get("/healthz").status_code == 200
        host, guest = (open_page(size, ignore_https_errors=True) for size in (LAPTOP, SMALL_PHONE))
        host.on("dialog", lambda asked: asked.accept("sésame"))
        host.goto(caddy.url)
        choose_friends(host)
        play_a_round(host, guest, caddy.url)
        assert caddy.addresses == {"127.0.0.1"}
    assert "acme" not in caddy.log
    assert "installing root certificate" not in caddy.log


@pytest.fixture
def at_home(server, open_page):
    """A host's lobby, and the list of networks that its server reports."""
    networks = [
        {"name": "Intel(R) Wi-Fi 6 AX201 160MHz", "url": "http://10.0.0.5:8000"},
        {"name": "Realtek USB GbE Family Controller", "url": "http://192.168.1.20:8000"},
    ]
    site, page = server.http.get("/api/site").json(), open_page(SMALL_PHONE, "fr")
    page.route("**/api/site", lambda route: route.fulfill(json=site | {"networks": networks}))
    page.clock.install()
    table = server.table(people=1)
    return enter(page, table, 0, host=True), table.code, networks


def test_the_host_picks_the_network_and_the_invitation_follows_its_address(at_home):
    page, code, networks = at_home
    link = page.locator(".invitation input")
    expect(link).to_have_value(f"http://10.0.0.5:8000/t/{code}")
    check_screen(page, "networks")
    page.locator(".network select").select_option(index=1)
    page.reload()
    expect(link).to_have_value(f"http://192.168.1.20:8000/t/{code}")

    networks[1]["url"] = "http://192.168.1.77:8000"
    page.clock.fast_forward(5000)
    expect(link).to_have_value(f"http://192.168.1.77:8000/t/{code}")
    source = page.locator(".qr").get_attribute("src")
    assert parse_qs(urlsplit(source).query) == {"url": [link.input_value()]}

    networks.clear()
    page.clock.fast_forward(5000)
    expect(page.locator(".network")).to_contain_text("aucun réseau")
