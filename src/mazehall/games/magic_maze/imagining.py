"""A heist that the players cannot tell from the real one. They all know the same."""

from __future__ import annotations

from msgspec.structs import replace

from mazehall.engine import Content, Stream
from mazehall.games.magic_maze.campaign import tiles_of, under_rules
from mazehall.games.magic_maze.choosing import at_random, chosen_scenario
from mazehall.games.magic_maze.glass import timers_left
from mazehall.games.magic_maze.state import Heist
from mazehall.games.magic_maze.tiles import Tile


def imagine(state: Heist, random: Stream, content: Content) -> Heist:
    """They have seen a tile that lies face up, and those that went back under the deck."""
    top = state.deck[:1] if "face_up" in state.rules else ()
    bottom = tuple(tile for tile in state.deck[len(top) :] if tile.number in state.returned)
    seen = {tile.number for tile in (*top, *bottom, *(laid.tile for laid in state.mall.laid))}
    scenario = chosen_scenario(content, state.options)
    unseen = [tile for tile in tiles_of(content, scenario) if tile.number not in seen]
    if state.practice:
        unseen = _some_of(unseen, state, (*top, *bottom), random)
    if state.options.mall == "random":
        unseen = [at_random(tile, scenario, random) for tile in unseen]
    deck = random.shuffled(under_rules(tile, state.rules) for tile in unseen)
    face_down = state.face_down if state.turned_over else random.shuffled(sorted(state.face_down))
    return replace(state, deck=(*top, *deck, *bottom), face_down=face_down)


def _some_of(tiles: list[Tile], state: Heist, seen: tuple[Tile, ...], random: Stream) -> list[Tile]:
    """Of a deck cut short, players know the size, the timers, and that it has every item and exit."""
    needed = [tile for tile in tiles if tile.all("item", "exit")]
    others = [tile for tile in tiles if not tile.all("item", "exit")]
    while True:
        some = [*needed, *random.shuffled(others)][: len(state.deck) - len(seen)]
        deck = (*seen, *(under_rules(tile, state.rules) for tile in some))
        if timers_left(replace(state, deck=deck)) == timers_left(state):
            return some
