"""Each effect of an event: finding what it will touch, and doing it."""

from __future__ import annotations

from msgspec.structs import replace

from mazehall.engine import Event, Stream
from mazehall.games.sliding.board import turned
from mazehall.games.sliding.coop.deck import Effect
from mazehall.games.sliding.coop.events import Scared
from mazehall.games.sliding.coop.portals import goblin_acts, shift
from mazehall.games.sliding.coop.state import COLOURS, Aim, Coop
from mazehall.games.sliding.shifting import FIXED, GATES, GRID, LOOSE, SPARE, insertion


def take_aim(game: Coop, effect: Effect, random: Stream) -> Aim:
    amount = effect.amount
    portals = {portal: cell for portal, cell in enumerate(game.portals) if cell is not None}
    corner = game.options.corners(len(game.maze.pawns))[game.turn]
    match effect.verb:
        case "quake":
            return Aim(effect, gates=tuple(random.below(len(GATES)) for _ in range(amount)))
        case "whirl":
            return Aim(effect, cells=tuple(cell for cell in portals.values() if cell not in FIXED))
        case "swap":
            return Aim(effect, cells=_pairs(game, amount, random))
        case "ambush":
            pawn = game.maze.pawns[game.turn]
            farthest_first = sorted(portals, key=lambda portal: -GRID.distance(pawn, portals[portal]))
            return Aim(effect, portals=tuple(farthest_first[:amount]))
        case "raid" if not any(game.goblins):
            return Aim(effect, portals=_some([*portals], amount, random))
        case "lost":
            tokens = [cell for cell in game.tokens if cell is not None]
            return Aim(effect, cells=(random.pick(tokens or [corner]),))
        case "home":
            return Aim(effect, cells=(corner,))
    return Aim(effect)


def _pairs(game: Coop, count: int, random: Stream) -> tuple[int, ...]:
    """Loose tiles, two by two. None is taken twice."""
    tiles, cells = game.maze.tiles, list[int]()
    for _ in range(count):
        one, *others = random.shuffled(cell for cell in LOOSE if cell != SPARE and cell not in cells)
        unlike = [cell for cell in others if game.switches.swaps_differ and tiles[cell] != tiles[one]]
        cells += [one, (unlike or others)[0]]
    return tuple(cells)


def _some(portals: list[int], count: int, random: Stream) -> tuple[int, ...]:
    picked: list[int] = []
    for _ in range(min(count, len(portals))):
        picked.append(random.pick([portal for portal in portals if portal not in picked]))
    return tuple(picked)


def strike(game: Coop, aim: Aim, events: list[Event]) -> Coop:
    match aim.effect.verb:
        case "quake":
            for gate in aim.gates:
                game = shift(game, insertion(*GATES[gate], game.maze.tiles[SPARE]))
        case "whirl":
            tiles = [*game.maze.tiles]
            for cell in aim.cells * aim.effect.amount:
                tiles[cell] = turned(tiles[cell])
            game = replace(game, maze=replace(game.maze, tiles=tuple(tiles)))
        case "swap":
            game = _swap(game, aim.cells)
        case "ambush" | "raid":
            for portal in aim.portals:
                game = goblin_acts(game, portal, events)
        case "lost" | "home":
            game = replace(game, maze=game.maze.with_pawn(game.turn, aim.cells[0]))
        case "jam":
            game = replace(game, has_slid=True)
        case "snare":
            game = replace(game, has_moved=True)
        case "frighten":
            events += [Scared(colour) for colour, out in zip(COLOURS, game.goblins, strict=True) if out]
            game = replace(game, goblins=(False,) * len(COLOURS))
    return game


def _swap(game: Coop, cells: tuple[int, ...]) -> Coop:
    tiles, ids = [*game.maze.tiles], [*game.maze.ids]
    for one, other in zip(cells[::2], cells[1::2], strict=True):
        tiles[one], tiles[other], ids[one], ids[other] = tiles[other], tiles[one], ids[other], ids[one]
    return replace(game, maze=replace(game.maze, tiles=tuple(tiles), ids=tuple(ids)))
