"""Tables, their logs, and the content that their games use."""

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, Integer, String, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table("tables", Column("code", String(32), primary_key=True))
    op.create_table(
        "entries",
        Column("code", String(32), ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
        Column("seq", Integer, primary_key=True, autoincrement=False),
        Column("stored_at", BigInteger, nullable=False),
        Column("body", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "contents",
        Column("digest", String(64), primary_key=True),
        Column("stored_at", BigInteger, nullable=False),
        Column("body", Text, nullable=False),
    )
    op.create_table(
        "content_uses",
        Column("digest", String(64), primary_key=True),
        Column(
            "code", String(32), ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True, index=True
        ),
    )
