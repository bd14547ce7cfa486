"""Every speed and memory figure of the library, each beside its peer from the same run.

python benchmarks/library.py [steps] [workers] [memory] [cluster] [history] [import] [--scale 1.0]

`workers` and `import` are wall time, so they need a quiet machine. All else is CPU time.
The rows that compare with OpenSpiel need it: pip install open_spiel
"""

import argparse
import json
import os
import random
import subprocess
import sys
import time
from functools import partial
from importlib.util import find_spec
from itertools import cycle, islice
from statistics import median

import mazehall

HEAVY = ("starlette", "uvicorn", "sqlalchemy", "mazehall.server", "numpy", "fpdf", "mazehall.printing")
ROUNDS = 20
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
                yield match
            if match.deadline_ms:
                match.advance(250)


def imaginings(game):
    """From a hundred moments of random play."""
    moments = [match.copy() for match in islice(library_steps(game), 0, 3000, 30)]
    for seed, match in enumerate(cycle(moments)):
        yield match.imagine(seed % match.players, seed)


def open_spiel_steps(name):
    """Random play. A throw of the dice takes time but is no step, as in our games."""
    import pyspiel

    game, chance = pyspiel.load_game(name), random.Random(0)
    while True:
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(chance.choices(*zip(*state.chance_outcomes(), strict=True))[0])
            else:
                state.apply_action(chance.choice(state.legal_actions()))
                yield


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

    games, zoo, plain_zoo = mazehall.games(), "`connect_four_v3`", "`connect_four_v3`, drawing with `random`"
    played = {game: f"{game}, `legal` and `play`" for game in games}
    drawing = "labyrinth, environment, drawing with `random`"
    players = {
        zoo: environment_steps(connect_four_v3.env()),
        plain_zoo: environment_steps(connect_four_v3.env(), False),
        drawing: environment_steps(mazehall.env("labyrinth"), False),
    }
    for game in games:
        players[played[game]] = library_steps(game)
        players[f"{game}, environment"] = environment_steps(mazehall.env(game))
        players[f"{game}, `imagine`"] = imaginings(game)
    # What is measured, and its peer.
    pairs = [(played[game], zoo) for game in games]
    if find_spec("pyspiel"):
        for name in ("backgammon", "connect_four"):
            players[f"OpenSpiel's `{name}`"] = open_spiel_steps(name)
            pairs.append((played["labyrinth"], f"OpenSpiel's `{name}`"))
    else:
        print("OpenSpiel is left out. To compare with it: pip install open_spiel", file=sys.stderr)
    pairs += [(drawing, plain_zoo), *((f"{game}, environment", zoo) for game in games)]

    rate = rates(players, 1.5 * scale)
    for name, peer in pairs:
        ratio = rate[name] / rate[peer]
        row(name, f"{rate[name]:,.0f} steps/s", f"{peer} {rate[peer]:,.0f}", f"{ratio:.2f}×")
    for game in games:
        cost, step = 1e6 / rate[f"{game}, `imagine`"], 1e6 / rate[played[game]]
        row(f"{game}, `imagine`", f"{cost:.0f} µs", f"a step of it {step:.0f} µs", f"{cost / step:.1f}×")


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
