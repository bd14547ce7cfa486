"""All that a game brings beside its rules. Each game's `game.py` exports one `Game` as `GAME`."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from msgspec import Struct

from mazehall.engine import LEVELS, Content, Event, GameBot, IllegalAction, Json, Match, Rules, Setup
from mazehall.engine.given import brief
from mazehall.engine.match import FindArtist
from mazehall.engine.setup import checked_seed

if TYPE_CHECKING:
    from datetime import date

    from mazehall.drawing.paper import Kit, Say
    from mazehall.encoding import Encoding
    from mazehall.packs import ContentFormat

State = TypeVar("State")
#: For each option that is a number, the values to offer, in rising order.
Choices = Mapping[str, Sequence[float]]


class Preset(Struct, frozen=True):
    """A table that is set up for one person in seat 0, with bots in the other seats."""

    players: int
    seed: int
    options: Json = {}
    position: Json | None = None
    level: str = "easy"


class Puzzles(Struct, frozen=True):
    """Positions that one person solves alone. Such a position states its fewest turns as `par`."""

    #: The puzzle at a place on the ladder, if it is of this game.
    rung: Callable[[int], Preset | None]
    #: Both are given a first state. The second searches, within bounds.
    is_puzzle: Callable[[Any], bool]
    fewest_turns: Callable[[Any], int | None]


class Mark(Struct, frozen=True):
    """A remark on a replay, at the index of the state that it is about."""

    step: int
    key: str
    values: Json


class Lobby(Struct, frozen=True):
    """What the page offers before a game."""

    #: Given the number of seats.
    choices: Callable[[int], Choices] = lambda players: {}
    #: The options of a game that fits into a short break, if the usual one does not.
    short_game: Json | None = None
    #: Several people can play it on one device.
    shares_device: bool = True
    #: Its daily challenge is the same for any number of seats, and so has a lobby.
    daily_for_groups: bool = False
    #: The options after people have moved, given the old number of each seat, or None for a new one.
    reseat: Callable[[Json, Sequence[int | None]], Json] = lambda options, old_seats: options
    #: The seat that begins, in a game that has the option `first`.
    starter: Callable[[Setup], int] | None = None
    #: The team of each seat, given their number and the options. Empty where there are no teams.
    teams: Callable[[int, Json], Sequence[int]] = lambda players, options: ()
    #: The option that lists each seat's figure, and the figures to pick from.
    figures: tuple[str, Sequence[str]] | None = None
    #: Its bot gives hints, which a host may grant to single seats.
    hints_by_seat: bool = False


class Page(Struct, frozen=True):
    """What `scripts/page_types.py` gives the page, beside the types of the view, actions and events."""

    types: tuple[type, ...] = ()
    #: Constants by their names, so that no fact is written in both languages.
    facts: Callable[[], Mapping[str, Any]] = dict
    #: Colours by the names of their CSS properties, without the dashes in front.
    colours: Mapping[str, str] = {}


class LivePlay(Generic[State]):
    """What a table with people at it asks of a game. None of it changes a match or its record."""

    #: A player may take back the steps for which `tells_nothing` holds.
    takes_back = False

    def bot_pause(self, state: State, seat: int) -> int:
        """Milliseconds that a bot waits before each look at the table, so that people can follow."""
        return 700

    def holds_bots(self, state: State) -> bool:
        """Whether the table should keep its bots still for now."""
        return False

    def tells_nothing(self, before: State, after: State, events: Sequence[Event]) -> bool:
        """Whether a step rolled no die and showed nobody anything hidden, so that it may be taken back."""
        return False

    def is_mid_turn(self, state: State) -> bool:
        """Whether the next action is taken back together with the last."""
        return False

    def waits_for(self, state: State, seat: int) -> bool:
        """Whether the game waits for a seat that has a legal action, or would go on without it."""
        return True

    def too_slow(self, state: State) -> list[int]:
        """The seats that count as idle if the deadline of this state passes."""
        return []

    def time_for_move(self, state: State, seconds: int) -> int:
        """Milliseconds for what is asked now, at a table that allows `seconds` for an ordinary move."""
        return 1000 * seconds

    def check_chat(self, state: State, seat: int | None, text: str) -> None:
        """Raise `IllegalAction` if this line may not be said now."""

    def gives_hints(self, state: State) -> bool:
        """Whether players may ask for `Bot.hint`."""
        return False

    def preview(self, state: State, seat: int, action: Any) -> Any:
        """What a page needs to show an action before it is played. It must tell no secret."""
        raise IllegalAction("engine.no_preview")

    def canvas(self, state: State) -> tuple[str, int | None] | None:
        """While there is a shared drawing: a name that is new for each drawing, and who may draw on it."""
        return None


class Game(Struct, Generic[State], frozen=True, kw_only=True):
    rules: Rules[State, Any]
    #: Given a level and a seed.
    bot: Callable[[str, int], GameBot[Any]]
    #: Of its buttons and its print kit. White must read on it.
    colour: str
    #: Everyone wins or loses together.
    cooperative: bool = False
    lobby: Lobby = Lobby()
    live: LivePlay[State] = LivePlay()
    page: Page = Page()
    tutorial: Preset | None = None
    #: The same challenge for everyone on that day.
    daily: Callable[[date], Preset] | None = None
    puzzles: Puzzles | None = None
    #: The kinds of card that content packs may hold.
    cards: ContentFormat | None = None
    #: What its editor on the page may ask, by name: each is given JSON, and may raise `ValueError`.
    drafts: Mapping[str, Callable[[Any], Any]] = {}
    #: The game's own statistics. A simulation averages each over the games that report it.
    figures: Callable[[State], dict[str, float]] = lambda state: {}
    #: Remarks on a finished game, given its first state and the state after each input.
    remarks: Callable[[Sequence[State]], list[Mark]] = lambda states: []

    # Playing needs none of these, so each imports its module only when it is called.
    artist: FindArtist | None = None
    encoding: Callable[[], Encoding[Any]] | None = None
    #: Given the content and the options.
    print_kit: Callable[[Content | None, Any, Say], Kit] | None = None

    #: This game with the tutorial, daily, cards, encoding and print kit of its second edition.
    second_edition: Game[State] | None = None

    @property
    def id(self) -> str:
        return self.rules.id

    def in_edition(self, options: object) -> Game[State]:
        """The edition that options ask for. They need not have been checked."""
        wants_second = isinstance(options, Mapping) and options.get("edition") == 2
        return self.second_edition if wants_second and self.second_edition else self

    def new_match(self, setup: Setup) -> Match:
        return Match(self.rules, setup, self.artist)

    def new_bot(self, level: str, seed: int | None) -> GameBot[Any]:
        if level not in LEVELS:
            raise ValueError(f"Unknown bot level {brief(level)}. The levels are: {', '.join(LEVELS)}.")
        return self.bot(level, checked_seed(seed))
