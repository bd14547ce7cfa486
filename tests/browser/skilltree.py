"""Setting up Skilltree tables, and playing them with taps."""

from tests.support.browser import seen, wait_until
from tests.support.screens import LONG_NAMES

PASS = {"type": "pass"}
SECOND = {"edition": 2}
#: The first is one roll away from a quest.
HEROES = [
    {"trees": ["light", "storm"], "abilities": [0, 1, 2], "space": 19, "weapon": 3},
    {"trees": ["shadow", "voodoo"], "abilities": [0, 1]},
    {"trees": ["cosmos", "mountains"]},
    {"trees": ["invention", "jugglery"]},
]


def sit_down(server, players=12, seed=3, position=None, options=None):
    table = server.table("skilltree", players, seed=seed, position=position, options=SECOND | (options or {}))
    for name in LONG_NAMES[:players]:
        table.sit(name)
    table.start()
    return table


def before_quests(server, *kinds, players=12):
    return sit_down(server, players, position={"heroes": HEROES[:players], "rolls": [1], "quests": kinds})


def play_for(table, seats, choose=lambda socket: PASS if PASS in socket.legal else socket.legal[0]):
    """Answers for these seats, by passing if they can, while the table waits for one and `choose` goes on."""
    sockets = {seat: table.join(seat) for seat in seats}
    watcher = sockets[seats[0]]
    while due := [seat for seat in watcher.sync().view["prompt"]["waiting"] if seat in sockets]:
        socket = sockets[due[0]].sync()
        if not (action := choose(socket)):
            break
        assert socket.act(action)["type"] == "ack"
    for socket in sockets.values():
        socket.close()
    return watcher


def catch_up(page):
    """Skips whatever is being animated."""
    page.evaluate(
        """async () => {
          await new Promise(requestAnimationFrame);
          document.querySelector(".st-skip")?.click();
        }"""
    )


def hold_at(page, selector):
    """Stops the page's slow timers while `selector` matches, so that a passing moment can be looked at."""
    page.evaluate(
        """(selector) => {
          window.heldAt = selector;
          const later = (window.realTimeout ??= setTimeout.bind(window));
          const waiting = (window.waitingTimers ??= new Set());
          const clear = (window.realClear ??= clearTimeout.bind(window));
          window.clearTimeout = (id) => (waiting.delete(id), clear(id));
          window.setTimeout = (call, ms) => {
            const attempt = () => {
              if (ms >= 400 && document.querySelector(window.heldAt)) later(attempt, 50);
              else if (waiting.delete(id)) call();
            };
            const id = later(attempt, ms);
            waiting.add(id);
            return id;
          };
        }""",
        selector,
    )


def record(page, selector):
    """From now on, `window.recorded` lists the texts of what matches `selector`."""
    page.evaluate(
        """(selector) => {
          window.recorded = [];
          new MutationObserver(() => {
            for (const { textContent } of document.querySelectorAll(selector))
              if (!recorded.includes(textContent)) recorded.push(textContent);
          }).observe(document.body, { subtree: true, childList: true, characterData: true });
        }""",
        selector,
    )


def wait_to_be_told(page, words):
    wait_until(page, f"recorded.some((line) => line.includes({words!r}))")


def press(page, action):
    before = seen(page)["seq"]
    catch_up(page)
    page.locator(f"[data-act={action}]").first.click()
    wait_until(page, f"s.seq > {before}")


def say(page, text):
    before = seen(page)["seq"]
    page.locator(".st-say .field").fill(text)
    page.keyboard.press("Enter")
    wait_until(page, f"s.seq > {before}")


def step(page, times):
    for _ in range(abs(times)):
        page.locator(".st-stepper button").nth(int(times > 0)).click()


def dial(page, values):
    for place, value in enumerate(values):
        die = page.locator(".st-dials button").nth(place)
        while not die.get_by_role("img").get_attribute("aria-label").endswith(str(value)):
            die.click()


def on_screen(state):
    """The legal actions, without the deals that only the hero's sheet offers now."""
    if state["view"]["prompt"]["name"] in ("roll", "end", "prepare"):
        return state["legal"]
    return [action for action in state["legal"] if action["type"] not in ("trade", "buy")]


def tap_through(page, state, action):
    """Does with taps about what a bot would do: a choice that it leaves open takes the page's suggestion."""
    kind = action["type"]
    if kind == "learn":
        page.locator(f".st-scene [data-slot='{action['ability']}']").click()
    elif kind == "code":
        dial(page, action["dice"])
    elif kind == "rethrow":
        for place, die in enumerate(page.locator(".st-held button").all()):
            if (die.get_attribute("aria-pressed") == "true") != (place in action["keep"]):
                die.click()
    elif kind == "go":
        page.locator(f".st-target[data-space='{action['to']}']").click()
        if len([way for way in state["legal"] if way["type"] == "go"]) <= 9:
            return
    elif kind in ("choose", "target"):
        same = [other for other in state["legal"] if other["type"] == kind]
        page.locator(f"[data-act={kind}]").nth(same.index(action)).click()
        return
    elif not page.locator(f"[data-act={kind}]").count():
        # It is behind a tab, or a lesson holds it back.
        page.locator(".st-shelf [data-act], .st-foot .primary").first.click()
        return
    page.locator(f"[data-act={kind}]").first.click()
