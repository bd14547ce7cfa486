"""What differs between the editions."""

from __future__ import annotations

from typing import Literal, get_args

from msgspec import Struct

from mazehall.engine import Edition

BuiltIn = Literal["quake", "whirl", "swap", "ambush", "jam", "raid", "lost"]
BUILT_IN: tuple[BuiltIn, ...] = get_args(BuiltIn)
MESSES: tuple[BuiltIn, ...] = ("quake", "whirl", "swap")


class Switches(Struct, frozen=True, kw_only=True):
    troubles: tuple[BuiltIn, ...]
    #: Each of its events but a raid sends the goblins home.
    events_frighten: bool
    #: A mix-up takes two tiles that differ, so that it always changes the maze.
    swaps_differ: bool
    #: Each character has a name, and the corner of its colour. Otherwise corners go by seat.
    own_corners: bool

    @property
    def events(self) -> tuple[BuiltIn, ...]:
        return MESSES + self.troubles


EDITIONS: dict[Edition, Switches] = {
    1: Switches(troubles=("raid", "lost"), events_frighten=True, swaps_differ=False, own_corners=False),
    2: Switches(troubles=("ambush", "jam"), events_frighten=False, swaps_differ=True, own_corners=True),
}
#: The lobby's named choices, gentlest first. Each is no more than these two options.
DIFFICULTIES = {
    "gentle": {"tickets": True, "may_lose": 4},
    "bold": {"tickets": True, "may_lose": 1},
    "heroic": {"tickets": False, "may_lose": 0},
}
