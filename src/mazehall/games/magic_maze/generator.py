"""Random malls. Each standard tile is drawn anew around the same contents, so a scenario keeps its balance.

Records depend on every draw here.
"""

from __future__ import annotations

from itertools import combinations

from mazehall.engine import Stream
from mazehall.games.magic_maze.grid import CENTRE, DOOR, ENTRANCE, TILE_CELLS, Cell
from mazehall.games.magic_maze.soundness import actions_from, faults
from mazehall.games.magic_maze.tiles import (
    ESCALATOR,
    FLOOR,
    Edge,
    Feature,
    Tile,
    build_tile,
    edges_between,
    with_nooks,
    with_open_nooks,
)

ATTEMPTS = 400
IN_DEAD_ENDS = ("item", "exit", "timer", "ball", "camera")
CENTRE_WAYS = edges_between(CENTRE)


def redraw(model: Tile, random: Stream) -> Tile:
    """A new tile with the doors, spaces, escalator, small passage and nooks of the model, in another maze."""
    plain, in_nooks = with_open_nooks(model), [square.kind for square in model.squares if square.is_nook]
    for _ in range(ATTEMPTS):
        tile = _sketch(plain, random)
        if tile and is_a_maze(tile) and not any(faults(tile := with_nooks(tile, in_nooks))):
            return tile
    return model


def is_a_maze(tile: Tile) -> bool:
    """No one player can take a hero from the entrance to a door or a goal in a single action."""
    actions = actions_from(with_open_nooks(tile), DOOR[ENTRANCE])
    return tile.is_start or all(actions.get(goal.at, 0) >= 2 for goal in tile.all("explore", *IN_DEAD_ENDS))


def _sketch(model: Tile, random: Stream) -> Tile | None:
    sides = "NESW" if model.is_start else "NEW"
    features: dict[Cell, Feature] = dict.fromkeys(CENTRE if model.is_start else [DOOR[ENTRANCE]], FLOOR)
    for side, door in zip(random.shuffled(sides), model.all("explore"), strict=False):
        features[DOOR[side]] = ("explore", door.colour)
    shops = len(TILE_CELLS) - len(model.squares)
    free = list(random.shuffled(cell for cell in TILE_CELLS if cell not in features))[shops:]
    cells = {*features, *free}

    joined_first = list(CENTRE_WAYS) if model.is_start else []
    if any(square.escalator for square in model.squares):
        ends = next((pair for pair in combinations(free, 2) if _suits_an_escalator(*pair, cells)), None)
        if ends is None:
            return None
        features |= dict.fromkeys(ends, ESCALATOR)
        joined_first.append(ends)
    edges = random.shuffled(edges_between(cells))
    ways = _spanning_tree(cells, joined_first, edges)
    if ways is None:
        return None

    for square in model.all(*IN_DEAD_ENDS) + model.all("teleport"):
        places = [cell for cell in free if cell not in features]
        if square.kind in IN_DEAD_ENDS:
            places = [cell for cell in places if sum(cell in way for way in ways) == 1]
        if not places:
            return None
        features[places[0]] = (square.kind, square.colour)
    features = dict.fromkeys(free, FLOOR) | features

    tile = build_tile(model.number, features, ways, ())
    if not any(square.small for square in model.squares):
        return tile
    shortcut = next((edge for edge in edges if actions_from(tile, edge[0])[edge[1]] >= 3), None)
    return shortcut and build_tile(model.number, features, ways, [shortcut])


def _suits_an_escalator(first: Cell, second: Cell, cells: set[Cell]) -> bool:
    """It runs aslant, or straight over a shop."""
    span = sorted((abs(first[0] - second[0]), abs(first[1] - second[1])))
    middle = ((first[0] + second[0]) // 2, (first[1] + second[1]) // 2)
    return span in ([1, 1], [1, 2]) or (span == [0, 2] and middle not in cells)


def _spanning_tree(cells: set[Cell], joined_first: list[Edge], edges: tuple[Edge, ...]) -> set[Edge] | None:
    """Kruskal's maze: open each wall that still parts two regions. None if shops cut a region off."""
    region = {cell: {cell} for cell in cells}
    ways = set(joined_first)
    for first, second in (*joined_first, *edges):
        if region[first] is not region[second]:
            ways.add((first, second))
            merged = region[first] | region[second]
            region.update(dict.fromkeys(merged, merged))
    return ways if len(region[DOOR[ENTRANCE]]) == len(cells) else None
