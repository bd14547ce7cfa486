"""Many Skilltree games at every table size, checked at every prompt.

python benchmarks/skilltree_soak.py [--games 2000] [--saved 10]
"""

import argparse
import json

import mazehall
from mazehall.engine import LEVELS
from mazehall.lab.autoplay import take_turn

TABLE_SIZES = (2, 3, 4, 5, 12)
MOST_TURNS = 3000


def play_checked(seed, save):
    """Returns the number of prompts. With `save`, play goes on from a loaded record after every one."""
    players = TABLE_SIZES[seed % len(TABLE_SIZES)]
    match = mazehall.new("skilltree", players=players, seed=seed, options={"edition": 2})
    match.set_bots(range(players))
    bots = [mazehall.bot("skilltree", LEVELS[(seed + seat) % 3], seed=seed + seat) for seat in range(players)]
    prompts = 0
    while not match.result:
        seat = match.state.ask.waiting[-1]
        assert take_turn(match, seat, bots[seat]), f"seed {seed}: a bot will not act"
        assert match.turns < MOST_TURNS, f"seed {seed} does not end"
        for hero in match.state.heroes:
            assert 0 <= hero.lp <= 10, f"seed {seed}: {hero}"
            assert 0 <= hero.mp <= hero.max_mp <= 10, f"seed {seed}: {hero}"
        if save:
            loaded = mazehall.load(json.loads(json.dumps(match.record())))
            assert loaded.state == match.state, f"seed {seed} does not load"
            match = loaded
        prompts += 1
    return prompts


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument(
        "--saved", type=int, default=10, help="games that are saved and loaded at every prompt"
    )
    given = parser.parse_args()
    counts = [play_checked(seed, save=seed < given.saved) for seed in range(given.games)]
    print(f"{len(counts)} games ended, with LP and MP in bounds at all {sum(counts):,} prompts.")
    print(f"{given.saved} were saved and loaded at each of their {sum(counts[: given.saved]):,} prompts.")
