"""The 48 spaces and the ways between them.

Spaces 0 to 15 are the ring, clockwise, with the gate of homeland `h` at `4 * h`. Each homeland has eight
more, from `16 + 8 * h`: its castle, four spaces out to the gate, and three back from it.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from typing import Literal, TypeAlias, get_args

Path: TypeAlias = tuple[int, ...]
Homeland: TypeAlias = Literal["desert", "cave", "wasteland", "forest"]
Figure: TypeAlias = Literal["sandmaar", "hopper", "golem", "tines"]

HOMELANDS: tuple[Homeland, ...] = get_args(Homeland)
#: With their homelands. The first two face each other, which suits two players.
FIGURES: dict[Figure, int] = {"sandmaar": 0, "hopper": 2, "golem": 1, "tines": 3}
RING = 16
SPACES = 48
EMPTY = "empty"
MARKERS = {"lp3": 3, "lp5": 1, "mp3": 3, "mp5": 1, "cool": 2, "quest": 4, "monster": 2, "chest": 2}

#: Good layouts, in the order of `empty_spaces`: steady, for quests, monsters, chests or spells, and daring.
LAYOUTS = (
    ("mp3", "monster", "lp5", "quest", "cool", "mp5", "lp3", "lp3", "cool"),
    ("quest", "chest", "quest", "mp3", "quest", "lp5", "cool", "quest", "chest"),
    ("mp5", "monster", "cool", "lp5", "monster", "chest", "cool", "mp3", "lp3"),
    ("chest", "quest", "lp3", "mp3", "chest", "quest", "lp5", "cool", "mp3"),
    ("mp5", "lp3", "cool", "mp3", "quest", "mp3", "cool", "mp3", "lp5"),
    ("monster", "quest", "mp3", "monster", "chest", "quest", "chest", "lp5", "lp3"),
)


def gate(homeland: int) -> int:
    return 4 * homeland


def castle(homeland: int) -> int:
    return RING + 8 * homeland


def homeland_of(space: int) -> int:
    return space // 4 if space < RING else (space - RING) // 8


def empty_spaces(homeland: int) -> Path:
    """The seven inside the homeland, then its two on the ring."""
    return (*range(castle(homeland) + 1, castle(homeland) + 8), gate(homeland) + 1, gate(homeland) + 2)


def _printed(space: int) -> str:
    if space >= RING:
        return "castle" if space == castle(homeland_of(space)) else EMPTY
    return {0: "quest", 3: "monster", 4: "quest", 7: "chest"}.get(space % 8, EMPTY)


def _arrow(space: int) -> int:
    if space < RING:
        return (space + 1) % RING
    homeland = homeland_of(space)
    return {4: gate(homeland), 7: castle(homeland)}.get(space - castle(homeland), space + 1)


PRINTED = tuple(_printed(space) for space in range(SPACES))
_ARROWS = tuple(_arrow(space) for space in range(SPACES))
_LINKS = [*enumerate(_ARROWS), *((gate(homeland), castle(homeland) + 5) for homeland in range(4))]
NEIGHBOURS = tuple(
    tuple(sorted(a + b - space for a, b in _LINKS if space in (a, b))) for space in range(SPACES)
)


def supply(board: Sequence[str], homeland: int) -> Counter[str]:
    """The markers of this homeland that are not on the board yet."""
    return Counter(MARKERS) - Counter(board[space] for space in empty_spaces(homeland))


@cache
def lap(space: int, homeland: int, homebound: bool) -> Path:
    """The spaces ahead along the figure of eight, up to one's own castle."""
    own_gate, own_castle, ahead = gate(homeland), castle(homeland), []
    while True:
        turns_home = homebound and space == own_gate
        homebound = space < RING
        space = own_castle + 5 if turns_home else _ARROWS[space]
        ahead.append(space)
        if space == own_castle:
            return tuple(ahead)


def is_homebound(before: int, space: int, homeland: int) -> bool:
    if space == gate(homeland):
        return before < RING
    return not castle(homeland) <= space <= castle(homeland) + 4


def walk_the_lap(space: int, homeland: int, homebound: bool, steps: int, taken: Collection[int]) -> Path:
    path = [space]
    for ahead in lap(space, homeland, homebound):
        path.append(ahead)
        if len(path) > steps or ahead in taken:
            break
    return tuple(path)


@lru_cache(maxsize=4096)
def _onward(path: Path) -> tuple[Path, ...]:
    return tuple([(*path, ahead) for ahead in NEIGHBOURS[path[-1]] if len(path) < 2 or ahead != path[-2]])


def roam(space: int, steps: int, taken: Collection[int]) -> list[Path]:
    """Every walk that never turns back. One that reaches a figure ends there."""
    stopped: list[Path] = []
    paths: list[Path] = [(space,)]
    for _ in range(steps):
        paths = [longer for path in paths for longer in _onward(path)]
        stopped += [path for path in paths if path[-1] in taken]
        paths = [path for path in paths if path[-1] not in taken]
    return stopped + paths


def jump_the_lap(space: int, homeland: int, homebound: bool, quests: Collection[int], count: int) -> Path:
    """To the `count`th of `quests` ahead, or to one's castle if that comes first."""
    path = [space]
    for ahead in lap(space, homeland, homebound):
        path.append(ahead)
        count -= ahead in quests
        if not count:
            break
    return tuple(path)


def jump_anywhere(space: int, quests: Collection[int], count: int) -> list[Path]:
    """To the `count`th of `quests` in every direction, never crossing a space twice."""
    found: list[Path] = []
    paths: list[tuple[Path, int]] = [((space,), count)]
    while paths:
        paths = [
            (longer, left - (longer[-1] in quests))
            for path, left in paths
            for longer in _onward(path)
            if longer[-1] not in path
        ]
        found += [path for path, left in paths if not left]
        paths = [(path, left) for path, left in paths if left]
    return found
