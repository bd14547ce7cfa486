"""What the classic and the travel game share: slide, move, collect your treasures, and get home first."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from mazehall.engine import Event, IllegalAction, Json, Options, Result, Rng, Rules, Step, public
from mazehall.games.sliding.maze import Maze, Move, home_prize, homes_of


class RaceOptions(Options, frozen=True):
    finish_round: bool = False
    hints: bool = False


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

    def wanted(self, seat: int) -> int:
        return wanted_prizes(self.cards(seat), seat, len(self.hands))


def wanted_prizes(cards: Sequence[int], seat: int, players: int) -> int:
    prizes = 0
    for card in cards:
        prizes |= 1 << card
    return prizes or home_prize(homes_of(players)[seat])


def _with(
    hands: tuple[tuple[int, ...], ...], seat: int, hand: tuple[int, ...]
) -> tuple[tuple[int, ...], ...]:
    return (*hands[:seat], hand, *hands[seat + 1 :])


def _arrive(race: Race, seat: int, cell: int, events: list[Event]) -> Race:
    """Ending a move on a wanted treasure collects it; with none left, ending it at home finishes."""
    prizes = race.maze.prizes_at(cell) & race.wanted(seat)
    if not prizes:
        return race
    if race.hands[seat]:
        taken = tuple(card for card in race.cards(seat) if prizes >> card & 1)
        kept = tuple(card for card in race.hands[seat] if card not in taken)
        events += [public("found", seat=seat, treasure=card) for card in taken]
        found = _with(race.found, seat, race.found[seat] + taken)
        race = replace(race, hands=_with(race.hands, seat, kept), found=found)
        if race.par is None:
            return race
    events.append(public("finished", seat=seat))
    return replace(race, finished=(*race.finished, seat))


def _pass_turn(race: Race) -> Race:
    following = 0 if race.par is not None else (race.turn + 1) % len(race.hands)
    over = bool(race.finished) and (following == 0 or not race.options.finish_round)
    return replace(
        race, turn=race.turn if over else following, has_slid=False, turns=race.turns + 1, over=over
    )


def _progress(race: Race) -> Json:
    phase = None if race.over else "move" if race.has_slid else "slide"
    return {"turn": race.turn, "phase": phase, "turns": race.turns}


def _score(race: Race) -> Json:
    return {
        "left": [len(hand) for hand in race.hands],
        "found": [[*cards] for cards in race.found],
        "finished": [*race.finished],
    }


def _routes(race: Race, seat: int | None) -> list[Json]:
    return race.maze.routes(race.turn) if race.has_slid and seat == race.turn else []


class RaceRules(Rules[Race, Json]):
    players = range(2, 5)
    usual_players = 2
    takes_position = True

    @abstractmethod
    def shown(self, race: Race) -> Json:
        """The keys of a view that describe this game's own board. Only a slide changes them."""

    def to_act(self, state: Race) -> list[int]:
        return [state.turn]

    def legal(self, state: Race, seat: int) -> list[Json]:
        if seat != state.turn:
            return []
        if state.has_slid:
            return state.maze.moves(seat)
        return [slide.action() for slide in state.maze.slides()]

    def apply(self, state: Race, seat: int, action: Any) -> Step[Race]:
        if seat != state.turn:
            raise IllegalAction("engine.not_your_turn")
        if not isinstance(action, Move):
            if state.has_slid:
                raise IllegalAction("sliding.refusal.already_slid")
            slide = state.maze.checked_slide(action)
            slid = replace(state, maze=state.maze.after(slide), has_slid=True)
            return slid, [public("slid", seat=seat, action=slide.action())]
        if not state.has_slid:
            raise IllegalAction("sliding.refusal.slide_first")
        way = state.maze.walk(seat, action.to)
        events = [public("moved", seat=seat, path=state.maze.path(way))]
        moved = replace(state, maze=state.maze.with_pawn(seat, way[-1]))
        return _pass_turn(_arrive(moved, seat, way[-1], events)), events

    def view(self, state: Race, seat: int | None) -> Json:
        maze = state.maze
        return {
            **self.shown(state),
            **_progress(state),
            **_score(state),
            "pawns": maze.path(maze.pawns),
            "homes": maze.path([maze.homes[home] for home in homes_of(len(state.hands))]),
            "hands": None,
            "seat": seat,
            "cards": [] if seat is None else [*state.cards(seat)],
            "wanted": [] if seat is None else maze.path(maze.cells_of(state.wanted(seat))),
            "routes": _routes(state, seat),
        }

    def revealed_view(self, state: Race) -> Json:
        return self.view(state, None) | {"hands": [[*state.cards(seat)] for seat in range(len(state.hands))]}

    def result(self, state: Race) -> Result | None:
        return Result([*state.finished], "home" if state.par is None else "solved") if state.over else None

    def fingerprint(self, state: Race) -> Any:
        return [state.maze.tiles, state.maze.pawns, state.hands, state.turn, state.has_slid, state.finished]

    def turns(self, state: Race) -> int:
        return state.turns
