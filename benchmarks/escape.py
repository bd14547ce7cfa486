"""Escape the Labyrinth: the bots' win rates, each challenge under random play, and the speed of the rules.

python benchmarks/escape.py [GAMES]
"""

import random
import sys
from collections import Counter

import mazehall
from mazehall.engine import LEVELS
from mazehall.lab.autoplay import play_out
from mazehall.lab.statistics import wilson

COUNTS = range(4, 9)


def rate(wins, games):
    low, high = wilson(wins, games)
    return f"{wins / games:.0%} ({low:.0%}–{high:.0%})"


def table(title, corner, rows):
    print(f"\n{title}\n\n| {corner} | " + " | ".join(f"{count} players" for count in COUNTS) + " |")
    print("|---" * (len(COUNTS) + 1) + "|")
    for name, cells in rows:
        print(f"| {name} | " + " | ".join(cells) + " |", flush=True)


def bots_win(level, players, skip, games):
    wins = 0
    for seed in range(games):
        match = mazehall.new("escape", players, seed, {"skip": skip})
        bots = [mazehall.bot("escape", level, seed=seed * 8 + seat) for seat in range(players)]
        wins += bool(play_out(match, bots).result.winners)
    return rate(wins, games)


def random_game(players, seed):
    """Four players play a random card and the rest discard one; no ability is used."""
    match, chance = mazehall.new("escape", players, seed, {"fail_at": 99, "skip": False}), random.Random(seed)
    while not match.result:
        if match.deadline_ms is None:
            match.play(match.to_act[0], match.legal(match.to_act[0])[-1])
            continue
        playing = chance.sample(range(players), 4)
        for seat in range(players):
            use = "play" if seat in playing else "discard"
            match.play(seat, chance.choice([action for action in match.legal(seat) if action["type"] == use]))
        outcome = match.view(None)["outcome"]
        yield outcome["challenge"]["title"]["en"], outcome["met"]


def challenges_met(games):
    counts = [Counter(pair for seed in range(games) for pair in random_game(n, seed)) for n in COUNTS]
    for title in sorted({title for title, _ in counts[0]}):
        yield title, [rate(count[title, True], games) for count in counts]


def main(games):
    settings = [(level, False) for level in LEVELS] + [("hard", True)]
    wins = (
        (level + ", skipping" * skip, [bots_win(level, players, skip, games) for players in COUNTS])
        for level, skip in settings
    )
    table(f"Games won by bots, of {games} (95% intervals)", "bots", wins)
    table(f"Challenges met by random play, of {4 * games}", "challenge", challenges_met(4 * games))


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 300)
