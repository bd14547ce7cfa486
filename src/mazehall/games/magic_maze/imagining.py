"""A heist that the players cannot tell from the real one. They all know the same."""

from __future__ import annotations

from functools import lru_cache

from msgspec.structs import replace

from mazehall.engine import Content, Stream
from mazehall.games.magic_maze.campaign import Box, tiles_of, under_rules
from mazehall.games.magic_maze.generator import redraw
from mazehall.games.magic_maze.glass import timers_left
from mazehall.games.magic_maze.state import Heist
from mazehall.games.magic_maze.tiles import Tile


def imagine(state: Heist, random: Stream, content: Content) -> Heist:
    """They have seen a tile that lies face up, and those that went back under the deck."""
    top = state.deck[:1] if "face_up" in state.rules else ()
    bottom = tuple(tile for tile in state.deck[len(top) :] if tile.number in state.returned)
    seen = {tile.number for tile in (*top, *bottom, *(laid.tile for laid in state.mall.laid))}
    unseen = [tile for tile in _printed(content, state.options.scenario) if tile.number not in seen]
    if state.practice:
        unseen = _some_of(unseen, state, (*top, *bottom), random)
    if state.options.mall == "random":
        unseen = [redraw(tile, random) for tile in unseen]
    deck = random.shuffled(under_rules(tile, state.rules) for tile in unseen)
    face_down = state.face_down if state.turned_over else random.shuffled(sorted(state.face_down))
    return replace(state, deck=(*top, *deck, *bottom), face_down=face_down)


@lru_cache(maxsize=64)
def _printed(content: Content, scenario: int) -> tuple[Tile, ...]:
    return tiles_of(content, content.parsed(Box).scenario[scenario - 1])


def _some_of(tiles: list[Tile], state: Heist, seen: tuple[Tile, ...], random: Stream) -> list[Tile]:
    """Of a deck cut short, players know the size, the timers, and that it has every item and exit."""
    needed = [tile for tile in tiles if tile.all("item", "exit")]
    others = [tile for tile in tiles if not tile.all("item", "exit")]
    while True:
        some = [*needed, *random.shuffled(others)][: len(state.deck) - len(seen)]
        deck = (*seen, *(under_rules(tile, state.rules) for tile in some))
        if timers_left(replace(state, deck=deck)) == timers_left(state):
            return some
