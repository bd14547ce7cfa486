"""The co-op Labyrinth, with all that goes with its rules."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from mazehall.descriptor import Choices, Game, LivePlay, Lobby, Page, Preset
from mazehall.engine import Content, Event, Json
from mazehall.engine.match import Artist
from mazehall.games.sliding import reseating
from mazehall.games.sliding.coop import COLOUR, review, view
from mazehall.games.sliding.coop.bot import CoopBot
from mazehall.games.sliding.coop.pack import CARD_SETS
from mazehall.games.sliding.coop.rules import CoopRules, slide_line
from mazehall.games.sliding.coop.state import COLOURS, Coop
from mazehall.games.sliding.shifting import Shift
from mazehall.games.sliding.starting import first_seat
from mazehall.games.sliding.view import Outlook

if TYPE_CHECKING:
    from mazehall.drawing.paper import Kit, Say
    from mazehall.encoding import Encoding

# The page's first lesson names the one slide that collects in this deal.
TUTORIAL_SEED = 25
TUTORIAL = Preset(players=2, seed=TUTORIAL_SEED, options={"hints": True, "may_lose": 3}, level="hard")

SECOND_TUTORIAL = replace(TUTORIAL, options=TUTORIAL.options | {"edition": 2, "may_lose": 4})


class _Live(LivePlay[Coop]):
    takes_back = True

    def bot_pause(self, state: Coop, seat: int) -> int:
        return 900 if state.has_slid or state.has_moved else 2200

    def tells_nothing(self, before: Coop, after: Coop, events: Sequence[Event]) -> bool:
        return (after.rng, after.deck, after.event_deck) == (before.rng, before.deck, before.event_deck)

    def waits_for(self, state: Coop, seat: int) -> bool:
        return state.asking is not None or seat == state.turn

    def gives_hints(self, state: Coop) -> bool:
        return state.options.hints

    def preview(self, state: Coop, seat: int, action: Any) -> Any:
        if not isinstance(action, Shift) or seat != state.turn:
            return super().preview(state, seat, action)
        return Outlook(view.walks_and_jumps(slide_line(state, seat, action, []), seat))


def _choices(players: int) -> Choices:
    return {"may_lose": range(7)}


def _reseat(options: Json, old_seats: reseating.OldSeats) -> Json:
    return reseating.with_characters(reseating.with_first(options, old_seats), old_seats, COLOURS)


def _facts() -> dict[str, Any]:
    from mazehall.games.sliding.coop.facts import facts

    return facts()


def _artist() -> Artist:
    from mazehall.games.sliding.coop import picture

    return picture


def _encoding() -> Encoding[Any]:
    from mazehall.games.sliding.coop.encoding import CoopEncoding

    return CoopEncoding()


def _second_encoding() -> Encoding[Any]:
    from mazehall.games.sliding.coop.encoding import SecondEncoding

    return SecondEncoding()


def _print_kit(content: Content | None, options: Any, say: Say) -> Kit:
    from mazehall.games.sliding.coop.print_kit import kit

    return kit(content, options, say)


_FIRST = Game(
    rules=CoopRules(),
    bot=CoopBot,
    lobby=Lobby(
        _choices, figures=("characters", COLOURS), reseat=_reseat, starter=first_seat, hints_by_seat=True
    ),
    live=_Live(),
    colour=COLOUR,
    cooperative=True,
    page=Page(facts=_facts),
    tutorial=TUTORIAL,
    cards=CARD_SETS[1],
    figures=review.figures,
    remarks=review.remarks,
    artist=_artist,
    encoding=_encoding,
    print_kit=_print_kit,
)
GAME = replace(
    _FIRST,
    second_edition=replace(_FIRST, tutorial=SECOND_TUTORIAL, cards=CARD_SETS[2], encoding=_second_encoding),
)
