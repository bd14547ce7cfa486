"""Portals, their cards, and what rides the tiles."""

from __future__ import annotations

from msgspec.structs import replace

from mazehall.engine import Event
from mazehall.games.sliding.coop.events import GoblinOut, Opened, Saved, Stolen
from mazehall.games.sliding.coop.state import COLOURS, Coop, put
from mazehall.games.sliding.shifting import GRID, Insertion


def shift(game: Coop, slide: Insertion) -> Coop:
    """Tokens, portals and goblins ride their tiles, and wrap round as pawns do."""

    def carried(cells: tuple[int | None, ...]) -> tuple[int | None, ...]:
        return tuple([None if cell is None else slide.carry[cell] for cell in cells])

    return replace(
        game, maze=game.maze.after(slide), tokens=carried(game.tokens), portals=carried(game.portals)
    )


def open_portals(game: Coop, events: list[Event]) -> Coop:
    """Each empty portal draws a card and goes to its token. A pawn that stands there collects at once."""
    for portal in range(len(COLOURS)):
        while game.portals[portal] is None and game.deck:
            card, cell = game.deck[0], game.tokens[game.deck[0]]
            assert cell is not None
            game = replace(
                game,
                deck=game.deck[1:],
                tokens=put(game.tokens, card, None),
                portals=put(game.portals, portal, cell),
                held=put(game.held, portal, card),
            )
            events.append(Opened(COLOURS[portal], card, GRID.places[cell]))
            if cell in game.maze.pawns:
                game = collect(game, portal, game.maze.pawns.index(cell), events)
    return game


def collect(game: Coop, portal: int, seat: int, events: list[Event]) -> Coop:
    game, card = _empty(game, portal)
    events.append(Saved(seat, card, COLOURS[portal]))
    return replace(game, collected=(*game.collected, card))


def goblin_acts(game: Coop, portal: int, events: list[Event]) -> Coop:
    """A goblin goes to its portal; if it is there already, it steals the card and goes home."""
    if not game.goblins[portal]:
        events.append(GoblinOut(COLOURS[portal]))
        return replace(game, goblins=put(game.goblins, portal, True))
    game, card = _empty(game, portal)
    events.append(Stolen(COLOURS[portal], card))
    return replace(game, stolen=(*game.stolen, card))


def _empty(game: Coop, portal: int) -> tuple[Coop, int]:
    card = game.held[portal]
    assert card is not None
    portals, held = put(game.portals, portal, None), put(game.held, portal, None)
    return replace(game, portals=portals, held=held, goblins=put(game.goblins, portal, False)), card
