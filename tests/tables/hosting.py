"""Tables hosted in memory, on a clock that only the test moves."""

import asyncio
import heapq
import json
from itertools import count

import msgspec

from mazehall.tables import commands, lobby, messages
from mazehall.tables.clock import Clock
from mazehall.tables.connection import Connection
from mazehall.tables.errors import LostFence, StorageError
from mazehall.tables.hall import Hall
from mazehall.tables.limits import Allowances
from mazehall.tables.services import Services
from mazehall.tables.upkeep import UPKEEP_SECONDS, Upkeep

#: Turns of the event loop in which whatever has been set off comes to rest.
SETTLING_TURNS = 12


class Alarm:
    def __init__(self, callback):
        self.callback = callback

    def cancel(self):
        self.callback = None


class ManualClock(Clock):
    def __init__(self):
        self.seconds, self.alarms, self.order = 0.0, [], count()

    def now(self):
        return self.seconds

    def call_later(self, seconds, callback):
        heapq.heappush(self.alarms, (self.seconds + seconds, next(self.order), alarm := Alarm(callback)))
        return alarm

    async def sleep(self, seconds):
        woken = asyncio.Event()
        self.call_later(seconds, woken.set)
        await woken.wait()

    async def advance(self, seconds):
        end = self.seconds + seconds
        while True:
            for _ in range(SETTLING_TURNS):
                await asyncio.sleep(0)
            if not self.alarms or self.alarms[0][0] > end:
                break
            due, _, alarm = heapq.heappop(self.alarms)
            self.seconds = max(self.seconds, due)
            if alarm.callback:
                alarm.callback()
        self.seconds = end


class MemoryStore:
    def __init__(self):
        self.logs, self.contents, self.is_down = {}, {}, False

    async def create(self, code, body):
        return self.logs.setdefault(code, log := [body]) is log

    async def append(self, code, first_seq, bodies):
        if self.is_down:
            raise StorageError("the disk is full")
        if first_seq != len(self.logs[code]) + 1:
            raise LostFence
        self.logs[code] += bodies

    async def read(self, code):
        return list(self.logs.get(code, []))

    async def keep_content(self, content, code=None):
        self.contents[content.digest] = content

    async def content(self, digest):
        return self.contents.get(digest)


class InPlace:
    jobs = 0

    async def run(self, job, *arguments):
        self.jobs += 1
        return job(*arguments)


class NotedPushes:
    def __init__(self):
        self.sent, self.dead = [], set()

    def allows(self, endpoint):
        return True

    async def send(self, subscription, game, table):
        self.sent.append(subscription.endpoint)
        return subscription.endpoint not in self.dead


class Host:
    """Its methods return once all that they set off has happened."""

    def __init__(self, runner):
        self.run, self.clock, self.store = runner.run, ManualClock(), MemoryStore()
        self.pushes = NotedPushes()
        self._boot()

    def _boot(self):
        workers = ["bot_workers", "quick_workers", "spare_workers", "record_workers"]
        self.workers = {name: InPlace() for name in workers}
        allowances = Allowances(self.clock, enforced=True)
        self.hall = Hall(
            Services(
                store=self.store, clock=self.clock, allowances=allowances, pusher=self.pushes, **self.workers
            )
        )

        async def care(tables, upkeep):
            while True:
                await self.clock.sleep(UPKEEP_SECONDS)
                await upkeep.look_after(tables)

        async def start():
            self.hall.services.tasks.spawn(care(self.hall.tables.values(), Upkeep()))

        self.do(start())

    def do(self, work):
        result = self.run(work)
        self.wait(0)
        return result

    def wait(self, seconds):
        self.run(self.clock.advance(seconds))

    def crash(self, down_seconds):
        """Nothing more is stored, and only the store is there afterwards."""
        self.run(self.hall.services.tasks.stop())
        self.clock.alarms.clear()
        self.wait(down_seconds)
        self._boot()

    def table(self, game, players, people, level="hard", seed=1, kind=None, position=None, **options):
        """The players of a table that has just started. The first is its host."""
        code, _ = self.do(self.hall.create(game, players, options, level, seed=str(seed), position=position))
        table = self.do(self.hall.find(code))
        tokens = [self.do(lobby.sit(table, f"Player {n}", host=n == 0))[1] for n in range(people)]
        seated = [(kind or Player)(self, code, token) for token in tokens]
        self.do(lobby.start(table))
        return seated


class Player:
    """The far end of a connection. Keeps the whole `view`, and the last message of each type."""

    def __init__(self, host, code, token=None, origin="here", page=False):
        self.host, self.code, self.token = host, code, token
        self.view, self.last, self.close_code, self.ids = {}, {}, None, count()
        self.connection = Connection(self, origin, host.hall.services.monitor)
        host.do(self._at_table(commands.greet, messages.Hello(token, page=page)))

    async def _at_table(self, command, *message):
        done = command(await self.host.hall.find(self.code), self.connection, *message)
        return done and await done

    def send(self, text):
        message = json.loads(text)
        self.last[message["type"]] = message
        if message["type"] == "state":
            self.view = self.view | (message["view"] or {})
        return True

    def close(self, code):
        self.close_code = code

    def say(self, **message):
        """The key of the refusal, if there is one."""
        self.last.pop("refused", None)
        self.host.do(self._at_table(commands.answer, msgspec.convert(message, messages.Incoming)))
        return self.last.get("refused", {}).get("key")

    def act(self, action):
        return self.say(type="act", id=f"{id(self)} {next(self.ids)}", action=action)

    def leave(self):
        self.host.do(self._at_table(lambda table, connection: table.release(connection)))

    def again(self):
        return type(self)(self.host, self.code, self.token)

    def look(self):
        """What a spectator who arrives now sees."""
        spectator = Player(self.host, self.code)
        spectator.leave()
        return spectator.view

    @property
    def legal(self):
        return self.last["state"]["legal"]

    @property
    def info(self):
        return self.last["table"]


class Page(Player):
    """Also sends a page's heartbeats, for as long as its link is not `cut`."""

    HEARTBEAT_SECONDS = 0.75

    def __init__(self, host, code, token=None, has_board=True):
        super().__init__(host, code, token, page=True)
        self.cut = self.hidden = False
        if has_board:
            self.say(type="has_board")

        async def beat():
            while not self.connection.closed:
                await host.clock.sleep(self.HEARTBEAT_SECONDS)
                if not self.cut:
                    await self._at_table(commands.answer, messages.Ping(self.hidden))

        async def start():
            host.hall.services.tasks.spawn(beat())

        host.do(start())

    def leave(self):
        self.cut = True
        super().leave()
