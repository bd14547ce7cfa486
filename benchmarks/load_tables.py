"""The load client's tables: one way to play, over our protocol or boardgame.io's."""

import asyncio
import random

import msgspec
from websockets.asyncio.client import connect

from mazehall.games import find_game

SEATS = range(4)
#: Options with which no clock runs out in a round of the benchmark.
LONG_LASTING = {"escape": {"time_scale": 10, "fail_at": 1000}}
HEARTBEAT_SECONDS = 4
decode = msgspec.json.decode


def as_text(value):
    return msgspec.json.encode(value).decode()


class Table:
    """The client of one table: a move is done when all its sockets have seen it."""

    seats = SEATS

    async def open(self):
        self.sockets = [await self.join(seat) for seat in self.seats]

    async def next_state(self, socket):
        raise NotImplementedError

    async def move(self):
        await self.send_move()
        self.states = [await self.next_state(socket) for socket in self.sockets]

    def close(self):
        for socket in self.sockets:
            socket.transport.abort()


def open_socket(url):
    return connect(url, proxy=None, compression=None, ping_interval=None, max_queue=None)


class OurTable(Table):
    def __init__(self, server, game="labyrinth", players=4, **options):
        self.table = server.table(game, players, people=players, options=options)
        self.seats = range(players)
        self.chance = random.Random(self.table.code)
        self.moves = 0

    async def join(self, seat):
        socket = await open_socket(self.table.socket_url())
        tokens = {"token": self.table.tokens[seat], "host_token": self.table.host_token}
        await socket.send(as_text({"type": "hello", **tokens}))
        await socket.recv()
        return socket

    async def open(self):
        await super().open()
        self.table.start()
        self.states = [await self.next_state(socket) for socket in self.sockets]

    async def next_state(self, socket):
        while (message := decode(await socket.recv()))["type"] != "state":
            assert message["type"] != "refused", message
        return message

    def choose(self):
        seat = self.chance.choice([seat for seat in self.seats if self.states[seat]["legal"]])
        return seat, self.chance.choice(self.states[seat]["legal"])

    async def send_move(self):
        seat, action = self.choose()
        self.moves += 1
        await self.sockets[seat].send(as_text({"type": "act", "id": str(self.moves), "action": action}))


class PageTable(OurTable):
    """Also sends the heartbeats that the page sends."""

    async def open(self):
        await super().open()
        self.hearts = [asyncio.create_task(self.beat(socket)) for socket in self.sockets]

    async def beat(self, socket):
        await asyncio.sleep(random.random() * HEARTBEAT_SECONDS)
        while True:
            await socket.send(as_text({"type": "ping"}))
            await asyncio.sleep(HEARTBEAT_SECONDS)

    def close(self):
        for heart in self.hearts:
            heart.cancel()
        super().close()


class MallTable(OurTable):
    """Random moves that keep off the timers, since an early flip would end the game."""

    def __init__(self, server, players=4):
        super().__init__(server, "magic-maze", players, flip="onto", sand=900)
        self.cells = []

    def choose(self):
        self.cells = self.states[0]["view"].get("cells", self.cells)
        timers = [cell["at"] for cell in self.cells if cell["kind"] == "timer"]
        actions = [(seat, action) for seat in self.seats for action in self.states[seat]["legal"]]
        return self.chance.choice(
            [(seat, action) for seat, action in actions if action.get("to") not in timers]
        )


class FullTable(OurTable):
    """Any game with every seat taken, played at random, and begun again whenever it ends."""

    def __init__(self, server, game):
        super().__init__(server, game, find_game(game).rules.players[-1], **LONG_LASTING.get(game, {}))

    async def move(self):
        if self.states[0]["result"]:
            await self.sockets[0].send(as_text({"type": "start"}))
            while self.states[0]["result"] or not self.states[0]["view"]:
                self.states = [await self.next_state(socket) for socket in self.sockets]
        await super().move()


class PeerTable(Table):
    """Speaks boardgame.io's socket.io protocol."""

    def __init__(self, port):
        self.port, self.name = port, str(random.getrandbits(64))

    async def join(self, seat):
        socket = await open_socket(f"ws://127.0.0.1:{self.port}/socket.io/?EIO=4&transport=websocket")
        await socket.recv()
        await socket.send("40/trivial,")
        await socket.recv()
        await socket.send("42/trivial," + as_text(["sync", self.name, str(seat), None, 4]))
        self.states = [(await self.event(socket, "sync"))["state"]]
        return socket

    async def event(self, socket, name):
        while not (frame := await socket.recv()).startswith(f'42/trivial,["{name}"'):
            if frame == "2":
                await socket.send("3")
        return decode(frame.partition(",")[2])[2]

    async def next_state(self, socket):
        return await self.event(socket, "update")

    async def send_move(self):
        state = self.states[0]
        player = state["ctx"]["currentPlayer"]
        move = {"type": "MAKE_MOVE", "payload": {"type": "step", "args": [], "playerID": player}}
        await self.sockets[int(player)].send(
            "42/trivial," + as_text(["update", move, state["_stateID"], self.name, player])
        )
