"""The co-op game's state and actions."""

from __future__ import annotations

from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct

from mazehall.engine import Action, Edition, Options, Rng
from mazehall.games.sliding.board import Place
from mazehall.games.sliding.coop.deck import Deck, Effect, Verb
from mazehall.games.sliding.coop.editions import EDITIONS, Switches
from mazehall.games.sliding.maze import homes_of
from mazehall.games.sliding.shifting import CORNERS, ShiftingMaze
from mazehall.games.sliding.starting import First

T = TypeVar("T")
Colour = Literal["yellow", "blue", "red", "purple"]
COLOURS: tuple[Colour, ...] = ("yellow", "blue", "red", "purple")
CARDS = 16
Face = Literal[Colour, "event"]


class CoopOptions(Options, frozen=True):
    may_lose: Annotated[int, Meta(ge=0, le=CARDS)] = 0
    tickets: bool = False
    setup_slide: bool = False
    hints: bool = False
    characters: Annotated[tuple[Colour, ...], Meta(min_length=1, max_length=4)] = COLOURS
    first: First = 0
    edition: Edition = 1

    def __post_init__(self) -> None:
        if len(set(self.characters)) < len(self.characters):
            raise ValueError("`characters` names a colour twice")

    def corners(self, players: int) -> tuple[int, ...]:
        """The cell on which each seat starts."""
        if EDITIONS[self.edition].own_corners:
            return tuple(CORNERS[COLOURS.index(colour)] for colour in self.characters[:players])
        return tuple(CORNERS[home] for home in homes_of(players))


class End(Action, frozen=True, tag="end"):
    pass


class Jump(Action, frozen=True, tag="jump"):
    """Red's ticket: a move that crosses one wall."""

    to: Place


class Scare(Action, frozen=True, tag="scare"):
    """Blue's ticket: send home a goblin within reach."""

    goblin: Colour


class CancelRoll(Action, frozen=True, tag="cancel_roll"):
    """Purple's ticket."""


class CancelEvent(Action, frozen=True, tag="cancel_event"):
    """Yellow's ticket."""


class Pass(Action, frozen=True, tag="pass"):
    """Keep the ticket."""


class Point(Action, frozen=True, tag="point"):
    at: Place


class AskMe(Action, frozen=True, tag="ask"):
    when: Literal["always", "danger"]


class Stop(Action, frozen=True, tag="stop"):
    """End a game that can no longer be won."""


class Aim(Struct, frozen=True, omit_defaults=True):
    """One effect of an event, with what it will touch."""

    effect: Effect
    portals: tuple[int, ...] = ()
    cells: tuple[int, ...] = ()
    gates: tuple[int, ...] = ()


class Threat(Struct, frozen=True, omit_defaults=True):
    """What the die or an event is about to do, drawn in full so that a ticket's holder can see it."""

    #: `goblin`, `theft`, `cancelled`, an `event` whose card is still to be drawn, or that card's id.
    kind: str
    #: Of several goblins that act, the one to worry about.
    portal: int | None = None
    aims: tuple[Aim, ...] = ()
    thieves: tuple[int, ...] = ()
    hinders: bool = False

    def does(self, verb: Verb) -> bool:
        return any(aim.effect.verb == verb for aim in self.aims)


class EventTally(Struct, frozen=True):
    """For the figures of a simulation only."""

    played: int = 0
    frightened: int = 0
    idle: int = 0
    thefts: int = 0


class Coop(Struct, frozen=True):
    maze: ShiftingMaze
    options: CoopOptions
    rng: Rng
    #: The cell of each token that is still on the board.
    tokens: tuple[int | None, ...]
    deck: tuple[int, ...]
    event_cards: Deck
    event_deck: tuple[str, ...]
    #: The colours whose ticket is unspent.
    tickets: tuple[Colour, ...]
    portals: tuple[int | None, ...] = (None,) * 4
    #: The card that each portal holds.
    held: tuple[int | None, ...] = (None,) * 4
    goblins: tuple[bool, ...] = (False,) * 4
    collected: tuple[int, ...] = ()
    stolen: tuple[int, ...] = ()
    turn: int = 0
    turns: int = 0
    has_slid: bool = False
    has_moved: bool = False
    #: This turn's die: a goblin's number, or 4 or 5 for an event.
    face: int = 0
    threat: Threat | None = None
    #: The ticket whose holder must answer before the threat takes effect.
    asking: Colour | None = None
    #: Seats that want to be asked only when a card is in danger.
    quiet: tuple[int, ...] = ()
    stopped: bool = False
    #: How many event cards have gone under the deck since it was shuffled. The team knows those.
    buried: int = 0
    tally: EventTally = EventTally()

    @property
    def switches(self) -> Switches:
        return EDITIONS[self.options.edition]

    @property
    def over(self) -> bool:
        return self.stopped or len(self.collected) + len(self.stolen) == CARDS

    @property
    def doomed(self) -> bool:
        return len(self.stolen) > self.options.may_lose

    def holder(self, colour: Colour) -> int | None:
        """The seat that has this ticket unspent."""
        return self.options.characters.index(colour) if colour in self.tickets else None


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
