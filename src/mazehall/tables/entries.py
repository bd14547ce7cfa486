"""The entries of a table's log, and reading them back. Released entries must keep decoding."""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter, deque

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from mazehall.engine import Content, Json, Match
from mazehall.engine.record_format import Input, plain
from mazehall.engine.setup import make_setup
from mazehall.games import GAME_IDS, find_game
from mazehall.tables.canvas import Sketch
from mazehall.tables.errors import DamagedLog
from mazehall.tables.lineups import Lineups, Outcome
from mazehall.tables.messages import ChatLine, Stroke
from mazehall.tables.pacer import Pacer
from mazehall.tables.room import Room

RECENT_CHAT = 50


class _Entry(Struct, frozen=True, tag_field="kind", omit_defaults=True):
    pass


class RoomChanged(_Entry, frozen=True, tag="room"):
    room: Room


class GameBegan(_Entry, frozen=True, tag="game"):
    revision: int
    players: int
    seed: str
    options: Json
    position: Json | None
    content: str | None

    @classmethod
    def of(cls, match: Match) -> GameBegan:
        setup = match.setup
        digest = setup.content.digest if setup.content else None
        return cls(
            setup.revision, setup.players, str(setup.seed), plain(setup.options), setup.position, digest
        )


class Played(_Entry, frozen=True, tag="input"):
    input: Input
    #: The sender's id of an action, by which a repeat is known.
    id: str | None = None


class TookBack(_Entry, frozen=True, tag="take_back"):
    """The game goes on from after its first so many inputs."""

    inputs: int


class GaveBack(_Entry, frozen=True, tag="give_back"):
    """The game's time goes back to `at`. The inputs since then stand, as if they had been made at `at`."""

    at: int
    #: How much that is, and how much of it had passed by the last move of a person.
    ms: int
    played_ms: int


class Drew(_Entry, frozen=True, tag="drawing"):
    """More of a shared drawing: strokes, and numbers of strokes that were undone."""

    name: str
    steps: list[Stroke | int]


class Said(_Entry, frozen=True, tag="chat"):
    seat: int | None
    name: str
    text: str

    @property
    def line(self) -> ChatLine:
        return ChatLine(self.seat, self.name, self.text)

    @property
    def by(self) -> str:
        return "spectators" if self.seat is None else "players"


class GameCleared(_Entry, frozen=True, tag="lobby"):
    outcome: Outcome | None = None


Entry = RoomChanged | GameBegan | Played | TookBack | GaveBack | Drew | Said | GameCleared
_decode = msgspec.json.Decoder(Entry).decode
_encode = msgspec.json.Encoder().encode


def encode(entry: Entry) -> str:
    return _encode(entry).decode()


def decode(body: str) -> Entry:
    entry: Entry = _decode(body)
    return entry


def note(lineups: Lineups, entry: Entry) -> None:
    match entry:
        case Played():
            lineups.played()
        case RoomChanged(room):
            lineups.room_changed(room)
        case GameBegan():
            lineups.game_began()
        case TookBack():
            lineups.took_back()
        case GameCleared(outcome):
            lineups.game_cleared(outcome)


class PastGame(Struct):
    #: The room's game when it began.
    game: str
    began: GameBegan
    inputs: list[Input] = []
    take_backs: int = 0
    given_back: list[GaveBack] = []

    def give_back(self, gave: GaveBack) -> None:
        first = bisect_right(self.inputs, gave.at, key=lambda given: given.at)
        self.inputs[first:] = [replace(given, at=gave.at) for given in self.inputs[first:]]
        self.given_back.append(gave)

    def at_start(self, game: str, content: Content | None) -> Match:
        found, began = find_game(game), self.began
        rules, seed = found.rules, int(began.seed)
        setup = make_setup(rules, began.players, seed, began.options, began.position, content, began.revision)
        return found.new_match(setup)

    def played(self, content: Content | None) -> Match:
        match = self.at_start(self.game, content)
        for entry in self.inputs:
            match.feed(entry)
        return match


class History(Struct):
    """What a log comes to."""

    seq: int
    room: Room
    lineups: Lineups
    games: list[PastGame] = []
    in_lobby: bool = True
    acknowledged: dict[tuple[str | None, str], int] = {}
    chat: deque[ChatLine] = field(default_factory=lambda: deque(maxlen=RECENT_CHAT))
    #: How many lines of chat are stored, by `Said.by`.
    lines: Counter[str] = field(default_factory=Counter)
    #: The latest drawing of the latest game, and the bytes that all drawings take.
    sketch: Sketch = field(default_factory=Sketch)
    drawn_bytes: int = 0


async def read_history(bodies: list[str], pacer: Pacer) -> History:
    """Fails with `DamagedLog`."""
    seq = 1
    try:
        first = msgspec.json.decode(bodies[0], type=RoomChanged).room
        history = History(len(bodies), first, Lineups(first))
        async for seq, body in pacer.each(enumerate(bodies, 1)):
            note(history.lineups, read := _decode(body))
            match read:
                case Played(entry, act_id):
                    history.games[-1].inputs.append(entry)
                    if act_id is not None:
                        history.acknowledged[history.lineups.token_at(entry.seat), act_id] = seq
                case TookBack(kept):
                    del history.games[-1].inputs[kept:]
                    history.games[-1].take_backs += 1
                    history.sketch = Sketch()
                case GaveBack() as gave:
                    history.games[-1].give_back(gave)
                case Drew(name, steps):
                    history.sketch.redraw(name, steps)
                    history.drawn_bytes += len(body)
                case RoomChanged(room):
                    history.room = room
                case GameBegan() as began:
                    history.games.append(PastGame(history.room.game, began))
                    history.in_lobby = False
                    history.sketch = Sketch()
                case GameCleared():
                    history.in_lobby = True
                case Said() as said:
                    history.chat.append(said.line)
                    history.lines[said.by] += 1
    except (msgspec.DecodeError, ValueError, TypeError, IndexError, RecursionError):
        raise DamagedLog(f"entry {seq} cannot be read") from None
    if history.room.game not in GAME_IDS:
        raise DamagedLog("it names an unknown game")
    return history
