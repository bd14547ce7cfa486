"""What a table is handed by whatever hosts it: a server, a browser or a test."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import Any, Protocol, TypeVar

from msgspec import Struct, field

from mazehall.engine import Content
from mazehall.tables.clock import Clock
from mazehall.tables.errors import Refused
from mazehall.tables.limits import Allowances
from mazehall.tables.policy import Policy, usual_policy
from mazehall.tables.room import Room, Subscription
from mazehall.tables.tasks import Tasks

T = TypeVar("T")


class Store(Protocol):
    """Keeps the tables' logs and their cards. Any method may fail with `StorageError`."""

    async def create(self, code: str, body: str) -> bool:
        """Begin a table's log. False if the code is taken."""

    def append(self, code: str, first_seq: int, bodies: list[str]) -> Awaitable[None]:
        """All or none. Fails with `LostFence` if entry `first_seq` exists."""

    async def read(self, code: str) -> list[str]:
        """A table's whole log, or nothing: entry n is at index n - 1."""

    async def keep_content(self, content: Content, code: str | None = None) -> None:
        """Store content by its hash, for as long as the table `code` lasts."""

    async def content(self, digest: str) -> Content | None: ...


class Workers(Protocol):
    """Runs slow work where it holds up no table. The job and its arguments may be pickled."""

    async def run(self, job: Callable[..., T], /, *arguments: Any) -> T: ...


class Pusher(Protocol):
    """Reaches a browser whose page is closed."""

    def allows(self, endpoint: str) -> bool: ...

    async def send(self, subscription: Subscription, game: str, table: str) -> bool:
        """Tells of a turn. False if the subscription is dead."""


class Monitor:
    """Hears what a host may want to count."""

    def acted(self, seconds: float) -> None: ...

    def refused(self, key: str) -> None: ...

    def storage_failed(self) -> None: ...

    def table_failed(self) -> None: ...

    def bot_failed(self) -> None: ...


class Services(Struct, frozen=True, kw_only=True):
    store: Store
    clock: Clock
    #: For bots and hints; for the bots of real-time games; for bots that no player waits for; for records.
    bot_workers: Workers
    quick_workers: Workers
    spare_workers: Workers
    record_workers: Workers
    allowances: Allowances
    tasks: Tasks = field(default_factory=Tasks)
    monitor: Monitor = field(default_factory=Monitor)
    pusher: Pusher | None = None
    policy_of: Callable[[Room], Policy] = usual_policy
    #: Multiplies the time that bots wait before acting.
    bot_pace: float = 1
    #: Seconds without any host after which a player becomes one.
    host_grace: float = 15
    #: The first group of every code, or None for a random one.
    code_group: str | None = None

    async def content(self, digest: str | None) -> Content | None:
        if digest is None:
            return None
        if content := await self.store.content(digest):
            return content
        raise Refused(400, "server.no_such_content")
