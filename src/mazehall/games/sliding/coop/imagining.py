"""A game that the team cannot tell from the real one."""

from __future__ import annotations

from msgspec.structs import replace

from mazehall.engine import Stream
from mazehall.games.sliding.coop.die import FACES
from mazehall.games.sliding.coop.state import Coop


def imagine(game: Coop, random: Stream) -> Coop:
    """The team knows an event that is drawn and not yet played, and those that went under the deck."""
    events = game.event_deck
    bottom = len(events) - game.buried
    top = min(1, bottom) if game.asking and game.threat and game.threat.aims else 0
    return replace(
        game,
        deck=random.shuffled(sorted(game.deck)),
        event_deck=(*events[:top], *random.shuffled(sorted(events[top:bottom])), *events[bottom:]),
        # The die's two event faces look alike.
        face=FACES.index(FACES[game.face]),
    )
