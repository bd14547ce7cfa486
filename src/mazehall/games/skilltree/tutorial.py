"""The table of the tutorial: a short game in which the first walks are known."""

from msgspec.structs import replace

from mazehall.descriptor import Preset

TUTORIAL = Preset(
    players=2,
    seed=34,
    options={"win_level": 6},
    position={
        "heroes": [
            {"trees": ["storm", "light"], "abilities": [0, 1, 3], "space": 9, "weapon": 2},
            {"trees": ["shadow", "mountains"], "space": 45, "lp": 3},
        ],
        # The player meets a monster, a lock, the castle and the rival, whose own walks are uneventful.
        "rolls": [2, 1, 5, 3, 4, 6, 6],
        "quests": ["lock", "arena"],
    },
)
SECOND_TUTORIAL = replace(TUTORIAL, seed=10, options=TUTORIAL.options | {"edition": 2})
