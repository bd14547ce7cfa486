"""The five event cards: drawing what each will do, and doing it."""

from __future__ import annotations

from msgspec import Struct
from msgspec.structs import replace

from mazehall.engine import Event, Stream
from mazehall.games.sliding.board import Place, turned
from mazehall.games.sliding.coop.editions import MESSES
from mazehall.games.sliding.coop.events import EventPlayed, Scared
from mazehall.games.sliding.coop.portals import goblin_acts, shift
from mazehall.games.sliding.coop.state import COLOURS, Colour, Coop, EventTally, Threat, ThreatKind
from mazehall.games.sliding.shifting import FIXED, GATES, GRID, LOOSE, SPARE, insertion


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
            one, *others = random.shuffled(cell for cell in LOOSE if cell != SPARE)
            tiles = game.maze.tiles
            unlike = [cell for cell in others if game.switches.swaps_differ and tiles[cell] != tiles[one]]
            return Threat(kind, cells=(one, (unlike or others)[0]))
        case "ambush":
            pawn = game.maze.pawns[game.turn]
            away = {p: GRID.distance(pawn, cell) for p, cell in enumerate(game.portals) if cell is not None}
            return Threat(kind, portal=max(away, key=away.__getitem__))
        case "jam":
            return Threat(kind)
        case "raid":
            open_portals = [portal for portal, cell in enumerate(game.portals) if cell is not None]
            return Threat(kind, portal=None if any(game.goblins) else random.pick(open_portals))
        case _:
            # The pawn strays to a token, or to its own corner once there is none.
            corner = game.options.corners(len(game.maze.pawns))[game.turn]
            return Threat(kind, cells=(random.pick([c for c in game.tokens if c is not None] or [corner]),))


def play_event(game: Coop, threat: Threat, random: Stream, events: list[Event]) -> Coop:
    after, tally = _take_effect(game, threat, random, events), game.tally
    stole = after.stolen != game.stolen
    frightened = not stole and sum(after.goblins) < sum(game.goblins)
    idle = _in_sight(after) == _in_sight(game)
    counts = tally.played + 1, tally.frightened + frightened, tally.idle + idle, tally.thefts + stole
    return replace(after, tally=EventTally(*counts))


def _in_sight(game: Coop) -> object:
    return game.maze.tiles, game.maze.pawns, game.portals, game.goblins, game.has_slid


def _take_effect(game: Coop, threat: Threat, random: Stream, events: list[Event]) -> Coop:
    """A mess then goes under the deck; a trouble is shuffled back in."""
    card, omen = game.event_deck[0], omen_of(threat)
    events.append(EventPlayed(game.turn, card, omen.portal, omen.cells))
    deck = (*game.event_deck[1:], card)
    if card in MESSES:
        game = replace(game, event_deck=deck, buried=game.buried + 1)
    else:
        game = replace(game, event_deck=random.shuffled(deck), buried=0)
    if game.switches.events_frighten and card != "raid":
        game = _frighten_goblins(game, events)
    maze = game.maze
    tiles, ids = [*maze.tiles], [*maze.ids]
    if threat.gate is not None:
        return shift(game, insertion(*GATES[threat.gate], tiles[SPARE]))
    if threat.kind == "jam":
        return replace(game, has_slid=True)
    if threat.kind in ("raid", "ambush"):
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
    events += [Scared(colour) for colour, out in zip(COLOURS, game.goblins, strict=True) if out]
    return replace(game, goblins=(False,) * len(COLOURS))


def omen_of(threat: Threat) -> Omen:
    cells = threat.cells if threat.gate is None else GRID.line(*GATES[threat.gate])
    return Omen(threat.kind, None if threat.portal is None else COLOURS[threat.portal], GRID.path(cells))
