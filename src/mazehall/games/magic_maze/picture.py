"""A view of Magic Maze as text and as SVG. A cell is 50 across, and each piece is drawn round 0, 0."""

from __future__ import annotations

from collections.abc import Iterator

from mazehall.drawing.art import at, box, disc, icon, label, path, picture
from mazehall.drawing.theme import PAPER, SHAPES
from mazehall.games.magic_maze.grid import DIRECTION, SIDES, SIZE, TILE_CELLS, Cell, Hero, Power, beyond
from mazehall.games.magic_maze.looks import (
    ALARM,
    CHEQUER,
    FLOOR,
    LOOKS,
    POWER_ICONS,
    SHOP,
    SPACE_ICONS,
    TABLE,
    WALL,
)
from mazehall.games.magic_maze.plan import WHEN_SPENT, Plan
from mazehall.games.magic_maze.tiles import Kind
from mazehall.games.magic_maze.view import View

UNIT, MARGIN, PANEL = 50, 30, 270
#: With no outline round it, the page's yellow would be too light.
COLOURS = {hero: "#dfa000" if hero == "yellow" else look.hue for hero, look in LOOKS.items()}
_FACES = {"yellow": "barbarian", "red": "dwarf-face", "blue": "witch-face", "green": "woman-elf-face"}
_SIGNS: dict[Kind, str] = {
    "explore": "?",
    "teleport": "@",
    "item": "$",
    "exit": "X",
    "timer": "><",
    "ball": "()",
    "camera": "oo",
    **dict.fromkeys(WHEN_SPENT.values(), ".."),
}
_WARES = (
    "cupcake",
    "boots",
    "book-cover",
    "flower-pot",
    "t-shirt",
    "lyre",
    "cheese-wedge",
    "top-hat",
    "teapot",
)


def text(view: View) -> str:
    top, left, rows, columns = _bounds(view)
    page = [[" "] * (3 * columns + 1) for _ in range(2 * rows + 1)]

    def write(cell: Cell, down: int, across: int, signs: str) -> None:
        start = 3 * (cell[1] - left) + across
        page[2 * (cell[0] - top) + down][start : start + len(signs)] = signs

    for cell in _shops(view):
        write(cell, 1, 1, "##")
    for cell, side, kind in _walls(view):
        if side in "NS":
            write(cell, 0 if side == "N" else 2, 0, "+--+" if kind == "wall" else "+..+")
        else:
            for down, sign in enumerate("+|+" if kind == "wall" else "+:+"):
                write(cell, down, 0 if side == "W" else 3, sign)
    for space in view.cells:
        sign = _SIGNS.get(space.kind, "//" if space.escalator else "")
        write(space.at, 1, 1, (sign + (space.colour or "")[:1])[:2] if sign else "")
    for hero, place in view.heroes.items():
        if place:
            write(place, 1, 1, hero[:2].upper())
    labels = [f"{top + line // 2:>3} " if line % 2 else "    " for line in range(len(page))]
    lines = ["    " + "".join(f"{left + column:>3}" for column in range(columns))]
    lines += [(number + "".join(signs)).rstrip() for number, signs in zip(labels, page, strict=True)]
    lines.append("YE RE BL GR heroes, ? explore, @ teleport, $ item, X exit, >< timer, // escalator, ## shop")
    lines.append(f"Sand {_sand(view)}, {_standing(view)}")
    lines += [f"Seat {seat}: {', '.join(card) or 'no card'}" for seat, card in enumerate(view.cards)]
    return "\n".join(lines)


def svg(view: View) -> str:
    top, left, rows, columns = _bounds(view)
    width = max(columns, 8) * UNIT + 2 * MARGIN
    height = max(max(rows, 6) * UNIT + 2 * MARGIN, 130 + 52 * len(view.cards))
    heroes = [_on(cell, token(hero)) for hero, cell in view.heroes.items() if cell]
    x, y = (width - columns * UNIT) / 2 - left * UNIT, (height - rows * UNIT) / 2 - top * UNIT
    parts = [
        box(0, 0, width + PANEL, height, PAPER, rx=18),
        box(0, 0, width, height, TABLE, rx=18),
        at(x, y, floor(view), *heroes),
        at(width + 20, 0, *_panel(view)),
    ]
    return picture(width + PANEL, height, parts, "Magic Maze", scale=min(1, 900 / (width + PANEL)))


def floor(plan: Plan) -> str:
    """The tiles of a view, or of `tile_plan`, with the top left corner of cell 0, 0 at 0, 0."""
    parts = [
        box(
            UNIT * column,
            UNIT * row,
            UNIT * SIZE,
            UNIT * SIZE,
            LOOKS[tile.tint].pale if tile.tint else FLOOR,
        )
        for tile in plan.tiles
        for row, column in [tile.at]
    ]
    for row, column in _shops(plan):
        ware = icon(_WARES[(5 * row + column) % len(_WARES)], 28, "#9a8fb0")
        parts.append(_on((row, column), box(-25, -25, UNIT, UNIT, SHOP), ware))
    for space in plan.cells:
        chequer = box(-25, -25, UNIT, UNIT, CHEQUER, fill_opacity=0.075) if sum(space.at) % 2 else ""
        parts.append(_on(space.at, chequer, _space(space.kind, space.colour)))
    for cell, side, kind in _walls(plan):
        line = "M-25-25h50" if kind == "wall" else "M-25-25h16M9-25h16"
        colour = WALL if kind == "wall" else COLOURS["red"]
        wall = path(line, stroke=colour, stroke_width=6, stroke_linecap="round")
        parts.append(_on(cell, at(0, 0, wall, turn=90 * SIDES.index(side))))
    for space in plan.cells:
        if (end := space.escalator) and end > space.at:
            line = f"M0 0l{UNIT * (end[1] - space.at[1])} {UNIT * (end[0] - space.at[0])}"
            rails = path(line, stroke="#59637a", stroke_width=22, stroke_linecap="round")
            parts.append(
                _on(space.at, rails, path(line, stroke="#dfe5f0", stroke_width=15, stroke_dasharray="4 3"))
            )
    return "".join(parts)


def token(hero: Hero) -> str:
    base = disc(23, "#1c1230") + disc(20, COLOURS[hero], stroke="#ffffff", stroke_width=2.5)
    return base + icon(_FACES[hero], 29, "#ffffff")


def power(name: Power, size: float, fill: str = WALL) -> str:
    """The sign of an action on a card."""
    if name in POWER_ICONS:
        return icon(POWER_ICONS[name], size, fill)
    turn = 90 * [*DIRECTION.values()].index(name)
    return at(0, 0, path("M0-20 17 0H7v20H-7V0h-10z", fill), turn=turn, scale=size / 40)


def _space(kind: Kind, hero: Hero | None) -> str:
    if kind == "floor":
        return ""
    if hero is None:
        spent = kind in WHEN_SPENT.values()
        return icon(SPACE_ICONS[kind], 32, "#cbc1b0" if spent else ALARM if kind == "timer" else WALL)
    colour, look = COLOURS[hero], LOOKS[hero]
    return (
        box(-21, -21, 42, 42, look.pale, rx=8)
        + icon(SPACE_ICONS.get(kind, look.item), 28, colour)
        + at(-14, 14, path(SHAPES[look.shape], colour, stroke="#ffffff", stroke_width=2), scale=0.6)
    )


def _panel(view: View) -> Iterator[str]:
    yield at(18, 44, icon("siren" if view.stolen else "hourglass", 40, ALARM))
    yield label(_sand(view), 50, 56, 34, WALL, bold=True)
    yield label(_standing(view), 0, 94, 16, WALL)
    for seat, card in enumerate(view.cards):
        y = 114 + 52 * seat
        yield box(0, y, PANEL - 40, 44, "#f0e4c6", rx=10)
        yield label(f"Seat {seat}", 10, y + 28, 17, WALL, bold=True)
        yield from (at(92 + 38 * index, y + 22, power(name, 28)) for index, name in enumerate(card))


def _sand(view: View) -> str:
    minutes, seconds = divmod(-(-view.sand_ms // 1000), 60)
    return f"{minutes}:{seconds:02}"


def _standing(view: View) -> str:
    out = sum(cell is None for cell in view.heroes.values())
    return f"items stolen, {out} of 4 out" if view.stolen else f"tiles to explore: {view.tiles_left}"


def _on(cell: Cell, *pieces: str) -> str:
    return at((cell[1] + 0.5) * UNIT, (cell[0] + 0.5) * UNIT, *pieces)


def _bounds(plan: Plan) -> tuple[int, int, int, int]:
    """The first row and column, and how many there are."""
    rows, columns = zip(*(tile.at for tile in plan.tiles), strict=True)
    return min(rows), min(columns), max(rows) - min(rows) + SIZE, max(columns) - min(columns) + SIZE


def _shops(plan: Plan) -> list[Cell]:
    walkable = {space.at for space in plan.cells}
    laid = [(tile.at[0] + row, tile.at[1] + column) for tile in plan.tiles for row, column in TILE_CELLS]
    return [cell for cell in laid if cell not in walkable]


def _walls(plan: Plan) -> Iterator[tuple[Cell, str, str]]:
    """Each side of a walkable cell that is a `wall` or a small `passage`. An open door is neither."""
    doors = {(*door.at, door.side) for door in plan.doors}
    passages = {frozenset(pair) for pair in plan.passages}
    for space in plan.cells:
        cell = space.at
        for side in SIDES:
            if side not in space.open and (*cell, side) not in doors:
                yield cell, side, "passage" if frozenset((cell, beyond(cell, side))) in passages else "wall"
