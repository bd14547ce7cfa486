"""Play with no server: the download, the app, and the files of `mazehall site`."""

import json
import re

import pytest
from playwright.sync_api import expect

import mazehall
from mazehall.games.sliding.puzzles import stock
from tests.browser.sliding import CLASSIC, MY_TURN, TRAVEL, perform, play_turn
from tests.support.browser import HOME_NAME, new_page, seen, wait_until
from tests.support.offline import (
    NO_BOT_WAITS,
    SUB_PATH,
    follow,
    keep_games,
    press,
    record_from_replay,
    start_with_bots,
    static_site,
    write_site,
)
from tests.support.screens import SMALL_PHONE, check_screen
from tests.support.server import Server

IS_CONTROLLED = "() => navigator.serviceWorker.controller !== null"


@pytest.fixture(scope="module")
def stranded(browser, tmp_path_factory):
    """A phone that has kept the games, and then lost the network and its server."""
    server = Server(tmp_path_factory.mktemp("stranded") / "db")
    page = new_page(browser, SMALL_PHONE, service_workers="allow")
    try:
        page.context.add_init_script(f"{NO_BOT_WAITS}; localStorage['mazehall.short'] = true")
        page.goto(server.url)
        keep_games(page)
        page.wait_for_function(IS_CONTROLLED)
    finally:
        server.stop()
    page.context.set_offline(True)
    page.reload()
    yield page
    page.context.close()
    assert page.problems == []


def go_home(page):
    follow(page, "./")
    page.locator(".shelf").wait_for()


@pytest.mark.parametrize("game", mazehall.games())
def test_each_game_is_played_to_its_end_with_no_network_and_its_record_loads(stranded, game):
    page = stranded
    go_home(page)
    start_with_bots(page, game)
    before = wait_until(page, "s.legal.length")
    page.evaluate(
        "action => sockets.at(-1).socket.send(JSON.stringify({type: 'act', id: 'first', action}))",
        action := mazehall.bot(game, seed=1).choose(before["view"], before["legal"]) or before["legal"][0],
    )
    played = wait_until(page, f"s.seq > {before['seq']}")
    page.reload()
    assert wait_until(page, "s.view")["seq"] >= played["seq"]
    press(page, "Menu")
    press(page, "Let a bot play for me")
    end = wait_until(page, "s.result")
    follow(page, f"t/{end['info']['code']}/replay")
    record = record_from_replay(page)
    match = mazehall.load(record)
    assert (match.record()["hash"], list(match.result.winners)) == (record["hash"], end["result"]["winners"])
    assert game == "magic-maze" or action in [entry.get("action") for entry in record["inputs"]]


def test_offline_the_tutorial_opens_and_the_sheet_says_what_needs_a_server(stranded):
    page = stranded
    go_home(page)
    expect(page.get_by_text("The server is out of reach, but the games are on this device.")).to_be_visible()
    page.locator(f'.box[data-game="{CLASSIC}"]').click()
    expect(page.get_by_text("Playing with friends elsewhere and printing need a server.")).to_be_visible()
    expect(page.get_by_role("button", name="Play with friends")).to_have_count(0)
    press(page, "Tutorial")
    assert wait_until(page, "s.view")["info"]["preset"] == "tutorial"


def test_offline_a_puzzle_is_solved_and_counts_on_the_ladder(stranded):
    page, ladder = stranded, stock.stored("ladder")
    follow(page, "puzzles")
    press(page, "Play puzzle 1")
    wait_until(page, "s.view?.puzzle")
    for action in mazehall.solve(ladder[0].position()):
        perform(page, action)
    assert wait_until(page, "s.result")["result"]["winners"] == [0]
    page.locator(".ending-banner").wait_for()
    go_home(page)
    expect(page.locator(".today")).to_contain_text(f"1 of {len(ladder)}")


def test_offline_the_puzzle_editor_deals_solves_and_plays(stranded):
    page = stranded
    follow(page, f"make/puzzle/{CLASSIC}")
    expect(page.get_by_role("status")).to_contain_text("can be solved in")
    press(page, "Play")
    assert wait_until(page, "s.view?.puzzle && !s.info.rung")["view"]["puzzle"]["par"] > 0


def test_a_second_tab_takes_a_table_over_and_a_forgotten_one_is_gone(stranded):
    page = stranded
    go_home(page)
    start_with_bots(page, CLASSIC)
    wait_until(page, MY_TURN)
    address, other = page.url, page.context.new_page()
    other.goto(address)
    expect(page.get_by_role("main").get_by_text("This game is now open in another tab.")).to_be_visible()
    wait_until(other, MY_TURN)
    play_turn(other)
    other.close()
    go_home(page)
    page.once("dialog", lambda question: question.accept())
    press(page, f"Forget table {address.rsplit('/')[-1]}")
    expect(page.locator(f'a[href="{address}"]')).to_have_count(0)
    page.goto(address)
    expect(page.get_by_text("this browser does not have it")).to_be_visible()


def test_a_first_load_fetches_no_python_and_a_cut_download_can_be_tried_again(server, open_page):
    page, fetched = open_page(SMALL_PHONE, "fr"), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(server.url.replace("127.0.0.1", HOME_NAME))
    press(page, "Jouer hors ligne")
    page.get_by_role("button", name="Télécharger").wait_for()
    assert [url for url in fetched if "python-" in url] == []
    page.route("**/*.wasm", lambda route: route.abort())
    press(page, "Télécharger")
    expect(page.get_by_role("alert").filter(has_text="Le téléchargement s’est arrêté.")).to_be_visible()
    check_screen(page, "offline-cut")
    page.unroute("**/*.wasm")
    press(page, "Télécharger")
    expect(page.get_by_text("n’est pas en HTTPS")).to_be_visible(timeout=90_000)
    check_screen(page, "offline-kept")


def test_a_device_on_which_python_cannot_start_says_so_and_plays_online(server, open_page):
    page = open_page(SMALL_PHONE)
    page.context.add_init_script("localStorage['mazehall.offline'] = true")
    page.context.route("**/interpreter.js", lambda route: route.abort())
    page.goto(server.url)
    page.locator(f'.box[data-game="{CLASSIC}"]').click()
    press(page, "Play with bots")
    expect(page.get_by_text("could not start on this device, so the server stands in")).to_be_visible()
    code = wait_until(page, "s.view")["info"]["code"]
    assert server.http.get(f"/api/tables/{code}").json()["game"] == CLASSIC


def test_the_browser_finds_the_app_installable(server, open_page):
    page = open_page(service_workers="allow")
    page.goto(f"{server.url}/rules/{CLASSIC}")
    page.wait_for_function(IS_CONTROLLED)
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], f"{server.url}/")
    icons = json.loads(manifest["data"])["icons"]
    assert {server.http.get(icon["src"]).headers["content-type"] for icon in icons} == {"image/png"}
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}


def publish_next_release(folder):
    """The same site, in which every script has a new name and the old ones are gone."""
    old = re.search(r'data-release="(\w+)"', (folder / "index.html").read_text())[1]

    def renewed(text):
        return re.sub(r"(-[\w-]{8})\.js\b", r"\1-next.js", text).replace(old, "0000next")

    for path in [folder / "index.html", folder / "sw.js", *(folder / "assets").glob("*.js*")]:
        text = path.read_text(encoding="utf-8")
        path.unlink()
        path.with_name(renewed(path.name)).write_text(renewed(text), encoding="utf-8")


def test_a_static_site_plays_under_a_path_and_a_new_release_does_not_break_the_game(tmp_path, open_page):
    page = open_page(SMALL_PHONE, service_workers="allow")
    page.context.add_init_script(NO_BOT_WAITS)
    with static_site(tmp_path) as address:
        page.goto(f"{address}?at=w/new")
        expect(page.get_by_text("This needs a Mazehall server")).to_be_visible()
        page.get_by_role("link", name="All games").click()
        page.locator(f'.box[data-game="{TRAVEL}"]').click()
        press(page, "Play with bots")
        press(page, "Download")
        wait_until(page, MY_TURN)
        play_turn(page)

        publish_next_release(tmp_path / SUB_PATH)
        page.evaluate(
            """navigator.serviceWorker.ready.then((worker) => new Promise((changed) => {
                 navigator.serviceWorker.oncontrollerchange = () => changed();
                 worker.update();
               }))"""
        )
        wait_until(page, MY_TURN)
        play_turn(page)
        press(page, "Menu")
        press(page, "Let a bot play for me")
        end = wait_until(page, "s.result")
        # The replay's script is one that this page had not yet fetched.
        page.get_by_role("link", name="Replay", exact=True).click()
        assert list(mazehall.load(record_from_replay(page)).result.winners) == end["result"]["winners"]
    page.context.set_offline(True)
    page.goto(f"{address}?at=t/{end['info']['code']}")
    assert seen(page)["result"] == end["result"]
    assert page.locator("html").get_attribute("data-release") == "0000next"


def test_a_site_is_not_written_over_other_files(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    refusal = write_site(tmp_path)
    assert (refusal.returncode, "holds other files" in refusal.stderr) == (2, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
