"""A bot for every game that is played in turns. It searches worlds that it imagines, so it cannot cheat.

mazehall tournament labyrinth --bots examples.search_bot:Searcher,easy,normal,hard --games 20
"""

import random

#: Worlds for each choice, own actions in a row, and actions tried at each. In a maze all is decided by a
#: slide and a move, and elsewhere by hidden cards and dice.
IN_A_MAZE, ELSEWHERE = (1, 2, 60), (3, 1, 10)
PLAYOUT = 25


def nearness(view):
    row, column = view["pawns"][view["seat"]]
    return -min((abs(row - r) + abs(column - c) for r, c in view["wanted"]), default=12) / 100


def growth(view):
    number = view["skills"][view["seat"]]["hero"]
    hero = view["heroes"][number]
    return hero["level"] + len(view["hands"][number]) / 2 + hero["weapon"] + hero["lp"] / 20


#: All that the bot knows about each game: how good a view is.
WORTH = {
    "labyrinth": lambda view: nearness(view) - view["left"][view["seat"]],
    "labyrinth-travel": lambda view: nearness(view) - view["left"][view["seat"]],
    "labyrinth-coop": lambda view: nearness(view) + view["collected"] - view["stolen"],
    "escape": lambda view: -view["marker"] - view["tiles_left"],
    "skilltree": growth,
}


class Searcher:
    def __init__(self, game, seat, seed):
        self.worth, self.seat, self.random = WORTH[game], seat, random.Random(seed)
        self.worlds, self.depth, self.breadth = IN_A_MAZE if game.startswith("labyrinth") else ELSEWHERE

    def choose(self, view, legal, imagine):
        if view.get("pick"):  # In Escape, it stands by the card that it picked.
            return None
        worlds = [imagine(self.random.getrandbits(64)) for _ in range(self.worlds)]
        return max(self.some(legal), key=lambda act: sum(self.after(w, act, self.depth) for w in worlds))

    def some(self, legal):
        return self.random.sample(legal, min(self.breadth, len(legal)))

    def after(self, world, action, depth):
        """The worth of an action: try its best sequel, and finish the turn at random."""
        turn, world = world.turns, world.copy()
        world.play(self.seat, action)
        if depth > 1 and world.turns == turn and world.to_act == [self.seat]:
            return max(self.after(world, sequel, depth - 1) for sequel in self.some(world.legal(self.seat)))
        for _ in range(PLAYOUT):
            if world.turns != turn or world.result:
                break
            seat = self.random.choice(world.to_act)
            world.play(seat, self.random.choice(world.legal(seat)))
        if world.result:
            return 1000 if self.seat in world.result.winners else -1000
        return self.worth(world.view(self.seat))
