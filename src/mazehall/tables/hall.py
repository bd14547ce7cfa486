"""The tables of one host: making them, fetching them from their logs, and letting them go."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Collection
from typing import Any
from weakref import WeakValueDictionary

import msgspec
from msgspec.structs import replace

from mazehall.engine import Content, Event, IllegalAction, Json, Match, Result
from mazehall.engine.bots import Level
from mazehall.engine.record_format import plain
from mazehall.games import find_game
from mazehall.tables import entries, lobby
from mazehall.tables.codes import new_code, new_token, token_hash
from mazehall.tables.course import Course
from mazehall.tables.errors import DamagedLog, Refused, bad_input
from mazehall.tables.evening import games_left
from mazehall.tables.pacer import Pacer
from mazehall.tables.room import Room, Seat, start_for
from mazehall.tables.services import Services
from mazehall.tables.table import Table

logger = logging.getLogger("mazehall")


class Hall:
    def __init__(self, services: Services) -> None:
        self.services = services
        #: The tables that are in memory.
        self.tables: dict[str, Table] = {}
        self.pacer = Pacer()
        self._loading: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._known_damage: set[tuple[str, str]] = set()

    async def create(
        self, game: str, players: int | None, options: Json, level: Level = "normal", **details: Any
    ) -> tuple[str, str]:
        """A new table's code and host token. `details` are further fields of its `Room`."""
        try:
            found = find_game(game)
        except ValueError as error:
            raise bad_input(error) from None
        store, host_token = self.services.store, new_token()
        room = Room(game, options, (), token_hash(host_token), start=start_for(options), **details)
        content = await lobby.chosen_content(found, room.content, self.services)
        trial = lobby.new_match(found, players, room, content)
        room = replace(room, options=plain(trial.setup.options), seats=(Seat(level=level),) * trial.players)
        code = new_code(self.services.code_group)
        while not await store.create(code, entries.encode(entries.RoomChanged(room))):
            code = new_code(self.services.code_group)
        if content:
            await store.keep_content(content, code)
        return code, host_token

    async def find(self, code: str) -> Table | None:
        """The live table, loaded if need be."""
        async with self._loading.setdefault(code, asyncio.Lock()):
            return self.tables.get(code) or await self._load(code)

    async def games_at(self, code: str) -> list[entries.PastGame]:
        history = await self._history(code)
        return history.games if history else []

    async def rebuild(self, game: str, past: entries.PastGame) -> tuple[Match, Collection[Event]]:
        """The match after its last input, and its latest events."""
        content = await self._content_of(past)
        try:
            course = await self._play_again(game, past, content)
        except Exception as error:
            raise self._unplayable(game, past, error) from None
        return course.match, course.events

    async def record(self, table: Table, number: int | None = None) -> bytes | None:
        """Of the table's last finished game, or of its game of that number (from 1) if it is finished."""
        playing = table.playing
        candidates = (await self.games_at(table.code))[: table.log.games - playing]
        if number is not None:
            candidates = candidates[number - 1 : number] if number > 0 else []
        for past in reversed(candidates):
            job = (_record_if_finished, msgspec.json.encode(past), await self._content_of(past))
            try:
                if record := await self.services.record_workers.run(*job):
                    return record
            except (IllegalAction, ValueError) as error:
                raise self._unplayable(past.game, past, error) from None
        return None

    async def find_outcomes(self, table: Table) -> None:
        """Release 0.1.0 did not store how a game ended, so its games are played again."""
        left = games_left(table)
        for lineup, past in zip(left, await self.games_at(table.code), strict=False):
            if lineup.outcome is None:
                try:
                    job = (_result, msgspec.json.encode(past), await self._content_of(past))
                    lineup.outcome = await self.services.record_workers.run(*job) or "abandoned"
                except (IllegalAction, ValueError, DamagedLog):
                    lineup.outcome = "abandoned"

    def drop(self, codes: Collection[str]) -> None:
        for code in codes:
            if table := self.tables.get(code):
                table.drop()

    async def close(self) -> None:
        """Store every running clock, and send everyone away."""

        async def put_away(table: Table) -> None:
            async with table.lock:
                try:
                    await table.store_time()
                    await table.store_drawing()
                finally:
                    table.drop()

        await asyncio.gather(*map(put_away, list(self.tables.values())), return_exceptions=True)

    async def _load(self, code: str) -> Table | None:
        if not (history := await self._history(code)):
            return None
        table = Table(self.services, code, history, self._forget)
        if not history.in_lobby:
            past = history.games[-1]
            content = await self._content_of(past)
            try:
                table.resume(await self._play_again(table.room.game, past, content))
            except Exception:
                table.stop_for_fault()
        self.tables[code] = table
        return table

    async def _play_again(self, game: str, past: entries.PastGame, content: Content | None) -> Course:
        course = Course(find_game(game).live, past.at_start(game, content))
        async for entry in self.pacer.each(past.inputs):
            course.keep(entry, course.after(entry))
        return course

    async def _history(self, code: str) -> entries.History | None:
        try:
            bodies = await self.services.store.read(code)
            return await entries.read_history(bodies, self.pacer) if bodies else None
        except DamagedLog as damage:
            raise self._reported(code, damage) from None

    async def _content_of(self, past: entries.PastGame) -> Content | None:
        try:
            return await self.services.content(past.began.content)
        except Refused:
            raise self._reported(past.began.seed, DamagedLog("the cards of its game are missing")) from None

    def _unplayable(self, game: str, past: entries.PastGame, error: Exception) -> DamagedLog:
        damage = DamagedLog(f"a game of {game} cannot be replayed ({type(error).__name__})")
        return self._reported(past.began.seed, damage)

    def _reported(self, where: str, damage: DamagedLog) -> DamagedLog:
        """Once for each table or game, since a dashboard asks again every few seconds."""
        if (where, str(damage)) not in self._known_damage:
            self._known_damage.add((where, str(damage)))
            logger.error("The log of a table is damaged: %s", damage)
            self.services.monitor.table_failed()
        return damage

    def _forget(self, table: Table) -> None:
        if self.tables.get(table.code) is table:
            del self.tables[table.code]


def _played(encoded: bytes, content: Content | None) -> Match:
    return msgspec.json.decode(encoded, type=entries.PastGame).played(content)


def _result(encoded: bytes, content: Content | None) -> Result | None:
    return _played(encoded, content).result


def _record_if_finished(encoded: bytes, content: Content | None) -> bytes | None:
    match = _played(encoded, content)
    return msgspec.json.encode(match.record()) if match.result else None
