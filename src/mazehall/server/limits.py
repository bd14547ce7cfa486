"""Every limit of the server. Each is far above real use, and stated in docs/hosting.md."""

from __future__ import annotations

from collections import Counter
from time import monotonic
from typing import Any, NamedTuple

import msgspec

from mazehall.server.errors import Refused, bad_input

MESSAGE_BYTES = 16 * 1024
#: Up to this size an oversized message is answered; past it, its socket is closed unread.
FRAME_BYTES = 1024 * 1024
RECORD_BYTES = 4 * 1024 * 1024
NESTING = 16
NAME_CHARS = 32
CHAT_CHARS = 500
ID_CHARS = 200
SEND_QUEUE = 256
STALL_SECONDS = 60
#: A socket is pinged after this much silence, and closed after as much again.
PING_SECONDS = 20
SOCKETS_PER_ADDRESS = 1000
SOCKETS_PER_SEAT = 10
SPECTATORS = 200
ENTRIES_PER_TABLE = 200_000
STROKES = 1000
STROKE_NUMBERS = 60_000
HELLO_SECONDS = 10
JOB_CPU_SECONDS = 20


class Rate(NamedTuple):
    what: str
    burst: int
    per_second: float


TABLES = Rate("tables", 300, 0.5)
JOINS = Rate("joins", 600, 5)
GUESSES = Rate("guesses", 120, 0.5)
UPLOADS = Rate("uploads", 60, 0.5)
MESSAGES = Rate("messages", 400, 100)
CHAT = Rate("chat", 20, 1)
HINTS = Rate("hints", 10, 0.5)


class Allowance:
    """Token buckets, for one address or one socket."""

    __slots__ = ("_buckets", "_enforced")

    def __init__(self, enforced: bool) -> None:
        self._enforced = enforced
        self._buckets: dict[Rate, tuple[float, float]] = {}

    def spend(self, rate: Rate, cost: int = 1) -> None:
        """Refuses when the bucket is empty. A `cost` of 0 only looks."""
        if not self._enforced:
            return
        now = monotonic()
        left = self._left(rate, now)
        if left < 1:
            raise Refused(429, f"server.too_many.{rate.what}")
        self._buckets[rate] = (left - cost, now)

    def is_full(self) -> bool:
        now = monotonic()
        return all(self._left(rate, now) >= rate.burst for rate in self._buckets)

    def _left(self, rate: Rate, now: float) -> float:
        left, then = self._buckets.get(rate, (rate.burst, now))
        return min(rate.burst, left + (now - then) * rate.per_second)


class Addresses:
    """What each client address has used."""

    def __init__(self, enforced: bool) -> None:
        self._enforced = enforced
        self._allowances: dict[str, Allowance] = {}
        self._sockets: Counter[str] = Counter()

    def of(self, address: str) -> Allowance:
        if address not in self._allowances:
            self._allowances[address] = Allowance(self._enforced)
        return self._allowances[address]

    def open_socket(self, address: str) -> None:
        """Counts the socket even if it refuses: every call is paired with `close_socket`."""
        self._sockets[address] += 1
        if self._enforced and self._sockets[address] > SOCKETS_PER_ADDRESS:
            raise Refused(429, "server.too_many.sockets")

    def close_socket(self, address: str) -> None:
        self._sockets[address] -= 1
        if not self._sockets[address]:
            del self._sockets[address]

    def forget_rested(self) -> None:
        self._allowances = {key: used for key, used in self._allowances.items() if not used.is_full()}


def read_json(data: bytes | str) -> Any:
    """Any JSON value that is not nested too deeply."""
    try:
        value = msgspec.json.decode(data)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise bad_input(error) from None
    except RecursionError:
        raise Refused(400, "server.too_deep", limit=NESTING) from None
    layer = [value]
    for _ in range(NESTING + 1):
        containers = [part for part in layer if isinstance(part, list | dict)]
        if not containers:
            return value
        layer = [part for whole in containers for part in (whole.values() if type(whole) is dict else whole)]
    raise Refused(400, "server.too_deep", limit=NESTING)
