"""A Magic Maze table beside one address that uses all it may, on a server with a password.

python -m benchmarks.server_strangers [latency] [growth] [--seconds N] [--rounds N]
"""

import argparse
import asyncio
import json
import multiprocessing
import os
import random
import sqlite3
import tempfile
from collections import Counter
from contextlib import closing, contextmanager, suppress
from functools import partial
from itertools import count, cycle
from pathlib import Path

import httpx
import msgspec
import uvloop
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

import mazehall
from benchmarks.load_tables import MallTable
from benchmarks.server_load import measure, take_turns
from mazehall.engine.record_format import Input
from mazehall.games import find_game
from mazehall.server import limits
from mazehall.server.pages import PAGE
from mazehall.tables import entries
from mazehall.tables.limits import CHANGES, CHAT, HINTS
from tests.support.server import Server, bearer

PASSWORD = "open sesame"
ELSEWHERE = {"x-forwarded-for": "127.0.9.9"}
LONG_GAME = 20_000


@contextmanager
def public_server(*flags):
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder) / "db", "--password", PASSWORD, "--trusted-proxy", "127.0.0.1", *flags)
        server.table = partial(server.table, password=PASSWORD)
        try:
            yield server
        finally:
            server.stop()


def long_table(server):
    """The code of a table that is not in memory, with a long game of random moves in its log."""
    code, match, chance = server.table().code, mazehall.new("labyrinth", 2, seed=1), random.Random(1)
    log = [entries.GameBegan.of(match)]
    while len(log) < LONG_GAME:
        seat = match.to_act[0]
        # Nobody walks, so nobody wins.
        stay = {"type": "move", "to": match.view(None)["pawns"][seat]}
        match.play(seat, action := stay if stay in match.legal(seat) else chance.choice(match.legal(seat)))
        log.append(entries.Played(Input(0, seat, action)))
    rows = [
        (code, seq, 2**31, entries.encode(entry))
        for seq, entry in enumerate([*log, entries.GameCleared()], 2)
    ]
    with closing(sqlite3.connect(server.database)) as db, db:
        db.executemany("INSERT INTO entries VALUES (?, ?, ?, ?)", rows)
    return code


def big_pack(number):
    cards = (f"Talk {number}-{card},{os.urandom(200).hex()},Why?,How?" for card in range(1900))
    return "\n".join(["title,situation,question 1,question 2", *cards]).encode()


class Stranger:
    """Has the links of two tables, and a seat at one of them."""

    def __init__(self, url, code, token, long_code):
        self.url, self.code, self.token, self.long_code = url, code, token, long_code
        self.answers, self.waiting = Counter(), set()

    async def at_rate(self, per_second, deeds):
        """Does them in turn, without waiting for their answers."""
        loop = asyncio.get_running_loop()
        start = loop.time()
        for number, deed in enumerate(cycle(deeds)):
            await asyncio.sleep(start + number / per_second - loop.time())
            self.waiting.add(task := asyncio.create_task(deed()))
            task.add_done_callback(self.waiting.discard)

    def asking(self, path, body=None):
        """On a plain connection, which costs the client little."""

        async def ask():
            target = path() if callable(path) else path
            head = (
                f"{'POST' if body else 'GET'} {target} HTTP/1.1\r\nhost: 127.0.0.1\r\nconnection: close\r\n"
            )
            head += f"accept-encoding: gzip\r\nx-forwarded-for: {ELSEWHERE['x-forwarded-for']}\r\n"
            reader, writer = await asyncio.open_connection("127.0.0.1", httpx.URL(self.url).port)
            with closing(writer), suppress(ConnectionError):
                writer.write(f"{head}content-length: {len(body or b'')}\r\n\r\n".encode() + (body or b""))
                self.answers[f"HTTP {(await reader.read())[9:12].decode()}"] += 1

        return ask

    async def sit_in(self, code, token=None):
        url = f"{self.url.replace('http', 'ws')}/api/tables/{code}/socket"
        socket = await connect(url, proxy=None, additional_headers=ELSEWHERE, ping_interval=None)
        await socket.send(json.dumps({"type": "hello", "token": token}))
        return socket

    async def look_in(self):
        async with await self.sit_in(self.code) as socket:
            await socket.recv()

    async def talk(self, token):
        socket = await self.sit_in(self.code, token)

        def saying(**message):
            return partial(socket.send, json.dumps(message))

        async def listen():
            async for text in socket:
                self.answers[json.loads(text)["type"]] += 1

        slow = {CHAT: saying(type="chat", text="x" * 500), HINTS: saying(type="hint")}
        slow[CHANGES] = saying(type="rename", name="Someone")
        shift = mazehall.new("labyrinth", 4, seed=1).legal(0)[0]
        others = [
            saying(type="ping"),
            saying(type="preview", id="a", action=shift),
            partial(socket.send, "{"),
        ]
        others += [
            saying(type="act", id="a", action={}),
            saying(type="signal"),
            partial(socket.send, "[" * 16_000),
        ]
        await asyncio.gather(
            listen(),
            self.at_rate(limits.IDLE_FRAMES.per_second, [socket.ping]),
            self.at_rate(limits.MESSAGES.per_second - sum(rate.per_second for rate in slow), others),
            *(self.at_rate(rate.per_second, [deed]) for rate, deed in slow.items()),
        )

    async def use_everything(self):
        ask, table = self.asking, f"/api/tables/{self.code}"
        endless = mazehall.new("skilltree", 2, 1, {"time_limit": 1}).record() | {"clock_ms": 10**12}
        scripts = sorted((PAGE / "assets").glob("*.js"), key=lambda path: path.stat().st_size)[-3:]
        stock = find_game("magic-maze").drafts["stock"](None)
        mall = msgspec.json.encode({"draft": {"tiles": stock.tiles, "scenarios": [{"rules": ["cameras"]}]}})
        puzzle = {
            "tiles": "─" * 50,
            "pawn": 8,
            "goal": 40,
            "blocked": None,
            "edge_only": False,
            "title": "",
        }
        by_rate = {
            limits.DRAFTS: [
                ask("/api/drafts/magic-maze/try", mall),
                ask("/api/drafts/magic-maze/check", mall),
                ask("/api/drafts/labyrinth/check", json.dumps(puzzle).encode()),
            ],
            limits.TABLES: [
                ask("/api/tables", b'{"game": "skilltree"}'),
                ask("/api/workshops", b'{"title": "a"}'),
            ],
            limits.GUESSES: [ask("/api/tables/BABA-BABA-BABA"), ask("/api/workshops/BABA-BABA-BABA")],
            limits.JOINS: [
                ask(lambda: f"/api/qr?url={os.urandom(150).hex()}"),
                ask(f"/api/tables/{self.long_code}/record?game=1"),
                ask(f"/api/tables/{self.long_code}/evening"),
                ask(f"{table}/seats", b'{"name": "Someone"}'),
                self.look_in,
            ],
            limits.UPLOADS: [
                ask("/api/replay", json.dumps(endless).encode()),
                ask("/api/packs/escape", big_pack(0)),
                ask("/api/packs/escape?keep", big_pack(0)),
                ask("/api/packs/skilltree/template"),
                ask("/api/print/skilltree"),
            ],
        }
        plain = ["/", "/api/site", "/healthz", "/metrics", f"/t/{self.code}", table, "/previews/escape.jpg"]
        plain += [f"/assets/{script.name}" for script in scripts]
        await asyncio.gather(
            self.at_rate(limits.REQUESTS.per_second - sum(r.per_second for r in by_rate), [*map(ask, plain)]),
            *(self.at_rate(rate.per_second, deeds) for rate, deeds in by_rate.items()),
            self.talk(self.token),
            self.talk(None),
        )

    def run(self, seconds):
        async def for_a_while():
            with suppress(TimeoutError):
                await asyncio.wait_for(self.use_everything(), seconds)

        with suppress(ConnectionClosed):
            uvloop.run(for_a_while())
            print("  the stranger's answers:", dict(sorted(self.answers.items())), flush=True)
            return
        raise SystemExit("The stranger lost a socket.")


def latency(seconds, rounds):
    def run(with_stranger):
        with public_server("--rate-limits", "on") as server:
            visited = server.table(players=4, people=1, start=True, seed=1, options={"hints": True})
            stranger = Stranger(server.url, visited.code, visited.tokens[0], long_table(server))
            process = multiprocessing.Process(target=stranger.run, args=(with_stranger * (seconds + 4),))
            mall = MallTable(server)
            process.start()
            figures = uvloop.run(measure(server.process, [mall], 20, seconds))
            process.join()
            assert process.exitcode == 0
        return figures

    runs = {"Magic Maze alone": partial(run, False), "Magic Maze beside a stranger": partial(run, True)}
    take_turns(runs, rounds)


def growth(seconds, rounds):
    """With no rate limits, to reach in minutes the caps that would otherwise take hours."""
    with public_server() as server:

        def report(after):
            with closing(sqlite3.connect(server.database)) as db:
                pages, size = (
                    db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("page_count", "page_size")
                )
            print(f"{pages * size / 2**20:8.2f} MB {after}", flush=True)

        def keep(number, headers):
            return server.http.post(
                "/api/packs/escape?keep", content=big_pack(number), headers=headers
            ).status_code

        spectator = server.table().join()
        report("at the start")
        for _ in range(2):
            for _ in range(2000):
                spectator.send(type="chat", text="x" * 500)
                spectator.next("chat")
            report("after 2,000 more lines from a spectator")
        report(f"after packs without the password: {Counter(keep(number, {}) for number in range(20))}")
        stored = next(number for number in count() if keep(number, bearer(PASSWORD)) != 200 or number > 1000)
        report(f"after {stored} packs with the password")
        report(f"after 20 more: {Counter(keep(-number, bearer(PASSWORD)) for number in range(1, 21))}")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (latency, growth)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts))
    parser.add_argument("--seconds", type=int, default=20)
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    for name in arguments.parts:
        parts[name](arguments.seconds, arguments.rounds)
