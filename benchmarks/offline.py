"""Play with no server, in Chromium: how soon a game starts, what a move costs, and how fast hard bots think.

python -m benchmarks.offline
"""

import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

import mazehall
from tests.support.browser import launch, new_page
from tests.support.offline import SUB_PATH, keep_games, start_with_bots, static_site
from tests.support.screens import SMALL_PHONE

ROUNDS = 3
MOVES = 60
#: The same seeded decisions, wherever it runs.
HARD_BOTS = """
import time
import mazehall

def think(game):
    options = {} if game in ("labyrinth", "labyrinth-travel") else {"edition": 2}
    match = mazehall.new(game, players=4, seed=1, options=options)
    bots = [mazehall.bot(game, "hard", seed=seat) for seat in range(4)]
    spent = 0
    for step in range(150):
        if match.result or not match.to_act:
            break
        seat = match.to_act[step % len(match.to_act)]
        view, legal = match.view(seat), match.legal(seat)
        start = time.perf_counter()
        action = bots[seat].choose(view, legal)
        spent += time.perf_counter() - start
        match.play(seat, action) if action else match.advance(200)
    return spent
"""
THINKER = """
onmessage = async ({ data: [folder, rules, code] }) => {
  const { loadPyodide } = await import(`${folder}loader.js`);
  const createPyodideModule = (await import(`${folder}interpreter.js`)).default;
  const python = await loadPyodide({ indexURL: folder, createPyodideModule });
  python.unpackArchive(await (await fetch(rules)).arrayBuffer(), "zip");
  python.runPython(code);
  onmessage = ({ data: game }) => postMessage(python.runPython(`think("${game}")`));
  postMessage(0);
};
"""
ASK_THINKER = """(message) => new Promise((resolve) => {
  window.thinker ??= new (Object.getPrototypeOf(Worker))("thinker.js", { type: "module" });
  thinker.onmessage = ({ data }) => resolve(data);
  thinker.postMessage(message);
})"""
#: From sending a legal action until the state that shows it, which is stored by then.
PLAY = """async (moves) => {
  const pause = () => new Promise((resolve) => setTimeout(resolve, 100));
  const { socket } = sockets.at(-1);
  const times = [], hear = socket.hear;
  const end = performance.now() + 25000;
  for (; times.length < moves && performance.now() < end; await pause()) {
    const { legal, result } = seen();
    if (result) break;
    if (!legal.length) continue;
    const id = `move ${performance.now()}`, start = performance.now();
    const type = await new Promise((resolve) => {
      socket.hear = (text) => {
        hear(text);
        const message = JSON.parse(text);
        if (message.id === id) resolve(message.type);
      };
      socket.send(JSON.stringify({ type: "act", id, action: legal[(times.length * 7) % legal.length] }));
    });
    if (type === "ack") times.push(performance.now() - start);
  }
  return times;
}"""
LONGEST_STALL = """async (work) => {
  let last = performance.now(), longest = 0;
  const timer = setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  }, 5);
  await new Promise((resolve) => setTimeout(resolve, work));
  clearInterval(timer);
  return longest;
}"""


def starts_and_moves(page, address):
    page.evaluate("localStorage['mazehall.botPace'] = 0.3")
    for game in mazehall.games():
        starts = []
        for _ in range(ROUNDS):
            began = time.perf_counter()
            page.goto(address)
            start_with_bots(page, game)
            page.locator("[data-board]").wait_for()
            starts.append(time.perf_counter() - began)
        moves = page.evaluate(PLAY, MOVES)
        slow = quantiles(moves, n=20, method="inclusive")[-1]
        print(
            f"{game}: from opening the app to the board {median(starts):.1f} s; {len(moves)} moves, "
            f"median {median(moves):.0f} ms, 95th percentile {slow:.0f} ms",
            flush=True,
        )


def stalls(page, address):
    page.evaluate("localStorage['mazehall.level'] = '\"hard\"'")
    page.goto(address)
    start_with_bots(page, "labyrinth")
    page.locator("[data-board]").wait_for()
    page.evaluate("sockets.at(-1).socket.send(JSON.stringify({ type: 'seat', seat: 0, to: 'bot' }))")
    print(f"Longest stall of the page while hard bots play: {page.evaluate(LONGEST_STALL, 10_000):.0f} ms")


def hard_bots(page, address, folder):
    (folder / "thinker.js").write_text(THINKER)
    python, rules = (next(folder.glob(f"assets/*/{name}")) for name in ("loader.js", "rules.zip"))
    places = [f"{address}assets/{python.parent.name}/", f"{address}assets/{rules.parent.name}/rules.zip"]
    page.goto(address)
    page.evaluate(ASK_THINKER, [*places, HARD_BOTS])
    exec(HARD_BOTS, native := {})
    for game in mazehall.games():
        ratios = [page.evaluate(ASK_THINKER, game) / native["think"](game) for _ in range(ROUNDS)]
        print(f"{game}: a hard bot takes {median(ratios):.1f} times what it does in CPython", flush=True)


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as host,
        static_site(Path(host)) as address,
        sync_playwright() as playwright,
    ):
        page = new_page(launch(playwright), SMALL_PHONE, service_workers="allow")
        page.goto(address)
        keep_games(page)
        starts_and_moves(page, address)
        stalls(page, address)
        hard_bots(page, address, Path(host) / SUB_PATH)
