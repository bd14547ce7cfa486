"""A column for the workshops whose deletion has begun."""

import json

from alembic import op
from sqlalchemy import Boolean, Column, false, text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("workshops", Column("deleting", Boolean, nullable=False, server_default=false()))
    db = op.get_bind()
    for code, body in db.execute(text("SELECT code, body FROM workshops")).all():
        if "delete" in json.loads(body).get("chores", []):
            db.execute(text("UPDATE workshops SET deleting = TRUE WHERE code = :code"), {"code": code})
