"""What the team sees: everything but the order of the two decks, less the events put under theirs."""

from __future__ import annotations

from itertools import compress

from msgspec.structs import replace

from mazehall.engine import part
from mazehall.games.sliding.board import GLYPHS, Place
from mazehall.games.sliding.coop.deck import OwnEvent
from mazehall.games.sliding.coop.die import FACES
from mazehall.games.sliding.coop.event_cards import Omen, omen_of
from mazehall.games.sliding.coop.jumping import jumps
from mazehall.games.sliding.coop.state import COLOURS, Colour, Coop, Face
from mazehall.games.sliding.shifting import GRID, SPARE
from mazehall.games.sliding.view import MazeView, Route, routes


class CoopView(MazeView, frozen=True):
    spare: str
    characters: tuple[Colour, ...]
    portals: dict[Colour, Place | None]
    portal_cards: dict[Colour, int | None]
    goblins: tuple[Colour, ...]
    #: By card.
    tokens: tuple[Place | None, ...]
    collected: int
    stolen: int
    collected_cards: tuple[int, ...]
    stolen_cards: tuple[int, ...]
    deck: int
    may_lose: int
    doomed: bool
    die: Face
    omen: Omen | None
    #: The event cards in no order of the deck's, and those known to lie under the rest, lowest last.
    event_cards: tuple[str, ...]
    buried: tuple[str, ...]
    #: Those that a pack has added, by id.
    own_events: dict[str, OwnEvent]
    events_frighten: bool
    asking: Colour | None
    tickets: tuple[Colour, ...]
    quiet: tuple[int, ...]
    has_slid: bool
    has_moved: bool

    def verbs_of(self, kind: str) -> list[str]:
        """What an omen does. All but a pack's events are named after that."""
        own = self.own_events.get(kind)
        return [effect.verb for effect in own.effects] if own else [kind]


def walks_and_jumps(game: Coop, seat: int) -> tuple[Route, ...]:
    if seat != game.turn or game.has_moved or game.asking or game.over:
        return ()
    maze = game.maze
    over_walls = jumps(maze, maze.pawns[seat]) if game.holder("red") == seat else {}
    return (*routes(maze, seat), *(Route("jump", GRID.path(way)) for way in over_walls.values()))


def view(game: Coop, seat: int | None) -> CoopView:
    shown = _public(game)
    if seat is None:
        return shown
    wanted = tuple(sorted(filter(None, shown.portals.values())))
    return replace(shown, seat=seat, wanted=wanted, routes=walks_and_jumps(game, seat))


@part
def _public(game: Coop) -> CoopView:
    maze, players = game.maze, len(game.maze.pawns)
    return CoopView(
        board=GRID.rows(maze.tiles),
        tile_ids=maze.ids,
        pawns=GRID.path(maze.pawns),
        homes=GRID.path(game.options.corners(players)),
        turn=game.turn,
        turns=game.turns,
        seat=None,
        wanted=(),
        routes=(),
        spare=GLYPHS[maze.tiles[SPARE]],
        characters=game.options.characters[:players],
        portals=dict(zip(COLOURS, _places(game.portals), strict=True)),
        portal_cards=dict(zip(COLOURS, game.held, strict=True)),
        goblins=tuple(compress(COLOURS, game.goblins)),
        tokens=_places(game.tokens),
        collected=len(game.collected),
        stolen=len(game.stolen),
        collected_cards=game.collected,
        stolen_cards=game.stolen,
        deck=len(game.deck),
        may_lose=game.options.may_lose,
        doomed=game.doomed,
        die=FACES[game.face],
        omen=omen_of(game.threat) if game.threat else None,
        event_cards=game.event_cards.ids,
        buried=game.event_deck[len(game.event_deck) - game.buried :],
        own_events={card.id: card.own for card in game.event_cards.cards if card.own},
        events_frighten=game.switches.events_frighten,
        asking=game.asking,
        tickets=game.tickets,
        quiet=game.quiet,
        has_slid=game.has_slid,
        has_moved=game.has_moved,
    )


def _places(cells: tuple[int | None, ...]) -> tuple[Place | None, ...]:
    return tuple([None if cell is None else GRID.places[cell] for cell in cells])
