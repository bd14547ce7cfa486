"""Where tables are kept: SQLite or PostgreSQL, through SQLAlchemy."""

from mazehall.server.storage.database import open_database
from mazehall.server.storage.store import Store

__all__ = ["Store", "open_database"]
