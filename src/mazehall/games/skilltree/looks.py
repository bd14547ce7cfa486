"""The icons, colours and places that the page, the picture and the print kit share.

White reads on every colour here. The board is 1000 across and centred on 0, 0.
"""

from __future__ import annotations

from math import cos, radians, sin

from mazehall.games.skilltree import board

MARKERS = {
    "lp3": ("hearts", "#cf3341"),
    "lp5": ("hearts", "#a81c2b"),
    "mp3": ("round-star", "#b57a00"),
    "mp5": ("round-star", "#966300"),
    "cool": ("sands-of-time", "#2672bd"),
    "quest": ("scroll-unfurled", "#7544ad"),
    "monster": ("daemon-skull", "#35292b"),
    "chest": ("locked-chest", "#1d7d5c"),
    "castle": ("castle", "#5c5148"),
}
TREES = {
    "mountains": ("mountains", "#6b5a48"),
    "storm": ("lightning-storm", "#2563b8"),
    "light": ("sun", "#9a6a00"),
    "shadow": ("hooded-figure", "#41365c"),
    "conjuration": ("magic-swirl", "#22773f"),
    "metamorphosis": ("werewolf", "#ad4a15"),
    "voodoo": ("voodoo-doll", "#8a2f7f"),
    "invention": ("gears", "#17707a"),
    "manipulation": ("puppet", "#a52a45"),
    "jugglery": ("juggler", "#c22f78"),
    "cosmos": ("ringed-planet", "#3f3fae"),
}
SYMBOLS = {
    "fang": ("fangs", "#8a4a1c"),
    "wing": ("feathered-wing", "#3b6ea8"),
    "fin": ("whale-tail", "#13757d"),
    "bone": ("crossed-bones", "#55506b"),
    "horn": ("bull-horns", "#4d7225"),
}
QUEST_ICONS = {
    "mime_skill": "drama-masks",
    "mime_monster": "drama-masks",
    "draw_monster": "pencil-brush",
    "map": "treasure-map",
    "lock": "padlock",
    "mind": "brain",
    "arena": "arena",
    "boss": "crown",
}
#: By homeland.
TRIBES = ("sand-snake", "golem-head", "cricket", "deer-head")

RING_RADIUS, LOOP_RADIUS = 240, 160
#: How many degrees round its loop a homeland's nearest spaces lie from the gate, to keep clear of the ring.
_GAP = 58
#: Degrees from one space to the next. The ring runs clockwise and each loop the other way: a figure of eight.
RING_STEP, LOOP_STEP = 360 / board.RING, -(360 - 2 * _GAP) / 7
_BEARINGS = tuple(225 + 90 * land for land in range(4))
#: The angle of each loop's first space after the gate.
LOOP_STARTS = tuple(bearing + 180 - _GAP for bearing in _BEARINGS)


def _polar(radius: float, degrees: float) -> tuple[float, float]:
    return round(radius * cos(radians(degrees)), 1), round(radius * sin(radians(degrees)), 1)


CENTRES = tuple(_polar(RING_RADIUS + LOOP_RADIUS, bearing) for bearing in _BEARINGS)


def point_of(space: int) -> tuple[float, float]:
    if space < board.RING:
        return _polar(RING_RADIUS, _BEARINGS[0] + RING_STEP * space)
    land = board.homeland_of(space)
    x, y = _polar(LOOP_RADIUS, LOOP_STARTS[land] + (space + 3) % 8 * LOOP_STEP)
    return x + CENTRES[land][0], y + CENTRES[land][1]
