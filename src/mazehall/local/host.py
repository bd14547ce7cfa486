"""What `web/src/local/worker.ts` calls: requests and sockets, as a server would take them."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from typing import Any, Protocol, TypeVar

import msgspec

from mazehall.engine import IllegalAction
from mazehall.local import routes
from mazehall.local.store import BrowserStore, Shelf
from mazehall.tables import commands
from mazehall.tables.clock import Clock
from mazehall.tables.codes import LOCAL_GROUP
from mazehall.tables.connection import RECONNECT, Connection, encode
from mazehall.tables.errors import DamagedLog, Unavailable, bad_input
from mazehall.tables.hall import Hall
from mazehall.tables.limits import Allowances
from mazehall.tables.messages import Hello, Incoming
from mazehall.tables.reading import read_as
from mazehall.tables.services import Services
from mazehall.tables.table import Table
from mazehall.tables.upkeep import UPKEEP_SECONDS, Upkeep

T = TypeVar("T")
_decode = msgspec.json.Decoder(Incoming).decode


class Line(Protocol):
    """One socket, whose other end is the page."""

    def send(self, text: str, /) -> bool: ...

    def close(self, code: int, /) -> None: ...


class _InPlace:
    """The page has a thread of its own, so slow work can run right here."""

    async def run(self, job: Callable[..., T], /, *arguments: Any) -> T:
        return job(*arguments)


class Socket:
    """Takes the messages of one connection, in order."""

    def __init__(self, hall: Hall, code: str, line: Line) -> None:
        self._hall, self._code = hall, code
        self._connection = Connection(line, "device", hall.services.monitor)
        self._inbox: asyncio.Queue[str | None] = asyncio.Queue()
        hall.services.tasks.spawn(self._serve())

    def receive(self, text: str) -> None:
        self._inbox.put_nowait(text)

    def leave(self) -> None:
        self._inbox.put_nowait(None)

    async def _serve(self) -> None:
        if not (table := await self._welcome()):
            return
        try:
            while (text := await self._inbox.get()) and not self._connection.closed:
                try:
                    await commands.answer(table, self._connection, _decode(text))
                except msgspec.DecodeError as error:
                    self._connection.refuse(bad_input(error))
        finally:
            table.release(self._connection)

    async def _welcome(self) -> Table | None:
        if not (text := await self._inbox.get()):
            return None
        try:
            table = await routes.table_at(self._hall, self._code)
            async with table.lock:
                commands.greet(table, self._connection, read_as(Hello, text))
            return table
        except (IllegalAction, DamagedLog) as refusal:
            self._connection.turn_away(refusal)
        except Unavailable as trouble:
            self._connection.refuse(trouble)
            self._connection.close(RECONNECT)
        return None


class Host:
    def __init__(self, shelf: Shelf, bot_pace: float = 1, clock: Clock | None = None) -> None:
        clock, here = clock or Clock(), _InPlace()
        services = Services(
            store=BrowserStore(shelf),
            clock=clock,
            bot_workers=here,
            quick_workers=here,
            spare_workers=here,
            record_workers=here,
            allowances=Allowances(clock, enforced=False),
            bot_pace=bot_pace,
            code_group=LOCAL_GROUP,
        )
        self._hall = Hall(services)
        services.tasks.spawn(self._look_after_tables())

    async def request(self, address: str, body: str) -> str:
        """The status, a space, and the body of the reply."""
        try:
            return f"200 {(await routes.answer(self._hall, address, body)).decode()}"
        except (IllegalAction, Unavailable) as error:
            refusal = {"error": error.reason, "key": error.key, "values": error.values}
            return f"{getattr(error, 'status', 400)} {encode(refusal)}"

    def connect(self, code: str, line: Line) -> Socket:
        return Socket(self._hall, code, line)

    def let_go(self, code: str) -> None:
        """Another tab hosts this table from now on."""
        self._hall.drop([code])

    async def _look_after_tables(self) -> None:
        upkeep = Upkeep()
        while True:
            await self._hall.services.clock.sleep(UPKEEP_SECONDS)
            await upkeep.look_after(self._hall.tables.values())
