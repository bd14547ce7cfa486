"""A user's bot at a live table, over the public protocol."""

from __future__ import annotations

import json
import re
import time
from copy import deepcopy
from urllib.error import HTTPError
from urllib.request import Request, urlopen
from uuid import uuid4

from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import ClientConnection, connect

from mazehall.engine import Bot, Json, Result
from mazehall.engine.bots import imagine_parameter
from mazehall.engine.given import brief, with_plain_numbers

_LINK = re.compile(r"(https?://[^?#\s]+?)/t/([A-Za-z-]+)/?(?:\?[^#]*)?(?:#seat=([\w-]+))?")
_TURNED_AWAY = 1008
#: How long a server may be out of reach, and the pause between tries.
PATIENCE_SECONDS, _RETRY_SECONDS = 300, 0.5
#: A bot that waits is asked again after this long, even if nothing has changed.
_LOOK_SECONDS = 0.25
_ANSWER_SECONDS = 20


def play_at(link: str, bot: Bot, name: str) -> Result:
    found = _LINK.fullmatch(link.strip()) if isinstance(link, str) else None
    if not found:
        raise ValueError(f"A table's link looks like http://host/t/CODE, not like {brief(link)}.")
    if isinstance(bot, type):
        raise ValueError(f"Give a bot, such as {bot.__name__}(), and not its class.")
    if not callable(getattr(bot, "choose", None)):
        raise ValueError("The bot has no method choose(view, legal).")
    if (imagine := imagine_parameter(bot)) and imagine.default is imagine.empty:
        raise ValueError(
            "This bot needs `imagine`, which a live table cannot give. "
            "Write choose(view, legal, imagine=None), and let it choose from the view alone then."
        )
    if not isinstance(name, str):
        raise ValueError(f"The name must be a text, not {brief(name)}.")
    server, code, token = found.groups()
    table = f"{server}/api/tables/{code}"
    return _Seat(bot, token or _sit_down(table, name)).play(f"ws{table.removeprefix('http')}/socket")


def _sit_down(table: str, name: str) -> str:
    request = Request(
        f"{table}/seats", json.dumps({"name": name}).encode(), {"Content-Type": "application/json"}
    )
    try:
        with urlopen(request, timeout=_ANSWER_SECONDS) as reply:
            return str(json.load(reply)["token"])
    except HTTPError as refusal:
        is_ours = refusal.headers.get_content_type() == "application/json"
        raise ValueError(
            json.load(refusal).get("error") if is_ours else f"Cannot sit down: {refusal}"
        ) from None
    except OSError as error:
        raise ConnectionError(f"Cannot reach the table: {getattr(error, 'reason', error)}") from None


class _Seat:
    def __init__(self, bot: Bot, token: str) -> None:
        self._bot, self._token = bot, token
        self._view: Json = {}
        self._state: Json = {}
        #: The `act` that has had no answer, and the `seq` of the state that it was chosen in.
        self._unanswered: tuple[Json, int] | None = None
        #: A game that was over when the bot sat down is not its own.
        self._has_begun = self._is_ready = False
        self._last_refusal = ""
        self._heard_at = time.monotonic()

    def play(self, address: str) -> Result:
        while time.monotonic() - self._heard_at < PATIENCE_SECONDS:
            try:
                socket = connect(address, max_size=None, max_queue=None)
            except (OSError, WebSocketException):
                time.sleep(_RETRY_SECONDS)
                continue
            try:
                with socket:
                    return self._play_on(socket)
            except ConnectionClosed as closed:
                if closed.rcvd and closed.rcvd.code == _TURNED_AWAY:
                    raise ConnectionError(self._last_refusal) from None
                time.sleep(_RETRY_SECONDS)
        raise ConnectionError(f"The table has been out of reach for {PATIENCE_SECONDS} seconds.")

    def _play_on(self, socket: ClientConnection) -> Result:
        self._view, self._state, self._is_ready = {}, {}, False
        socket.send(json.dumps({"type": "hello", "token": self._token}))
        # Under the same id it counts once, whether or not it arrived before.
        if self._unanswered:
            socket.send(json.dumps(self._unanswered[0]))
        while True:
            self._catch_up(socket)
            if self._has_begun and (result := self._state.get("result")):
                return Result(result["winners"], result["reason"])
            if self._state.get("legal") and not self._unanswered:
                self._move(socket)
            elif self._state and not (self._has_begun or self._is_ready):
                # A real-time game, and a rematch, start when everyone has said this.
                self._is_ready = True
                socket.send(json.dumps({"type": "ready", "ready": True}))

    def _catch_up(self, socket: ClientConnection) -> None:
        """Reads all that has arrived, so that a slow bot does not choose from an old state."""
        patience = _LOOK_SECONDS
        try:
            while not (self._has_begun and self._state.get("result")):
                self._hear(json.loads(socket.recv(patience)))
                patience = 0
        except TimeoutError:
            if self._state:
                self._heard_at = time.monotonic()

    def _hear(self, message: Json) -> None:
        if message["type"] == "state":
            self._state = message
            self._view = {} if message["view"] is None else self._view | message["view"]
            self._has_begun |= bool(self._view) and not message["result"]
        elif message["type"] == "refused":
            self._last_refusal = message["reason"]
        if message["type"] in ("ack", "refused") and self._unanswered:
            act, seq = self._unanswered
            if message["id"] == act["id"]:
                self._unanswered = None
                # Anything else was spoilt by another player's move, or by a pause.
                is_bots_fault = not message.get("key", "server.").startswith("server.")
                if is_bots_fault and seq == self._state.get("seq"):
                    raise ValueError(f"The bot's action was refused. {message['reason']}")

    def _move(self, socket: ClientConnection) -> None:
        # The server sends only what changes, so what a bot scribbled on the view would stay there.
        view = deepcopy(self._view)
        action = self._bot.choose(view, deepcopy(self._state["legal"]))
        if hasattr(self._bot, "signal") and (signal := self._bot.signal(view)):
            socket.send(_as_json({"type": "signal", "signal": with_plain_numbers(signal)}))
        if action is not None:
            act = {"type": "act", "id": uuid4().hex, "action": with_plain_numbers(action)}
            self._unanswered = act, self._state["seq"]
            socket.send(_as_json(act))


def _as_json(message: Json) -> str:
    try:
        return json.dumps(message)
    except TypeError as error:
        raise ValueError(f"What the bot chose is not plain JSON: {error}.") from None
