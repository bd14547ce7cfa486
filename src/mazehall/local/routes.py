"""The server's routes that a browser can answer by itself. It holds every token, so none is checked."""

from __future__ import annotations

from urllib.parse import parse_qsl

import msgspec

from mazehall.tables import drafts, lobby
from mazehall.tables.errors import Refused, bad_input
from mazehall.tables.evening import evening_of
from mazehall.tables.hall import Hall
from mazehall.tables.opening import NewSeat, NewTable, open_table
from mazehall.tables.reading import read_as, whole_number
from mazehall.tables.replays import build_replay
from mazehall.tables.table import Table

_encode = msgspec.json.encode


async def table_at(hall: Hall, code: str) -> Table:
    if table := await hall.find(code):
        return table
    raise Refused(404, "server.not_on_device")


async def answer(hall: Hall, address: str, body: str) -> bytes:
    """`address` is what follows `/api/`."""
    path, _, query = address.partition("?")
    asked = dict(parse_qsl(query, keep_blank_values=True))
    number = whole_number("game", asked.get("game"))
    match path.split("/"):
        case ["tables"]:
            return _encode(await open_table(hall, read_as(NewTable, body)))
        case ["tables", code]:
            return _encode((await table_at(hall, code)).info())
        case ["tables", code, "seats"]:
            table, wanted = await table_at(hall, code), read_as(NewSeat, body)
            async with table.lock:
                seat, token = await lobby.sit(table, wanted.name, True, wanted.browser, wanted.may_wait)
            return _encode({"seat": seat, "token": token})
        case ["tables", code, "evening"]:
            return _encode(evening_of(await table_at(hall, code), number))
        case ["tables", code, "record"]:
            if record := await hall.record(await table_at(hall, code), number):
                return record
            raise Refused(409, "server.no_record")
        case ["drafts", game, task]:
            drafts.check_task(game, task)
            found = drafts.do_task(game, task, body.encode())
            if task != drafts.KEEP:
                return _encode(found)
            await hall.services.store.keep_content(found)
            return _encode({"content": found.digest})
        case ["outlines", game, digest]:
            return _encode(drafts.outline(game, await hall.services.content(digest)))
        case ["replay"]:
            return _replay(body, whole_number("seat", asked.get("seat")), "revealed" in asked)
    raise Refused(404, "server.no_such_route")


def _replay(record: str, seat: int | None, revealed: bool) -> bytes:
    try:
        return build_replay(record.encode(), seat, revealed)
    except Refused:
        raise
    except ValueError as error:
        raise bad_input(error) from None
