"""One server to a SQLite file. Servers on SQLite do not look out for each other's writes."""

from __future__ import annotations

import sqlite3
from pathlib import Path

from mazehall.tables.errors import StorageError


def claim(file: Path) -> sqlite3.Connection:
    """Lasts until what it returns is closed, or the process ends in any way.

    It is SQLite's own lock, on an empty file beside the database, so it works wherever the database does.
    """
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        lock = sqlite3.connect(f"{file.resolve()}-lock", timeout=0.2, check_same_thread=False)
        lock.execute("PRAGMA journal_mode=OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except (sqlite3.Error, OSError, ValueError) as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            raise StorageError("another server is using it. Stop that one, or give --database") from None
        raise StorageError.of(error) from None
    return lock
