"""Small malls drawn for tests, and shorthand for playing in them."""

import pytest
from msgspec import convert
from msgspec.structs import replace

import mazehall
from mazehall.games.magic_maze.bots.scene import Scene
from mazehall.games.magic_maze.bots.traffic import plan
from mazehall.games.magic_maze.campaign import under_rules
from mazehall.games.magic_maze.drawings import FEATURES, read_tile
from mazehall.games.magic_maze.grid import HEROES
from mazehall.games.magic_maze.mall import Laid, Mall
from mazehall.games.magic_maze.tiles import build_tile, edges_between
from mazehall.games.magic_maze.view import View

EVERYTHING = ("north", "east", "south", "west", "explore", "teleport", "escalator")
START = {"yellow": (1, 1), "red": (1, 2), "blue": (2, 1), "green": (2, 2)}
NORTH, EAST, SOUTH, WEST = (-1, 0), (0, 1), (1, 0), (0, -1)
HALL = read_tile(
    1,
    "+--+--+  +--+\n"
    "|@y >< ?r @b|\n"
    "+  +  +  +  +\n"
    " ?g      |//|\n"
    "+  +  +  +..+\n"
    "|@r       ?y \n"
    "+  +  +  +  +\n"
    "|// ?b @g   |\n"
    "+--+  +--+--+",
)


def room(number, signs=None):
    """A tile without inner walls or shops. `signs` puts spaces on some of its cells."""
    features = {(r, c): FEATURES[(signs or {}).get((r, c), "  ")] for r in range(4) for c in range(4)}
    return build_tile(number, features, edges_between(features), ())


def heist(*laid, deck=(), rules=(), players=2, heroes=None, sand_ms=100_000, options=None, **changes):
    """The hall at [0, 0] and more tiles as (tile, slot, turns). Seat 0 holds every action, unless told."""
    match = mazehall.new("magic-maze", players, seed=1, options=options)
    tiles = [Laid(under_rules(tile, rules), *place) for tile, *place in [(HALL, (0, 0)), *laid]]
    if players > 1:
        changes.setdefault("cards", (EVERYTHING, *[("north",)] * (players - 1)))
    match.state = replace(
        match.state,
        rules=rules,
        mall=Mall(tuple(tiles)),
        deck=tuple(under_rules(tile, rules) for tile in deck),
        sand_ms=sand_ms,
        **changes,
    )
    return place(match, **START | (heroes or {}))


def place(match, **heroes):
    cells = dict(zip(HEROES, match.state.heroes, strict=True)) | heroes
    match.state = replace(match.state, heroes=tuple(cells.values()))
    return match


def action(match, kind, hero, to=None):
    base = {"type": kind, "hero": hero, "from": match.view(0)["heroes"][hero]}
    return base if to is None else base | {"door" if kind == "scry" else "to": list(to)}


def do(match, kind, hero, to=None, seat=0):
    chosen = action(match, kind, hero, to)
    assert chosen in match.legal(seat)
    match.play(seat, chosen)
    return match.view(seat)


def refusal(match, kind, hero, to=None, seat=0):
    """The last part of the key with which an action is refused."""
    chosen = action(match, kind, hero, to)
    assert chosen not in match.legal(seat)
    with pytest.raises(mazehall.IllegalAction) as refused:
        match.play(seat, chosen)
    assert refused.value.reason
    return refused.value.key.removeprefix("magic.refused.")


def cell(match, at):
    return next(cell for cell in match.view(0)["cells"] if cell["at"] == list(at))


def tiles(match):
    return {tile["number"]: tile["at"] for tile in match.view(0)["tiles"]}


def helpful(view):
    """The actions that a good team could play next."""
    return [leg.as_action() for leg in plan(Scene(convert(view | {"leads": {}, "bots": []}, View)))]


def towards_a_timer(view, hero):
    """The actions that bring a hero onto the nearest unused timer."""
    scene = Scene(convert(view, View))
    route = scene.route(hero, tuple(sorted(scene.timers)), scene.taken_by(scene.others(hero)))
    return route and [leg.as_action() for leg in route]
