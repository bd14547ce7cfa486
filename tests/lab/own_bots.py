"""Bots as users might write them."""

import os
import random
import sys

import mazehall


class Chatty:
    def choose(self, view, legal):
        print("thinking")
        return random.choice(legal)


class Stubborn:
    def choose(self, view, legal):
        return legal[0]


class Idle:
    def choose(self, view, legal):
        return None


class Cheat:
    def choose(self, view, legal):
        return {"type": "move", "to": [9, 9]}


class Broken:
    def choose(self, view, legal):
        return view["nonsense"]


class Fatal:
    def choose(self, view, legal):
        os._exit(1)


class Quitter:
    def choose(self, view, legal):
        sys.exit()


def needs_more(depth):
    return Stubborn()


class Careless:
    """Plays as a normal bot in this share of its turns, and otherwise at random."""

    def __init__(self, game, seed, care):
        self.bot, self.care = mazehall.bot(game, "normal", seed), care

    def choose(self, view, legal):
        return self.bot.choose(view, legal) if random.random() < self.care else random.choice(legal)


def mostly_careful(game, seed):
    return Careless(game, seed, 0.6)


def seldom_careful(game, seed):
    return Careless(game, seed, 0.2)


class Dreamer:
    """Checks the worlds that it is given, and plays an action that it has tried in one."""

    def __init__(self, seat):
        self.seat = seat

    def choose(self, view, legal, imagine):
        world = imagine(seed=len(legal))
        assert (world.view(self.seat), world.legal(self.seat)) == (view, legal)
        world.play(self.seat, action := random.choice(legal))
        return action
