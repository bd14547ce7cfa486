"""Escape the Labyrinth, with all that goes with its rules."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, get_args

from msgspec.structs import replace

from mazehall.descriptor import Choices, Game, LivePlay, Lobby, Page, Preset
from mazehall.engine import Content, IllegalAction
from mazehall.engine.match import Artist
from mazehall.games.escape import COLOUR, review
from mazehall.games.escape.bot import EscapeBot
from mazehall.games.escape.box import CARD_SETS, CARDS, SECOND_CARDS
from mazehall.games.escape.chat import names_a_value
from mazehall.games.escape.rules import EscapeRules
from mazehall.games.escape.state import BOXES_PER_LINE, Expedition, Phrase

if TYPE_CHECKING:
    from mazehall.drawing.paper import Kit, Say
    from mazehall.encoding import Encoding

# Director Mouse leads, into an empty room and then the widest of the totals.
TUTORIAL = Preset(players=4, seed=30044, options={"time_scale": 10, "skip": False}, level="hard")
SECOND_TUTORIAL = replace(TUTORIAL, options=TUTORIAL.options | {"edition": 2})
#: A talk may take as long as this many moves.
TALK_MOVES = 10


class _Live(LivePlay[Expedition]):
    def bot_pause(self, state: Expedition, seat: int) -> int:
        if state.phase in ("chit_chat", "discussion"):
            return 1
        if state.phase == "challenge":
            # Staggered, so that each bot hears the one before.
            return round((900 + 150 * seat) * min(1, state.options.time_scale))
        return 1500

    def waits_for(self, state: Expedition, seat: int) -> bool:
        return state.trial is None or seat in state.trial.picks.waiting

    def too_slow(self, state: Expedition) -> list[int]:
        """A team that is still arguing when the clock stops has not left the table."""
        late = [seat for seat in state.trial.picks.waiting if seat not in state.bots] if state.trial else []
        return late if len(late) == 1 < len(state.cast) - len(state.bots) else []

    def time_for_move(self, state: Expedition, seconds: int) -> int:
        if state.trial:
            # A challenge has a clock of its own, which no other may cut short.
            return 1000 * seconds + state.trial.full_ms
        is_talk = state.phase in ("introductions", "chit_chat", "discussion")
        return 1000 * seconds * (TALK_MOVES if is_talk else 1)

    def check_chat(self, state: Expedition, seat: int | None, text: str) -> None:
        if state.trial and names_a_value(text):
            raise IllegalAction("escape.refused.value_named")


def _choices(players: int) -> Choices:
    return {"fail_at": range(12, 31), "time_scale": (0.5, 0.75, 1, 1.5, 2, 3, 5)}


def _artist() -> Artist:
    from mazehall.games.escape import picture

    return picture


def _encoding() -> Encoding[Any]:
    from mazehall.games.escape.encoding import EscapeEncoding

    return EscapeEncoding()


def _second_encoding() -> Encoding[Any]:
    from mazehall.games.escape.encoding import SecondEncoding

    return SecondEncoding()


def _print_kit(content: Content | None, options: Any, say: Say) -> Kit:
    from mazehall.games.escape.print_kit import kit

    return kit(content or CARD_SETS[options.edition].built_in_content, options, say)


_FIRST = Game(
    rules=EscapeRules(),
    bot=EscapeBot,
    # Everyone picks in secret, at once and against the clock.
    lobby=Lobby(_choices, shares_device=False),
    colour=COLOUR,
    cooperative=True,
    page=Page(facts=lambda: {"PHRASES": get_args(Phrase), "BOXES_PER_LINE": BOXES_PER_LINE}),
    live=_Live(),
    tutorial=TUTORIAL,
    cards=CARDS,
    figures=review.figures,
    remarks=review.remarks,
    artist=_artist,
    encoding=_encoding,
    print_kit=_print_kit,
)
GAME = replace(
    _FIRST,
    second_edition=replace(_FIRST, tutorial=SECOND_TUTORIAL, cards=SECOND_CARDS, encoding=_second_encoding),
)
