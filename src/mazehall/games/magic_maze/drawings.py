"""A tile as it is drawn in a file, and as the editor holds it. `content/tiles.toml` explains the signs."""

from __future__ import annotations

import unicodedata
from typing import Annotated

from msgspec import Meta, Struct

from mazehall.games.magic_maze.faults import Unsound, fault
from mazehall.games.magic_maze.grid import DOOR, ENTRANCE, HEROES, SIZE, TILE_CELLS, Cell
from mazehall.games.magic_maze.tiles import (
    ESCALATOR,
    FLOOR,
    Edge,
    Feature,
    Kind,
    Tile,
    build_tile,
    edge_on,
    edges_between,
)

SHOP = "##"
_COLOURED: dict[str, Kind] = {"?": "explore", "@": "teleport", "$": "item", "X": "exit"}
FEATURES: dict[str, Feature] = {
    "  ": FLOOR,
    "//": ESCALATOR,
    "><": ("timer", None),
    "()": ("ball", None),
    "oo": ("camera", None),
    **{sign + hero[0]: (kind, hero) for sign, kind in _COLOURED.items() for hero in HEROES},
}
_SIGNS = {feature: sign for sign, feature in FEATURES.items()}
_IN_ANY_CASE = {sign.lower(): sign for sign in (*FEATURES, SHOP)}

#: The places inside a tile where a wall can stand, and what can be there.
EDGES = edges_between(TILE_CELLS)
WAY, WALL, PASSAGE = " ", "|", ":"
_LYING = {WAY: "  ", WALL: "--", PASSAGE: ".."}
LINES, WIDTH = 2 * SIZE + 1, 3 * SIZE + 1


class Sketch(Struct, frozen=True):
    """A sign for each of `TILE_CELLS` and a stroke for each of `EDGES`. It need not be a sound tile."""

    signs: Annotated[tuple[str, ...], Meta(min_length=len(TILE_CELLS), max_length=len(TILE_CELLS))]
    strokes: Annotated[str, Meta(pattern=rf"^[ |:]{{{len(EDGES)}}}\Z")]

    def __post_init__(self) -> None:
        if any(sign != SHOP and sign not in FEATURES for sign in self.signs):
            raise ValueError("Unknown sign")

    def features(self) -> dict[Cell, Feature]:
        pairs = zip(TILE_CELLS, self.signs, strict=True)
        return {cell: FEATURES[sign] for cell, sign in pairs if sign != SHOP}

    def edges(self, stroke: str) -> list[Edge]:
        """Beside a shop there is always a wall."""
        floor = self.features().keys()
        pairs = zip(EDGES, self.strokes, strict=True)
        return [edge for edge, drawn in pairs if drawn == stroke and floor >= {*edge}]

    @property
    def is_start(self) -> bool:
        return self.features().get(DOOR[ENTRANCE], FLOOR)[0] == "explore"


def tile_of(number: int, sketch: Sketch) -> Tile:
    features = sketch.features()
    ends = [cell for cell, feature in features.items() if feature == ESCALATOR]
    if len(ends) not in (0, 2):
        raise Unsound(fault("escalator", ends, tile=number))
    return build_tile(number, features, sketch.edges(WAY), sketch.edges(PASSAGE))


def sketch_of(tile: Tile) -> Sketch:
    signs, strokes = dict.fromkeys(TILE_CELLS, SHOP), dict.fromkeys(EDGES, WALL)
    for square in tile.squares:
        signs[square.at] = _SIGNS[ESCALATOR if square.escalator else (square.kind, square.colour)]
        strokes |= {edge_on(square.at, side): WAY for side in square.open}
        strokes |= {edge_on(square.at, side): PASSAGE for side in square.small}
    return Sketch(tuple(signs.values()), "".join(strokes.values()))


def read_sketch(number: int, drawing: str) -> Sketch:
    lines = _lines_of(drawing)
    if len(lines) != LINES:
        raise Unsound(fault("line_count", tile=number, lines=len(lines)))
    for place, line in enumerate(lines, 1):
        if len(line) > WIDTH:
            raise Unsound(fault("line_length", tile=number, line=place))
    signs = [lines[2 * row + 1][3 * column + 1 : 3 * column + 3] for row, column in TILE_CELLS]
    for sign in signs:
        if sign.lower() not in _IN_ANY_CASE:
            raise Unsound(fault("sign", tile=number, sign=sign))

    def stroke(edge: Edge) -> str:
        (row, column), (next_row, _) = edge
        drawn = lines[2 * row + 2][3 * column + 1] if next_row > row else lines[2 * row + 1][3 * column + 3]
        return WAY if drawn == " " else PASSAGE if drawn in ":." else WALL

    sketch = Sketch(tuple(_IN_ANY_CASE[sign.lower()] for sign in signs), "".join(map(stroke, EDGES)))
    for place, (line, expected) in enumerate(zip(lines, write_sketch(sketch).split("\n"), strict=True), 1):
        if line.lower() != expected.lower():
            raise Unsound(fault("walls", tile=number, line=place, expected=expected))
    return sketch


def _lines_of(drawing: str) -> list[str]:
    """As people save them: indented, and without the spaces at their ends."""
    lines = [line.rstrip() for line in unicodedata.normalize("NFKC", drawing).splitlines() if line.strip()]
    indent = lines[0].removesuffix(lines[0].lstrip()) if lines else ""
    return [line.removeprefix(indent).ljust(WIDTH) for line in lines]


def write_sketch(sketch: Sketch) -> str:
    features, signs = sketch.features(), dict(zip(TILE_CELLS, sketch.signs, strict=True))
    strokes = {edge: stroke for stroke in (WAY, PASSAGE) for edge in sketch.edges(stroke)}
    for side, cell in DOOR.items():
        if cell in features and (side == ENTRANCE or features[cell][0] == "explore"):
            strokes[edge_on(cell, side)] = WAY

    def stroke(row: int, column: int, side: str) -> str:
        return strokes.get(edge_on((row, column), side), WALL)

    def across(row: int, side: str) -> str:
        return "".join("+" + _LYING[stroke(row, column, side)] for column in range(SIZE)) + "+"

    lines = [across(0, "N")]
    for row in range(SIZE):
        cells = "".join(signs[row, column] + stroke(row, column, "E") for column in range(SIZE))
        lines += [stroke(row, 0, "W") + cells, across(row, "S")]
    return "\n".join(lines)


def read_tile(number: int, drawing: str) -> Tile:
    return tile_of(number, read_sketch(number, drawing))


def draw_tile(tile: Tile) -> str:
    return write_sketch(sketch_of(tile))
