"""Bots as users might write them."""

import os
import random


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


def needs_more(depth):
    return Stubborn()
