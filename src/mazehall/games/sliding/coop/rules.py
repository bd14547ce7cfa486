"""The co-op mode of Labyrinth Chronicles: the team's part of a turn, and setting up."""

from __future__ import annotations

from typing import Any

from msgspec.structs import replace

from mazehall.engine import Content, Event, IllegalAction, Json, Result, Rules, Setup, Step, Stream, events_in
from mazehall.games.sliding.coop import die, portals
from mazehall.games.sliding.coop import events as coop_events
from mazehall.games.sliding.coop.deck import ChosenDeck, deck_of
from mazehall.games.sliding.coop.events import Pointed, Scared, Stopped, TicketSpent
from mazehall.games.sliding.coop.imagining import imagine
from mazehall.games.sliding.coop.jumping import jumps
from mazehall.games.sliding.coop.state import (
    CARDS,
    COLOURS,
    AskMe,
    CancelEvent,
    CancelRoll,
    Colour,
    Coop,
    CoopOptions,
    End,
    Jump,
    Pass,
    Point,
    Scare,
    Stop,
    Threat,
    put,
)
from mazehall.games.sliding.coop.view import CoopView, view
from mazehall.games.sliding.events import Moved, Slid
from mazehall.games.sliding.maze import Move, Slide
from mazehall.games.sliding.shifting import GRID, LINES, SPARE, Shift, ShiftingMaze, deal_tiles
from mazehall.games.sliding.starting import first_seat

TOKEN_PLACES = [(0, 3), (2, 3), (4, 3), (6, 3), (3, 0), (3, 2), (3, 4), (3, 6)]
TOKEN_PLACES += [(1, 2), (2, 1), (1, 4), (2, 5), (4, 1), (5, 2), (4, 5), (5, 4)]
CANCELS = {"purple": "cancel_roll", "yellow": "cancel_event"}


def _slide_at_setup(tiles: tuple[int, ...]) -> tuple[int, ...]:
    """The loose columns and then the loose rows each slide one step, the end tile wrapping round."""
    for side in ("north", "west"):
        for line in LINES:
            tiles = Slide(GRID.line(side, line), SPARE + 1).rearrange(tiles)
    return tiles


def _spend(game: Coop, seat: int, colour: Colour, events: list[Event]) -> Coop:
    if game.holder(colour) != seat:
        raise IllegalAction("sliding.refusal.no_ticket")
    events.append(TicketSpent(seat, colour))
    return replace(game, tickets=tuple(kept for kept in game.tickets if kept != colour))


def _scare(game: Coop, seat: int, goblin: Colour, events: list[Event]) -> Coop:
    within_reach = die.scarable(game)
    game = _spend(game, seat, "blue", events)
    if COLOURS.index(goblin) not in within_reach:
        raise IllegalAction("sliding.refusal.no_goblin")
    events.append(Scared(goblin))
    return replace(game, goblins=put(game.goblins, COLOURS.index(goblin), False))


def _answer(game: Coop, asked: Colour, seat: int, action: Any, events: list[Event]) -> Coop:
    """The holder of a ticket lets the threat happen, or stops it."""
    if seat == game.holder(asked):
        match action, asked:
            case Pass(), _:
                return die.go_on(game, events, after=asked)
            case Scare(goblin), "blue":
                return die.go_on_after_scare(_scare(game, seat, goblin, events), events)
            case CancelRoll(), "purple":
                return replace(_spend(game, seat, asked, events), asking=None, threat=Threat("cancelled"))
            case CancelEvent(), "yellow":
                random = game.rng.stream()
                game = replace(game, event_deck=random.shuffled(game.event_deck), buried=0, rng=random.rng())
                return replace(_spend(game, seat, asked, events), asking=None, threat=Threat("cancelled"))
    raise IllegalAction("sliding.refusal.ticket_first")


def slide_line(game: Coop, seat: int, action: Shift, events: list[Event]) -> Coop:
    if game.threat and game.threat.does("jam"):
        raise IllegalAction("sliding.refusal.jammed")
    if game.has_slid:
        raise IllegalAction("sliding.refusal.already_slid")
    slide = game.maze.checked_slide(action)
    events.append(Slid(seat, action))
    return replace(portals.shift(game, slide), has_slid=True)


def _move(game: Coop, seat: int, action: Move | Jump, events: list[Event]) -> Coop:
    if game.threat and game.threat.does("snare"):
        raise IllegalAction("labyrinth-coop.snared")
    if game.has_moved:
        raise IllegalAction("sliding.refusal.already_moved")
    maze = game.maze
    if isinstance(action, Move):
        way = maze.walk(seat, action.to)
    else:
        game = _spend(game, seat, "red", events)
        if not (way := jumps(maze, maze.pawns[seat]).get(maze.checked_cell(action.to), [])):
            raise IllegalAction("sliding.refusal.no_jump")
    events.append(Moved(seat, GRID.path(way)))
    game = replace(game, maze=maze.with_pawn(seat, way[-1]), has_moved=True)
    if way[-1] in game.portals:
        return portals.collect(game, game.portals.index(way[-1]), seat, events)
    return game


def _end_turn(game: Coop, events: list[Event]) -> Coop:
    game = replace(portals.open_portals(game, events), turns=game.turns + 1)
    if game.over:
        return game
    following = (game.turn + 1) % len(game.maze.pawns)
    return die.roll(replace(game, turn=following, has_slid=False, has_moved=False), events)


class CoopRules(Rules[Coop, CoopView]):
    id = "labyrinth-coop"
    players = range(1, 5)
    usual_players = 2
    options = CoopOptions
    actions = (Shift, Move, End, Jump, Scare, CancelRoll, CancelEvent, Pass)
    signals = (Point, AskMe, Stop)
    view_type = CoopView
    events = (Slid, Moved, *events_in(coop_events))

    def start(self, setup: Setup) -> Coop:
        options, players, random = setup.options, setup.players, setup.rng.stream()
        if len(options.characters) < players:
            raise ValueError(f"Bad option: `characters` must name a colour for each of {players} seats.")
        tiles = deal_tiles(random)
        if options.setup_slide:
            tiles = _slide_at_setup(tiles)
        pawns, event_cards = options.corners(players), deck_of(setup.content, options.edition)
        game = Coop(
            maze=ShiftingMaze(tiles, tuple(range(SPARE + 1)), pawns, may_undo=True),
            options=options,
            tokens=random.shuffled(map(GRID.cell_at, TOKEN_PLACES)),
            deck=random.shuffled(range(CARDS)),
            event_cards=event_cards,
            event_deck=random.shuffled(event_cards.ids),
            tickets=options.characters[:players] if options.tickets else (),
            rng=random.rng(),
            turn=first_seat(setup),
        )
        return die.roll(portals.open_portals(game, []), [])

    def takes_content(self, content: Content) -> bool:
        try:
            content.parsed(ChosenDeck)
        except ValueError:
            return False
        return True

    def to_act(self, state: Coop) -> list[int]:
        if state.asking:
            return [state.options.characters.index(state.asking)]
        blue = [state.options.characters.index("blue")] if die.scarable(state) else []
        return sorted({state.turn, *blue})

    def legal(self, state: Coop, seat: int) -> list[Json]:
        goblins = die.scarable(state) if seat == state.holder("blue") else []
        scares: list[Json] = [{"type": "scare", "goblin": COLOURS[goblin]} for goblin in goblins]
        if state.asking:
            uses = scares if state.asking == "blue" else [{"type": CANCELS[state.asking]}]
            return [*uses, {"type": "pass"}] if seat == state.holder(state.asking) else []
        if seat != state.turn:
            return scares
        maze = state.maze
        actions = [] if state.has_slid else maze.slide_actions()
        if not state.has_moved:
            over_walls = sorted(jumps(maze, maze.pawns[seat])) if seat == state.holder("red") else []
            actions += maze.moves(seat) + [{"type": "jump", "to": GRID.place(cell)} for cell in over_walls]
        return [*actions, *scares, {"type": "end"}]

    def apply(self, state: Coop, seat: int, action: Any) -> Step[Coop]:
        events: list[Event] = []
        if state.asking:
            return _answer(state, state.asking, seat, action, events), events
        if isinstance(action, Scare):
            return _scare(state, seat, action.goblin, events), events
        if seat != state.turn:
            raise IllegalAction("engine.not_your_turn")
        if isinstance(action, Shift):
            state = slide_line(state, seat, action, events)
        elif isinstance(action, Move | Jump):
            state = _move(state, seat, action, events)
        elif not isinstance(action, End):
            raise IllegalAction("engine.not_choosing")
        if isinstance(action, End) or (state.has_slid and state.has_moved) or state.over:
            state = _end_turn(state, events)
        return state, events

    def signal(self, state: Coop, seat: int, signal: Any) -> Step[Coop]:
        if isinstance(signal, Point):
            return state, [Pointed(seat, GRID.places[state.maze.checked_cell(signal.at)])]
        if isinstance(signal, AskMe):
            quiet = {*state.quiet, seat} if signal.when == "danger" else {*state.quiet} - {seat}
            return replace(state, quiet=tuple(sorted(quiet))), ()
        if not state.doomed:
            raise IllegalAction("sliding.refusal.can_still_win")
        return replace(state, stopped=True), [Stopped(seat)]

    def view(self, state: Coop, seat: int | None) -> CoopView:
        return view(state, seat)

    def imagine(self, state: Coop, seat: int | None, random: Stream, content: Content | None) -> Coop:
        return imagine(state, random)

    def result(self, state: Coop) -> Result | None:
        if not state.over:
            return None
        return Result([], "stolen") if state.doomed else Result([*range(len(state.maze.pawns))], "collected")

    def fingerprint(self, state: Coop) -> Any:
        return [
            state.maze.tiles,
            state.maze.pawns,
            state.portals,
            state.goblins,
            state.collected,
            state.stolen,
        ]

    def turns(self, state: Coop) -> int:
        return state.turns
