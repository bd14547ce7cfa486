"""Real games over real sockets on loopback, beside boardgame.io driven by the same client.

python -m benchmarks.server_load [peer] [scale] [bots] [--seconds N]
"""

import argparse
import asyncio
import gc
import random
import resource
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import quantiles

import msgspec
import psutil
import uvloop
from websockets.asyncio.client import connect

import mazehall
from tests.support.server import Server
from tests.support.services import ROOT, free_port

PEER = Path(__file__).with_name("boardgame_io")
SEATS = range(4)
WARM_UP_SECONDS = 3
decode = msgspec.json.decode


def as_text(value):
    return msgspec.json.encode(value).decode()


class Table:
    """The client of one table: a move is done when all four sockets have seen it."""

    async def open(self):
        self.sockets = [await self.join(seat) for seat in SEATS]

    async def next_state(self, socket):
        raise NotImplementedError

    async def move(self):
        await self.send_move()
        self.states = [await self.next_state(socket) for socket in self.sockets]

    def close(self):
        for socket in self.sockets:
            socket.transport.abort()


def open_socket(url):
    return connect(url, proxy=None, compression=None, ping_interval=None, max_queue=None)


class OurTable(Table):
    def __init__(self, server, game="labyrinth", **options):
        self.table = server.table(game, 4, people=4, options=options)
        self.chance = random.Random(self.table.code)
        self.moves = 0

    async def join(self, seat):
        socket = await open_socket(self.table.socket_url())
        tokens = {"token": self.table.tokens[seat], "host_token": self.table.host_token}
        await socket.send(as_text({"type": "hello", **tokens}))
        await socket.recv()
        return socket

    async def open(self):
        await super().open()
        self.table.start()
        self.states = [await self.next_state(socket) for socket in self.sockets]

    async def next_state(self, socket):
        while (message := decode(await socket.recv()))["type"] != "state":
            assert message["type"] != "refused", message
        return message

    def choose(self):
        seat = self.chance.choice([seat for seat in SEATS if self.states[seat]["legal"]])
        return seat, self.chance.choice(self.states[seat]["legal"])

    async def send_move(self):
        seat, action = self.choose()
        self.moves += 1
        await self.sockets[seat].send(as_text({"type": "act", "id": str(self.moves), "action": action}))


class MallTable(OurTable):
    """Random moves that keep off the timers, since an early flip would end the game."""

    def __init__(self, server):
        super().__init__(server, "magic-maze", flip="onto", sand=900)
        self.cells = []

    def choose(self):
        self.cells = self.states[0]["view"].get("cells", self.cells)
        timers = [cell["at"] for cell in self.cells if cell["kind"] == "timer"]
        actions = [(seat, action) for seat in SEATS for action in self.states[seat]["legal"]]
        return self.chance.choice(
            [(seat, action) for seat, action in actions if action.get("to") not in timers]
        )


class PeerTable(Table):
    """Speaks boardgame.io's socket.io protocol."""

    def __init__(self, port):
        self.port, self.name = port, str(random.getrandbits(64))

    async def join(self, seat):
        socket = await open_socket(f"ws://127.0.0.1:{self.port}/socket.io/?EIO=4&transport=websocket")
        await socket.recv()
        await socket.send("40/trivial,")
        await socket.recv()
        await socket.send("42/trivial," + as_text(["sync", self.name, str(seat), None, 4]))
        self.states = [(await self.event(socket, "sync"))["state"]]
        return socket

    async def event(self, socket, name):
        while not (frame := await socket.recv()).startswith(f'42/trivial,["{name}"'):
            if frame == "2":
                await socket.send("3")
        return decode(frame.partition(",")[2])[2]

    async def next_state(self, socket):
        return await self.event(socket, "update")

    async def send_move(self):
        state = self.states[0]
        player = state["ctx"]["currentPlayer"]
        move = {"type": "MAKE_MOVE", "payload": {"type": "step", "args": [], "playerID": player}}
        await self.sockets[int(player)].send(
            "42/trivial," + as_text(["update", move, state["_stateID"], self.name, player])
        )


async def measure(process, tables, moves_a_second, seconds):
    """With no rate, every table moves as fast as it can."""
    for table in tables:
        await table.open()
    gc.collect()
    gc.disable()
    latencies, server = [], psutil.Process(process.pid)
    begin = time.perf_counter() + WARM_UP_SECONDS

    async def play(table):
        gap = len(tables) / moves_a_second if moves_a_second else 0
        due = time.perf_counter() + random.random() * gap
        while time.perf_counter() < begin + seconds:
            await asyncio.sleep(due - time.perf_counter())
            sent = time.perf_counter()
            await table.move()
            if begin <= sent < begin + seconds:
                latencies.append(time.perf_counter() - sent)
            due += gap

    async def cpu_at(moment):
        await asyncio.sleep(moment - time.perf_counter())
        return sum(server.cpu_times()[:2])

    async with asyncio.timeout(seconds + 60):
        before, after, *_ = await asyncio.gather(cpu_at(begin), cpu_at(begin + seconds), *map(play, tables))
    memory = sum(each.memory_info().rss for each in [server, *server.children(recursive=True)])
    gc.enable()
    for table in tables:
        table.close()
    cuts = quantiles(latencies, n=100)
    return {
        "moves/s": len(latencies) / seconds,
        "CPU ms/move": 1000 * (after - before) / len(latencies),
        "p50 ms": 1000 * cuts[49],
        "p99 ms": 1000 * cuts[98],
        "MB": memory / 2**20,
    }


@contextmanager
def our_server(*flags):
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder) / "load.db", *flags)
        try:
            yield server
        finally:
            server.stop()


def ours(tables, rate, seconds):
    with our_server() as server:
        figures = uvloop.run(
            measure(server.process, [OurTable(server) for _ in range(tables)], rate, seconds)
        )
    return report(f"Mazehall, {tables} tables", figures)


def theirs(tables, rate, seconds):
    port, state = free_port(), as_text(mazehall.new("labyrinth", 4, 1).view(0))
    command = ["env", "NODE_ENV=production", "node", PEER / "server.cjs", str(port), state]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            process.stdout.readline()
            figures = uvloop.run(measure(process, [PeerTable(port) for _ in range(tables)], rate, seconds))
        finally:
            process.kill()
    return report(f"boardgame.io, {tables} tables", figures)


def report(name, figures):
    print(
        f"{name:42}",
        "  ".join(
            f"{value:.3g} {unit}" if value < 100 else f"{value:.0f} {unit}" for unit, value in figures.items()
        ),
        flush=True,
    )
    return figures


def peer(seconds):
    if not (PEER / "node_modules").exists():
        subprocess.run([sys.executable, ROOT / "scripts/page.py", "--prefix", PEER, "ci"], check=True)
    for rate in (500, None):
        cost, peer_cost = (run(100, rate, seconds)["CPU ms/move"] for run in (ours, theirs))
        print(f"  {peer_cost / cost:.2f} times boardgame.io's moves for each second of CPU")


def scale(seconds):
    few, many = (ours(tables, 500, seconds)["CPU ms/move"] for tables in (100, 1000))
    print(f"  a move at 1,000 tables costs {many / few:.2f} times one at 100")


def bots(seconds):
    for busy_tables in (0, 20):
        with our_server() as server:
            busy = [
                server.table("labyrinth-travel" if n % 2 else "labyrinth", 4, start=True, bots="hard")
                for n in range(busy_tables)
            ]
            figures = uvloop.run(measure(server.process, [MallTable(server)], 20, seconds))
            # Otherwise the bots were idle for a part of the time.
            assert not busy or any(table.join().result is None for table in busy)
        report(f"Magic Maze beside {busy_tables} tables of hard bots", figures)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["peer", "scale", "bots"])
    parser.add_argument("--seconds", type=int, default=15)
    arguments = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    for part in arguments.parts:
        {"peer": peer, "scale": scale, "bots": bots}[part](arguments.seconds)
