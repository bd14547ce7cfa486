"""The page with no server behind it: a plain file server, and the steps of keeping the games."""

import json
import re
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from playwright.sync_api import expect

from tests.support.browser import wait_until

SUB_PATH = "games/maze"
NO_BOT_WAITS = "localStorage['mazehall.botPace'] = 0"


class QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def write_site(folder):
    command = [sys.executable, "-m", "mazehall", "site", "-o", folder]
    return subprocess.run(command, capture_output=True, text=True)


@contextmanager
def static_site(host_folder):
    """The address of a site that `mazehall site` wrote below the root of a plain file server."""
    assert write_site(host_folder / SUB_PATH).returncode == 0
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietFiles, directory=host_folder)) as files:
        Thread(target=files.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{files.server_port}/{SUB_PATH}/"
        finally:
            files.shutdown()


def press(page, name):
    page.get_by_role("button", name=name).click()


def follow(page, path):
    """As a link within the site does, so that Python keeps running."""
    link = "Object.assign(document.body.appendChild(document.createElement('a')), { href })"
    page.evaluate(f"(href) => {link}.click()", path)


def keep_games(page):
    """From the home page, in English."""
    press(page, "Play offline")
    press(page, re.compile(r"^Download \(\d+ MB\)"))
    expect(page.get_by_text("The games are on this device.")).to_be_visible(timeout=90_000)
    press(page, "Done")


def start_with_bots(page, game):
    page.locator(f'.box[data-game="{game}"]').click()
    press(page, "Play with bots")
    return wait_until(page, "s.view")


def record_from_replay(page):
    press(page, "Whose view, and download")
    with page.expect_download() as saving:
        press(page, "Download the record")
    return json.loads(saving.value.path().read_text(encoding="utf-8"))
