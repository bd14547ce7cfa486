"""One game in progress: the current state, and the inputs that led to it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from math import inf
from typing import Any, Protocol, TypeAlias

import msgspec
from msgspec.structs import replace

from mazehall.engine.errors import IllegalAction, TooManyDeadlines
from mazehall.engine.events import Event, only_for, seen_by
from mazehall.engine.given import brief, whole, with_plain_numbers
from mazehall.engine.output import fit_to_print
from mazehall.engine.record_format import Input, write_record
from mazehall.engine.rng import Rng
from mazehall.engine.rules import Action, Json, Result, Rules, Setup
from mazehall.engine.setup import checked_seed

# (earlier inputs, time, kind, seat, JSON). A chain lets copies share their past, so copying costs nothing.
_Log: TypeAlias = "tuple[_Log, int, str, int | None, bytes] | None"
_encode, _decode = msgspec.json.Encoder().encode, msgspec.json.Decoder().decode


class Artist(Protocol):
    """Draws a typed view, for a terminal and for a notebook."""

    def text(self, view: Any) -> str: ...

    def svg(self, view: Any) -> str: ...


FindArtist = Callable[[], Artist]


class Match:
    """A match of any game. What docs/library.md does not name is private."""

    __slots__ = (
        "_artist",
        "_is_imagined",
        "_log",
        "clock_ms",
        "happened",
        "result",
        "rules",
        "setup",
        "state",
    )

    def __init__(self, rules: Rules[Any, Any], setup: Setup, artist: FindArtist | None = None) -> None:
        self._artist = artist
        self.rules = rules
        self.setup = setup
        self.state = rules.start(setup)
        self.result: Result | None = rules.result(self.state)
        self.clock_ms = 0
        self.happened: Sequence[Event] = ()
        self._log: _Log = None
        self._is_imagined = False

    @property
    def game(self) -> str:
        return self.rules.id

    @property
    def players(self) -> int:
        return self.setup.players

    @property
    def turns(self) -> int:
        return self.rules.turns(self.state)

    @property
    def to_act(self) -> list[int]:
        """The seats that have a legal action now."""
        return [] if self.result else self.rules.to_act(self.state)

    @property
    def deadline_ms(self) -> int | None:
        """Game time until something happens by itself, or None."""
        return None if self.result else self.rules.deadline(self.state)

    def legal(self, seat: int | None) -> list[Json]:
        seat = self._viewer(seat)
        return [] if self.result or seat is None else self.rules.legal(self.state, seat)

    def view(self, seat: int | None) -> Json:
        """All that this seat may know. `None` is a spectator."""
        view: Json = _decode(_encode(self.typed_view(seat)))
        return view

    def typed_view(self, seat: int | None) -> Any:
        return self.rules.view(self.state, self._viewer(seat))

    def events(self, seat: int | None) -> list[Json]:
        """What this seat saw happen in the last `play`, `signal` or `advance`."""
        events: list[Json] = _decode(_encode(seen_by(self.happened, self._viewer(seat))))
        return events

    def play(self, seat: int, action: Json) -> None:
        """Play an action, or raise `IllegalAction` and change nothing."""
        seat = self._player(seat)
        parsed, encoded = self._parse(action, self.rules.action_types)
        self._accept(self.rules.apply(self.state, seat, parsed), "action", seat, encoded)

    def signal(self, seat: int, signal: Json) -> None:
        """Give a signal, such as pointing at a tile. It is recorded, but it is not an action."""
        seat = self._player(seat)
        parsed, encoded = self._parse(signal, self.rules.signal_types)
        self._accept(self.rules.signal(self.state, seat, parsed), "signal", seat, encoded)

    def parse_action(self, seat: int, action: Json) -> Action:
        """The action as the rules take it, if it has the shape of one."""
        self._player(seat)
        return self._parse(action, self.rules.action_types)[0]

    def set_bots(self, seats: Iterable[int]) -> None:
        """Tell the rules which seats are bots from now on."""
        bots = frozenset(map(self._player, seats))
        if self.result:
            raise IllegalAction("engine.game_over")
        self._accept(self.rules.seat_bots(self.state, bots), "bots", None, _encode(sorted(bots)))

    def advance(self, ms: int) -> None:
        """Let game time pass. Deadlines that fall in it take effect."""
        if (passing := whole(ms)) is None or passing < 0:
            raise ValueError(f"Time passes in whole milliseconds, 0 or more, not {brief(ms)}.")
        self.pass_time(passing)

    def pass_time(self, ms: int, most_deadlines: float = inf) -> int:
        """The number of deadlines that passed."""
        rules, state, result = self.rules, self.state, self.result
        happened: list[Event] = []
        left, passed = ms, 0
        while left and not result and (deadline := rules.deadline(state)) is not None:
            stride = min(left, deadline)
            passed += stride == deadline
            if passed > most_deadlines:
                raise TooManyDeadlines
            state, events = rules.elapse(state, stride)
            happened += events
            result = rules.result(state)
            left -= stride
        self.state, self.result, self.happened = state, result, happened
        self.clock_ms += ms
        return passed

    def feed(self, entry: Input, most_deadlines: float = inf) -> int:
        """`pass_time` until an input, and apply it. `happened` covers both."""
        if entry.at < self.clock_ms:
            raise ValueError("`at` runs backwards.")
        passed = self.pass_time(entry.at - self.clock_ms, most_deadlines)
        meanwhile = self.happened
        if entry.bots is not None:
            self.set_bots(entry.bots)
        elif entry.seat is None:
            return passed
        elif entry.signal is not None:
            self.signal(entry.seat, entry.signal)
        else:
            self.play(entry.seat, entry.action)
        if meanwhile:
            self.happened = [*meanwhile, *self.happened]
        return passed

    def copy(self) -> Match:
        """It knows every secret and every future die, so a search on it cheats. Search on `imagine`."""
        twin = object.__new__(Match)
        twin.rules, twin.setup, twin.state, twin._log = self.rules, self.setup, self.state, self._log
        twin.result, twin.clock_ms, twin.happened = self.result, self.clock_ms, self.happened
        twin._artist, twin._is_imagined = self._artist, self._is_imagined
        return twin

    def imagine(self, seat: int | None, seed: int | None = None) -> Match:
        """A match that this seat cannot tell from this one, with every secret and future die drawn afresh."""
        seat, seed = self._viewer(seat), checked_seed(seed)
        secrets = Rng.seeded(seed, "imagined secrets").stream()
        state = self.rules.imagine(self.state, seat, secrets, self.setup.content)
        world = self.copy()
        world.state = replace(state, rng=Rng.seeded(seed, "imagined dice"))
        # A position may stack a deck, and the log holds sealed choices.
        world.setup = replace(self.setup, seed=seed, position=None)
        world.happened, world._log, world._is_imagined = only_for(self.happened, seat), None, True
        return world

    def record(self) -> Json:
        """Plain JSON from which `mazehall.load` rebuilds this match. It holds every secret."""
        if self._is_imagined:
            raise ValueError("An imagined match has no record, since no seed and inputs lead to it.")
        return write_record(self)

    def inputs(self) -> list[Json]:
        """Every recorded input, oldest first, as a record lists them."""
        inputs = []
        link = self._log
        while link:
            link, at, kind, seat, encoded = link
            value = _decode(encoded)
            inputs.append({"at": at, kind: value} if seat is None else {"at": at, "seat": seat, kind: value})
        return inputs[::-1]

    def __deepcopy__(self, memo: dict[int, Any]) -> Match:
        return self.copy()

    def __copy__(self) -> Match:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        if self._is_imagined:
            return _put_together, ({name: getattr(self, name) for name in self.__slots__} | {"_log": None},)
        return _played_again, (self.rules, self.setup, self._artist, [*self.inputs(), {"at": self.clock_ms}])

    def __repr__(self) -> str:
        standing = f"result={self.result}" if self.result else f"to_act={self.to_act}"
        return f"<Match {self.game} players={self.players} turns={self.turns} {standing}>"

    def __str__(self) -> str:
        """The table as a spectator sees it."""
        if self._artist is None:
            return repr(self)
        if self.result:
            standing = f"over ({self.result.reason}), winners: {self.result.winners or 'none'}"
        else:
            standing = f"to act: {self.to_act}"
        table = self._artist().text(self.typed_view(None))
        return fit_to_print(f"{self.game}, turns: {self.turns}, {standing}\n{table}")

    def _repr_svg_(self) -> str | None:
        return self._artist().svg(self.typed_view(None)) if self._artist else None

    def _viewer(self, seat: object) -> int | None:
        number = seat if type(seat) is int else whole(seat)
        if seat is not None and (number is None or not 0 <= number < self.setup.players):
            raise ValueError(f"There is no seat {brief(seat)}: seats run from 0 to {self.players - 1}.")
        return number

    def _player(self, seat: object) -> int:
        number = seat if type(seat) is int else whole(seat)
        if number is None or not 0 <= number < self.setup.players:
            raise IllegalAction("engine.no_such_seat", last=self.players - 1)
        return number

    def _parse(self, given: Any, shapes: dict[Any, type[Action]]) -> tuple[Action, bytes]:
        if self.result:
            raise IllegalAction("engine.game_over")
        tag = given.get("type") if isinstance(given, dict) else None
        if not isinstance(tag, str) or tag not in shapes:
            raise IllegalAction("engine.unknown_type", types=", ".join(shapes) or "-")
        try:
            try:
                parsed = msgspec.convert(given, shapes[tag])
            except msgspec.ValidationError:
                parsed = msgspec.convert(with_plain_numbers(given), shapes[tag])
            return parsed, _encode(parsed)
        except (msgspec.ValidationError, ValueError, OverflowError) as error:
            detail = str(error)[:200].encode(errors="replace").decode()
            raise IllegalAction("engine.malformed", detail=detail) from None

    def _accept(self, step: tuple[Any, Sequence[Event]], kind: str, seat: int | None, encoded: bytes) -> None:
        self.state, self.happened = step
        self.result = self.rules.result(self.state)
        self._log = (self._log, self.clock_ms, kind, seat, encoded)


def _put_together(slots: dict[str, Any]) -> Match:
    match = object.__new__(Match)
    for name, value in slots.items():
        setattr(match, name, value)
    return match


def _played_again(
    rules: Rules[Any, Any], setup: Setup, artist: FindArtist | None, inputs: list[Json]
) -> Match:
    match = Match(rules, setup, artist)
    *played, end = msgspec.convert(inputs, list[Input])
    for entry in played:
        match.feed(entry)
    if end.at > match.clock_ms:
        match.feed(end)
    return match
