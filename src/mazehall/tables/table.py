"""A table in memory. Every change is one of its methods: first stored, and only then shown."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable, Coroutine, Iterable, Sequence
from typing import Any, TypeVar

from mazehall.engine import Event, IllegalAction, Match
from mazehall.engine.record_format import Input
from mazehall.games import find_game
from mazehall.tables import entries
from mazehall.tables.alerts import Alerts
from mazehall.tables.attendance import Attendance
from mazehall.tables.bots import BotSeats
from mazehall.tables.canvas import Canvas
from mazehall.tables.clock import GameClock
from mazehall.tables.connection import RECONNECT, Connection
from mazehall.tables.course import Course, Point
from mazehall.tables.describing import describe
from mazehall.tables.dropouts import refund
from mazehall.tables.errors import LostFence, Refused, StorageError, Unavailable
from mazehall.tables.ledger import Ledger
from mazehall.tables.log import Log
from mazehall.tables.messages import Backlog, Drawing, Halt, TableInfo, TookBack
from mazehall.tables.presence import COUNTDOWN_SECONDS, Presence, Readiness
from mazehall.tables.room import Room
from mazehall.tables.services import Services
from mazehall.tables.showing import show, show_room
from mazehall.tables.waits import Waits, awaited
from mazehall.tables.wishes import Wishes

T = TypeVar("T")
#: The most game time that a crash can give back.
CHECKPOINT_MS = 1000
#: How often a game whose time is up asks whether everyone was there to see it.
RECHECK_MS = 50
logger = logging.getLogger("mazehall")


class Table:
    """Callers hold `lock` around every method that is async. It is fair: inputs count in order of arrival."""

    def __init__(
        self, services: Services, code: str, history: entries.History, on_drop: Callable[[Table], None]
    ) -> None:
        self.services = services
        self.code = code
        self.lock = asyncio.Lock()
        self.game = find_game(history.room.game)
        self.policy = services.policy_of(history.room)
        self.log = Log(services.store, code, history)
        self.presence = Presence(services.clock)
        self.readiness = Readiness(services.clock)
        self.clock = GameClock(services.clock)
        self.canvas = Canvas(history.sketch)
        self.attendance = Attendance(self.presence, self.clock, services.clock)
        self.waits = Waits()
        self.wishes = Wishes()
        self.alerts = Alerts()
        self._ledger = Ledger(self.log, self.policy.taken_up(history.room))
        self._bots = BotSeats(self)
        self._on_drop = on_drop
        self._unsaved = self._faulty = self._dropped = False
        self._last_used = services.clock.now()

    # How things stand

    @property
    def room(self) -> Room:
        return self._ledger.room

    @property
    def course(self) -> Course | None:
        return self._ledger.course

    @property
    def match(self) -> Match | None:
        course = self._ledger.course
        return course.match if course else None

    @property
    def offers_take_back(self) -> bool:
        return self.game.live.takes_back and self.policy.takes_back

    @property
    def playing(self) -> bool:
        course = self._ledger.course
        return course is not None and course.match.result is None

    @property
    def dropped(self) -> bool:
        return self._dropped

    @property
    def waits_for_store(self) -> bool:
        return self._unsaved

    @property
    def halt(self) -> Halt | None:
        if self._faulty:
            return "fault"
        if self._unsaved:
            return "storage"
        if not self.playing:
            return None
        if self.log.is_full:
            return "worn_out"
        return "host" if self.room.paused else self.attendance.halt

    @property
    def idle_seconds(self) -> float:
        is_used = self.presence.connections or self.clock.running
        return 0 if is_used else self.services.clock.now() - self._last_used

    def is_host(self, connection: Connection) -> bool:
        return connection.has_host_token or self.room.is_hosted_by(connection.token)

    @property
    def present(self) -> set[str | None]:
        """The tokens of those who are connected."""
        return {connection.token for connection in self.presence.connections}

    def current(self) -> Match | None:
        """The match as of now, short of a deadline whose passing has not been stored yet."""
        match = self.match
        if match and (deadline := match.deadline_ms):
            match = match.copy()
            match.advance(max(0, min(self.clock.now() - match.clock_ms, deadline - 1)))
        return match

    def match_in_motion(self) -> Match | None:
        return self.current() if self.clock.running else None

    def info(self) -> TableInfo:
        return describe(self)

    # Changes that are stored

    async def play(
        self, seat: int, action: Any = None, signal: Any = None, act_id: str | None = None
    ) -> None:
        if self.halt:
            raise Refused(409, f"server.halted.{self.halt}")
        now = self.clock.now()
        if await self._pass_time(now, only_to_deadline=True) < now:
            raise Refused(409, "server.time_is_up")
        self._publish_game(await self._feed(Input(now, seat, action, signal), act_id))

    async def go_back(self, point: Point) -> None:
        """The bots start afresh, since what they remember has not happened."""
        await self._stored(self._ledger.go_back(point))
        self._start_afresh()
        self._publish_all()
        self.presence.tell(TookBack(point.seat))

    async def store_time(self) -> None:
        await self._give_time_back()
        await self._pass_time(self.clock.now())

    async def store_drawing(self) -> None:
        canvas = self.canvas
        if canvas.name and (steps := canvas.unstored):
            drew = entries.Drew(canvas.name, list(steps))
            if self.log.has_room_for_drawing(drew):
                await self._stored(self.log.append(drew))
            del steps[: len(drew.steps)]

    async def say(self, seat: int | None, name: str, text: str) -> None:
        if self.log.has_room_for(said := entries.Said(seat, name, text)):
            await self._stored(self.log.append(said))
        self.log.chat.append(said.line)
        self.presence.tell(said.line)

    async def change_room(self, room: Room) -> None:
        """Store a new room, and let go of who has left."""
        await self._give_time_back()
        before, now = self.room, await self._pass_time(self.clock.now())
        events = await self._stored(self._ledger.change_room(room, now))
        self.game = find_game(room.game)
        self._review_wish()
        for connection in list(self.presence.connections):
            connection.move_to(room.seat_of(connection.token))
            removed = before.person(connection.token) or connection.browser in room.kept_out
            belongs = room.person(connection.token) or connection.has_host_token
            if not belongs and (removed or room.locked):
                connection.turn_away(Refused(403, "server.removed" if removed else "server.locked"))
                self.presence.remove(connection)
        self._publish_all(events)

    async def begin_game(self, room: Room, match: Match) -> None:
        """`match` is at its very start."""
        if content := match.setup.content:
            await self.services.store.keep_content(content, self.code)
        events = await self._stored(self._ledger.begin_game(room, match))
        self.readiness.reset()
        self.alerts = Alerts()
        self.presence.expect(room.people)
        self._start_afresh()
        self._publish_all(events)

    async def clear_game(self, room: Room) -> None:
        """Back to the lobby. `room` has the same game, and the same people in their seats."""
        if self.match or self._faulty:
            await self._stored(self._ledger.clear_game(room))
            self._start_afresh()
            self.readiness.reset()
            self._publish_all()

    async def try_storage(self) -> None:
        """A table that waits for its store goes on after the first write that works."""
        if self._unsaved:
            await self._stored(self.log.append(entries.RoomChanged(self.room)))

    async def _pass_time(self, now: int, only_to_deadline: bool = False) -> int:
        """Store the time, and show what it brought about. Returns how far the game may have come."""
        match = self.match
        if not match or not (deadline := match.deadline_ms) or now <= match.clock_ms:
            return now
        due = now >= (end := match.clock_ms + deadline)
        # No game is lost while one of its people may be cut off.
        if due and not self.attendance.dropouts.all_heard_since(end):
            return end - 1
        if due or not only_to_deadline:
            events = await self._feed(Input(now))
            if due and not self.game.rules.real_time:
                self.waits.miss(self.game.live, match, self.room, self.presence)
            if due or events:
                self._publish_game(events)
        return now

    async def _give_time_back(self) -> None:
        if (owed := self.attendance.dropouts.owed) is None or (course := self.course) is None:
            return
        gave = refund(course, owed, self.clock.now(), self.log.given_back) if self.playing else None
        if gave:
            await self._stored(self._ledger.give_time_back(gave))
            self.clock.stop_at(gave.at)
        self.attendance.dropouts.settle(owed, self.clock.now())
        if gave:
            self._publish_game(())

    async def _feed(self, given: Input, act_id: str | None = None) -> Sequence[Event]:
        events = await self._stored(self._ledger.feed(given, act_id))
        self._review_wish(played_on=given.action is not None)
        return events

    def _review_wish(self, played_on: bool = False) -> None:
        """Playing on is an answer too."""
        wish, course = self.wishes.open, self._ledger.course
        if wish and course and (played_on or course.point_of(wish.point.seat) is not wish.point):
            self.wishes.refuse()
            self.publish_room()

    async def _stored(self, change: Coroutine[Any, Any, T]) -> T:
        """Makes a change to the log, and deals with a store that fails or works again."""
        if self._dropped:
            change.close()
            raise Unavailable("server.reconnect")
        try:
            outcome = await change
        except LostFence:
            self.drop()
            raise Unavailable("server.reconnect") from None
        except StorageError as error:
            self.services.monitor.storage_failed()
            if not self._unsaved:
                logger.error("A table is waiting for the database: %s", error)
                self._unsaved = True
                self._publish_all()
            raise Unavailable(error.key) from None
        self._last_used = self.services.clock.now()
        if self._unsaved or self.log.is_full:
            # Those who wait are told once the whole change has been made.
            self._unsaved = False
            self.spawn(self._publish_soon())
        return outcome

    async def _publish_soon(self) -> None:
        self._publish_all()

    # Changes in memory alone

    def resume(self, course: Course) -> None:
        """Take up a game that has been rebuilt from the log."""
        self._ledger.course = course
        self._start_afresh()
        self._publish_all()
        self.canvas.restore()
        # Whoever is awaited was told before the table left memory.
        self.alerts.follow(self.game.live, course, self.room, self.services.clock.now())
        self.alerts.take_as_known()

    def admit(self, connection: Connection) -> None:
        others = list(self.presence.connections)
        before = self.halt
        self.attendance.welcome(connection)
        self.presence.add(connection)
        if self._absence_changed() or self.halt != before:
            self._show(others)
        self._set_going()
        self._show([connection], history=self.course.events if self.course else ())
        self.publish_room()
        if self.log.chat:
            connection.send(Backlog(list(self.log.chat)))
        if self.canvas.strokes:
            connection.send(Drawing(self.canvas.strokes))

    def release(self, connection: Connection) -> None:
        if self.presence.remove(connection):
            self._last_used = self.services.clock.now()
            self.attendance.dropouts.part(connection)
            if connection.seat is not None and not self.presence.at(connection.seat):
                self.readiness.discard(connection.seat)
            self._set_going()
            self.publish_room()

    def notice_absence(self) -> None:
        """A real-time game stands still while one of its people is gone."""
        if self._absence_changed():
            self._publish_all()
        elif self.attendance.dropouts.owed is None:
            return
        self.spawn(self._keep_time())

    def stop_for_fault(self) -> None:
        """Call while handling the exception. The log is untouched, so the game can be looked into."""
        if self._dropped or self._faulty:
            return
        logger.exception("A table of %s stopped at entry %d", self.room.game, self.log.seq)
        self.services.monitor.table_failed()
        self._faulty = True
        self._set_going()
        try:
            self._show(self.presence.connections)
        except Exception:
            # The fault is in the view itself.
            self._ledger.course = None
            self._show(self.presence.connections)
        self.publish_room()

    def drop(self) -> None:
        """Leave memory. Clients reconnect, and the table comes back from its log, here or on another node."""
        self._dropped = True
        self._on_drop(self)
        for connection in list(self.presence.connections):
            connection.close(RECONNECT)
            self.presence.remove(connection)
        self._set_going()

    def _start_afresh(self) -> None:
        """For a game that has just begun, gone back or been put away."""
        self._faulty = False
        self.clock.stop_at(self.match.clock_ms if self.match else 0)
        self.attendance = Attendance(self.presence, self.clock, self.services.clock)
        self.wishes = Wishes()
        self.waits = Waits()
        self.canvas.follow(None)
        self._bots.dismiss()
        self._bots = BotSeats(self)

    def _absence_changed(self) -> bool:
        people = self.room.people if self.game.rules.real_time and self.playing else []
        resumption = self.attendance.resumption
        countdown = resumption.ends_at
        changed = self.attendance.review(people, is_halted_otherwise=self.halt != self.attendance.halt)
        if resumption.ends_at not in (None, countdown):
            self.spawn(self._count_down())
        return changed

    async def _count_down(self) -> None:
        await self.services.clock.sleep(COUNTDOWN_SECONDS)
        async with self.lock:
            self.notice_absence()

    # Showing

    def publish_room(self) -> None:
        show_room(self.presence.connections, self.room, self.info())

    def _publish_game(self, events: Sequence[Event]) -> None:
        self._set_going()
        self._show(self.presence.connections, events)
        if not self.playing:
            self.publish_room()

    def _publish_all(self, events: Sequence[Event] = ()) -> None:
        self._absence_changed()
        self._set_going()
        self._show(self.presence.connections, events)
        self.publish_room()

    def _show(
        self, connections: Sequence[Connection], events: Sequence[Event] = (), history: Iterable[Event] = ()
    ) -> None:
        paused, course = self.halt is not None, self.course
        may_go_back = course.seats_with_a_way_back if course and self.offers_take_back and not paused else ()
        show(connections, self.log.seq, self.current(), paused, events, history, may_go_back)

    # What goes on by itself

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Run in the background. A refusal ends the work; anything else stops this table alone."""

        async def guarded() -> None:
            try:
                await work
            except (IllegalAction, Unavailable):
                pass
            except Exception:
                self.stop_for_fault()

        self.services.tasks.spawn(guarded())

    def _set_going(self) -> None:
        """Start or stop the clock, its alarm and the bots, as things now stand."""
        match = self.match
        watched = bool(self.presence.connections) or self._goes_on_unwatched()
        self.clock.run(self.playing and watched and not self.halt and not self._dropped)
        self.clock.clear_alarm()
        if match is None or self._faulty:
            return
        if self.canvas.follow(self.game.live.canvas(match.state)):
            self.presence.tell(Drawing([]))
        if self.clock.running:
            if deadline := match.deadline_ms:
                due_ms = match.clock_ms + min(deadline, CHECKPOINT_MS)
                if due_ms < self.clock.now():
                    due_ms = self.clock.now() + RECHECK_MS
                self.clock.set_alarm(due_ms, lambda: self.spawn(self._keep_time()))
            self._bots.wake(match)

    def _goes_on_unwatched(self) -> bool:
        """Bots play among themselves, and up to the turn of a person if someone is waiting to hear of it."""
        room, match = self.room, self.match
        if not room.people:
            return not any(seat.is_idle for seat in room.seats)
        return room.wants_alerts and match is not None and not awaited(self.game.live, match, room)

    async def _keep_time(self) -> None:
        async with self.lock:
            await self.store_time()
            self._set_going()
