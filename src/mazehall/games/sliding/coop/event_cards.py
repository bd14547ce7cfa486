"""The five event cards: drawing what each will do, and doing it."""

from __future__ import annotations

from msgspec import Struct
from msgspec.structs import replace

from mazehall.engine import Event, Stream
from mazehall.games.sliding.board import Place, turned
from mazehall.games.sliding.coop.events import EventPlayed, Scared
from mazehall.games.sliding.coop.portals import goblin_acts, shift
from mazehall.games.sliding.coop.state import COLOURS, Colour, Coop, EventCard, Threat, ThreatKind
from mazehall.games.sliding.maze import homes_of
from mazehall.games.sliding.shifting import CORNERS, FIXED, GATES, GRID, LOOSE, SPARE, insertion

MESSES: tuple[EventCard, ...] = ("quake", "whirl", "swap")
TROUBLES: tuple[EventCard, ...] = ("raid", "lost")


class Omen(Struct, frozen=True):
    """A threat, as the team sees it."""

    kind: ThreatKind
    portal: Colour | None
    cells: tuple[Place, ...]


def draw_event(game: Coop, random: Stream) -> Threat:
    match kind := game.event_deck[0]:
        case "quake":
            return Threat(kind, gate=random.below(len(GATES)))
        case "whirl":
            return Threat(kind, cells=tuple(c for c in game.portals if c is not None and c not in FIXED))
        case "swap":
            return Threat(kind, cells=random.shuffled(cell for cell in LOOSE if cell != SPARE)[:2])
        case "raid":
            open_portals = [portal for portal, cell in enumerate(game.portals) if cell is not None]
            return Threat(kind, portal=None if any(game.goblins) else random.pick(open_portals))
        case _:
            # The pawn strays to a token, or to its own corner once there is none.
            corner = CORNERS[homes_of(len(game.maze.pawns))[game.turn]]
            return Threat(kind, cells=(random.pick([c for c in game.tokens if c is not None] or [corner]),))


def play_event(game: Coop, threat: Threat, random: Stream, events: list[Event]) -> Coop:
    """A mess then goes under the deck; a trouble is shuffled back in."""
    card, omen = game.event_deck[0], omen_of(threat)
    events.append(EventPlayed(game.turn, card, omen.portal, omen.cells))
    deck = (*game.event_deck[1:], card)
    game = replace(game, event_deck=deck if threat.kind in MESSES else random.shuffled(deck))
    if threat.kind != "raid":
        game = _frighten_goblins(game, events)
    maze = game.maze
    tiles, ids = [*maze.tiles], [*maze.ids]
    if threat.gate is not None:
        return shift(game, insertion(*GATES[threat.gate], tiles[SPARE]))
    if threat.kind == "raid":
        return game if threat.portal is None else goblin_acts(game, threat.portal, events)
    if threat.kind == "lost":
        return replace(game, maze=maze.with_pawn(game.turn, threat.cells[0]))
    if threat.kind == "whirl":
        for cell in threat.cells:
            tiles[cell] = turned(tiles[cell])
    else:
        one, other = threat.cells
        tiles[one], tiles[other], ids[one], ids[other] = tiles[other], tiles[one], ids[other], ids[one]
    return replace(game, maze=replace(maze, tiles=tuple(tiles), ids=tuple(ids)))


def _frighten_goblins(game: Coop, events: list[Event]) -> Coop:
    """Every event but a raid sends the goblins home. Without this, hard bots lose two games in three."""
    events += [Scared(colour) for colour, out in zip(COLOURS, game.goblins, strict=True) if out]
    return replace(game, goblins=(False,) * len(COLOURS))


def omen_of(threat: Threat) -> Omen:
    cells = threat.cells if threat.gate is None else GRID.line(*GATES[threat.gate])
    return Omen(threat.kind, None if threat.portal is None else COLOURS[threat.portal], GRID.path(cells))
