"""A bot for the classic Labyrinth. It needs one method: `choose(view, legal)`.

python examples/write_a_bot.py
mazehall simulate labyrinth --bots examples.write_a_bot:Greedy,easy
"""

import random

import mazehall


class Greedy:
    """Makes the shift after which it can walk closest to what it wants, and then walks there."""

    def __init__(self, seed=None):
        self.random = random.Random(seed)

    def choose(self, view, legal):
        self.random.shuffle(legal)
        if not view["wanted"]:  # The treasure is on the spare, and any shift brings it back.
            return legal[0]
        if legal[0]["type"] == "move":
            return min(legal, key=lambda move: distance(move["to"], view["wanted"][0]))
        # A bot never sees the match, but it can build one of its own from the view, to try things on.
        # There, the second pawn stands in for the treasure, as both ride the tiles.
        pawns = [view["pawns"][view["seat"]], view["wanted"][0]]
        position = {"board": view["board"], "spare": view["spare"], "pawns": pawns}
        sketch = mazehall.new("labyrinth", players=2, seed=0, position=position)
        return min(legal, key=lambda shift: distance_after(sketch.copy(), shift))


def distance(cell, other):
    return abs(cell[0] - other[0]) + abs(cell[1] - other[1])


def distance_after(sketch, shift):
    sketch.play(0, shift)
    goal = sketch.view(0)["pawns"][1]
    return min(distance(move["to"], goal) for move in sketch.legal(0))


if __name__ == "__main__":
    match = mazehall.new("labyrinth", players=2, seed=7)
    bots = [Greedy(seed=1), mazehall.bot("labyrinth", level="easy", seed=2)]
    while not match.result:
        seat = match.to_act[0]
        match.play(seat, bots[seat].choose(match.view(seat), match.legal(seat)))
    print(match)
