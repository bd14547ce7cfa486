"""Workshops, and the notes that their tables write."""

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, Integer, String, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "workshops",
        Column("code", String(32), primary_key=True),
        Column("version", Integer, nullable=False),
        Column("stored_at", BigInteger, nullable=False),
        Column("body", Text, nullable=False),
        Column("content", Text),
    )
    op.create_table(
        "workshop_notes",
        Column("code", String(32), ForeignKey("workshops.code", ondelete="CASCADE"), primary_key=True),
        Column("author", Integer, primary_key=True, autoincrement=False),
        Column("id", String(64), primary_key=True),
        Column("table_number", Integer, nullable=False),
        Column("game", Integer, nullable=False),
        Column("discussion", Integer, nullable=False),
        Column("position", Integer, nullable=False),
        Column("text", Text, nullable=False),
    )
