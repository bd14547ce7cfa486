"""What differs between the editions, beside their cards."""

from __future__ import annotations

from msgspec import Struct

from mazehall.engine import Edition


class Switches(Struct, frozen=True, kw_only=True):
    #: The last box of the track for 4 to 8 players, with skipping and without.
    track: tuple[int, ...]
    track_unskipped: tuple[int, ...]
    #: The log keeps the cards of the latest challenge only.
    cards_fade: bool
    #: A person may ask a bot for its ability.
    favours: bool
    #: A chit-chat that names no person goes to the people, and one person alone reflects.
    talk_follows_people: bool
    #: Bots step back from a challenge that their hand does not suit, and use every ability.
    resourceful_bots: bool


EDITIONS: dict[Edition, Switches] = {
    1: Switches(
        track=(22,) * 5,
        track_unskipped=(22,) * 5,
        cards_fade=False,
        favours=False,
        talk_follows_people=False,
        resourceful_bots=False,
    ),
    2: Switches(
        track=(15, 18, 16, 16, 15),
        track_unskipped=(21, 24, 24, 24, 22),
        cards_fade=True,
        favours=True,
        talk_follows_people=True,
        resourceful_bots=True,
    ),
}
