"""Starting from a given position, for tutorials, puzzles and tests. Seat 0 plays first."""

from __future__ import annotations

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from mazehall.engine import Json
from mazehall.games.skilltree import board
from mazehall.games.skilltree.opening import take_trees
from mazehall.games.skilltree.play import Play
from mazehall.games.skilltree.state import MAX_LP, MAX_MP, Deck
from mazehall.games.skilltree.trees import SLOTS
from mazehall.games.skilltree.turn import Turn


class Standing(Struct, frozen=True, forbid_unknown_fields=True):
    """A figure. Every member of a team gets the same trees, and the level is the number of abilities."""

    trees: tuple[str, str]
    abilities: Annotated[tuple[Annotated[int, Meta(ge=0, lt=SLOTS)], ...], Meta(min_length=1)] = (0,)
    space: Annotated[int, Meta(ge=0, lt=board.SPACES)] | None = None
    lp: Annotated[int, Meta(ge=1, le=MAX_LP)] = MAX_LP
    mp: Annotated[int, Meta(ge=0, le=MAX_MP)] = MAX_MP
    weapon: Annotated[int, Meta(ge=0)] = 0


class Position(Struct, frozen=True, forbid_unknown_fields=True):
    heroes: tuple[Standing, ...]
    #: The first walks, and the kinds of the first quests.
    rolls: tuple[Annotated[int, Meta(ge=1, le=6)], ...] = ()
    quests: tuple[str, ...] = ()


def arrange(play: Play, given: Json) -> None:
    try:
        position = msgspec.convert(given, Position)
    except msgspec.ValidationError as error:
        raise ValueError(f"Bad position: {error!s:.200}.") from None
    if len(position.heroes) != len(play.heroes):
        raise ValueError(f"Bad position: `heroes` must list {len(play.heroes)} figures.")
    for hero, standing in enumerate(position.heroes):
        _stand(play, hero, standing)
    laid = {
        space: marker
        for homeland in range(4)
        for space, marker in zip(board.empty_spaces(homeland), board.LAYOUTS[0], strict=True)
    }
    play.board = tuple(laid.get(space, printed) for space, printed in enumerate(play.board))
    _stack_quests(play, position.quests)
    play.rolls, play.stack = position.rolls, [Turn(0)]


def _stand(play: Play, hero: int, standing: Standing) -> None:
    if not set(standing.trees) <= set(play.cards.tree_ids):
        raise ValueError(f"Bad position: `trees` must be two of {', '.join(play.cards.tree_ids)}.")
    if standing.weapon >= len(play.cards.weapons):
        raise ValueError(f"Bad position: `weapon` runs from 0 to {len(play.cards.weapons) - 1}.")
    figure = play.heroes[hero]
    learnt = tuple(sorted(set(standing.abilities)))
    space = figure.space if standing.space is None else standing.space
    play.change(hero, level=len(learnt), lp=standing.lp, mp=standing.mp, weapon=standing.weapon)
    play.change(hero, space=space, homebound=board.is_homebound(board.RING, space, figure.homeland))
    for seat in figure.seats:
        take_trees(play, seat, *standing.trees)
        play.change_player(seat, learnt=learnt)


def _stack_quests(play: Play, kinds: tuple[str, ...]) -> None:
    rest, top = list(play.decks["quest"].cards), []
    for kind in kinds:
        card = next((card for card in rest if play.cards.quests[card].kind == kind), None)
        if card is None:
            raise ValueError(
                f"Bad position: `quests` asks for {kind!r:.40}, and the deck has no such card left."
            )
        rest.remove(card)
        top.append(card)
    play.decks["quest"] = Deck((*top, *rest))
