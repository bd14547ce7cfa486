"""How often Magic Maze bots win, beside players who pick at random.

Each seat acts at most once a second, or four times in solo, and sees only its view.

python -m benchmarks.magic_maze_bots [--games 100] [--tries 20]
"""

import argparse
import random
from statistics import median

import mazehall
from mazehall.lab.autoplay import play_out
from mazehall.lab.statistics import wilson

GAME = "magic-maze"


class RandomPlayer:
    def __init__(self, seed):
        self.chance = random.Random(seed)

    def choose(self, view, legal):
        return self.chance.choice(legal)


def play(players, scenario, level, seed):
    match = mazehall.new(GAME, players, seed, {"scenario": scenario, "pace": "steady"})
    seeds = [seed * 8 + seat for seat in range(players)]
    return play_out(match, [mazehall.bot(GAME, level, s) if level else RandomPlayer(s) for s in seeds])


def report(players, scenario, level, games):
    won = [m for seed in range(games) if (m := play(players, scenario, level, seed)).result.winners]
    low, high = wilson(len(won), games)
    seconds = f"{median(match.clock_ms for match in won) / 1000:.0f} s" if won else "-"
    print(
        f"scenario {scenario:2}  {players} x {level or 'random':6}  won {len(won):3}/{games}"
        f"  ({low:4.0%} to {high:4.0%})  median win {seconds}",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="of scenario 1, for each player count")
    parser.add_argument("--tries", type=int, default=20, help="of each later scenario, with four players")
    args = parser.parse_args()
    for players in range(1, 9):
        report(players, 1, "hard", args.games)
    for level in ("normal", "easy", None):
        report(4, 1, level, args.games)
    for scenario in range(2, 21):
        report(4, scenario, "hard", args.tries)


if __name__ == "__main__":
    main()
