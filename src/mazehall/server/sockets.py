"""A table's socket, from the handshake to the close."""

from __future__ import annotations

import asyncio
import re
from urllib.parse import urlsplit

import msgspec
from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send

from mazehall.engine import IllegalAction
from mazehall.server import limits, metrics
from mazehall.server.http import address_of, node_of
from mazehall.server.node import Node
from mazehall.server.outbox import Outbox
from mazehall.tables import commands
from mazehall.tables.codes import tidy_code, token_hash
from mazehall.tables.connection import RECONNECT, TURNED_AWAY, Connection
from mazehall.tables.errors import DamagedLog, Refused, Unavailable, bad_input
from mazehall.tables.limits import ID_CHARS
from mazehall.tables.messages import Hello, Incoming
from mazehall.tables.reading import NESTING, read_json
from mazehall.tables.table import Table

_decode = msgspec.json.Decoder(Incoming).decode
_PATH = re.compile(r"/api/tables/(?P<code>[^/]+)/socket")
_FAIR_BURST = 16
#: Refusals that pass with time, after which a client should come back.
_PASSING = {"server.too_many.guesses", "server.too_many.joins", "server.too_many.sockets"}


class Unreadable(Exception):
    """A message that was refused before it was understood, with the id of its action if it showed one."""

    def __init__(self, refusal: Refused, act_id: str | None = None) -> None:
        self.refusal = refusal
        self.act_id = act_id


def read_message(text: str | None) -> Incoming:
    if text is None:
        raise Unreadable(Refused(400, "server.text_only"))
    if len(text) > limits.MESSAGE_BYTES:
        raise Unreadable(Refused(413, "server.too_large", limit=limits.MESSAGE_BYTES // 1024), _id_in(text))
    try:
        if text.count("[") + text.count("{") > NESTING:
            read_json(text)
        message: Incoming = _decode(text)
    except Refused as refusal:
        raise Unreadable(refusal, _id_in(text)) from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Unreadable(bad_input(error), _id_in(text)) from None
    return message


class _OnlyId(msgspec.Struct):
    id: str | None = None


def _id_in(text: str) -> str | None:
    try:
        act_id = msgspec.json.decode(text, type=_OnlyId).id
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
    return act_id if act_id and len(act_id) <= ID_CHARS else None


def origin_is_ours(request: HTTPConnection) -> bool:
    """Browsers name the page that opens a socket. Programs name none."""
    origin = request.headers.get("origin")
    if origin is None:
        return True
    public = urlsplit(node_of(request).settings.public_url or "").netloc
    return origin.partition("://")[2].lower() in {request.headers.get("host", "").lower(), public.lower()} - {
        ""
    }


async def serve_socket(scope: Scope, receive: Receive, send: Send) -> None:
    request, path = HTTPConnection(scope), _PATH.fullmatch(scope["path"])
    await receive()
    if not (path and origin_is_ours(request)):
        metrics.REFUSALS.labels("server.origin" if path else "server.no_such_route").inc()
        await send({"type": "websocket.close"})
        return
    await send({"type": "websocket.accept"})
    node, address = node_of(request), address_of(request)
    outbox = Outbox(send)
    connection = Connection(outbox, address, node.services.monitor)
    metrics.SOCKETS.inc()
    try:
        if table := await _welcome(node, connection, receive, path["code"], address):
            # In a task of its own, a message wakes no layer of the web stack above this one.
            await asyncio.create_task(_listen(table, connection, receive))
    finally:
        metrics.SOCKETS.dec()
        node.addresses.close_socket(address)
        node.collector.socket_closed()
        await outbox.finish()


async def _welcome(
    node: Node, connection: Connection, receive: Receive, code: str, address: str
) -> Table | None:
    try:
        node.addresses.open_socket(address)
        async with asyncio.timeout(limits.HELLO_SECONDS):
            frame = await receive()
        if frame["type"] != "websocket.receive":
            return None
        hello = read_message(frame.get("text"))
        if not isinstance(hello, Hello):
            raise Unreadable(Refused(400, "server.hello_first"), getattr(hello, "id", None))
        tokens = [token_hash(token) for token in (hello.token, hello.host_token) if token is not None]
        table = await node.find(code, address, *tokens, to_watch=not tokens)
        connection.only_watches = table.code != tidy_code(code)
        async with table.lock:
            if not any(map(table.room.knows, tokens)):
                node.addresses.of(address).spend(limits.JOINS)
            if table.dropped:
                connection.close(RECONNECT)
                return None
            commands.greet(table, connection, hello)
            return table
    except Unreadable as error:
        connection.turn_away(error.refusal, error.act_id)
    except (IllegalAction, DamagedLog) as refusal:
        connection.refuse(refusal)
        connection.close(RECONNECT if refusal.key in _PASSING else TURNED_AWAY)
    except TimeoutError:
        connection.refuse(Refused(400, "server.hello_first"))
        connection.close(RECONNECT)
    except Unavailable as trouble:
        connection.refuse(trouble)
        connection.close(RECONNECT)
    return None


async def _listen(table: Table, connection: Connection, receive: Receive) -> None:
    read = 0
    try:
        while (frame := await receive())["type"] == "websocket.receive" and not connection.closed:
            try:
                commands.spend(table, connection, limits.MESSAGES)
                message = read_message(frame.get("text"))
            except Unreadable as error:
                connection.refuse(error.refusal, error.act_id)
            except Refused as refusal:
                connection.refuse(refusal, _id_in(frame.get("text") or ""))
                _close_if_flooding(table, connection)
            else:
                await commands.answer(table, connection, message)
            if (read := read + 1) % _FAIR_BURST == 0:
                # A burst is read without a pause, so the other sockets, and this one's outbox, need one.
                await asyncio.sleep(0)
    finally:
        table.release(connection)


def _close_if_flooding(table: Table, connection: Connection) -> None:
    try:
        commands.spend(table, connection, limits.REFUSALS)
    except Refused:
        connection.close(RECONNECT)
