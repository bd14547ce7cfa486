"""The travel Labyrinth, with all that goes with its rules."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from mazehall.descriptor import Game, Lobby, Page, Preset
from mazehall.engine import Content, Json
from mazehall.engine.match import Artist
from mazehall.games.sliding import reseating, review
from mazehall.games.sliding.live import LiveRace
from mazehall.games.sliding.puzzles.offer import puzzles_of
from mazehall.games.sliding.starting import first_seat
from mazehall.games.sliding.travel import COLOUR
from mazehall.games.sliding.travel.bot import TravelBot
from mazehall.games.sliding.travel.editing import TravelEditing
from mazehall.games.sliding.travel.rules import DECK, HAND, TravelRules

if TYPE_CHECKING:
    from mazehall.drawing.paper import Kit, Say
    from mazehall.encoding import Encoding

RULES = TravelRules()
# The page's first lesson names the one slide that collects in this deal.
TUTORIAL_SEED = 5
TUTORIAL = Preset(players=2, seed=TUTORIAL_SEED, options={"hints": True})


def _reseat(options: Json, old_seats: reseating.OldSeats) -> Json:
    return reseating.with_handicap(reseating.with_first(options, old_seats), old_seats, HAND, DECK)


def _facts() -> dict[str, Any]:
    from mazehall.games.sliding.travel.facts import facts

    return facts() | {"HAND": HAND, "DECK": DECK}


def _artist() -> Artist:
    from mazehall.games.sliding.travel import picture

    return picture


def _encoding() -> Encoding[Any]:
    from mazehall.games.sliding.travel.encoding import TravelEncoding

    return TravelEncoding()


def _print_kit(content: Content | None, options: Any, say: Say) -> Kit:
    from mazehall.games.sliding.travel.print_kit import kit

    return kit(content, options, say)


GAME = Game(
    rules=RULES,
    bot=TravelBot,
    lobby=Lobby(reseat=_reseat, starter=first_seat, hints_by_seat=True),
    live=LiveRace(RULES),
    colour=COLOUR,
    page=Page(facts=_facts),
    tutorial=TUTORIAL,
    puzzles=puzzles_of(RULES.id),
    drafts=TravelEditing(RULES).tasks(),
    figures=review.figures,
    remarks=review.remarks,
    artist=_artist,
    encoding=_encoding,
    print_kit=_print_kit,
)
