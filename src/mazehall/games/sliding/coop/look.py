"""What the page, the picture and the printed set of the co-op game share."""

from __future__ import annotations

from mazehall.drawing import theme

LIVERIES = {
    "yellow": ("#d99a00", theme.SHAPES["star"]),
    "blue": ("#2873dc", theme.SHAPES["square"]),
    "red": ("#d63732", theme.SHAPES["circle"]),
    "purple": ("#9448d4", theme.SHAPES["diamond"]),
}
#: By effect. A pack's event has the picture of its first.
EVENT_ICONS = {
    "quake": "earth-crack",
    "whirl": "whirlwind",
    "swap": "card-exchange",
    "raid": "goblin-head",
    "lost": "misdirection",
    "ambush": "goblin-head",
    "jam": "crossed-chains",
    "snare": "wolf-trap",
    "home": "return-arrow",
    "frighten": "run",
    "nothing": "night-sleep",
}
#: The characters, as Labyrinth Chronicles names them.
NAMES = {"yellow": "Demetris", "blue": "Ollie", "red": "Roger", "purple": "Miranda"}
