"""The spans of time in which a server ran, and the size of each pack."""

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, text

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "uptime",
        Column("began", BigInteger, primary_key=True, autoincrement=False),
        Column("ended", BigInteger, nullable=False),
    )
    db = op.get_bind()
    # The clock may be wrong at this very start, so the last write says when a server last ran.
    written = [db.scalar(text(f"SELECT max(stored_at) FROM {name}")) for name in ("entries", "workshops")]
    if last := max(at or 0 for at in written):
        db.execute(text("INSERT INTO uptime VALUES (:last, :last)"), {"last": last})

    op.add_column("contents", Column("size", Integer, nullable=False, server_default="0"))
    size = "length(CAST(body AS BLOB))" if db.dialect.name == "sqlite" else "octet_length(body)"
    op.execute(f"UPDATE contents SET size = {size}")
    op.create_index("ix_contents_size", "contents", ["size"])
