"""Skilltree, with all that goes with its rules."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from mazehall.descriptor import Choices, Game, LivePlay, Lobby, Page
from mazehall.engine import Content, Event, IllegalAction, Json
from mazehall.engine.match import Artist
from mazehall.games.skilltree import COLOUR, review, taking_back
from mazehall.games.skilltree.board import FIGURES
from mazehall.games.skilltree.bots import SkilltreeBot
from mazehall.games.skilltree.cards import DRAWN
from mazehall.games.skilltree.opening import MOST_ALONE, count_figures
from mazehall.games.skilltree.pack import CARDS
from mazehall.games.skilltree.quests.charade import Charade
from mazehall.games.skilltree.quests.treasure_map import TreasureMap
from mazehall.games.skilltree.rules import Skilltree
from mazehall.games.skilltree.second_cards import CARD_SETS, SECOND_CARDS
from mazehall.games.skilltree.state import State
from mazehall.games.skilltree.time_limit import limit_ms
from mazehall.games.skilltree.tutorial import SECOND_TUTORIAL, TUTORIAL

if TYPE_CHECKING:
    from mazehall.drawing.paper import Kit, Say
    from mazehall.encoding import Encoding

BOT_PAUSE_MS = 500


class _Live(LivePlay[State]):
    takes_back = True

    def tells_nothing(self, before: State, after: State, events: Sequence[Event]) -> bool:
        return taking_back.tells_nothing(before, after, events)

    def bot_pause(self, state: State, seat: int) -> int:
        return BOT_PAUSE_MS + state.grace_ms

    def waits_for(self, state: State, seat: int) -> bool:
        return seat not in state.ask.optional

    def too_slow(self, state: State) -> list[int]:
        return state.ask.waiting

    def time_for_move(self, state: State, seconds: int) -> int:
        return limit_ms(seconds, state.ask.name) + state.grace_ms

    def check_chat(self, state: State, seat: int | None, text: str) -> None:
        if (hush := state.hush) and hush.seat == seat:
            raise IllegalAction(hush.reason)

    def canvas(self, state: State) -> tuple[str, int | None] | None:
        for frame in state.stack:
            if isinstance(frame, Charade | TreasureMap) and state.cards.quests[frame.card].kind in DRAWN:
                return f"drawing-{state.quests_drawn}", state.heroes[frame.hero].leader
        return None


def _choices(players: int) -> Choices:
    return {
        "win_level": range(2, 11),
        "teams": (0, 2, 3, 4) if players > MOST_ALONE else (0,),
        "time_limit": (0, 15, 30, 45, 60, 90, 120, 300),
    }


def _teams(players: int, options: Json) -> Sequence[int]:
    if players <= MOST_ALONE:
        return ()
    return [seat % count_figures(players, options.get("teams", 0)) for seat in range(players)]


def _reseat(options: Json, old_seats: Sequence[int | None]) -> Json:
    """A chosen figure follows its player. Those of teams stay."""
    if not options.get("figures") or len(old_seats) > MOST_ALONE:
        return options
    given = list(dict.fromkeys([*options["figures"], *FIGURES]))
    kept = [given[old] if old is not None and old < len(given) else None for old in old_seats]
    spare = iter([figure for figure in given if figure not in kept])
    return options | {"figures": [*[figure or next(spare) for figure in kept], *spare]}


def _facts() -> dict[str, Any]:
    from mazehall.games.skilltree.page_facts import FACTS

    return FACTS


def _artist() -> Artist:
    from mazehall.games.skilltree import picture

    return picture


def _encoding() -> Encoding[Any]:
    from mazehall.games.skilltree.encoding import SkilltreeEncoding

    return SkilltreeEncoding()


def _second_encoding() -> Encoding[Any]:
    from mazehall.games.skilltree.encoding import SecondEncoding

    return SecondEncoding()


def _print_kit(content: Content | None, options: Any, say: Say) -> Kit:
    from mazehall.games.skilltree.print_kit import kit

    return kit(content or CARD_SETS[options.edition].built_in_content, options, say)


_FIRST = Game(
    rules=Skilltree(),
    bot=SkilltreeBot,
    lobby=Lobby(
        _choices,
        short_game={"win_level": 4},
        teams=_teams,
        figures=("figures", tuple(FIGURES)),
        reseat=_reseat,
    ),
    live=_Live(),
    colour=COLOUR,
    page=Page(facts=_facts),
    tutorial=TUTORIAL,
    cards=CARDS,
    figures=review.figures,
    artist=_artist,
    encoding=_encoding,
    print_kit=_print_kit,
)
GAME = replace(
    _FIRST,
    second_edition=replace(_FIRST, tutorial=SECOND_TUTORIAL, cards=SECOND_CARDS, encoding=_second_encoding),
)
