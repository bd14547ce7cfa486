"""The key that signs turn alerts. Browsers subscribe to it, so all nodes share it and backups keep it."""

import secrets

from alembic import op
from sqlalchemy import Column, String, Text

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    keys = op.create_table(
        "signing_keys",
        Column("purpose", String(32), primary_key=True),
        Column("secret", Text, nullable=False),
    )
    op.bulk_insert(keys, [{"purpose": "push", "secret": secrets.token_urlsafe(32)}])
