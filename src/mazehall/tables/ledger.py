"""The room and the game, as a table's log has them. Each change is stored first, and only then kept."""

from __future__ import annotations

from collections.abc import Sequence

from mazehall.engine import Event, Match
from mazehall.engine.record_format import Input
from mazehall.games import find_game
from mazehall.tables import entries
from mazehall.tables.course import Course, Point
from mazehall.tables.errors import Refused
from mazehall.tables.log import Log
from mazehall.tables.room import Room


class Ledger:
    """A write that fails, with `LostFence` or `StorageError`, changes nothing."""

    def __init__(self, log: Log, room: Room) -> None:
        self.room = room
        self.course: Course | None = None
        self._log = log

    async def feed(self, given: Input, act_id: str | None = None, *also: entries.Entry) -> Sequence[Event]:
        course = self._course()
        match = course.after(given)
        await self._log.append(*also, entries.Played(given, act_id))
        course.keep(given, match)
        return match.happened

    async def change_room(self, room: Room, now: int) -> Sequence[Event]:
        """A game under way is told if its bots have changed."""
        events: Sequence[Event] = ()
        if self.course and not self.course.match.result and room.bots != self.room.bots:
            events = await self.feed(Input(now, bots=room.bots), None, entries.RoomChanged(room))
        else:
            await self._log.append(entries.RoomChanged(room))
        self.room = room
        return events

    async def begin_game(self, room: Room, match: Match) -> Sequence[Event]:
        course, bots = Course(find_game(match.game).live, match), Input(0, bots=room.bots)
        course.keep(bots, course.after(bots))
        await self._log.append(entries.RoomChanged(room), entries.GameBegan.of(match), entries.Played(bots))
        self.room, self.course = room, course
        return course.match.happened

    async def clear_game(self, room: Room) -> None:
        cleared = entries.GameCleared((self.course.match.result if self.course else None) or "abandoned")
        await self._log.append(cleared, *([] if room == self.room else [entries.RoomChanged(room)]))
        self.room, self.course = room, None

    async def go_back(self, point: Point) -> None:
        course, bots = self._course(), Input(point.match.clock_ms, bots=self.room.bots)
        await self._log.append(entries.TookBack(point.inputs), entries.Played(bots))
        course.go_back(point)
        course.keep(bots, course.after(bots))

    async def give_time_back(self, gave: entries.GaveBack) -> None:
        course, then = self._course(), Input(gave.at)
        await self._log.append(gave, entries.Played(then))
        course.give_back(gave.at)
        course.keep(then, course.after(then))

    def _course(self) -> Course:
        if self.course is None:
            raise Refused(409, "server.not_started")
        return self.course
