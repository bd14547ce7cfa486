"""Labyrinth, with all that goes with its rules."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from mazehall.descriptor import Choices, Game, Lobby, Page, Preset
from mazehall.drawing.theme import GOLD, INK
from mazehall.engine import Content, Json
from mazehall.engine.match import Artist
from mazehall.games.sliding import reseating, review
from mazehall.games.sliding.classic import COLOUR
from mazehall.games.sliding.classic.bot import ClassicBot
from mazehall.games.sliding.classic.editing import ClassicEditing
from mazehall.games.sliding.classic.rules import ClassicRules
from mazehall.games.sliding.classic.view import TREASURES
from mazehall.games.sliding.live import LiveRace
from mazehall.games.sliding.puzzles import stock
from mazehall.games.sliding.puzzles.draft import TITLE_LENGTH
from mazehall.games.sliding.puzzles.editing import Made, Verdict
from mazehall.games.sliding.puzzles.offer import puzzles_of
from mazehall.games.sliding.review import MissedTurn
from mazehall.games.sliding.starting import first_seat
from mazehall.games.sliding.view import Outlook

if TYPE_CHECKING:
    from mazehall.drawing.paper import Kit, Say
    from mazehall.encoding import Encoding

RULES = ClassicRules()
# The page's first lesson names the one slide that collects in this deal.
TUTORIAL_SEED = 23
TUTORIAL = Preset(players=2, seed=TUTORIAL_SEED, options={"cards": 2, "hints": True})


def _choices(players: int) -> Choices:
    # 0 deals them all.
    return {"cards": range(TREASURES // players + 1)}


def _reseat(options: Json, old_seats: reseating.OldSeats) -> Json:
    each = options.get("cards") or TREASURES // len(old_seats)
    return reseating.with_handicap(reseating.with_first(options, old_seats), old_seats, each, TREASURES)


def _facts() -> dict[str, Any]:
    from mazehall.games.sliding.classic.facts import facts

    return facts() | {"DECK": TREASURES, "TITLE_LENGTH": TITLE_LENGTH}


def _artist() -> Artist:
    from mazehall.games.sliding.classic import picture

    return picture


def _encoding() -> Encoding[Any]:
    from mazehall.games.sliding.classic.encoding import ClassicEncoding

    return ClassicEncoding()


def _print_kit(content: Content | None, options: Any, say: Say) -> Kit:
    from mazehall.games.sliding.classic.print_kit import kit

    return kit(content, options, say)


GAME = Game(
    rules=RULES,
    bot=ClassicBot,
    lobby=Lobby(_choices, short_game={"cards": 3}, reseat=_reseat, starter=first_seat, hints_by_seat=True),
    live=LiveRace(RULES),
    colour=COLOUR,
    page=Page((Outlook, MissedTurn, Made, Verdict), _facts, {"maze-ink": INK, "maze-gold": GOLD}),
    tutorial=TUTORIAL,
    daily=stock.daily,
    puzzles=puzzles_of(RULES.id),
    drafts=ClassicEditing(RULES).tasks(),
    figures=review.figures,
    remarks=review.remarks,
    artist=_artist,
    encoding=_encoding,
    print_kit=_print_kit,
)
