"""What differs at a workshop's tables."""

from __future__ import annotations

from msgspec.structs import replace

from mazehall.tables.errors import Refused
from mazehall.tables.policy import Policy
from mazehall.tables.room import Room


class WorkshopPolicy(Policy):
    """The facilitator is in charge, so no player is a host."""

    keeps_pause = True
    is_open_ended = False
    players_pause = False

    def taken_up(self, room: Room) -> Room:
        # Rooms that release 0.1.0 stored may have one.
        return replace(room, seats=tuple(replace(seat, host=False) for seat in room.seats))

    def check_start(self, room: Room) -> None:
        if room.ended:
            raise Refused(409, "workshop.refused.ended")

    def needs_host(self, room: Room, in_lobby: bool) -> bool:
        return False
