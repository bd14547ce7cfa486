"""Sitting down at Magic Maze, and playing it through the page."""

import json

from tests.games.magic_maze.scenes import helpful
from tests.support.browser import enter, wait_until
from tests.support.screens import LAPTOP, LONG_NAMES

HEROES = ["yellow", "red", "blue", "green"]
ARROWS = {"north": "ArrowUp", "east": "ArrowRight", "south": "ArrowDown", "west": "ArrowLeft"}
KEYS = ARROWS | {"explore": "e", "escalator": "l", "teleport": "t"}
PLAYED = "s.view.actions.reduce((a, b) => a + b)"
#: With two players and this seed, seat 0 has south, west, explore and escalator, as in the tutorial.
KNOWN_DEAL = 52
#: The first scenario, in which no early flip can end a test however slowly it runs.
ENDLESS = {"deck": [5, 6, 7, 8, 9, 2, 3, 4], "refills": 999}


def lay_table(server, players, seed=5, position=None, long_names=False, **options):
    options = {"sand": 3600, "edition": 2} | options
    table = server.table("magic-maze", players, seed=seed, position=position, options=options)
    for seat in range(players):
        table.sit(LONG_NAMES[seat] if long_names else f"Player {seat}")
    return table


def start(table):
    """A socket for every seat, so that no bot plays and nobody is waited for."""
    sockets = [table.join(seat) for seat in range(len(table.tokens))]
    table.start()
    return sockets


def show(page, table, seat=None, **more):
    enter(page, table, seat, **more)
    page.locator(".mm-tile").first.wait_for()
    return page


def sit_down(server, open_page, players, size=LAPTOP, seat=0, **setup):
    table = lay_table(server, players, **setup)
    sockets = start(table)
    return table, show(open_page(size), table, seat), sockets


def act_by_socket(sockets, action):
    holder = next(socket for socket in sockets if action in socket.sync().legal)
    assert holder.act(action)["type"] == "ack"


def play_by_socket(sockets, done):
    while not done(view := sockets[0].sync().view):
        act_by_socket(sockets, helpful(view)[0])
    return view


def caught_up(page, view):
    wait_until(page, f"{PLAYED} === {sum(view['actions'])}")


def move(hero, origin, to, kind="move"):
    return {"type": kind, "hero": hero, "from": origin, "to": to}


def power(action):
    if action["type"] != "move":
        return "explore" if action["type"] == "scry" else action["type"]
    (row, column), (to_row, to_column) = action["from"], action["to"]
    return ["north", "south"][to_row > row] if column == to_column else ["west", "east"][to_column > column]


def figure(hero):
    return f'.mm-hero[data-hero="{hero}"] .mm-halo'


def standing(page, hero):
    return page.locator(f'.mm-hero[data-hero="{hero}"]')


def lit(action):
    return f"[data-action='{json.dumps(action, separators=(',', ':'))}']"


def middle(page, selector):
    """Of something on the board, once the mall has come to rest and the last tap is over."""
    return page.evaluate(
        """async (selector) => {
          const place = () => {
            const box = document.querySelector(selector)?.getBoundingClientRect();
            return box && [box.x + box.width / 2, box.y + box.height / 2];
          };
          for (let before, frames = 0; frames < 2000; frames++) {
            const now = place();
            const busy = document.querySelector(".tap-shield, [data-lingering]");
            if (now && `${now}` === `${before}` && !busy) return now;
            before = busy ? null : now;
            await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
          }
          throw new Error(`nothing at rest matches ${selector}`);
        }""",
        selector,
    )


def in_view(page, selector):
    """Whether a tap on it would reach the mall."""
    return page.evaluate(
        "(spot) => !!document.elementFromPoint(...spot)?.closest('.mm-mall > svg')", middle(page, selector)
    )


def tap(page, selector):
    (page.touchscreen.tap if page.viewport_size["width"] < 900 else page.mouse.click)(*middle(page, selector))


def choose(page, hero):
    page.locator(f".mm-heroes > .mm-{hero}").click()


def by_card(page, action, press):
    """Returns how many actions it took, since an arrow moves one cell."""
    page.locator(lit(action)).wait_for(state="attached")
    if action["type"] == "move":
        cells = sum(abs(a - b) for a, b in zip(action["from"], action["to"], strict=True))
        for _ in range(cells):
            press()
        return cells
    press()
    if page.locator(".mm-confirm").count():
        while not page.locator(f"{lit(action)}.mm-aimed").count():
            press()
        page.keyboard.press("Enter")
    return 1


def by_keyboard(page, action):
    page.keyboard.press(str(HEROES.index(action["hero"]) + 1))
    return by_card(page, action, lambda: page.keyboard.press(KEYS[power(action)]))


def by_tapping(page, action):
    """On the board where that is in view, and else on the card."""
    choose(page, action["hero"])
    if not in_view(page, lit(action)):
        button = page.get_by_role("button", name=power(action).capitalize(), exact=True)
        return by_card(page, action, button.click)
    tap(page, lit(action))
    return 1


def wait_out_talk_guard(page):
    """In the first second of talk an action asks twice. The page's own glass tells when that is over."""
    sand = "document.querySelector('.mm-glass').dataset.sand"
    page.locator(".mm-talk").wait_for()
    was = int(page.evaluate(sand))
    wait_until(page, f"Math.abs({sand} - {was}) > 1500")


def keep_news(page):
    """From now on, `window.news` lists every line that is told on the table."""
    page.evaluate(
        """() => {
          window.news = [];
          new MutationObserver(() => {
            const line = document.querySelector(".news")?.textContent;
            if (line && line !== window.news.at(-1)) window.news.push(line);
          }).observe(document.body, { subtree: true, childList: true, characterData: true });
        }"""
    )


def is_told(page, words):
    wait_until(page, f"window.news.some((line) => line.includes({json.dumps(words)}))")
