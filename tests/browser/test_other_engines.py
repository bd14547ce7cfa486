"""A few turns of each game in Firefox and in WebKit."""

import json
import random
import time

import pytest
from selenium.webdriver.common.actions.action_builder import ActionBuilder

import mazehall
from tests.support.offline import NO_BOT_WAITS, static_site
from tests.support.screens import LAPTOP, MEASURE, RANDOM_SPOT, SIDEWAYS
from tests.support.server import PATIENCE, eventually
from tests.support.webdriver import firefox, resize, started, webkit

#: The narrowest window that both browsers give.
UPRIGHT = (500, 740)
ACTIONS = 6
WATCH = """
window.problems = [];
window.accepted = 0;
addEventListener("error", ({ message }) => problems.push(message));
addEventListener("unhandledrejection", ({ reason }) => problems.push(String(reason)));
const count = ({ data }) => (window.accepted += JSON.parse(data).type === "ack");
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (data) {
  this.addEventListener("message", count);
  send.call(this, data);
};
const countLocal = ({ data }) => data.type === "message" && count({ data: data.text });
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (data) {
  this.addEventListener("message", countLocal);
  post.call(this, data);
};
"""
#: Or, in Magic Maze, a lit cell.
MAIN_BUTTON = """
const sheet = document.querySelector("dialog[open]") ?? document.querySelector(".tabletop");
const main = sheet?.querySelector(".button:is(.primary, .gold):enabled, .mm [data-action]");
const box = main?.getBoundingClientRect();
return box && [box.left + box.width / 2, box.top + box.height / 2];
"""


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with started(request.param) as driver:
        yield driver


def sit_at(driver, table):
    visits = {table.code: {"game": "", "tokens": table.tokens, "at": 0}}
    driver.get(f"{table.server.url}/about")
    driver.execute_script("localStorage['mazehall.tables'] = arguments[0]", json.dumps(visits))
    driver.get(f"{table.server.url}/t/{table.code}")
    eventually(lambda: driver.find_elements("css selector", "[data-board]"))
    driver.execute_script(WATCH)


def tap_something(driver, chance):
    spot = chance.random() < 0.5 and driver.execute_script(MAIN_BUTTON)
    numbers = [chance.random() for _ in range(3)]
    x, y = spot or driver.execute_script(f"return ({RANDOM_SPOT})(arguments[0])", numbers) or (-1, -1)
    width, height = driver.execute_script("return [innerWidth, innerHeight]")
    if 0 <= x < width and 0 <= y < height:
        tap = ActionBuilder(driver, duration=0)
        tap.pointer_action.move_to_location(x, y).click()
        tap.perform()


def play_until(driver, chance, actions):
    """Random play can also lose Magic Maze, with an early flip."""
    enough = "return window.accepted >= arguments[0] || !!document.querySelector('.ending-banner')"
    eventually(lambda: driver.execute_script(enough, actions) or tap_something(driver, chance), seconds=90)


def lasting_faults(driver):
    """What is still wrong once the animations have played."""
    deadline = time.monotonic() + PATIENCE
    # A sheet that the random taps left open is not the table, and GTK's scroll bar lies over its edge.
    close_sheets = "for (const sheet of document.querySelectorAll('dialog[open]')) sheet.close();"
    measure = f"{close_sheets}\nconst measure =\n{MEASURE}\nmeasure().then(arguments[0])"
    while (faults := driver.execute_async_script(measure)) and time.monotonic() < deadline:
        pass
    return faults


@pytest.mark.parametrize("game", mazehall.games())
def test_a_few_turns_can_be_played_and_the_table_fits(server, driver, game):
    sit_at(driver, server.table(game, None, people=1, start=True, seed=1))
    chance = random.Random(game)
    for played, size in enumerate([UPRIGHT, SIDEWAYS, LAPTOP], 1):
        resize(driver, size)
        eventually(lambda size=size: driver.execute_script("return [innerWidth, innerHeight]") == [*size])
        play_until(driver, chance, played * ACTIONS // 3)
        assert (size, lasting_faults(driver)) == (size, [])
    assert driver.execute_script("return window.accepted") > 0
    assert driver.execute_script("return window.problems") == []


def press(driver, name):
    """Unlike a real click, this is not taken for the second half of a double tap."""
    find = """const button = [...document.querySelectorAll('button:enabled')]
      .findLast((one) => one.textContent.trim().startsWith(arguments[0]) || one.ariaLabel === arguments[0]);
    button?.click();
    return !!button"""
    eventually(lambda: driver.execute_script(find, name))


def test_a_static_site_plays_a_game_with_no_server(driver, tmp_path):
    with static_site(tmp_path) as address:
        driver.get(address)
        driver.execute_script(NO_BOT_WAITS)
        driver.refresh()
        for name in ("Labyrinth Travel", "Play with bots", "Download"):
            press(driver, name)
        eventually(lambda: driver.find_elements("css selector", "[data-board]"), seconds=120)
        driver.execute_script(WATCH)
        play_until(driver, random.Random(1), 2)
        driver.execute_script("for (const sheet of document.querySelectorAll('dialog[open]')) sheet.close()")
        for name in ("Menu", "Let a bot play for me"):
            press(driver, name)
        eventually(lambda: driver.find_elements("css selector", ".ending-banner"), seconds=120)
        assert driver.execute_script("return [accepted > 0, problems]") == [True, []]
