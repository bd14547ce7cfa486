"""The rules of a game. They are pure: immutable state in, new state and events out."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, Literal, TypeAlias, TypeVar

from msgspec import Struct

from mazehall.engine.content import Content
from mazehall.engine.events import Event
from mazehall.engine.rng import Rng, Stream

State = TypeVar("State")
View = TypeVar("View")
Json: TypeAlias = dict[str, Any]
#: The option `edition`, in a game that has two. The first is the default, since programs rely on it.
Edition: TypeAlias = Literal[1, 2]
Step: TypeAlias = tuple[State, Sequence[Event]]


class Action(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, tag_field="type"):
    """Base of actions and signals: `class Move(Action, tag="move")`. The engine checks their shape."""


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """Base of a game's options. The lobby builds its form from their types and `Lobby.choices`."""


class Result(Struct, frozen=True):
    """`winners` are seats, empty for a shared loss. `reason` is a short key."""

    winners: list[int]
    reason: str


class Setup(Struct, frozen=True):
    """All that decides how a match begins."""

    revision: int
    players: int
    seed: int
    options: Any
    position: dict[str, Any] | None
    content: Content | None

    @property
    def rng(self) -> Rng:
        return Rng.seeded(self.seed)


class Rules(ABC, Generic[State, View]):
    id: ClassVar[str]
    #: Raised when a fix changes outcomes. Old records bring their own in `Setup.revision`.
    revision: ClassVar[int] = 1
    players: ClassVar[range]
    usual_players: ClassVar[int]
    options: ClassVar[type[Options]]
    actions: ClassVar[tuple[type[Action], ...]]
    #: Recorded inputs that are not actions, such as pointing or a one-tap phrase.
    signals: ClassVar[tuple[type[Action], ...]] = ()
    #: The page's types are generated from these, and from the actions and signals.
    view_type: ClassVar[type]
    events: ClassVar[tuple[type[Event], ...]]
    takes_position: ClassVar[bool] = False
    #: Every second counts: the table pauses for an absent player, and bots spend game time.
    real_time: ClassVar[bool] = False

    def __init__(self) -> None:
        self.action_types = {shape.__struct_config__.tag: shape for shape in self.actions}
        self.signal_types = {shape.__struct_config__.tag: shape for shape in self.signals}

    # Playing. Once there is a result, the engine calls only the methods that read the state.

    @abstractmethod
    def start(self, setup: Setup) -> State:
        """The first state. Raises `ValueError` for options or a position that cannot work."""

    @abstractmethod
    def to_act(self, state: State) -> list[int]:
        """Exactly the seats whose `legal` is not empty, in rising order."""

    @abstractmethod
    def legal(self, state: State, seat: int) -> list[Json]:
        """Fresh plain values, each of which parses to one of `actions`, in a stable order. For any seat."""

    @abstractmethod
    def apply(self, state: State, seat: int, action: Any) -> Step[State]:
        """Play one of `actions`, for any seat, or raise `IllegalAction`."""

    @abstractmethod
    def view(self, state: State, seat: int | None) -> View:
        """All that this seat may know, as an immutable struct.

        A table sends only the fields that changed, so keep what rarely changes apart. See `views.part`.
        """

    def revealed_view(self, state: State) -> View:
        """A spectator's view with the secrets added, for the replay of a finished game."""
        return self.view(state, None)

    def imagine(self, state: State, seat: int | None, random: Stream, content: Content | None) -> State:
        """The state with all that this seat does not know drawn afresh. The engine replaces its `rng`.

        No secret may steer a draw: sort a deck before shuffling it.
        """
        raise NotImplementedError(f"{self.id} cannot be imagined: its rules have no method `imagine`.")

    @abstractmethod
    def result(self, state: State) -> Result | None: ...

    @abstractmethod
    def turns(self, state: State) -> int:
        """How many turns have been played."""

    @abstractmethod
    def fingerprint(self, state: State) -> Any:
        """The facts that a record's hash covers. Fixed once released, while state and views may change."""

    def built_in_content(self, edition: Edition = 1) -> Content | None:
        """The game's own cards or tiles. Cache it: it is asked for with every new match."""
        return None

    def takes_content(self, content: Content) -> bool:
        """A game with no built-in content may still take some, and must then know its own."""
        return self.built_in_content() is not None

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
