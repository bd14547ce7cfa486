"""What a first visit downloads, and how long a second `./run` takes to be ready.

python -m benchmarks.first_load
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

import mazehall
from benchmarks.server_load import our_server
from tests.support.browser import downloaded_bytes, enter, launch, new_page
from tests.support.screens import SMALL_PHONE
from tests.support.server import Server
from tests.support.services import ROOT


def downloads():
    with our_server() as server, sync_playwright() as playwright:
        browser = launch(playwright)
        for game in [None, *mazehall.games()]:
            page = new_page(browser, SMALL_PHONE)
            if game:
                enter(page, server.table(game, None, people=1, start=True), 0)
            else:
                page.goto(server.url)
            page.wait_for_load_state("networkidle")
            print(f"{game or 'home page'}: {downloaded_bytes(page) / 1000:.0f} kB with an empty cache")
            page.context.close()


class Checkout(Server):
    def start(self):
        self.command = [word for word in self.command if word != "serve"]
        super().start()


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def start_up():
    with tempfile.TemporaryDirectory() as folder:
        server, times = Checkout(Path(folder) / "db", command=[ROOT / "run"]), []
        for _ in range(5):
            server.stop()
            times.append(seconds(server.start))
        server.stop()
    imports = [sys.executable, "-c", "import sqlalchemy, starlette.applications, uvicorn"]
    baseline = median(seconds(lambda: subprocess.run(imports, check=True)) for _ in range(5))
    ready = median(times)
    print(f"A second ./run answers after {ready:.2f} s: {ready / baseline:.1f} times importing its web stack")


if __name__ == "__main__":
    start_up()
    downloads()
