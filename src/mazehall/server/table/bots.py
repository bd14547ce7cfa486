"""The bots of one game at a live table. They think in worker processes, and act like any other seat."""

from __future__ import annotations

import asyncio
import weakref
from contextlib import suppress
from typing import TYPE_CHECKING

from mazehall.engine import Bot, IllegalAction, Match
from mazehall.server import jobs

if TYPE_CHECKING:
    from mazehall.server.table.live import Table

RETRY_SECONDS = 0.2


class BotSeats:
    def __init__(self, table: Table) -> None:
        # Weak, so that a dropped table is freed at once. A task that it has spawned keeps it alive.
        self._table: Table = weakref.proxy(table)
        self._bots: dict[int, Bot] = {}
        self._busy: set[int] = set()

    def wake(self, match: Match) -> None:
        seats = self._table.room.seats
        for seat in match.to_act:
            if seats[seat].by_bot and seat not in self._busy:
                self._busy.add(seat)
                self._table.spawn(self._play(seat))

    def _match_to_play(self, seat: int) -> Match | None:
        table = self._table
        if table.bots is not self or not table.clock.running or not table.room.seats[seat].by_bot:
            return None
        match = table.current()
        return match if match and seat in match.to_act else None

    async def _play(self, seat: int) -> None:
        table = self._table
        try:
            while match := self._match_to_play(seat):
                await asyncio.sleep(match.rules.bot_pause(match.state, seat) / 1000 * table.settings.bot_pace)
                if not (match := self._match_to_play(seat)):
                    break
                seq = table.seq
                if not match.rules.holds_bots(match.state):
                    await self._look(match, seat)
                if table.seq == seq:
                    await asyncio.sleep(RETRY_SECONDS)
        finally:
            self._busy.discard(seat)

    async def _look(self, match: Match, seat: int) -> None:
        table, rules = self._table, match.rules
        level = table.room.seats[seat].level
        bot = self._bots.get(seat)
        if bot is None or bot.level != level:
            bot = rules.new_bot(level, None)
        workers = table.hall.quick_workers if rules.real_time else table.hall.bot_workers
        self._bots[seat], action, signal = await workers.run(
            jobs.decide, bot, match.view(seat), match.legal(seat)
        )
        async with table.lock:
            # The table may have moved on while the bot thought. Then it simply looks again.
            if not (now := self._match_to_play(seat)) or rules.holds_bots(now.state):
                return
            if signal:
                with suppress(IllegalAction):
                    await table.play(seat, signal=signal)
            if action:
                with suppress(IllegalAction):
                    await table.play(seat, action=action)
