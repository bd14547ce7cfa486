"""Taking a race up in the middle, from a position that says how far it had come."""

from __future__ import annotations

from itertools import chain, islice
from typing import Any

from msgspec.structs import replace

from mazehall.engine import Json, Stream
from mazehall.engine.record_format import plain
from mazehall.games.sliding.position import Progress
from mazehall.games.sliding.race import Race
from mazehall.games.sliding.view import RaceView


def position_of(view: RaceView, treasures: list[int | None] | None = None, **own: Any) -> Json:
    """From a view with all revealed, and the keys that are one game's `own`."""
    if view.hands is None or view.phase is None or view.puzzle:
        raise ValueError("Only a race that is still open, with all revealed, can be played on.")
    progress = Progress(
        cards=view.hands,
        left=view.left,
        found=view.found,
        finished=view.finished,
        turn=view.turn,
        turns=view.turns,
        has_slid=view.phase == "move",
        treasures=treasures,
    )
    position: Json = plain({"board": view.board, "pawns": view.pawns, "progress": progress} | own)
    return position


def resumed(race: Race, progress: Progress, deck: int, random: Stream) -> Race:
    """The cards that lay face down are dealt afresh, so that having watched the game tells nothing."""
    if race.par is not None:
        raise ValueError("Bad position: a puzzle takes no `progress`.")
    _check(progress, len(race.hands), deck)
    seen = set(chain(*progress.cards, *progress.found))
    dealing = iter(random.shuffled(card for card in range(deck) if card not in seen))
    hands = tuple(
        (*cards, *islice(dealing, left - len(cards)))
        for cards, left in zip(progress.cards, progress.left, strict=True)
    )
    return replace(
        race,
        hands=hands,
        found=progress.found,
        finished=progress.finished,
        turn=progress.turn,
        turns=progress.turns,
        has_slid=progress.has_slid,
        rng=random.rng(),
    )


def _check(progress: Progress, players: int, deck: int) -> None:
    cards, left, found, finished = progress.cards, progress.left, progress.found, progress.finished
    if not len(cards) == len(left) == len(found) == players or max((progress.turn, *finished)) >= players:
        raise ValueError(f"Bad position: its `progress` is not that of {players} seats.")
    seen = [*chain(*cards, *found)]
    are_distinct = len(set(seen) & set(range(deck))) == len(seen)
    fit_the_hands = all(len(shown) <= count for shown, count in zip(cards, left, strict=True))
    if not (are_distinct and fit_the_hands) or sum(left) + sum(map(len, found)) > deck:
        raise ValueError(f"Bad position: the cards of its `progress` are not from one deck of {deck}.")
    if len(set(finished)) < len(finished) or any(left[seat] for seat in finished):
        raise ValueError("Bad position: in its `progress`, a seat finishes once, and with no card left.")
