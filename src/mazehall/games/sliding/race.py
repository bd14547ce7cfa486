"""What the classic and the travel game share: slide, move, collect your treasures, and get home first."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from mazehall.engine import Event, IllegalAction, Json, Options, Result, Rng, Rules, Step
from mazehall.games.sliding.events import Finished, Found, Moved, Slid
from mazehall.games.sliding.maze import Maze, Move, home_prize, homes_of
from mazehall.games.sliding.starting import First
from mazehall.games.sliding.view import Puzzle, RaceView, home_places, routes

Shown = TypeVar("Shown", bound=RaceView)


class RaceOptions(Options, frozen=True):
    finish_round: bool = False
    hints: bool = False
    first: First = 0
    #: The number of cards of each seat.
    handicap: tuple[Annotated[int, Meta(ge=1)], ...] | None = None


class Race(Struct, frozen=True):
    maze: Maze
    #: Each seat's cards, top first.
    hands: tuple[tuple[int, ...], ...]
    found: tuple[tuple[int, ...], ...]
    options: RaceOptions
    rng: Rng
    any_order: bool
    #: In a puzzle, the fewest turns that it takes, or 0 if that is not known.
    par: int | None = None
    turn: int = 0
    has_slid: bool = False
    turns: int = 0
    finished: tuple[int, ...] = ()
    over: bool = False

    def cards(self, seat: int) -> tuple[int, ...]:
        """The cards that a seat can see, and collect."""
        return self.hands[seat] if self.any_order else self.hands[seat][:1]

    def unseen(self, seat: int | None, deck: Iterable[int]) -> list[int]:
        """The cards of a deck that a seat cannot place: in a hand, or left in the box."""
        seen = set(chain(() if seat is None else self.cards(seat), *self.found))
        return [card for card in deck if card not in seen]

    def wanted(self, seat: int) -> int:
        return wanted_prizes(self.cards(seat), seat, len(self.hands))


def wanted_prizes(cards: Sequence[int], seat: int, players: int) -> int:
    prizes = 0
    for card in cards:
        prizes |= 1 << card
    return prizes or home_prize(homes_of(players)[seat])


def hand_sizes(options: RaceOptions, players: int, each: int, deck: int) -> tuple[int, ...]:
    sizes = (each,) * players if options.handicap is None else options.handicap
    if len(sizes) != players:
        raise ValueError(f"Bad option: `handicap` must give a number of cards for each of {players} seats.")
    if sum(sizes) > deck:
        raise ValueError(f"Bad option: `handicap` asks for {sum(sizes)} cards, and there are {deck}.")
    return sizes


def puzzle_hands(options: RaceOptions, players: int, treasure: int) -> tuple[tuple[int, ...], ...]:
    if options.first or options.handicap:
        raise ValueError(
            "Bad option: a position with a `goal` or a `treasure` takes neither `first` nor `handicap`."
        )
    return ((treasure,), *[()] * (players - 1))


def _with(
    hands: tuple[tuple[int, ...], ...], seat: int, hand: tuple[int, ...]
) -> tuple[tuple[int, ...], ...]:
    return (*hands[:seat], hand, *hands[seat + 1 :])


def _arrive(race: Race, seat: int, cell: int, events: list[Event]) -> Race:
    """Ending a move on a wanted treasure collects it; with none left, ending it at home finishes."""
    prizes = race.maze.prizes_at(cell)
    if not prizes or not prizes & race.wanted(seat):
        return race
    if race.hands[seat]:
        taken = tuple(card for card in race.cards(seat) if prizes >> card & 1)
        kept = tuple(card for card in race.hands[seat] if card not in taken)
        events += [Found(seat, card) for card in taken]
        found = _with(race.found, seat, race.found[seat] + taken)
        race = replace(race, hands=_with(race.hands, seat, kept), found=found)
        if race.par is None:
            return race
    events.append(Finished(seat))
    return replace(race, finished=(*race.finished, seat))


def _pass_turn(race: Race) -> Race:
    following = 0 if race.par is not None else (race.turn + 1) % len(race.hands)
    round_is_over = (race.turns + 1) % len(race.hands) == 0 or race.par is not None
    over = bool(race.finished) and (round_is_over or not race.options.finish_round)
    return replace(
        race, turn=race.turn if over else following, has_slid=False, turns=race.turns + 1, over=over
    )


def race_view(kind: type[Shown], race: Race, **own: Any) -> Shown:
    """A spectator's view, given the fields that are one game's `own`."""
    maze = race.maze
    return kind(
        board=maze.grid.rows(maze.tiles),
        tile_ids=maze.ids,
        pawns=maze.grid.path(maze.pawns),
        homes=home_places(type(maze), len(race.hands)),
        turn=race.turn,
        turns=race.turns,
        seat=None,
        wanted=(),
        routes=(),
        phase=None if race.over else "move" if race.has_slid else "slide",
        left=tuple(map(len, race.hands)),
        found=race.found,
        finished=race.finished,
        cards=(),
        hands=None,
        puzzle=None if race.par is None else Puzzle(race.par),
        **own,
    )


class RaceRules(Rules[Race, Shown]):
    players = range(2, 5)
    usual_players = 2
    events = (Slid, Moved, Found, Finished)
    takes_position = True

    @abstractmethod
    def public_view(self, race: Race) -> Shown:
        """A spectator's view, from which each seat's is made."""

    def to_act(self, state: Race) -> list[int]:
        return [state.turn]

    def legal(self, state: Race, seat: int) -> list[Json]:
        if seat != state.turn:
            return []
        if state.has_slid:
            return state.maze.moves(seat)
        return state.maze.slide_actions()

    def apply(self, state: Race, seat: int, action: Any) -> Step[Race]:
        if seat != state.turn:
            raise IllegalAction("engine.not_your_turn")
        if not isinstance(action, Move):
            if state.has_slid:
                raise IllegalAction("sliding.refusal.already_slid")
            slide = state.maze.checked_slide(action)
            slid = replace(state, maze=state.maze.after(slide), has_slid=True)
            return slid, [Slid(seat, action)]
        if not state.has_slid:
            raise IllegalAction("sliding.refusal.slide_first")
        way = state.maze.walk(seat, action.to)
        events: list[Event] = [Moved(seat, state.maze.grid.path(way))]
        moved = replace(state, maze=state.maze.with_pawn(seat, way[-1]))
        return _pass_turn(_arrive(moved, seat, way[-1], events)), events

    def view(self, state: Race, seat: int | None) -> Shown:
        if seat is None:
            return self.public_view(state)
        maze, cards = state.maze, state.cards(seat)
        return replace(
            self.public_view(state),
            seat=seat,
            cards=cards,
            wanted=maze.grid.path(maze.cells_of(wanted_prizes(cards, seat, len(state.hands)))),
            routes=routes(maze, seat) if state.has_slid and seat == state.turn else (),
        )

    def revealed_view(self, state: Race) -> Shown:
        return replace(self.public_view(state), hands=tuple(map(state.cards, range(len(state.hands)))))

    def result(self, state: Race) -> Result | None:
        return Result([*state.finished], "home" if state.par is None else "solved") if state.over else None

    def fingerprint(self, state: Race) -> Any:
        return [state.maze.tiles, state.maze.pawns, state.hands, state.turn, state.has_slid, state.finished]

    def turns(self, state: Race) -> int:
        return state.turns
