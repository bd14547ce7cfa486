"""Escape the Labyrinth: what games between normal bots are like, at every number of players.

python benchmarks/escape.py [GAMES] [EDITION]
"""

import sys
from statistics import mean, stdev

import mazehall
from mazehall.games import find_game
from mazehall.lab.autoplay import play_out
from mazehall.lab.statistics import wilson

#: The cards and tracks were tuned on lower seeds.
FIRST_SEED = 10_000


def rate(hits):
    low, high = wilson(sum(hits), len(hits))
    return f"{mean(hits):.0%} ({low * 100:.0f}–{high * 100:.0f})"


def average(values, scale=1):
    return f"{mean(values) * scale:.1f} ± {1.96 * scale * stdev(values) / len(values) ** 0.5:.1f}"


def figures(players, seed, options):
    bots = [mazehall.bot("escape", "normal", seed=seed * 8 + seat) for seat in range(players)]
    match = play_out(mazehall.new("escape", players, seed, options), bots)
    return find_game("escape").figures(match.state) | {"won": bool(match.result.winners)}


def each(name, games):
    return [game[name] for game in games if name in game]


def column(players, games, edition):
    cells, played = {}, []
    for skip, name in ((True, "with skipping"), (False, "without")):
        seeds = range(FIRST_SEED, FIRST_SEED + games)
        results = [figures(players, seed, {"edition": edition, "skip": skip}) for seed in seeds]
        cells[f"games won, {name}"] = rate(each("won", results))
        cells[f"discussions, {name}"] = average(each("discussions", results))
        played += results
    for share in ("met", "that_no_cards_meet", "with_one_card_each"):
        shares = each(f"share_of_challenges_{share}", played)
        cells[f"% of challenges {share.replace('_', ' ')}"] = average(shares, 100)
    for name in sorted({name for game in played for name in game if name.startswith("success_at_")}):
        cells[name.replace("success_at_", "met: ")] = rate([round(met) for met in each(name, played)])
    return cells


def main(games=100, edition=2):
    columns = {players: column(players, games, edition) for players in range(4, 9)}
    print("| players | " + " | ".join(map(str, columns)) + " |\n" + "|---" * 6 + "|")
    for name in columns[4]:
        print(f"| {name} | " + " | ".join(cells.get(name, "") for cells in columns.values()) + " |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
