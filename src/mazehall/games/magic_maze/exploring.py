"""How the mall grows, and how it shrinks in the scenarios where it shifts."""

from __future__ import annotations

from msgspec.structs import replace

from mazehall.engine import Event, IllegalAction
from mazehall.games.magic_maze import talk
from mazehall.games.magic_maze.building import keep_a_way_open, lay_next_tile, loose_tiles, without
from mazehall.games.magic_maze.events import DoorOpened, Explored, TileRemoved
from mazehall.games.magic_maze.grid import ELF, corner
from mazehall.games.magic_maze.inputs import Explore, Scry
from mazehall.games.magic_maze.mall import Door, Mall
from mazehall.games.magic_maze.reach import can_scry
from mazehall.games.magic_maze.state import Heist

SHIFTED_TILES = 2


def explore(state: Heist, seat: int, action: Explore | Scry, events: list[Event]) -> Heist:
    if not state.deck:
        raise IllegalAction("magic.refused.no_tiles")
    if isinstance(action, Scry):
        state, door = _scry(state, action)
    else:
        door = _door_under(state, action)
    mall, deck = lay_next_tile(state.mall, state.deck, door, list(state.inside()))
    events.append(Explored(seat=seat, hero=action.hero, at=corner(mall.laid[-1].slot)))
    state = replace(_rebuilt(state, mall, events), deck=deck)
    if state.found_at_ms is None and not any(tile.all("item", "exit") for tile in deck):
        state = replace(state, found_at_ms=state.clock_ms)
    if action.hero == ELF and "elf_talk" in state.rules:
        state = talk.begin(state, talk.BOTS_WAIT_FOR_ELF_MS)
    return state


def shift_tiles(state: Heist, events: list[Event]) -> Heist:
    """Two empty tiles go back under the deck, if the mall stays joined without them."""
    random = state.rng.stream()
    mall, deck = state.mall, state.deck
    for _ in range(SHIFTED_TILES):
        if loose := loose_tiles(mall, state.inside().values()):
            gone = random.pick(loose)
            mall, deck = without(mall, gone), (*deck, gone.tile)
            events.append(TileRemoved(at=corner(gone.slot)))
    returned = (*state.returned, *(tile.number for tile in deck[len(state.deck) :]))
    state = replace(state, mall=mall, deck=deck, returned=returned, rng=random.rng(), leads=())
    return _rebuilt(state, keep_a_way_open(mall, list(state.inside())), events) if deck else state


def after_leaving(state: Heist, events: list[Event]) -> Heist:
    """A hero who is out explores no more, and the others may still have to find their exits."""
    if state.inside() and any(tile.all("exit") for tile in state.deck):
        return _rebuilt(state, keep_a_way_open(state.mall, list(state.inside())), events)
    return state


def _door_under(state: Heist, action: Explore) -> Door:
    door = state.mall.open_doors.get(action.origin)
    if door is None or door.colour != action.hero:
        raise IllegalAction("magic.refused.not_own_door")
    return door


def _scry(state: Heist, action: Scry) -> tuple[Heist, Door]:
    if not can_scry(state, action.hero, action.origin):
        raise IllegalAction("magic.refused.no_ball")
    if (door := state.mall.open_doors.get(action.door)) is None:
        raise IllegalAction("magic.refused.no_door")
    if state.second_sight:
        return replace(state, second_sight=False), door
    return replace(
        state, second_sight=True, spent=(*state.spent, state.mall.squares[action.origin].tile)
    ), door


def _rebuilt(state: Heist, mall: Mall, events: list[Event]) -> Heist:
    def opened(mall: Mall) -> int:
        return sum(len(laid.opened) for laid in mall.laid)

    if opened(mall) > opened(state.mall):
        events.append(DoorOpened())
    return replace(state, mall=mall)
