"""How well the bots of the three sliding games play, how long they think, and whether their games end.

python benchmarks/sliding_bots.py [strength] [coop] [endings] [--games N]
"""

import argparse
import random
import time
from statistics import mean, quantiles

import mazehall
from mazehall.engine import LEVELS
from mazehall.lab.autoplay import play_out
from mazehall.lab.statistics import wilson

RACES = ("labyrinth", "labyrinth-travel")
COOP = "labyrinth-coop"


class Timed:
    """Notes the CPU time of each decision that begins a turn; the rest of a turn only follows the plan."""

    def __init__(self, bot, times):
        self.bot, self.times = bot, times

    def choose(self, view, legal):
        start = time.process_time()
        action = self.bot.choose(view, legal)
        if not (view.get("phase") == "move" or view.get("has_slid") or view.get("has_moved")):
            self.times.append(time.process_time() - start)
        return action


def play(game, levels, seed, times, options=None):
    bots = [mazehall.bot(game, level, seed=seed * 10 + seat) for seat, level in enumerate(levels)]
    bots = [Timed(bot, times) if bot.level == "hard" else bot for bot in bots]
    return play_out(mazehall.new(game, len(levels), seed, options), bots, max_turns=2000)


def rate(wins, games):
    low, high = wilson(wins, games)
    return f"{wins / games:.1%} of {games} ({low:.1%} to {high:.1%})"


def thinking(times):
    return f"; hard decision p95 {quantiles(times, n=20)[-1] * 1000:.0f} ms" if times else ""


def strength(games, kinds):
    for game in kinds:
        for better, worse in (("hard", "normal"), ("normal", "easy")):
            wins, times = 0, []
            for seed in range(games):
                seat = seed % 2
                result = play(game, [worse, better] if seat else [better, worse], seed, times).result
                wins += bool(result) and result.winners == [seat]
            print(f"{game}: {better} beats {worse} in {rate(wins, games)}{thinking(times)}", flush=True)


def coop(games):
    for level in reversed(LEVELS):
        times = []
        matches = [play(COOP, [level] * 2, seed, times) for seed in range(games)]
        wins = sum(bool(match.result.winners) for match in matches)
        turns = mean(match.turns for match in matches)
        print(f"{COOP}: two {level} bots win {rate(wins, games)}, in {turns:.0f} turns{thinking(times)}")


def endings(games):
    """Every player count and option. Hard bots are slow, so they play in one game in twenty-five."""
    choices = {"finish_round": [False, True], "open_hand": [False, True], "push": ["any", "edge"]}
    choices |= {"tickets": [False, True], "setup_slide": [False, True]}
    for game in (*RACES, COOP):
        names = [name for name in choices if name in mazehall.new(game).record()["options"]]
        chance, unfinished, longest = random.Random(game), 0, 0
        for seed in range(games):
            levels = LEVELS if seed % 50 == 25 else LEVELS[2:] if seed % 50 == 0 else LEVELS[:2]
            seats = chance.choices(levels, k=chance.randint(1 if game == COOP else 2, 4))
            match = play(game, seats, seed, [], {name: chance.choice(choices[name]) for name in names})
            unfinished += not match.result
            longest = max(longest, match.turns)
        print(
            f"{game}: {unfinished} of {games} games did not end; the longest took {longest} turns", flush=True
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["strength", "coop", "endings"])
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--only", choices=RACES)
    arguments = parser.parse_args()
    if "strength" in arguments.parts:
        strength(arguments.games, [arguments.only] if arguments.only else RACES)
    if "coop" in arguments.parts:
        coop(arguments.games)
    if "endings" in arguments.parts:
        endings(arguments.games * 5)
