"""The database as the latest migration leaves it."""

from sqlalchemy import BigInteger, Column, ForeignKey, Integer, MetaData, String, Table, Text

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("code", String(32), primary_key=True),
)

# A table's whole life, in order. The primary key is the fence: two nodes cannot both write one entry.
entries = Table(
    "entries",
    metadata,
    Column("code", String(32), ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("stored_at", BigInteger, nullable=False),
    Column("body", Text, nullable=False),
    sqlite_with_rowid=False,
)

contents = Table(
    "contents",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("stored_at", BigInteger, nullable=False),
    Column("body", Text, nullable=False),
    # With the index, SQLite adds up the sizes without reading the bodies.
    Column("size", Integer, nullable=False, server_default="0", index=True),
)

# Which tables need which content, so that content can go when its last table does.
content_uses = Table(
    "content_uses",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("code", String(32), ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True, index=True),
)

# The spans of time in which a server was running.
uptime = Table(
    "uptime",
    metadata,
    Column("began", BigInteger, primary_key=True, autoincrement=False),
    Column("ended", BigInteger, nullable=False),
)

signing_keys = Table(
    "signing_keys",
    metadata,
    Column("purpose", String(32), primary_key=True),
    Column("secret", Text, nullable=False),
)
