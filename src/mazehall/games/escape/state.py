"""The options, the state and the actions of a match."""

from __future__ import annotations

from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from mazehall.engine import Action, Edition, Options, Rng, Sealed
from mazehall.games.escape.cards import PLAYED, VALUES, Box, Challenge, Character, Deck
from mazehall.games.escape.editions import EDITIONS, Switches

T = TypeVar("T")
Tile = Literal["chamber", "bridge", "empty", "exit"]
Phase = Literal["introductions", "between", "challenge", "rescue", "chit_chat", "discussion", "over"]
Phrase = Literal["high", "low", "odd", "even", "play", "discard"]
BOXES_PER_LINE = 3


class EscapeOptions(Options, frozen=True):
    #: None leaves it to the edition.
    fail_at: Annotated[int, Meta(ge=1, le=1000)] | None = None
    time_scale: Annotated[float, Meta(ge=0.01, le=100)] = 1.0
    skip: bool = True
    courts: Literal["ranked", "ten"] = "ranked"
    deck: Deck = "research"
    edition: Edition = 1

    def __post_init__(self) -> None:
        if self.edition == 1:
            if self.deck != "research":
                raise ValueError("`deck` needs `edition` 2")
            # Its one length has always stood in the options.
            force_setattr(self, "fail_at", self.last_box(PLAYED))

    def last_box(self, players: int) -> int:
        switches = EDITIONS[self.edition]
        return self.fail_at or (switches.track if self.skip else switches.track_unskipped)[players - PLAYED]


class Pick(Struct, frozen=True):
    cards: tuple[str, ...]
    plays: bool


class Favour(Struct, frozen=True):
    """The ability of the bot in `seat`, as a person asks for it: for the team, or for their own hand."""

    seat: int
    by: int
    for_me: bool


class Trial(Struct, frozen=True):
    """A challenge whose clock is running."""

    challenge: int
    clock_ms: int
    full_ms: int
    picks: Sealed[Pick]
    #: Seats that may play two cards in this challenge, and the cards that were shown to all.
    doubling: tuple[int, ...] = ()
    shown: tuple[tuple[int, str], ...] = ()
    asked: tuple[Favour, ...] = ()


class Played(Struct, frozen=True):
    seat: int
    card: str
    value: int


class Outcome(Struct, frozen=True):
    """How the latest challenge went. After a time-out nothing was played."""

    round: int
    challenge: int
    played: tuple[Played, ...]
    met: bool
    penalty: int


class Faced(Struct, frozen=True):
    """A challenge, and the hands as it was drawn."""

    challenge: int
    hands: tuple[tuple[str, ...], ...]


class Trade(Struct, frozen=True):
    """A swap. Only the two seats know which card each gave."""

    round: int
    seats: tuple[int, int]
    cards: tuple[str, str]


class LaidTile(Struct, frozen=True):
    tile: Tile
    fate: Literal["skipped", "met", "failed", "timed_out"] | None = None


class Talked(Struct, frozen=True):
    discussion: int
    point: int | None = None


class Expedition(Struct, frozen=True):
    rng: Rng
    box: Box
    options: EscapeOptions
    #: Decks and the cast are places in `box`. The top of a deck is its first item.
    cast: tuple[int, ...]
    tiles: tuple[Tile, ...]
    challenges: tuple[int, ...]
    discussions: tuple[int, ...]
    chit_chats: tuple[int, ...]
    hands: tuple[tuple[str, ...], ...]
    piles: tuple[tuple[str, ...], ...]
    #: The cards of each pile that everyone saw played.
    face_up: tuple[tuple[str, ...], ...]
    #: For each seat's ability: the seat that may use it now, or None once it is spent.
    holders: tuple[int | None, ...]
    phrases: tuple[Phrase | None, ...]
    leader: int
    phase: Phase = "introductions"
    round: int = 0
    marker: int = 0
    lines_crossed: int = 0
    discussion_due: bool = False
    may_skip: bool = False
    tile: Tile | None = None
    path: tuple[LaidTile, ...] = ()
    trial: Trial | None = None
    outcome: Outcome | None = None
    #: Every challenge so far, once no ability could change it any more.
    settled: tuple[Outcome, ...] = ()
    trades: tuple[Trade, ...] = ()
    #: For the figures of a simulation, and for imagining. No rule or view reads it.
    faced: tuple[Faced, ...] = ()
    #: The seats that have yet to use or pass up an ability after a failure, in the order they are asked.
    rescuers: tuple[int, ...] = ()
    chit_chat: int | None = None
    talked: tuple[Talked, ...] = ()
    spoken: tuple[int, ...] = ()
    bots: tuple[int, ...] = ()

    @property
    def seats(self) -> range:
        return range(len(self.cast))

    @property
    def switches(self) -> Switches:
        return EDITIONS[self.options.edition]

    @property
    def fail_at(self) -> int:
        return self.options.last_box(len(self.cast))

    @property
    def chair(self) -> int:
        """Who makes the leader's choices: the leader, or for a bot the next person clockwise."""
        return next((seat for seat in self.clockwise() if seat not in self.bots), self.leader)

    @property
    def penalty(self) -> int:
        return (len(self.cast) + 1) // 2

    def clockwise(self) -> list[int]:
        return [(self.leader + step) % len(self.cast) for step in self.seats]

    def character(self, seat: int) -> Character:
        return self.box.character[self.cast[seat]]

    def challenge(self, of: Trial | Outcome) -> Challenge:
        return self.box.challenge[of.challenge]

    def value(self, card: str) -> int:
        return VALUES[self.options.courts][card]


def put(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    return (*items[:place], item, *items[place + 1 :])


class Reveal(Action, tag="reveal", frozen=True): ...


class Skip(Action, tag="skip", frozen=True): ...


class ChoosePoint(Action, tag="choose_point", frozen=True):
    point: Literal[0, 1]


class EndTalk(Action, tag="end_talk", frozen=True): ...


class Play(Action, tag="play", frozen=True):
    card: str


class Discard(Action, tag="discard", frozen=True):
    card: str


class PlayTwo(Action, tag="play_two", frozen=True):
    cards: tuple[str, str]


class TakeBack(Action, tag="take_back", frozen=True):
    seat: int


class ExtraTime(Action, tag="extra_time", frozen=True): ...


class Redraw(Action, tag="redraw", frozen=True): ...


class Show(Action, tag="show", frozen=True):
    card: str


class Swap(Action, tag="swap", frozen=True):
    card: str
    seat: int
    take: Literal["lowest", "highest"]


class Lend(Action, tag="lend", frozen=True):
    seat: int


class Nudge(Action, tag="nudge", frozen=True):
    index: int
    by: Literal[-1, 1]


class Soften(Action, tag="soften", frozen=True): ...


class Pass(Action, tag="pass", frozen=True): ...


class Say(Action, tag="say", frozen=True):
    phrase: Phrase


class Ask(Action, tag="ask", frozen=True):
    seat: int
    for_me: bool = False


class Spoke(Action, tag="spoke", frozen=True):
    seat: int
    done: bool = True
