"""The travel Labyrinth, by Marco Teubner after Max J. Kobbert."""

from __future__ import annotations

from itertools import chain, islice
from typing import Literal

from msgspec.structs import replace

from mazehall.engine import Content, Setup, Stream
from mazehall.games.sliding.board import CROSS, NORTH, SOUTH, TILES, parse
from mazehall.games.sliding.maze import Move, Push, homes_of
from mazehall.games.sliding.position import Position
from mazehall.games.sliding.progress import resumed
from mazehall.games.sliding.race import Race, RaceOptions, RaceRules, hand_sizes, puzzle_hands
from mazehall.games.sliding.starting import first_seat
from mazehall.games.sliding.travel.maze import DOORS, GRID, TravelMaze
from mazehall.games.sliding.travel.view import TravelView, public_view

CENTRE = 12
DEALT_TILES = parse("├┤┬┴┌┐└┘│─" * 2)


class TravelOptions(RaceOptions, frozen=True):
    push: Literal["any", "edge"] = "any"


HAND = 4
DECK = 16
#: The cards of each wall.
WALL_CARDS = [tuple(range(first, first + 4)) for first in range(0, DECK, 4)]


def deal_tiles(random: Stream) -> tuple[int, ...]:
    laid = {cell: TILES["│" if side in (NORTH, SOUTH) else "─"] for cell, side in DOORS.items()}
    laid[CENTRE] = CROSS
    dealt = iter(random.shuffled(DEALT_TILES))
    return tuple(laid[cell] if cell in laid else next(dealt) for cell in GRID.cells)


def _deal_cards(walls: list[tuple[int, ...]], sizes: tuple[int, ...]) -> tuple[tuple[int, ...], ...]:
    """Each seat gets one card of each wall. A larger hand is filled from the cards that nobody has got."""
    sets = list(zip(*walls, strict=True))
    hands = [cards[:size] for cards, size in zip(sets, sizes, strict=False)]
    spare = (card for cards in sets for card in cards if card not in chain(*hands))
    return tuple((*hand, *islice(spare, size - len(hand))) for hand, size in zip(hands, sizes, strict=True))


def _dealt_sizes(race: Race) -> tuple[int, ...]:
    return tuple(len(hand) + len(found) for hand, found in zip(race.hands, race.found, strict=True))


def _checked_walls(race: Race) -> Race:
    """Players and bots count on how the cards of each wall are dealt."""
    for hand, found, dealt in zip(
        race.hands, race.found, _deal_cards(WALL_CARDS, _dealt_sizes(race)), strict=True
    ):
        if sorted(card // 4 for card in hand + found) != sorted(card // 4 for card in dealt):
            raise ValueError("Bad position: the cards of its `progress` are not dealt wall by wall.")
    return race


class TravelRules(RaceRules[TravelView]):
    id = "labyrinth-travel"
    options = TravelOptions
    actions = (Push, Move)
    view_type = TravelView

    def start(self, setup: Setup) -> Race:
        players, random = setup.players, setup.rng.stream()
        pawns = tuple(TravelMaze.homes[home] for home in homes_of(players))
        treasure = par = progress = None
        if setup.position is None:
            tiles = deal_tiles(random)
        else:
            position = Position.read(setup.position)
            if position.goal or position.blocked:
                raise ValueError("Bad position: only the classic game takes a `goal` or `blocked`.")
            treasure, progress = position.treasure, position.progress
            par = None if treasure is None else position.par or 0
            tiles, pawns = position.tiles(GRID), position.pawn_cells(GRID, pawns)
        walls = [random.shuffled(cards) for cards in WALL_CARDS]
        hands = _deal_cards(walls, hand_sizes(setup.options, players, HAND, DECK))
        if treasure is not None:
            hands = puzzle_hands(setup.options, players, treasure)
        maze = TravelMaze(tiles, tuple(GRID.cells), pawns, setup.options.push == "edge", par is not None)
        race = Race(
            maze,
            hands,
            ((),) * players,
            setup.options,
            random.rng(),
            any_order=True,
            par=par,
            turn=first_seat(setup),
        )
        return _checked_walls(resumed(race, progress, DECK, random)) if progress else race

    def imagine(self, state: Race, seat: int | None, random: Stream, content: Content | None) -> Race:
        """How many cards of each wall a seat was dealt follows from the sizes of the hands."""
        if state.par is not None:
            guessed = puzzle_hands(state.options, len(state.hands), random.below(DECK))
            return state if seat == 0 or state.over else replace(state, hands=guessed)
        unseen = [iter(random.shuffled(state.unseen(seat, cards))) for cards in WALL_CARDS]
        hands = []
        for player, dealt in enumerate(_deal_cards(WALL_CARDS, _dealt_sizes(state))):
            walls = [card // 4 for card in dealt]
            for card in state.found[player]:
                walls.remove(card // 4)
            hands.append(state.hands[player] if player == seat else tuple(next(unseen[w]) for w in walls))
        return replace(state, hands=tuple(hands))

    def public_view(self, race: Race) -> TravelView:
        return public_view(race)
