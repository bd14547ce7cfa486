"""What a game must provide. Rules are pure: immutable state in, new state and events out."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeAlias, TypeVar

from msgspec import Struct

from mazehall.engine.bots import LEVELS, Bot
from mazehall.engine.content import Content
from mazehall.engine.errors import IllegalAction
from mazehall.engine.events import Event
from mazehall.engine.setup import Setup, checked_seed

if TYPE_CHECKING:
    from datetime import date

    from mazehall.engine.packs import CardSet

State = TypeVar("State")
Json: TypeAlias = dict[str, Any]
Step: TypeAlias = tuple[State, Sequence[Event]]


class Action(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, tag_field="type"):
    """Base of actions and signals: `class Move(Action, tag="move")`. The engine checks their shape."""


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """Base of a game's options. The lobby builds its form from their types and `Rules.option_choices`."""


class Result(Struct, frozen=True):
    """`winners` are seats, empty for a shared loss. `reason` is a short key."""

    winners: list[int]
    reason: str


class Preset(Struct, frozen=True):
    """A table that is set up for one person in seat 0, with bots in the other seats."""

    players: int
    seed: int
    options: Json = {}
    position: Json | None = None
    level: str = "easy"


class Mark(Struct, frozen=True):
    """A remark on a replay, at the index of the state that it is about."""

    step: int
    key: str
    values: Json


class Rules(ABC, Generic[State]):
    id: ClassVar[str]
    #: Raised when a fix changes outcomes. Old records bring their own in `Setup.revision`.
    revision: ClassVar[int] = 1
    players: ClassVar[range]
    usual_players: ClassVar[int]
    options: ClassVar[type[Options]]
    actions: ClassVar[tuple[type[Action], ...]]
    #: Recorded inputs that are not actions, such as pointing or a one-tap phrase.
    signals: ClassVar[tuple[type[Action], ...]] = ()
    takes_position: ClassVar[bool] = False
    #: Every second counts: the table pauses for an absent player, and bots spend game time.
    real_time: ClassVar[bool] = False
    #: The kinds of card that content packs may hold, and the built-in cards.
    cards: ClassVar[CardSet | None] = None
    #: Several people can play it on one device.
    shares_device: ClassVar[bool] = True
    #: The options of a game that fits into a short break, if the usual one does not.
    short_game: ClassVar[Json | None] = None

    def __init__(self) -> None:
        self.action_types = {shape.__struct_config__.tag: shape for shape in self.actions}
        self.signal_types = {shape.__struct_config__.tag: shape for shape in self.signals}

    def companion(self, name: str) -> ModuleType | None:
        """A module beside these rules that playing does not need, such as `picture` or `encoding`."""
        package = type(self).__module__.rpartition(".")[0]
        return import_module(f"{package}.{name}") if package and find_spec(f"{package}.{name}") else None

    # Playing. Once there is a result, the engine calls only the methods that read the state.

    @abstractmethod
    def start(self, setup: Setup) -> State:
        """The first state. Raises `ValueError` for options or a position that cannot work."""

    @abstractmethod
    def to_act(self, state: State) -> list[int]:
        """Exactly the seats whose `legal` is not empty, in rising order."""

    @abstractmethod
    def legal(self, state: State, seat: int) -> list[Json]:
        """Fresh plain values, in a stable order. Called for any seat."""

    @abstractmethod
    def apply(self, state: State, seat: int, action: Any) -> Step[State]:
        """Play one of `actions`, for any seat, or raise `IllegalAction`."""

    @abstractmethod
    def view(self, state: State, seat: int | None) -> Json:
        """Fresh plain values (lists, not tuples) that this seat may know, always with the same keys.

        The server sends only the top-level keys that changed, so keep what rarely changes apart.
        """

    def changes(self, before: State, state: State, seats: Sequence[int | None]) -> list[Json] | None:
        """For each viewer, exactly the keys of `view` that differ from an earlier state of the same match.

        Override it only for speed, and for any cases at all: given None, the server builds whole views and
        compares them. Viewers for whom the same has changed may share one dictionary.
        """
        return None

    @abstractmethod
    def result(self, state: State) -> Result | None: ...

    @abstractmethod
    def fingerprint(self, state: State) -> Any:
        """The facts that a record's hash covers. Fixed once released, while state and views may change."""

    def built_in_content(self) -> Content | None:
        """The game's own cards or tiles. Cache it: it is asked for with every new match."""
        return self.cards.built_in_content if self.cards else None

    def signal(self, state: State, seat: int, signal: Any) -> Step[State]:
        """Give one of `signals`, or raise `IllegalAction`."""
        raise NotImplementedError

    def seat_bots(self, state: State, seats: frozenset[int]) -> Step[State]:
        """Learn which seats are bots from now on. At the start none is."""
        return state, ()

    # Time

    def deadline(self, state: State) -> int | None:
        """Milliseconds (1 or more) until something happens by itself, or None while time does not matter."""
        return None

    def elapse(self, state: State, ms: int) -> Step[State]:
        """Let time pass. Called only while there is a deadline, and never past it."""
        raise NotImplementedError

    # Bots

    @abstractmethod
    def bot(self, level: str, seed: int) -> Bot: ...

    def new_bot(self, level: str, seed: int | None) -> Bot:
        if level not in LEVELS:
            raise ValueError(f"Unknown bot level {level!r:.40}. The levels are: {', '.join(LEVELS)}.")
        return self.bot(level, checked_seed(seed))

    def bot_pause(self, state: State, seat: int) -> int:
        """Milliseconds that a bot waits before each look at the table, so that people can follow."""
        return 700

    def holds_bots(self, state: State) -> bool:
        """Whether the server should keep its bots still for now."""
        return False

    # At a live table

    def option_choices(self, players: int) -> dict[str, Sequence[float]]:
        """For each option that is a number, the values that a lobby of this size offers, in rising order."""
        return {}

    def check_chat(self, state: State, seat: int | None, text: str) -> None:
        """Raise `IllegalAction` if this line may not be said now."""

    def check_hint(self, state: State) -> None:
        """Raise `IllegalAction` unless players may ask for `Bot.hint`."""
        raise IllegalAction("engine.no_hints")

    def preview(self, state: State, seat: int, action: Any) -> Json:
        """What a page needs to show an action before it is played. It must tell no secret."""
        raise IllegalAction("engine.no_preview")

    def canvas(self, state: State) -> tuple[str, int | None] | None:
        """While there is a shared drawing: a name that is new for each drawing, and who may draw on it."""
        return None

    def tutorial(self) -> Preset | None:
        return None

    def daily(self, day: date) -> Preset | None:
        """The same challenge for everyone on that day."""
        return None

    # Looking back

    @abstractmethod
    def turns(self, state: State) -> int:
        """How many turns have been played."""

    def figures(self, state: State) -> dict[str, float]:
        """This game's own statistics. A simulation averages each over the games that report it."""
        return {}

    def revealed_view(self, state: State) -> Json:
        """A spectator's view with the secrets added, for the replay of a finished game."""
        return self.view(state, None)

    def review(self, states: Sequence[State]) -> list[Mark]:
        """Remarks on a finished game, given its first state and the state after each input."""
        return []
