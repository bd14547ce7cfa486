"""How often Magic Maze bots win the second edition's campaign, and how they play beside a person.

Each seat acts at most once a second, or four times in solo, and sees only its view.

python -m benchmarks.magic_maze_bots [easy] [hard] [tables] [person] [--games 40] [--seed 1000]
"""

import argparse
from statistics import median

import mazehall
from mazehall.games.magic_maze.campaign import SCENARIOS
from mazehall.games.magic_maze.game import GAME
from mazehall.lab.autoplay import play_out, take_turn
from mazehall.lab.statistics import wilson

PARTS = ("easy", "hard", "tables", "person")


def new(players, scenario, seed):
    return mazehall.new(GAME.id, players, seed, {"scenario": scenario, "edition": 2})


def play(players, scenario, level, seed):
    bots = [mazehall.bot(GAME.id, level, seed * 8 + seat) for seat in range(players)]
    return play_out(new(players, scenario, seed), bots)


def play_beside_a_person(scenario, seed, thinks=True):
    """The match, and how many actions of three normal bots were on a hero in a person's hand, and on others.

    A bot that takes the whole table for bots stands in for the person. Unless it `thinks`, it acts only
    once each time that it is given the pawn.
    """
    match = new(4, scenario, seed)
    match.set_bots([1, 2, 3])
    person, *bots = (mazehall.bot(GAME.id, "normal", seed * 8 + seat) for seat in range(4))
    in_hand, answered = [], None
    while not match.result:
        view = match.view(0)
        urged = view["pawn"] == 0 and view["nudge"] != answered
        if (thinks or urged) and (action := person.choose(view | {"bots": []}, match.legal(0))):
            match.play(0, action)
            answered = view["nudge"]
        for seat, bot in enumerate(bots, 1):
            if not (match.result or GAME.live.holds_bots(match.state)):
                leads = [lead.hero for lead in match.state.leads]
                if take_turn(match, seat, bot):
                    in_hand.append(match.inputs()[-1]["action"]["hero"] in leads)
        match.advance(1000)
    return match, in_hand.count(True), in_hand.count(False)


def report(name, matches):
    won = [match for match in matches if match.result.winners]
    low, high = wilson(len(won), len(matches))
    flipped = sum(GAME.figures(match.state)["wins_that_needed_a_flip"] for match in won)
    seconds = f"{median(match.clock_ms for match in won) / 1000:.0f} s" if won else "-"
    print(
        f"{name:32} won {len(won):3}/{len(matches)} ({low:4.0%} to {high:4.0%})"
        f"  needed a flip {flipped:3}  median win {seconds}",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=PARTS, help=", ".join(PARTS))
    parser.add_argument("--games", type=int, default=40, help="for each line")
    parser.add_argument("--seed", type=int, default=1000, help="the first")
    args = parser.parse_args()
    seeds = range(args.seed, args.seed + args.games)
    for level in ("easy", "hard"):
        for scenario in range(1, SCENARIOS + 1) if level in args.parts else ():
            report(f"scenario {scenario}, 4 {level}", [play(4, scenario, level, seed) for seed in seeds])
    for players in GAME.rules.players if "tables" in args.parts else ():
        report(f"scenario 1, {players} hard", [play(players, 1, "hard", seed) for seed in seeds])
    for thinks in (True, False) if "person" in args.parts else ():
        matches, followed, led = zip(*(play_beside_a_person(2, seed, thinks) for seed in seeds), strict=True)
        report(f"scenario 2, a person who {'leads' if thinks else 'waits'}", matches)
        print(f"  the bots followed in {sum(followed)} actions, and led in {sum(led)}")


if __name__ == "__main__":
    main()
