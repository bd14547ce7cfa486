"""The stored cards of games, built in or uploaded. Each function runs in one transaction of `Store.run`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from contextlib import suppress

import msgspec
from sqlalchemy import ColumnElement, Connection, column, delete, exists, func, select, table, true, update

from mazehall.engine import Content
from mazehall.server.storage.database import Turn, take_turn
from mazehall.server.storage.schema import content_uses, contents
from mazehall.tables.errors import Refused

MEGABYTE = 1024 * 1024
#: For all stored cards together. Both limits are stated in docs/storage.md.
TOTAL_BYTES = 256 * MEGABYTE
UNUSED_SECONDS = 86400

_workshops = table("workshops", column("body"), column("content"))
_AT_NO_TABLE = ~exists().where(content_uses.c.digest == contents.c.digest)


class _Workshop(msgspec.Struct):
    content: str | None = None


def upload(db: Connection, content: Content, now: int) -> None:
    take_turn(db, Turn.PACKS)
    if db.execute(update(contents).where(contents.c.digest == content.digest).values(stored_at=now)).rowcount:
        return
    _check_room(db, content)
    _insert(db, content, now)


def workshop_copy(db: Connection, digest: str | None, chosen: Content | None) -> dict[str, str | None]:
    """The change to a workshop's row, given the pack that it names and any that it has just chosen.

    Its copy counts towards the cap, and goes when it no longer names a pack.
    """
    if not chosen:
        return {} if digest else {"content": None}
    take_turn(db, Turn.PACKS)
    _check_room(db, chosen)
    return {"content": chosen.encoded.decode()}


def use(db: Connection, content: Content, code: str, now: int) -> None:
    """Never refused, so that a full store stops no game: these cards are built in, or were let in before."""
    take_turn(db, Turn.PACKS)
    if not db.scalar(select(exists().where(contents.c.digest == content.digest))):
        _insert(db, content, now)
    if not db.execute(select(content_uses).filter_by(digest=content.digest, code=code)).first():
        db.execute(content_uses.insert().values(digest=content.digest, code=code))


def stale(db: Connection, before: float, now: int) -> set[str]:
    """The uploads from before then that nothing uses."""
    take_turn(db, Turn.PACKS)
    # An upload that was dated by a clock far ahead would hold its room until that date.
    db.execute(update(contents).where(contents.c.stored_at > now, _AT_NO_TABLE).values(stored_at=now))
    return _unused(db, contents.c.stored_at < before)


def remove_unused(db: Connection, digests: Collection[str], before: float | None = None) -> None:
    """Those among them that nothing uses, unless they have been uploaded again since `before`."""
    take_turn(db, Turn.PACKS)
    old = true() if before is None else contents.c.stored_at < before
    db.execute(
        delete(contents).where(contents.c.digest.in_(_unused(db, contents.c.digest.in_(digests) & old)))
    )


def _unused(db: Connection, among: ColumnElement[bool]) -> set[str]:
    digests: set[str] = set(db.scalars(select(contents.c.digest).where(among, _AT_NO_TABLE)))
    return digests and digests - _of_workshops(db).keys()


def _check_room(db: Connection, content: Content) -> None:
    copies = _of_workshops(db)
    copied = db.execute(select(contents.c.digest, contents.c.size).where(contents.c.digest.in_(list(copies))))
    taken = sum(size * copies[digest] for digest, size in copied)
    taken += db.scalar(select(func.sum(contents.c.size))) or 0
    if taken + len(content.encoded) > TOTAL_BYTES:
        raise Refused(507, "server.packs_full", limit=TOTAL_BYTES // MEGABYTE)


def _insert(db: Connection, content: Content, now: int) -> None:
    body, size = content.encoded.decode(), len(content.encoded)
    db.execute(contents.insert().values(digest=content.digest, stored_at=now, body=body, size=size))


def _of_workshops(db: Connection) -> Counter[str | None]:
    """How many use each pack. Each has its own copy, but its dashboard prints the cards by their hash."""
    digests: Counter[str | None] = Counter()
    for body in db.scalars(select(_workshops.c.body).where(_workshops.c.content.is_not(None))):
        with suppress(msgspec.DecodeError):
            digests[msgspec.json.decode(body, type=_Workshop).content] += 1
    return digests
