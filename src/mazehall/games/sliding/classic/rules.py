"""Labyrinth, by Max J. Kobbert."""

from __future__ import annotations

from itertools import islice
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from mazehall.engine import Content, Setup, Stream
from mazehall.games.sliding.board import TILES, turnings
from mazehall.games.sliding.classic.view import TREASURES, ClassicView, public_view
from mazehall.games.sliding.maze import Move, homes_of
from mazehall.games.sliding.position import Position, Progress
from mazehall.games.sliding.progress import resumed
from mazehall.games.sliding.race import Race, RaceOptions, RaceRules, hand_sizes, puzzle_hands
from mazehall.games.sliding.shifting import (
    CORNERS,
    GRID,
    LOOSE,
    SPARE,
    Shift,
    ShiftingMaze,
    deal_tiles,
    printed_prizes,
)
from mazehall.games.sliding.starting import first_seat

PLACES = tuple(range(SPARE + 1))


class ClassicOptions(RaceOptions, frozen=True):
    cards: Annotated[int, Meta(ge=0, le=12)] = 0
    open_hand: bool = False


def _treasure_places(tiles: tuple[int, ...], random: Stream) -> list[int]:
    """Every T has a treasure, and so have six of the loose corners."""
    corners = [place for place in LOOSE if tiles[place] in turnings(TILES["┌"])]
    return [place for place in PLACES if tiles[place].bit_count() == 3] + [*random.shuffled(corners)[:6]]


def _goal(position: Position) -> int | None:
    if position.treasure is not None:
        raise ValueError("Bad position: the classic game takes a `goal`, and no `treasure`.")
    if position.goal == "spare":
        return SPARE
    goal = GRID.cell(position.goal) if position.goal else None
    if position.goal and (goal is None or goal in CORNERS):
        raise ValueError("Bad position: `goal` must be a cell on the board, and not a home.")
    return goal


def _kept_prizes(progress: Progress) -> tuple[int, ...]:
    treasures = progress.treasures or []
    printed = [treasure for place, treasure in enumerate(treasures) if place not in CORNERS]
    if len(treasures) != len(PLACES) or sorted(t for t in printed if t is not None) != [*range(TREASURES)]:
        raise ValueError("Bad position: its `progress` must have each treasure on one tile, and on no home.")
    return printed_prizes(treasures)


class ClassicRules(RaceRules[ClassicView]):
    id = "labyrinth"
    options = ClassicOptions
    actions = (Shift, Move)
    view_type = ClassicView

    def start(self, setup: Setup) -> Race:
        options, players, random = setup.options, setup.players, setup.rng.stream()
        if options.cards * players > TREASURES:
            raise ValueError(f"Bad option: `cards` is at most {TREASURES // players} with {players} players.")
        pawns = tuple(CORNERS[home] for home in homes_of(players))
        goal = par = blocked = progress = None
        if setup.position is None:
            tiles = deal_tiles(random)
            places = _treasure_places(tiles, random)
        else:
            position = Position.read(setup.position)
            tiles = (*position.tiles(GRID), position.spare_tile())
            pawns = position.pawn_cells(GRID, pawns)
            goal, blocked, progress = _goal(position), position.blocked, position.progress
            par = None if goal is None else position.par or 0
            others = random.shuffled(place for place in PLACES if place not in (*CORNERS, goal))
            places = [*([] if goal is None else [goal]), *others][:TREASURES]
        printed = dict(zip(places, random.shuffled(range(TREASURES)), strict=True))
        deck, each = random.shuffled(range(TREASURES)), options.cards or TREASURES // players
        dealing, first = iter(deck), first_seat(setup)
        hands = tuple(tuple(islice(dealing, size)) for size in hand_sizes(options, players, each, TREASURES))
        if goal is not None:
            hands = puzzle_hands(options, players, printed[goal])
        prizes = printed_prizes([printed.get(place) for place in PLACES])
        maze = ShiftingMaze(tiles, PLACES, pawns, _kept_prizes(progress) if progress else prizes, blocked)
        race = Race(maze, hands, ((),) * players, options, random.rng(), options.open_hand, par, turn=first)
        return resumed(race, progress, TREASURES, random) if progress else race

    def imagine(self, state: Race, seat: int | None, random: Stream, content: Content | None) -> Race:
        dealing, hands = iter(random.shuffled(state.unseen(seat, range(TREASURES)))), []
        for player, hand in enumerate(state.hands):
            seen = state.cards(player) if player == seat else ()
            hands.append((*seen, *islice(dealing, len(hand) - len(seen))))
        return replace(state, hands=tuple(hands))

    def public_view(self, race: Race) -> ClassicView:
        return public_view(race)
