"""What workshops ask of the database. Each function runs in one transaction of `Store.run`."""

from __future__ import annotations

from time import time

import msgspec
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Connection,
    ForeignKey,
    Integer,
    String,
    Table,
    Text,
    delete,
    false,
    func,
    select,
    update,
)

from mazehall.engine import Content
from mazehall.server.storage import packs
from mazehall.server.storage.schema import metadata
from mazehall.tables.errors import Refused
from mazehall.workshop.model import MAX_NOTES_A_TABLE, Note, Workshop

# A workshop keeps its own copy of its cards, since it may be prepared long before any table uses them.
workshops = Table(
    "workshops",
    metadata,
    Column("code", String(32), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("stored_at", BigInteger, nullable=False),
    Column("body", Text, nullable=False),
    Column("content", Text),
    Column("deleting", Boolean, nullable=False, server_default=false()),
)
notes = Table(
    "workshop_notes",
    metadata,
    Column("code", String(32), ForeignKey("workshops.code", ondelete="CASCADE"), primary_key=True),
    Column("author", Integer, primary_key=True, autoincrement=False),
    Column("id", String(64), primary_key=True),
    Column("table_number", Integer, nullable=False),
    Column("game", Integer, nullable=False),
    Column("discussion", Integer, nullable=False),
    Column("position", Integer, nullable=False),
    Column("text", Text, nullable=False),
)
_decode = msgspec.json.Decoder(Workshop).decode


def create(db: Connection, workshop: Workshop) -> None:
    db.execute(workshops.insert().values(code=workshop.code, version=1, **_row(workshop)))


def read(db: Connection, code: str) -> tuple[Workshop, int] | None:
    row = db.execute(select(workshops.c.body, workshops.c.version).where(workshops.c.code == code)).first()
    return (_decode(row.body), row.version) if row else None


def write(db: Connection, workshop: Workshop, version: int, content: Content | None = None) -> None:
    """The version is the fence: of two nodes that read the same one, only one can write the next."""
    row = _row(workshop) | packs.workshop_copy(db, workshop.content, content)
    same = (workshops.c.code == workshop.code) & (workshops.c.version == version)
    if not db.execute(update(workshops).where(same).values(version=version + 1, **row)).rowcount:
        raise Refused(409, "workshop.refused.try_again")


def content_of(db: Connection, workshop: Workshop) -> Content | None:
    body = db.scalar(select(workshops.c.content).where(workshops.c.code == workshop.code))
    return Content(workshop.content, body.encode()) if workshop.content and body else None


def remove(db: Connection, workshop: Workshop) -> None:
    db.execute(delete(workshops).where(workshops.c.code == workshop.code))
    packs.remove_unused(db, workshop.uploads)


def neglected(db: Connection, before: float) -> list[str]:
    """The workshops that nobody has touched since then, or whose deletion was cut short."""
    return list(
        db.scalars(select(workshops.c.code).where((workshops.c.stored_at < before) | workshops.c.deleting))
    )


def read_notes(db: Connection, code: str, table: int | None = None) -> list[Note]:
    query = select(*(notes.c[name] for name in Note.__struct_fields__)).where(notes.c.code == code)
    if table is not None:
        query = query.where(notes.c.table_number == table)
    return [Note(*row) for row in db.execute(query.order_by(notes.c.position))]


def add_note(db: Connection, code: str, note: Note) -> int | None:
    """The number of its table. A note that is sent again is kept once."""
    if db.execute(select(notes.c.id).where(_is_note(code, [note.author], note.id))).first():
        return None
    at_table = select(func.count()).where(notes.c.code == code, notes.c.table_number == note.table_number)
    if (db.scalar(at_table) or 0) >= MAX_NOTES_A_TABLE:
        raise Refused(409, "workshop.refused.too_many_notes", limit=MAX_NOTES_A_TABLE)
    last = db.scalar(select(func.max(notes.c.position)).where(notes.c.code == code)) or 0
    db.execute(notes.insert().values(code=code, position=last + 1, **msgspec.structs.asdict(note)))
    return note.table_number


def remove_note(db: Connection, code: str, authors: list[int], note_id: str) -> int | None:
    """The number of its table, if there was such a note."""
    found = select(notes.c.author, notes.c.table_number).where(_is_note(code, authors, note_id))
    if not (row := db.execute(found).first()):
        return None
    db.execute(delete(notes).where(_is_note(code, [row.author], note_id)))
    return int(row.table_number)


def _is_note(code: str, authors: list[int], note_id: str) -> ColumnElement[bool]:
    return (notes.c.code == code) & notes.c.author.in_(authors) & (notes.c.id == note_id)


def _row(workshop: Workshop) -> dict[str, object]:
    body = msgspec.json.encode(workshop).decode()
    return {"stored_at": int(time()), "body": body, "deleting": "delete" in workshop.pending}
