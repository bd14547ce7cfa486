"""A table in memory. Every change is made under its lock: first stored, and only then shown."""

from __future__ import annotations

import asyncio
import logging
from collections import deque
from collections.abc import Coroutine, Iterable, Sequence
from time import monotonic
from typing import TYPE_CHECKING, Any, Literal

from mazehall.engine import Event, IllegalAction, Match
from mazehall.engine.record import Input, feed
from mazehall.games import rules_of
from mazehall.server import metrics
from mazehall.server.errors import Refused
from mazehall.server.limits import ENTRIES_PER_TABLE
from mazehall.server.messages import Backlog, Drawing, SeatInfo, TableInfo
from mazehall.server.storage import LostFence, StorageError
from mazehall.server.table import log
from mazehall.server.table.audience import Audience, show
from mazehall.server.table.bots import BotSeats
from mazehall.server.table.canvas import Canvas
from mazehall.server.table.client import RECONNECT, Client
from mazehall.server.table.clock import GameClock
from mazehall.server.table.room import Room, Seat

if TYPE_CHECKING:
    from mazehall.server.hall import Hall

#: The most game time that a crash can give back.
CHECKPOINT_MS = 1000
Halt = Literal["host", "absent", "storage", "fault"]
logger = logging.getLogger("mazehall")


class Table:
    """Callers hold `lock` around every method that is async. It is fair: inputs count in order of arrival."""

    def __init__(self, hall: Hall, code: str, history: log.History) -> None:
        self.hall = hall
        self.settings = hall.settings
        self.code = code
        self.lock = asyncio.Lock()
        self.seq = history.seq
        self.room = history.room
        self.rules = rules_of(self.room.game)
        self.games = len(history.games)
        self.acknowledged = history.acknowledged
        self.chat = history.chat
        self.audience = Audience()
        self.ready: set[int] = set()
        self.starts_at: float | None = None
        self.absent = self.unsaved = self.faulty = self.dropped = False
        self.last_used = self.host_seen = monotonic()
        self._timer: asyncio.TimerHandle | None = None
        self.set_match(None)

    def set_match(self, match: Match | None, events: Iterable[Event] = ()) -> None:
        self.match = match
        self.events = deque(events, maxlen=log.RECENT_EVENTS)
        self.clock = GameClock(match.clock_ms if match else 0)
        self.bots = BotSeats(self)
        self.canvas = Canvas()
        self.faulty = False

    @property
    def playing(self) -> bool:
        return self.match is not None and self.match.result is None

    @property
    def halt(self) -> Halt | None:
        if self.faulty:
            return "fault"
        if self.unsaved:
            return "storage"
        if not self.playing:
            return None
        return "host" if self.room.paused else "absent" if self.absent else None

    def is_host(self, client: Client) -> bool:
        return client.has_host_token or (client.seat is not None and self.room.seats[client.seat].host)

    def is_free(self, seat: Seat) -> bool:
        return seat.token is None and (seat.open or not self.playing)

    def current(self) -> Match | None:
        """The match as of now, short of a deadline whose passing has not been stored yet."""
        match = self.match
        if match and (deadline := match.deadline_ms):
            match = match.copy()
            match.advance(max(0, min(self.clock.now() - match.clock_ms, deadline - 1)))
        return match

    # Storing

    async def store(self, *entries: log.Entry) -> None:
        if self.dropped:
            raise Refused(503, "server.reconnect")
        if self.seq >= ENTRIES_PER_TABLE:
            self.clock.run(False)
            raise Refused(429, "server.table_worn_out", limit=ENTRIES_PER_TABLE)
        try:
            await self.hall.store.append(self.code, self.seq + 1, [log.encode(entry) for entry in entries])
        except LostFence:
            self.drop()
            raise Refused(503, "server.reconnect") from None
        except StorageError as error:
            metrics.STORAGE_FAILURES.inc()
            if not self.unsaved:
                logger.error("A table is waiting for the database: %s", error)
                self.unsaved = True
                self.publish_all()
            raise Refused(503, "server.storage_down") from None
        self.seq += len(entries)
        self.last_used = monotonic()
        if self.unsaved:
            self.unsaved = False
            self.publish_all()

    async def play(
        self, seat: int, action: Any = None, signal: Any = None, act_id: str | None = None
    ) -> None:
        if self.halt:
            raise Refused(409, f"server.halted.{self.halt}")
        now = self.clock.now()
        await self.pass_time(now, only_to_deadline=True)
        await self._feed(Input(now, seat, action, signal), act_id)
        if act_id is not None:
            self.acknowledged[seat, act_id] = self.seq
        self.publish_game(self.match.happened if self.match else ())

    async def pass_time(self, now: int, only_to_deadline: bool = False) -> None:
        """Store the time, and show what it brought about."""
        if not self.match or not (deadline := self.match.deadline_ms) or now <= self.match.clock_ms:
            return
        due = now >= self.match.clock_ms + deadline
        if due or not only_to_deadline:
            await self._feed(Input(now))
            if due or self.match.happened:
                self.publish_game(self.match.happened)

    async def change_room(self, room: Room) -> None:
        """Store a new room, tell a running match if its bots changed, and let go of who has left."""
        await self.pass_time(now := self.clock.now())
        events: Sequence[Event] = ()
        if self.match and self.playing and room.bots != self.room.bots:
            await self._feed(Input(now, bots=room.bots), None, log.RoomChanged(room))
            events = self.match.happened
        else:
            await self.store(log.RoomChanged(room))
        self.room = room
        for client in list(self.audience.clients):
            was_seated = client.seat is not None
            client.move_to(room.seat_of(client.token))
            if client.seat is None and not client.has_host_token and (was_seated or room.locked):
                client.turn_away(Refused(403, "server.removed" if was_seated else "server.locked"))
                self.audience.remove(client)
        self.publish_all(events)

    async def _feed(self, entry: Input, act_id: str | None = None, *also: log.Entry) -> None:
        if self.match is None:
            raise Refused(409, "server.not_started")
        match = self.match.copy()
        feed(match, entry)
        await self.store(*also, log.Played(entry, act_id))
        self.match = match
        self.events += match.happened

    # Showing

    def admit(self, client: Client) -> None:
        self.audience.clients.append(client)
        if self.notice_absence():
            show([other for other in self.audience.clients if other is not client], *self._scene())
        self._carry_on()
        show([client], *self._scene(), history=self.events)
        self.publish_room()
        if self.chat:
            client.send(Backlog(list(self.chat)))
        if self.canvas.strokes:
            client.send(Drawing(self.canvas.strokes))

    def release(self, client: Client) -> None:
        if self.audience.remove(client):
            self.last_used = monotonic()
            if client.seat is not None and not self.audience.count(client.seat):
                self.ready.discard(client.seat)
            self._carry_on()
            self.publish_room()

    def notice_absence(self) -> bool:
        """True if a real-time game has just begun or ceased to wait for someone."""
        waits = self.rules.real_time and self.playing
        absent = waits and bool(self.audience.gone(self.room.people, self.hall.absence_seconds))
        changed, self.absent = absent != self.absent, absent
        return changed

    def publish_game(self, events: Sequence[Event] = ()) -> None:
        self._carry_on()
        show(self.audience.clients, *self._scene(), events)
        if not self.playing:
            self.publish_room()

    def publish_all(self, events: Sequence[Event] = ()) -> None:
        self.notice_absence()
        self._carry_on()
        show(self.audience.clients, *self._scene(), events)
        self.publish_room()

    def publish_room(self) -> None:
        info = self.info()
        for client in self.audience.clients:
            info.seat, info.host = client.seat, self.is_host(client)
            client.send(info)

    def info(self) -> TableInfo:
        room, online = self.room, self.audience.online()
        seats = [
            SeatInfo(
                name=seat.name,
                bot=seat.by_bot and self.match is not None,
                level=seat.level,
                free=self.is_free(seat),
                online=number in online,
                ready=number in self.ready,
                host=seat.host,
            )
            for number, seat in enumerate(room.seats)
        ]
        return TableInfo(
            code=self.code,
            game=room.game,
            options=room.options,
            content=room.content,
            seats=seats,
            seat=None,
            host=False,
            locked=room.locked,
            spectators=self.audience.count(None),
            games=self.games,
            real_time=self.rules.real_time,
            preset=room.preset,
            day=room.day,
            workshop=room.workshop,
            halt=self.halt,
            countdown_ms=self.starts_at and max(0, int((self.starts_at - monotonic()) * 1000)),  # type: ignore[arg-type]
        )

    def _scene(self) -> tuple[int, Match | None, bool]:
        return self.seq, self.current(), self.halt is not None

    # What goes on by itself

    def _carry_on(self) -> None:
        """Set the clock, its alarm and the bots going, or stop them, as things now stand."""
        match = self.match
        watched = bool(self.audience.clients) or not self.room.people
        self.clock.run(self.playing and watched and not self.halt and not self.dropped)
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if match is None or self.faulty:
            return
        if self.canvas.follow(self.rules.canvas(match.state)):
            self.audience.tell(Drawing([]))
        if self.clock.running:
            if deadline := match.deadline_ms:
                wait_ms = match.clock_ms + min(deadline, CHECKPOINT_MS) - self.clock.now()
                self._timer = asyncio.get_running_loop().call_later((wait_ms + 1) / 1000, self._ring)
            self.bots.wake(match)

    def _ring(self) -> None:
        async def keep_time() -> None:
            async with self.lock:
                await self.pass_time(self.clock.now())
                self._carry_on()

        self.spawn(keep_time())

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Run in the background. A refusal ends the work; anything else stops this table alone."""

        async def guarded() -> None:
            try:
                await work
            except IllegalAction:
                pass
            except Exception:
                self.stop_for_fault()

        self.hall.spawn(guarded())

    def stop_for_fault(self) -> None:
        """Call while handling the exception. The log is untouched, so the game can be looked into."""
        if self.dropped or self.faulty:
            return
        logger.exception("A table of %s stopped at entry %d", self.room.game, self.seq)
        metrics.TABLE_FAULTS.inc()
        self.faulty = True
        self._carry_on()
        try:
            show(self.audience.clients, *self._scene())
        except Exception:
            # The fault is in the view itself.
            self.match = None
            show(self.audience.clients, *self._scene())
        self.publish_room()

    def drop(self) -> None:
        """Leave memory. Clients reconnect, and the table comes back from its log, here or on another node."""
        self.dropped = True
        self.hall.forget(self)
        for client in self.audience.clients:
            client.close(RECONNECT)
        self.audience.clients.clear()
        self._carry_on()
