"""Skilltree's balance: the win rate of each primary tree, the length of a game, and hard bots against easy.

python benchmarks/skilltree_balance.py [--games 4400] [--duels 400] [--first-seed 0]
"""

import argparse
import random
import statistics
from collections import Counter

import mazehall
from mazehall.lab.autoplay import play_out
from mazehall.lab.statistics import wilson


def play(seed, levels, random_trees=False):
    match = mazehall.new("skilltree", players=len(levels), seed=seed, options={"edition": 2})
    bots = [mazehall.bot("skilltree", level, seed=2 * seed + seat) for seat, level in enumerate(levels)]
    if random_trees:
        draw = random.Random(seed)
        for seat in range(len(levels)):
            match.play(seat, draw.choice(match.legal(seat)))
    return play_out(match, bots, max_turns=2000)


def rate(wins, games):
    low, high = wilson(wins, games)
    return f"{wins / games:6.1%}  ({low:.1%} to {high:.1%}, {games} games)"


def trees_and_length(seeds, level):
    wins, games, lengths = Counter(), Counter(), []
    for seed in seeds:
        match = play(seed, [level, level], random_trees=True)
        lengths.append(match.turns / 2)
        for seat, tree in enumerate(match.view(None)["trees"]):
            for role in ("primary", "secondary"):
                games[role, tree[role]] += 1
                wins[role, tree[role]] += bool(match.result and seat in match.result.winners)
    print(f"Two {level} bots. Target: every primary tree wins 40% to 60%.")
    for role, tree in sorted(games):
        print(f"  {role:10}{tree:14}{rate(wins[role, tree], games[role, tree])}")
    print(f"Turns a player: median {statistics.median(lengths)} (target 20 to 45), longest {max(lengths)}")
    print(f"Ended within 120 (target 99%): {rate(sum(turns <= 120 for turns in lengths), len(lengths))}")


def head_to_head(seeds, stronger, weaker):
    wins = 0
    for seed in seeds:
        seat = seed % 2
        result = play(seed, [weaker, stronger] if seat else [stronger, weaker]).result
        wins += bool(result and seat in result.winners)
    print(f"{stronger} beats {weaker}: {rate(wins, len(seeds))}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4400)
    parser.add_argument("--duels", type=int, default=400, help="games for each pair of bot levels")
    parser.add_argument("--level", default="hard")
    parser.add_argument("--first-seed", type=int, default=0)
    given = parser.parse_args()
    if given.games:
        trees_and_length(range(given.first_seed, given.first_seed + given.games), given.level)
    if given.duels:
        for levels in (("hard", "easy"), ("hard", "normal"), ("normal", "easy")):
            head_to_head(range(given.first_seed, given.first_seed + given.duels), *levels)
