"""The bots of one game at a live table. They think in workers, and act like any other seat."""

from __future__ import annotations

import asyncio
import logging
import random
import weakref
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any, Protocol

from mazehall.descriptor import Game
from mazehall.engine import Bot, IllegalAction, Json, Match
from mazehall.engine.record_format import Input
from mazehall.tables.attendance import Attendance
from mazehall.tables.course import Course
from mazehall.tables.errors import Refused
from mazehall.tables.log import Log
from mazehall.tables.presence import Presence
from mazehall.tables.room import Room
from mazehall.tables.services import Services, Workers
from mazehall.tables.wishes import Wishes

RETRY_SECONDS = 0.2
#: A bot waits this much longer before a step that would leave a person no way back from a slip.
SECOND_THOUGHTS_SECONDS = 1.5
logger = logging.getLogger("mazehall")


class TableForBots(Protocol):
    attendance: Attendance
    game: Game[Any]
    lock: asyncio.Lock
    log: Log
    presence: Presence
    services: Services
    wishes: Wishes

    @property
    def course(self) -> Course | None: ...

    @property
    def offers_take_back(self) -> bool: ...

    @property
    def room(self) -> Room: ...

    def match_in_motion(self) -> Match | None: ...

    async def play(self, seat: int, action: Any = None, signal: Any = None) -> None: ...

    def spawn(self, work: Coroutine[Any, Any, None]) -> None: ...


def decide(bot: Bot, view: Any, legal: list[Json]) -> tuple[Bot, Json | None, Json | None]:
    """The bot with what it now remembers, its action and its signal."""
    action = bot.choose(view, legal)
    return bot, action, bot.signal(view)


class BotSeats:
    def __init__(self, table: TableForBots) -> None:
        # Weak, so that a dropped table is freed at once. A task that it has spawned keeps it alive.
        self._table: TableForBots = weakref.proxy(table)
        self._bots: dict[int, Bot] = {}
        self._busy: set[int] = set()
        self._dismissed = self._has_failed = False

    def wake(self, match: Match) -> None:
        seats = self._table.room.seats
        for seat in match.to_act:
            if seats[seat].by_bot and seat not in self._busy:
                self._busy.add(seat)
                self._table.spawn(self._play(seat))

    def dismiss(self) -> None:
        """Their game has ended: what they are still thinking about must not be played in the next."""
        self._dismissed = True

    def _match_to_play(self, seat: int) -> Match | None:
        if self._dismissed or not self._table.room.seats[seat].by_bot:
            return None
        match = self._table.match_in_motion()
        return match if match and seat in match.to_act else None

    async def _play(self, seat: int) -> None:
        log, services, live = self._table.log, self._table.services, self._table.game.live
        try:
            while match := self._match_to_play(seat):
                pause_ms = live.bot_pause(match.state, seat)
                await services.clock.sleep(pause_ms / 1000 * services.bot_pace)
                if not (match := self._match_to_play(seat)):
                    break
                seq = log.seq
                if not self._is_held(match):
                    await self._look(match, seat)
                if log.seq == seq:
                    await services.clock.sleep(RETRY_SECONDS)
        finally:
            self._busy.discard(seat)

    async def _look(self, match: Match, seat: int) -> None:
        table, game = self._table, self._table.game
        level = table.room.seats[seat].level
        bot = self._bots.get(seat)
        if bot is None or bot.level != level:
            bot = game.new_bot(level, None)
        view, legal, seq = match.typed_view(seat), match.legal(seat), table.log.seq
        try:
            self._bots[seat], action, signal = await self._workers().run(decide, bot, view, legal)
        except Exception as error:
            self._give_up(seat, error)
            action, signal = random.choice(legal), None
        if action and self._ends_a_way_back(seat, action):
            await table.services.clock.sleep(SECOND_THOUGHTS_SECONDS * table.services.bot_pace)
        async with table.lock:
            # The table may have moved on while the bot thought. Then it simply looks again.
            if not (now := self._match_to_play(seat)) or self._is_held(now):
                return
            if signal:
                with suppress(IllegalAction):
                    await table.play(seat, signal=signal)
            try:
                if action:
                    await table.play(seat, action=action)
            except Refused:
                # The table takes no move just now, as when the sand is out and a person has yet to be heard.
                return
            except IllegalAction as refusal:
                if table.log.seq == seq:
                    self._give_up(seat, refusal)
                    await table.play(seat, action=random.choice(now.legal(seat)))

    def _is_held(self, match: Match) -> bool:
        table = self._table
        return (
            bool(table.wishes.open)
            or table.attendance.dropouts.holds_bots
            or table.game.live.holds_bots(match.state)
        )

    def _ends_a_way_back(self, seat: int, action: Json) -> bool:
        course = self._table.course
        if not (course and self._table.offers_take_back and course.seats_with_a_way_back):
            return False
        try:
            return course.is_final(course.after(Input(course.match.clock_ms, seat, action)))
        except IllegalAction:
            return False

    def _workers(self) -> Workers:
        table = self._table
        if not table.presence.online():
            return table.services.spare_workers
        return table.services.quick_workers if table.game.rules.real_time else table.services.bot_workers

    def _give_up(self, seat: int, error: Exception) -> None:
        """Any legal action keeps the table going. A new bot takes the next decision."""
        self._bots.pop(seat, None)
        self._table.services.monitor.bot_failed()
        if not self._has_failed:
            self._has_failed = True
            logger.error("A bot of %s failed, and plays at random", self._table.room.game, exc_info=error)
