"""A table's socket, from the handshake to the close."""

from __future__ import annotations

import asyncio
import re
from urllib.parse import urlsplit

import msgspec
from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send

from mazehall.engine import IllegalAction
from mazehall.server import limits, metrics, wire
from mazehall.server.errors import Refused, bad_input
from mazehall.server.hall import Hall
from mazehall.server.http import address_of, hall_of
from mazehall.server.messages import Hello, Incoming
from mazehall.server.storage import StorageError
from mazehall.server.table import commands
from mazehall.server.table.client import RECONNECT, Client
from mazehall.server.table.live import Table

_decode = msgspec.json.Decoder(Incoming).decode
_PATH = re.compile(r"/api/tables/(?P<code>[^/]+)/socket")
_FAIR_BURST = 16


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
        if text.count("[") + text.count("{") > limits.NESTING:
            limits.read_json(text)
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
    return act_id if act_id and len(act_id) <= limits.ID_CHARS else None


def origin_is_ours(request: HTTPConnection) -> bool:
    """Browsers name the page that opens a socket. Programs name none."""
    origin = request.headers.get("origin")
    if origin is None:
        return True
    public = urlsplit(hall_of(request).settings.public_url or "").netloc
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
    hall, address = hall_of(request), address_of(request)
    client = Client(
        send, scope["extensions"][wire.EXTENSION]["write"], limits.Allowance(hall.settings.rate_limits)
    )
    metrics.SOCKETS.inc()
    try:
        if table := await _welcome(hall, client, receive, path["code"], address):
            # In a task of its own, a message wakes no layer of the web stack above this one.
            await asyncio.create_task(_listen(table, client, receive))
    finally:
        metrics.SOCKETS.dec()
        hall.addresses.close_socket(address)
        await client.finish()


async def _welcome(hall: Hall, client: Client, receive: Receive, code: str, address: str) -> Table | None:
    try:
        hall.addresses.open_socket(address)
        async with asyncio.timeout(limits.HELLO_SECONDS):
            frame = await receive()
        if frame["type"] != "websocket.receive":
            return None
        hello = read_message(frame.get("text"))
        if not isinstance(hello, Hello):
            raise Unreadable(Refused(400, "server.hello_first"), getattr(hello, "id", None))
        async with hall.holding(code, address) as table:
            if table.dropped:
                client.close(RECONNECT)
                return None
            try:
                commands.greet(table, client, hello)
            except IllegalAction:
                raise
            except Exception:
                table.stop_for_fault()
            return table
    except Unreadable as error:
        client.turn_away(error.refusal, error.act_id)
    except IllegalAction as refusal:
        client.turn_away(refusal)
    except TimeoutError:
        client.refuse(Refused(400, "server.hello_first"))
        client.close(RECONNECT)
    except StorageError:
        client.refuse(Refused(503, "server.storage_down"))
        client.close(RECONNECT)
    return None


async def _listen(table: Table, client: Client, receive: Receive) -> None:
    read = 0
    try:
        while (frame := await receive())["type"] == "websocket.receive" and not client.closing:
            message = None
            try:
                message = read_message(frame.get("text"))
                client.allowance.spend(limits.MESSAGES)
                await commands.handle(table, client, message)
            except Unreadable as error:
                client.refuse(error.refusal, error.act_id)
            except Exception as error:
                client.refuse(_as_refusal(table, error), getattr(message, "id", None))
            if (read := read + 1) % _FAIR_BURST == 0:
                # A burst is read without a pause, so the other sockets need to be given one.
                await asyncio.sleep(0)
    finally:
        table.release(client)


def _as_refusal(table: Table, error: Exception) -> IllegalAction:
    if isinstance(error, IllegalAction):
        return error
    if isinstance(error, StorageError):
        return Refused(503, "server.storage_down")
    table.stop_for_fault()
    return Refused(500, "server.halted.fault")
