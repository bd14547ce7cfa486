"""What differs between kinds of room. A table asks its policy, and knows of no kind."""

from __future__ import annotations

from mazehall.games import find_game
from mazehall.tables.errors import Refused
from mazehall.tables.room import Room


class Policy:
    """A table among friends, where the host decides everything."""

    #: A pause carries over into the next game.
    keeps_pause = False
    takes_back = True
    #: Whoever is to act may go back to the very start.
    restarts = False
    #: The room may go on to other games, and people may wait in it for a seat.
    is_open_ended = True
    #: Any seated player may pause and resume, and not only a host.
    players_pause = True
    #: There are nudges, a turn clock, and bots for the idle.
    hurries = True

    def taken_up(self, room: Room) -> Room:
        """A stored room, as the table is to hold it."""
        return room

    def check_start(self, room: Room) -> None:
        """Refuse if no further game may begin."""

    def check_configure(self, only_seats: bool) -> None:
        """Refuse if the seats, options and cards may not be changed."""

    def check_pause(self) -> None:
        """Refuse if the host may not pause or resume."""

    def needs_host(self, room: Room, in_lobby: bool) -> bool:
        """Whether a player should take over when no host is there."""
        return True


class PresetPolicy(Policy):
    """A tutorial or a daily challenge."""

    takes_back = False
    is_open_ended = False
    hurries = False

    def check_configure(self, only_seats: bool) -> None:
        raise Refused(409, "server.preset_is_fixed")


class PuzzlePolicy(PresetPolicy):
    """One person tries until they have it."""

    takes_back = True
    restarts = True


class DailyDealPolicy(PresetPolicy):
    """A daily challenge that is the same for any number of players."""

    hurries = True

    def check_configure(self, only_seats: bool) -> None:
        if not only_seats:
            super().check_configure(only_seats)


def usual_policy(room: Room) -> Policy:
    if room.preset == "daily" and find_game(room.game).lobby.daily_for_groups:
        return DailyDealPolicy()
    if room.preset in ("daily", "puzzle") and find_game(room.game).puzzles:
        return PuzzlePolicy()
    return PresetPolicy() if room.preset else Policy()
