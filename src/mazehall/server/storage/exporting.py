"""The finished games of a database, as records."""

from __future__ import annotations

import asyncio
from collections import Counter
from collections.abc import Iterator

from sqlalchemy import Engine, select

from mazehall.engine import Content, Json
from mazehall.server.storage.schema import contents, entries, tables
from mazehall.tables.entries import PastGame, read_history
from mazehall.tables.errors import DamagedLog
from mazehall.tables.pacer import Pacer


def finished_games(engine: Engine, game: str | None, left_out: Counter[str]) -> Iterator[Json]:
    """One table at a time is in memory. `left_out` counts the tables of each kind that were passed over."""
    with engine.connect() as db:
        codes = list(db.scalars(select(tables.c.code).order_by(tables.c.code)))
    for code in codes:
        try:
            yield from _games_at(engine, code, game, left_out)
        except (DamagedLog, ValueError):
            left_out["damaged"] += 1


def _games_at(engine: Engine, code: str, game: str | None, left_out: Counter[str]) -> Iterator[Json]:
    with engine.connect() as db:
        bodies = list(
            db.scalars(select(entries.c.body).where(entries.c.code == code).order_by(entries.c.seq))
        )
    if not bodies:
        return
    history = asyncio.run(read_history(bodies, Pacer()))
    # A workshop has an export of its own, which goes by its participants' consent.
    if history.room.organiser:
        left_out["workshop"] += 1
        return
    for past in history.games:
        if game in (None, past.game):
            match = past.played(_content_of(engine, past))
            if match.result:
                yield match.record() | {"people": _people_in(past)}


def _content_of(engine: Engine, past: PastGame) -> Content | None:
    if (digest := past.began.content) is None:
        return None
    with engine.connect() as db:
        body = db.scalar(select(contents.c.body).where(contents.c.digest == digest))
    if body is None:
        raise DamagedLog("the cards of its game are missing")
    return Content(digest, body.encode())


def _people_in(past: PastGame) -> list[int]:
    """The seats that acted while no bot was playing for them."""
    bots: list[int] = []
    people = set()
    for given in past.inputs:
        if given.bots is not None:
            bots = list(given.bots)
        elif given.seat is not None and given.seat not in bots:
            people.add(given.seat)
    return sorted(people)
