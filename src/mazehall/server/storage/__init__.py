"""Where tables are kept: SQLite or PostgreSQL, through SQLAlchemy."""

from mazehall.server.storage.database import StorageError, open_database
from mazehall.server.storage.store import Store
from mazehall.server.storage.writer import LostFence

__all__ = ["LostFence", "StorageError", "Store", "open_database"]
