"""Is the travel game fairer if the round is played to its end, so that everyone has had as many turns?

    python examples/house_rule.py [GAMES]

For a rule that is an option, as this one is, one command also does it, on every core:

    mazehall simulate labyrinth-travel --compare finish_round=false,true
"""

import sys
from math import sqrt
from statistics import mean, stdev

import mazehall

GAME = "labyrinth-travel"


def first_players_edge(seed, options):
    """1 if only the first player wins, -1 if only the second does, and 0 if they share the win."""
    match = mazehall.new(GAME, players=2, seed=seed, options=options)
    bots = [mazehall.bot(GAME, level="normal", seed=2 * seed + seat) for seat in range(2)]
    while not match.result:
        seat = match.to_act[0]
        match.play(seat, bots[seat].choose(match.view(seat), match.legal(seat)))
    return (0 in match.result.winners) - (1 in match.result.winners)


def report(title, edges):
    margin = 1.96 * stdev(edges) / sqrt(len(edges))
    print(f"{title:<16}{100 * mean(edges):+6.1f} points, give or take {100 * margin:.1f}")


if __name__ == "__main__":
    seeds = range(int(sys.argv[1]) if sys.argv[1:] else 200)
    # The same deals and bots under both rules, so that luck cancels out of the change.
    usual = [first_players_edge(seed, {}) for seed in seeds]
    house = [first_players_edge(seed, {"finish_round": True}) for seed in seeds]
    print(f"The first player's share of wins less the second's, over {len(seeds)} deals (95% intervals):")
    report("usual rule", usual)
    report("house rule", house)
    report("change", [after - before for before, after in zip(usual, house, strict=True)])
