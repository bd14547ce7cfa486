"""Driving the page in a real Chromium that stays off the network."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import expect

ROOT = Path(__file__).parents[2]
#: A name that is not localhost, so that the page is not a secure context, as on a home network.
HOME_NAME = "mazehall.test"
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {HOME_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
#: The folder in which to save a picture of each screen, if any.
SCREENSHOTS = os.environ.get("SCREENSHOTS")
expect.set_options(timeout=30_000)

# Runs before the page: keeps what its sockets and worker bring, so that a test decides on the same facts.
TAP = """
window.sockets = [];
const watch = (socket) => {
  const seen = { socket, view: null, state: null, info: null };
  window.sockets.push(seen);
  return (text) => {
    const message = JSON.parse(text);
    if (message.type === "table") seen.info = message;
    if (message.type !== "state") return;
    seen.state = message;
    seen.view = message.view && { ...seen.view, ...message.view };
  };
};
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    const hear = watch(this);
    this.addEventListener("message", ({ data }) => hear(data));
  }
};
window.Worker = class extends Worker {
  lines = {};
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => {
      if (data.type === "message") this.lines[data.number].hear(data.text);
    });
  }
  postMessage({ type, number, ...rest }) {
    if (type === "connect") {
      const line = { readyState: 1, send: (text) => super.postMessage({ type: "send", number, text }) };
      this.lines[number] = Object.assign(line, { hear: watch(line) });
    }
    if (type === "leave") this.lines[number].readyState = 3;
    super.postMessage({ type, number, ...rest });
  }
};
window.seen = (seat = null) => {
  const open = window.sockets.filter((s) => s.socket.readyState === 1 && s.info);
  const found = open.findLast((s) => seat === null || s.info.seat === seat);
  return found && { ...found.state, view: found.view, info: found.info };
};
"""


def launch(playwright, draws=True):
    """One that does not draw lays a page out and answers taps all the same, for a third less CPU."""
    # The headless shell is the same engine, and opens a page for under half the CPU.
    names = [
        os.environ.get("CHROMIUM", "chromium-headless-shell"),
        "chromium",
        "chromium-browser",
        "google-chrome",
    ]
    # With none of these, Playwright uses its own.
    found = next(filter(None, map(shutil.which, names)), None)
    no_room_for_pixels = [] if draws else ["--force-gpu-mem-available-mb=0"]
    return playwright.chromium.launch(executable_path=found, args=FLAGS + no_room_for_pixels)


def new_page(browser, size=(1366, 650), language="en", dark=False, motion=False, touch=None, **options):
    """A page on a device of its own. `page.problems` collects its errors and missing sentences."""
    context = browser.new_context(
        viewport={"width": size[0], "height": size[1]},
        has_touch=size[0] < 900 if touch is None else touch,
        locale=language,
        color_scheme="dark" if dark else "light",
        reduced_motion="no-preference" if motion else "reduce",
        **{"service_workers": "block"} | options,
    )
    context.add_init_script(TAP)
    context.set_default_timeout(30_000)
    page = context.new_page()
    page.problems = []
    page.on("pageerror", lambda error: page.problems.append(str(error)))

    def note(message):
        # Tests cut links and provoke refusals on purpose.
        if message.type == "error" and not message.text.startswith(("WebSocket", "Failed to load resource")):
            page.problems.append(message.text)

    page.on("console", note)
    return page


def enter(page, table, seat=None, host=False, part=""):
    """Open a table made by `Server.table`, holding a seat (or a list of seats) that was taken there."""
    seats = [] if seat is None else seat if isinstance(seat, list) else [seat]
    visit = {"game": "", "tokens": [table.tokens[number] for number in seats], "at": 0}
    if host:
        visit["hostToken"] = table.host_token
    page.goto(f"{table.server.url}/healthz")
    if seats or host:
        page.evaluate("v => localStorage.setItem('mazehall.tables', JSON.stringify(v))", {table.code: visit})
    page.goto(f"{table.server.url}/t/{table.code}{part}")
    page.locator(".frame, .lobby").wait_for()
    return page


def seen(page, seat=None):
    """The last `state` that this page got, with its whole `view` and the table's `info`."""
    return wait_until(page, "true", seat)


def wait_until(page, condition, seat=None):
    """Wait for a JavaScript condition on `s`, which is what `seen` returns."""
    return page.evaluate(
        f"""async (seat) => {{
          for (const end = performance.now() + 60000; performance.now() < end; ) {{
            const s = window.seen(seat);
            if (s && ({condition})) return s;
            await new Promise((resolve) => setTimeout(resolve, 15));
          }}
          throw new Error("waited in vain");
        }}""",
        seat,
    )


def downloaded_bytes(page):
    """What the page has fetched since it was opened, as compressed on the wire."""
    return page.evaluate(
        """document.fonts.ready.then(() => ["navigation", "resource"]
          .flatMap((kind) => performance.getEntriesByType(kind))
          .reduce((sum, entry) => sum + entry.encodedBodySize, 0))"""
    )


def screenshot(page, name):
    if SCREENSHOTS:
        page.wait_for_timeout(60)
        page.screenshot(path=Path(SCREENSHOTS) / f"{name}.png")
