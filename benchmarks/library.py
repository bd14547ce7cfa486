"""Every speed and memory figure of the library, each beside its peer from the same run.

python benchmarks/library.py [steps] [workers] [memory] [cluster] [history] [import] [--scale 1.0]

`workers` and `import` are wall time, so they need a quiet machine. All else is CPU time.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import time
from functools import partial
from statistics import median

import mazehall

HEAVY = ("starlette", "uvicorn", "sqlalchemy", "mazehall.server", "numpy", "fpdf", "mazehall.printing")
ROUNDS = 6
# Prints a command's peak memory in MB. A peak starts from the parent's size, so the parent must be small.
WEIGH = [
    sys.executable,
    "-c",
    """import resource, subprocess, sys
subprocess.check_call(sys.argv[1:])
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(peak / 2 ** (20 if sys.platform == "darwin" else 10))""",
]


def row(what, figure, peer, ratio):
    print(f"| {what} | {figure} | {peer} | {ratio} |", flush=True)


def environment_steps(env, own_sampler=True):
    """Random masked play, as PettingZoo's manual writes it, or drawing with `random`."""
    choose = random.Random(0).choice
    for seed in range(sys.maxsize):
        env.reset(seed=seed)
        for agent in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            mask = observation["action_mask"]
            if terminated or truncated:
                env.step(None)
            else:
                env.step(env.action_space(agent).sample(mask) if own_sampler else choose(mask.nonzero()[0]))
            yield


def library_steps(game):
    """Random play through `legal` and `play`. Where a clock runs, each step takes a quarter of a second."""
    choose = random.Random(0).choice
    for seed in range(sys.maxsize):
        match = mazehall.new(game, seed=seed)
        while not match.result:
            if seats := match.to_act:
                seat = choose(seats)
                match.play(seat, choose(match.legal(seat)))
                yield
            if match.deadline_ms:
                match.advance(250)


def rates(players, seconds):
    """Steps a second of CPU. The players take turns, so that a change in the machine's pace touches all."""
    for player in players.values():
        next(player)
    steps, spent = dict.fromkeys(players, 0), dict.fromkeys(players, 0.0)
    for _ in range(ROUNDS):
        for name, player in players.items():
            start = time.process_time()
            while time.process_time() - start < seconds / ROUNDS:
                for _ in range(100):
                    next(player)
                steps[name] += 100
            spent[name] += time.process_time() - start
    return {name: steps[name] / spent[name] for name in players}


def steps(scale):
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    from pettingzoo.classic import connect_four_v3

    # What is measured, and its peer.
    entries = [(f"{game}, `legal` and `play`", library_steps(game), "peer") for game in mazehall.games()]
    entries.append(
        (
            "labyrinth, environment, drawing with `random`",
            environment_steps(mazehall.env("labyrinth"), False),
            "plain peer",
        )
    )
    entries += [
        (f"{game}, environment", environment_steps(mazehall.env(game)), "peer") for game in mazehall.games()
    ]
    peers = {
        "peer": environment_steps(connect_four_v3.env()),
        "plain peer": environment_steps(connect_four_v3.env(), False),
    }
    rate = rates(peers | {name: player for name, player, *_ in entries}, 0.9 * scale)
    for name, _, peer in entries:
        ratio = rate[name] / rate[peer]
        row(
            name,
            f"{rate[name]:,.0f} steps/s",
            f"`connect_four_v3` {rate[peer]:,.0f}",
            f"{ratio:.2f}×",
        )


def simulate(game, games, *flags, launcher=()):
    """The whole command: the lines that it prints, as JSON, and then its wall time."""
    command = [sys.executable, "-m", "mazehall", "simulate", game, f"--games={games}", "--seed=1", "--json"]
    start = time.perf_counter()
    printed = subprocess.check_output([*launcher, *command, *flags])
    return *map(json.loads, printed.splitlines()), time.perf_counter() - start


def workers(scale):
    games = round(400 * scale)
    (one, alone), (two, together) = (simulate("labyrinth", games, f"--workers={n}") for n in (1, 2))
    assert one == two
    row(
        f"{games:,} games, two workers",
        f"{together:.1f} s",
        f"one worker {alone:.1f} s",
        f"{alone / together:.2f}×",
    )


def memory(scale):
    few, many = round(1000 * scale), round(10_000 * scale)
    # Short games, to keep this quick. With one worker, all the memory of the run is in one process.
    flags = ("--option=cards=1", "--max-turns=4", "--bots=easy", "--workers=1")
    small, large = (simulate("labyrinth", games, *flags, launcher=WEIGH)[1] for games in (few, many))
    row(
        f"peak memory, {many:,} games",
        f"{large:.1f} MB",
        f"{few:,} games {small:.1f} MB",
        f"{large / small:.2f}×",
    )


def cluster(scale):
    from distributed import LocalCluster

    games = round(60 * scale)
    quiet = {
        "dashboard_address": None,
        "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0", "dashboard": False},
    }
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", **quiet) as local:
        there = simulate("labyrinth-travel", games, f"--cluster={local.scheduler_address}")[0]
    here = simulate("labyrinth-travel", games, "--workers=1")[0]
    assert there == here
    row(
        f"{games} games, Dask with two workers",
        f"wins {there['wins']}",
        f"one process {here['wins']}",
        "",
    )


def match_after(moves):
    match, choose = mazehall.new("labyrinth", players=2, seed=1), random.Random(1).choice
    for _ in range(moves):
        seat = match.to_act[0]
        # Pawns that stay put never finish.
        stay = {"type": "move", "to": match.view(seat)["pawns"][seat]}
        match.play(seat, stay if stay in (legal := match.legal(seat)) else choose(legal))
    return match


def costs(calls, repeats):
    """The least CPU time of each call, over rounds in which they take turns."""

    def cost(call):
        start = time.process_time()
        for _ in range(repeats):
            call()
        return (time.process_time() - start) / repeats

    return map(min, zip(*([*map(cost, calls)] for _ in range(7)), strict=True))


def history(scale):
    early, late = costs([match_after(moves).copy for moves in (5, 500)], round(50_000 * scale))
    row(
        "`copy()` at move 500",
        f"{late * 1e9:.0f} ns",
        f"at move 5 {early * 1e9:.0f} ns",
        f"{late / early:.2f}×",
    )
    short, long = costs([partial(mazehall.load, match_after(moves).record()) for moves in (1000, 10_000)], 1)
    row(
        "`load`, 10,000 moves",
        f"{long * 1e3:.0f} ms",
        f"1,000 moves {short * 1e3:.1f} ms",
        f"{long / short:.1f}×",
    )


def importing(scale):
    def fresh(module):
        """Wall time and CPU time in ms, and the modules that were loaded."""
        clocks = "time.perf_counter(), time.thread_time()"
        code = f"import sys, time; before = {clocks}; import {module}; print(*before, {clocks}, *sys.modules)"
        printed = subprocess.check_output([sys.executable, "-c", code], text=True).split()
        wall, cpu, wall_after, cpu_after = (1000 * float(word) for word in printed[:4])
        return wall_after - wall, cpu_after - cpu, printed[4:]

    walls, cpus, modules = zip(*(fresh("mazehall") for _ in range(5)), strict=True)
    own, peer = median(walls), median(fresh("pettingzoo")[0] for _ in range(3))
    assert set(HEAVY).isdisjoint(modules[0])
    figure = f"{own:.0f} ms ({median(cpus):.0f} of CPU)"
    row("`import mazehall`", figure, f"`import pettingzoo` {peer:.0f} ms", f"{own / peer:.2f}×")


PARTS = {
    "steps": steps,
    "workers": workers,
    "memory": memory,
    "cluster": cluster,
    "history": history,
    "import": importing,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--scale", type=float, default=1.0, help="shrinks or grows every sample")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"unknown parts: {', '.join(sorted(unknown))}")
    print("| what | figure | peer | ratio |\n|---|---|---|---|")
    for part in arguments.parts or PARTS:
        PARTS[part](arguments.scale)
