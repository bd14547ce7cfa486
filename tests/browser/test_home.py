"""A home page that knows its player, and alerts for a game over days."""

import json
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.sliding import CLASSIC, MY_TURN, play_to_the_end, play_turn
from tests.support.browser import enter, wait_until
from tests.support.offline import follow, press
from tests.support.screens import LONG_NAMES, SMALL_PHONE, check_screen
from tests.support.server import eventually
from tests.support.stand_in_push import PushService

NOON = datetime(2027, 3, 1, 12, tzinfo=UTC)


def keep(page, server, **stored):
    page.goto(f"{server.url}/healthz")
    for name, value in stored.items():
        page.evaluate(
            "([key, value]) => localStorage.setItem(key, value)", [f"mazehall.{name}", json.dumps(value)]
        )
    page.goto(server.url)


def dailies(on_time, late=()):
    days = {days: days in on_time for days in [*on_time, *late]}
    return {f"{(NOON - timedelta(ago)).date()} {CLASSIC}": met for ago, met in days.items()}


def test_your_tables_say_who_plays_and_whose_turn_it_is(server, open_page):
    waiting, mine, lobby = (server.table(players=3) for _ in range(3))
    for table in (waiting, mine, lobby):
        for name in LONG_NAMES[:2]:
            table.sit(name)
    waiting.start()
    mine.start()
    # As release 0.1.0 stored them.
    held = {waiting.code: waiting.tokens[1], mine.code: mine.tokens[0], "BABA-BABA-BABA": "expired"}
    held[lobby.code] = lobby.tokens[0]
    tables = {code: {"game": CLASSIC, "tokens": [token], "at": 0} for code, token in held.items()}
    page = open_page(SMALL_PHONE, "fr")
    keep(page, server, tables=tables)
    press(page, "Voir les 4 tables")
    expect(page.locator(".table-state")).to_have_text(
        ["À vous", "En attente", "Pas commencée", "N’est plus gardée"]
    )
    expect(page.locator(".your-tables a").first).to_contain_text(LONG_NAMES[1])
    expect(page.locator(".your-tables a").first).to_contain_text("et 1 robot")
    check_screen(page, "home-known")


def test_a_streak_counts_the_days_on_which_a_challenge_was_met(server, open_page):
    page = open_page(SMALL_PHONE)
    page.clock.set_fixed_time(NOON)
    for met, shown in [
        (dailies([0, 1, 2, 4]), ["3 days in a row"]),
        (dailies([1, 2]), ["2 days in a row"]),
        (dailies([0, 2], late=[1]), ["1 day in a row"]),
        (dailies([2, 3]), []),
    ]:
        keep(page, server, dailies=met)
        page.locator(".today button").first.wait_for()
        expect(page.locator(".streak")).to_have_text(shown)


def test_a_record_is_counted_once_and_carried_to_another_device(server, open_page, tmp_path):
    table = server.table(people=1, start=True, seed=3, bots="easy", options={"cards": 1})
    page = enter(open_page(SMALL_PHONE), table, 0)
    won = int(0 in play_to_the_end(page)["result"]["winners"])
    page.locator(".ending-banner").wait_for()
    page.reload()
    page.locator(".ending-banner").wait_for()
    follow(page, "./")
    expect(page.locator(".table-state")).to_have_text("Finished")
    press(page, "Your record")
    expect(page.locator(".bot-record tbody td")).to_have_text([f"{won} of 1", "–", "–"])
    with page.expect_download() as saving:
        press(page, "Export")
    text = saving.value.path().read_text(encoding="utf-8")

    other = open_page(SMALL_PHONE, "fr")
    own = {"own 1": {"game": CLASSIC, "level": "hard", "won": True}}
    keep(other, server, outcomes=own, **{"magic-maze.won": {"1": ["Ada"]}})
    press(other, "Votre palmarès")
    for content, answer, scores in [
        (text[:-9], "ou il est incomplet", ["–", "–", "1 sur 1"]),
        (
            json.dumps(json.loads(text) | {"campaign": {"2": 7}}),
            "Rien n’a été importé",
            ["–", "–", "1 sur 1"],
        ),
        *[(f"\ufeff{text}", "Importé", [f"{won} sur 1", "–", "1 sur 1"])] * 2,
    ]:
        (file := tmp_path / "progress.json").write_text(content, encoding="utf-8")
        other.get_by_label("Importer").set_input_files(file)
        expect(other.locator("dialog [role=alert]")).to_contain_text(answer)
        expect(other.locator(".bot-record tbody td")).to_have_text(scores)
    check_screen(other, "record")
    press(other, "Fermer")
    expect(other.locator(".today")).to_contain_text("1 sur 20")
    other.locator(".your-tables a").click()
    assert wait_until(other, "s.result")["info"]["seat"] == 0


@pytest.fixture
def service():
    with PushService() as service:
        yield service


def test_a_player_asks_for_alerts_and_one_is_shown_with_the_table_closed(start_server, service, open_page):
    """Chromium's own service is out of reach, so the test carries the message from the stand-in to it."""
    server = start_server("--push-services", service.url)
    table = server.table(people=2, start=True)
    page = open_page(SMALL_PHONE, service_workers="allow", permissions=["notifications"])
    page.add_init_script(
        f"""PushManager.prototype.subscribe = async ({{ applicationServerKey }}) => {{
              window.subscribedTo = applicationServerKey;
              return {{ toJSON: () => ({json.dumps(service.subscription)}) }};
            }}"""
    )
    enter(page, table, 0)
    press(page, "Menu")
    page.get_by_label("Tell me when it is my turn").click()
    wait_until(page, "s.info.seats[0].alerts")
    assert page.evaluate("subscribedTo") == server.http.get("/api/push-key").json()["key"]
    press(page, "Close")
    play_turn(page)
    page.goto(f"{server.url}/about")
    other = table.join(1)
    for _ in range(2):
        other.act(other.sync().legal[0])

    ((_, _, body),) = eventually(lambda: service.received)
    # With no desktop, a browser has nowhere to show it.
    (worker,) = page.context.service_workers
    worker.evaluate(
        """() => {
          registration.showNotification = async (title, { body, tag }) => (self.shown = [[title, body, tag]]);
        }"""
    )
    tools, registrations = page.context.new_cdp_session(page), []
    tools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda told: registrations.extend(told["registrations"])
    )
    tools.send("ServiceWorker.enable")
    eventually(lambda: page.evaluate("0") or registrations)
    message = {"origin": server.url, "data": json.dumps(service.decrypted(body))}
    tools.send(
        "ServiceWorker.deliverPushMessage", message | {"registrationId": registrations[0]["registrationId"]}
    )
    ((title, text, tag),) = eventually(lambda: worker.evaluate("self.shown"))
    assert (title, text) == ("Labyrinth", "Your turn")
    page.goto(f"{server.url}/?turn={tag}")
    assert wait_until(page, MY_TURN)["info"]["code"] == table.code
