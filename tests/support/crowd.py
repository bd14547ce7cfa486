"""Many players who reconnect, send again what was not answered, and remember what was acknowledged."""

import asyncio
import json
import random
from contextlib import suppress

from sqlalchemy import select
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from mazehall.server.storage import open_database
from mazehall.server.storage.schema import entries


class Player:
    def __init__(self, table, seat, port=None):
        self.table, self.seat, self.port = table, seat, port
        self.name = f"{seat} at {port}"
        self.chance = random.Random(self.name)
        self.acknowledged = {}
        self.refusals = set()
        self.halts = set()
        self.unanswered = None
        self.sent = 0
        self.connection = None

    async def play(self):
        while True:
            with suppress(OSError, WebSocketException, TimeoutError):
                async with connect(
                    self.table.socket_url(self.port), proxy=None, close_timeout=0
                ) as self.connection:
                    await self._send(type="hello", token=self.table.tokens[self.seat])
                    if self.unanswered:
                        await self._send(**self.unanswered)
                    await self._listen()
            await asyncio.sleep(0.05)

    async def _send(self, **message):
        await self.connection.send(json.dumps(message))

    async def _listen(self):
        legal = []
        async for frame in self.connection:
            message = json.loads(frame)
            if message["type"] == "state":
                legal = message["legal"]
                if message["result"]:
                    await self._send(type="ready", ready=True)
            elif message["type"] == "table":
                self.halts.add(message["halt"])
            elif message["type"] == "ack":
                self.acknowledged[message["id"]] = message["seq"]
                self.unanswered = None
            elif message["type"] == "refused":
                self.refusals.add(message["key"])
                self.unanswered = None
            if legal and not self.unanswered:
                await asyncio.sleep(0.01)
                self.sent += 1
                self.unanswered = {
                    "type": "act",
                    "id": f"{self.name}: {self.sent}",
                    "action": self.chance.choice(legal),
                }
                await self._send(**self.unanswered)


class Crowd:
    """Use with `async with`: the players play for as long as the block lasts."""

    def __init__(self, tables, ports=(None,)):
        self.tables = tables
        self.players = [
            Player(t, seat, port) for t in tables for seat in range(len(t.tokens)) for port in ports
        ]

    async def __aenter__(self):
        self._tasks = [asyncio.create_task(player.play()) for player in self.players]
        return self

    async def __aexit__(self, *_):
        for task in self._tasks:
            task.cancel()
        for outcome in await asyncio.gather(*self._tasks, return_exceptions=True):
            assert isinstance(outcome, asyncio.CancelledError), outcome

    def moves(self, table):
        return sum(len(player.acknowledged) for player in self.players if player.table is table)

    async def until(self, holds):
        async with asyncio.timeout(60):
            while not holds():
                await asyncio.sleep(0.02)

    async def every_table_moves(self, times=2):
        goals = {table: self.moves(table) + times for table in self.tables}
        await self.until(lambda: all(self.moves(table) >= goal for table, goal in goals.items()))

    def audit(self, database):
        """How many acknowledged actions there were, and how many are lost or doubled in the logs."""
        engine = open_database(str(database))
        with engine.connect() as connection:
            rows = connection.execute(select(entries.c.code, entries.c.seq, entries.c.body)).all()
        engine.dispose()
        stored = {}
        for code, seq, body in rows:
            stored.setdefault((code, json.loads(body).get("id")), []).append(seq)
        places = [
            (seq, stored.get((player.table.code, act_id), []))
            for player in self.players
            for act_id, seq in player.acknowledged.items()
        ]
        lost = sum(seq not in found for seq, found in places)
        return {
            "acknowledged": len(places),
            "lost": lost,
            "doubled": sum(len(found) > 1 for _, found in places),
        }


async def kill_at_random(crowd, server, kills, seed=1):
    chance = random.Random(seed)
    for _ in range(kills):
        await crowd.every_table_moves()
        await asyncio.sleep(chance.random() * 0.3)
        server.kill()
        await asyncio.to_thread(server.start)
    await crowd.every_table_moves()
