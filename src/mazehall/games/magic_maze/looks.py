"""The colours, shapes and icons that the page, the pictures and the print kit share."""

from __future__ import annotations

from msgspec import Struct

from mazehall.games.magic_maze.grid import Hero, Power
from mazehall.games.magic_maze.tiles import Kind

WALL, FLOOR, CHEQUER = "#34244d", "#fbf3e1", "#7a5a20"
SHOP, TABLE, ALARM = "#5b4a7c", "#d9cfe6", "#c9202f"


class Look(Struct, frozen=True):
    hue: str
    deep: str
    pale: str
    #: What reads on the hue.
    ink: str
    shape: str
    item: str


LOOKS: dict[Hero, Look] = {
    "yellow": Look("#ffc81f", "#8a5f00", "#ffeaa3", "#432e00", "square", "broadsword"),
    "red": Look("#e23b3b", "#96161c", "#ffcfc6", "#fff", "circle", "battle-axe"),
    "blue": Look("#2d7be8", "#15469a", "#c6defd", "#fff", "diamond", "round-potion"),
    "green": Look("#1f9e4e", "#0d5f2b", "#c3edc4", "#fff", "triangle", "pocket-bow"),
}
#: An item shows its hero's own icon.
SPACE_ICONS: dict[Kind, str] = {
    "explore": "magnifying-glass",
    "teleport": "vortex",
    "exit": "exit-door",
    "timer": "hourglass",
    "used": "hourglass",
    "ball": "crystal-ball",
    "ball_used": "crystal-ball",
    "camera": "cctv-camera",
    "camera_off": "cctv-camera",
}
POWER_ICONS: dict[Power, str] = {
    "explore": SPACE_ICONS["explore"],
    "teleport": SPACE_ICONS["teleport"],
    "escalator": "escalator",
}
CSS_COLOURS = {
    "mm-floor": FLOOR,
    "mm-wall": WALL,
    "mm-chequer": CHEQUER,
    "mm-shop": SHOP,
    "mm-day-table": TABLE,
    "mm-alarm": ALARM,
}
CSS_COLOURS |= {
    f"mm-{hero}-{part}": getattr(look, part)
    for hero, look in LOOKS.items()
    for part in ("hue", "deep", "pale", "ink")
}
