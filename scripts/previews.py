"""Draws each game's cover as the picture that chat apps show of an invitation. Run it after `./test`."""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from mazehall.games import GAME_IDS
from mazehall.server.previews import picture_of

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.support.browser import launch, new_page
from tests.support.server import Server

SIZE = (800, 420)
FILL_THE_WINDOW = """(cover) => {
  const frame = Object.assign(document.createElement("div"), { id: "preview" });
  frame.dataset.game = cover.parentElement.dataset.game;
  Object.assign(frame.style, { position: "fixed", inset: 0, zIndex: 99 });
  Object.assign(frame.appendChild(cover.cloneNode(true)).style, { width: "100%", height: "100%" });
  document.body.append(frame);
}"""

with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
    server = Server(Path(folder) / "db")
    try:
        page = new_page(launch(playwright), SIZE)
        for game in GAME_IDS:
            page.goto(server.url)
            page.locator(f'.box[data-game="{game}"] .cover').evaluate(FILL_THE_WINDOW)
            page.screenshot(path=picture_of(game), quality=80)
    finally:
        server.stop()
