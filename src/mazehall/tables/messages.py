"""All that passes between a table and a connection. The page's types are generated from these."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType, field

from mazehall.drawing.theme import SEAT_COLOURS
from mazehall.engine import Json, Result
from mazehall.engine.bots import Level
from mazehall.tables.limits import ID_CHARS
from mazehall.tables.room import Subscription

Halt = Literal["host", "absent", "resuming", "storage", "fault", "worn_out"]
SeatNumber = Annotated[int, Meta(ge=0, le=99)]


class Message(Struct, tag_field="type", tag=str.lower, omit_defaults=True):
    pass


class Stroke(Struct):
    id: Annotated[int, Meta(ge=0, le=2**31)]
    colour: Annotated[int, Meta(ge=0, le=31)]
    width: Annotated[int, Meta(ge=1, le=100)]
    points: list[Annotated[int, Meta(ge=0, le=1000)]]


# From a client


class Hello(Message):
    token: str | None = None
    host_token: str | None = None
    browser: str | None = None
    #: The page shows a replay, so a rematch should wait for it.
    in_replay: bool = False
    #: It will send heartbeats, and `has_board`.
    page: bool = False
    hidden: bool = False


class Act(Message):
    id: Annotated[str, Meta(max_length=ID_CHARS)]
    action: Any


class Signal(Message):
    signal: Any


class Chat(Message):
    text: str


class Ping(Message):
    #: The page is out of view.
    hidden: bool = False


class Alerts(Message):
    """Null asks for no more."""

    subscription: Subscription | None


class HasBoard(Message, tag="has_board"):
    pass


class Nudge(Message):
    pass


class StandIn(Message, tag="stand_in"):
    """A vote on whether a bot plays for an idle seat."""

    seat: SeatNumber
    agrees: bool


class TurnClock(Message, tag="turn_clock"):
    seconds: int


class AskHint(Message, tag="hint"):
    pass


class AskPreview(Message, tag="preview"):
    """What an action would lead to, without playing it."""

    id: Annotated[str, Meta(max_length=ID_CHARS)]
    action: Any


class Draw(Message):
    stroke: Stroke


class UndoStroke(Message, tag="undo_stroke"):
    """Takes back the last `count` strokes. All of them clears the drawing."""

    count: Annotated[int, Meta(ge=1, le=1_000_000)] = 1


class TakeBack(Message, tag="take_back"):
    """Asks to take back one's last turn or choice."""


class Restart(Message, tag="restart"):
    """Takes a puzzle back to its start."""


class AnswerWish(Message, tag="answer_wish"):
    agrees: bool


class Rename(Message):
    name: str


class Ready(Message):
    """Ready for a real-time game to begin, or for a rematch."""

    ready: bool


class Configure(Message):
    players: int | None = None
    options: Json | None = None
    content: str | UnsetType | None = UNSET


class Start(Message):
    """Begins a game or a rematch, with some options changed if they are given."""

    options: Json | None = None
    #: From now on the start moves round, even if nobody has given the option `first`.
    moves_round: bool = False
    #: Those on the bench take the seats of those who have played longest.
    with_bench: bool = False


class ChangeGame(Message, tag="game"):
    game: str
    options: Json = {}


class Swap(Message):
    """Two places change their occupants. Places count through the seats and on along the bench."""

    places: tuple[SeatNumber, SeatNumber]


class Pick(Message):
    seat: SeatNumber
    colour: Annotated[int, Meta(ge=0, lt=len(SEAT_COLOURS))] | None = None
    figure: str | None = None


class GiveHints(Message, tag="give_hints"):
    seat: SeatNumber
    hints: bool


class LeaveBench(Message, tag="leave_bench"):
    place: SeatNumber
    keep_out: bool = False


class ToLobby(Message, tag="lobby"):
    pass


class Pause(Message):
    paused: bool


class Lock(Message):
    locked: bool


class ChangeSeat(Message, tag="seat"):
    """`bot` and `person` hand a seat over and back; `free` and `out` empty it; `host` adds a host."""

    seat: SeatNumber
    to: Literal["bot", "person", "free", "out", "host", "level"]
    level: Level | None = None


Incoming = (
    Hello
    | Act
    | Signal
    | Chat
    | Ping
    | Alerts
    | HasBoard
    | Nudge
    | StandIn
    | TurnClock
    | AskHint
    | AskPreview
    | Draw
    | UndoStroke
    | TakeBack
    | Restart
    | AnswerWish
    | Rename
    | Ready
    | Configure
    | Start
    | ChangeGame
    | Swap
    | Pick
    | GiveHints
    | LeaveBench
    | ToLobby
    | Pause
    | Lock
    | ChangeSeat
)


# To a client


class GameEvent(Struct):
    key: str
    values: Json


class State(Message):
    seq: int
    view: Json | None
    legal: list[Json]
    result: Result | None
    paused: bool = False
    events: list[GameEvent] = []
    #: Recent events, with the first view after `hello`.
    history: list[GameEvent] = []
    may_take_back: bool = False


class Ack(Message):
    id: str
    seq: int


class Refusal(Message, tag="refused"):
    id: str | None
    reason: str
    key: str
    values: Json


class ChatLine(Message, tag="chat"):
    seat: int | None
    name: str
    text: str


class SeatInfo(Struct):
    #: Null where no person sits.
    name: str | None
    #: A bot is playing this seat now.
    bot: bool
    level: Level
    #: Someone new may sit down here.
    free: bool
    online: bool
    ready: bool
    host: bool
    #: A bot has made a move for this seat in the latest game.
    bot_moved: bool
    #: The person is told of their turn by Web Push.
    alerts: bool
    #: By the number of the seat that usually has it.
    colour: int
    #: From 0, in a game that is played in teams.
    team: int | None
    #: This person may ask for hints, whatever the options say.
    hints: bool
    in_replay: bool


class BenchInfo(Struct):
    name: str
    online: bool


class Finisher(Struct):
    """Who held a seat when the game ended."""

    name: str | None
    #: The seat has not changed hands since.
    stayed: bool


class WishInfo(Struct):
    """A seat wishes to take back its turn, and these have yet to agree."""

    seat: int
    waiting: list[int]


class WaitInfo(Struct):
    """A seat that is idle, or whose turn clock is about to run out."""

    seat: int
    #: Null with no turn clock.
    left_ms: int | None
    #: The seats that want a bot to stand in.
    votes: list[int]


class TableInfo(Message, tag="table"):
    """All that is not the game itself. It follows the first `state`, and each change to it."""

    code: str
    #: Stands in for `code` in a link that only lets people watch.
    watch_code: str
    game: str
    options: Json
    content: str | None
    seats: list[SeatInfo]
    seat: int | None
    host: bool
    locked: bool
    spectators: int
    #: How many games have begun at this table.
    games: int
    real_time: bool
    preset: str | None
    day: str | None
    rung: int | None
    organiser: str | None = field(name="workshop")
    #: Why the game stands still, if it does.
    halt: Halt | None
    countdown_ms: int | None
    #: In the latest game; null at a table that allows none.
    take_backs: int | None
    wish: WishInfo | None
    #: People without a seat, the next to play first.
    bench: list[BenchInfo]
    bench_place: int | None
    #: The room may go on to other games, and people may wait in it for a seat.
    open_ended: bool
    #: For each seat while a finished game is on the table, and else empty.
    finishers: list[Finisher]
    may_pause: bool
    paused_by: int | None
    #: 0 for no turn clock; null at a table where nobody is hurried.
    turn_seconds: int | None
    waits: list[WaitInfo]


class TookBack(Message, tag="took_back"):
    seat: int


class Nudged(Message):
    by: int | None
    seats: list[int]


class TimedOut(Message, tag="timed_out"):
    seat: int


class Backlog(Message):
    """Recent chat, after `hello`."""

    lines: list[ChatLine]


class Hint(Message):
    actions: list[Json]
    key: str
    values: Json = {}


class Preview(Message):
    id: str
    outlook: Any


class Drawing(Message):
    """The whole shared canvas."""

    strokes: list[Stroke]


class Pong(Message):
    pass


Outgoing = (
    State
    | Ack
    | Refusal
    | ChatLine
    | TableInfo
    | Backlog
    | Hint
    | Preview
    | Drawing
    | Draw
    | Pong
    | Nudged
    | TimedOut
    | TookBack
)
