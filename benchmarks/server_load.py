"""Real games over real sockets on loopback, beside boardgame.io driven by the same client.

python -m benchmarks.server_load [peer] [games] [scale] [bots] [postgres] [--seconds N] [--rounds N]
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
from functools import partial
from pathlib import Path
from statistics import median, quantiles

import psutil
import uvloop

import mazehall
from benchmarks.load_tables import FullTable, MallTable, OurTable, PageTable, PeerTable, as_text
from tests.support.server import Server
from tests.support.services import ROOT, Postgres, free_port

PEER = Path(__file__).with_name("boardgame_io")
WARM_UP_SECONDS = 3
COST = "CPU ms/move"


async def measure(process, tables, moves_a_second, seconds, warm_up=WARM_UP_SECONDS):
    """With no rate, every table moves as fast as it can."""
    for table in tables:
        await table.open()
    gc.collect()
    gc.disable()
    latencies, server = [], psutil.Process(process.pid)
    begin = time.perf_counter() + warm_up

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
        COST: 1000 * (after - before) / len(latencies),
        "p50 ms": 1000 * cuts[49],
        "p99 ms": 1000 * cuts[98],
        "MB": memory / 2**20,
    }


@contextmanager
def our_server(database=None):
    with tempfile.TemporaryDirectory() as folder:
        server = Server(database or Path(folder) / "load.db")
        try:
            yield server
        finally:
            server.stop()


@contextmanager
def peer_server():
    if not (PEER / "node_modules").exists():
        subprocess.run([sys.executable, ROOT / "scripts/page.py", "--prefix", PEER, "ci"], check=True)
    port, state = free_port(), as_text(mazehall.new("labyrinth", 4, 1).view(0))
    command = ["env", "NODE_ENV=production", "node", PEER / "server.cjs", str(port), state]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            process.stdout.readline()
            yield process, port
        finally:
            process.kill()


def load(server, tables, rate, seconds, kind=OurTable):
    return uvloop.run(measure(server.process, [kind(server) for _ in range(tables)], rate, seconds))


def take_turns(runs, rounds):
    """Each run's figures for every round. They alternate, since the machine's speed drifts."""
    results = {name: [] for name in runs}
    for number in range(rounds):
        for name in reversed(runs) if number % 2 else runs:
            results[name].append(runs[name]())
    for name, rows in results.items():
        medians = (f"{rounded(median(row[unit] for row in rows))} {unit}" for unit in rows[0])
        worst = rounded(max(row["p99 ms"] for row in rows))
        print(f"{name:42}", *medians, f"{worst} worst p99 ms", sep="  ", flush=True)
    return results.values()


def rounded(value):
    return f"{value:.3g}" if value < 100 else f"{value:.0f}"


def cost_ratio(rows, baseline):
    ratios = [row[COST] / base[COST] for row, base in zip(rows, baseline, strict=True)]
    return f"{median(ratios):.2f} (rounds: {min(ratios):.2f} to {max(ratios):.2f})"


def against_peer(rate, seconds, rounds):
    pace = f"at {rate} a second" if rate else "flat out"
    with our_server() as server, peer_server() as (process, port):
        runs = {
            f"Mazehall, 100 tables {pace}": lambda: load(server, 100, rate, seconds),
            f"boardgame.io, 100 tables {pace}": lambda: uvloop.run(
                measure(process, [PeerTable(port) for _ in range(100)], rate, seconds)
            ),
        }
        # Node gets faster as it compiles, so the first round does not count.
        for run in runs.values():
            run()
        ours, theirs = take_turns(runs, rounds)
    print(f"  {cost_ratio(theirs, ours)} times boardgame.io's moves for each second of CPU")


def peer(seconds, rounds):
    for rate in (500, None):
        against_peer(rate, seconds, rounds)


def games(seconds, rounds):
    """Every game at its fullest table."""

    def run(game):
        kind = partial(MallTable, players=8) if game == "magic-maze" else partial(FullTable, game=game)
        with our_server() as server:
            return load(server, 30, 200, seconds, kind)

    def opening(game):
        """Skilltree's first twelve moves, which the warm-up hides, are its dearest by far."""
        with our_server() as server:
            tables = [FullTable(server, game) for _ in range(30)]
            return uvloop.run(measure(server.process, tables, 60, 12 * 30 / 60, warm_up=0))

    # Fewer moves share a commit at a lower rate, so each rate has its own classic game to compare with.
    for runs in (
        {game: partial(run, game) for game in mazehall.games()},
        {f"{game}'s opening": partial(opening, game) for game in ("labyrinth", "skilltree")},
    ):
        classic, *others = take_turns(runs, rounds)
        for name, rows in zip([*runs][1:], others, strict=True):
            print(f"  a move of {name} costs {cost_ratio(rows, classic)} classic moves")


def scale(seconds, rounds):
    def run(tables, kind=OurTable):
        with our_server() as server:
            return load(server, tables, 500, seconds, kind)

    runs = {f"Mazehall, {n} tables": partial(run, n) for n in (100, 1000)}
    runs["Mazehall, 1000 tables with heartbeats"] = partial(run, 1000, PageTable)
    few, many, _ = take_turns(runs, rounds)
    print(f"  a move at 1,000 tables costs {cost_ratio(many, few)} times one at 100")


def bots(seconds, rounds):
    def run(busy_tables):
        with our_server() as server:
            busy = [
                server.table("labyrinth-travel" if n % 2 else "labyrinth", 4, start=True, bots="hard")
                for n in range(busy_tables)
            ]
            figures = uvloop.run(measure(server.process, [MallTable(server)], 20, seconds))
            # Otherwise the bots were idle for a part of the time.
            assert not busy or any(table.join().result is None for table in busy)
        return figures

    take_turns({f"Magic Maze beside {n} tables of hard bots": partial(run, n) for n in (0, 20)}, rounds)


def postgres(seconds, rounds):
    """The CPU is the node's alone, not the database's."""

    def run(database):
        with our_server(database and database.new_database()) as server:
            return load(server, 1000, 500, seconds)

    database = Postgres()
    try:
        runs = {"SQLite, 1000 tables": partial(run, None), "PostgreSQL, 1000 tables": partial(run, database)}
        on_sqlite, on_postgres = take_turns(runs, rounds)
    finally:
        database.remove()
    print(f"  a move on PostgreSQL costs the node {cost_ratio(on_postgres, on_sqlite)} times one on SQLite")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (peer, games, scale, bots, postgres)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts))
    parser.add_argument("--seconds", type=int, default=10)
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    for name in arguments.parts:
        parts[name](arguments.seconds, arguments.rounds)
