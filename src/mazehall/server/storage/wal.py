"""SQLite's write-ahead log. Only the writer's thread looks after it, between two commits."""

from __future__ import annotations

from sqlalchemy import Connection, Engine

# Every table waits meanwhile.
_READERS_WAIT_MS = 50


def checkpoint(engine: Engine, then_empty: bool) -> bool:
    """Copy the log into the database, as far as readers allow. True if it was also emptied."""
    with engine.connect() as db:
        # Many releases of SQLite can lose a commit that restarts the log just as another connection begins
        # a checkpoint (the "WAL-reset bug"). Holding the write lock keeps out other threads and processes.
        with engine.begin() as guard:
            guard.exec_driver_sql("BEGIN IMMEDIATE")
            busy, logged, copied = db.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").one()
        return then_empty and not busy and copied == logged and _empty(db)


def _empty(db: Connection) -> bool:
    """This takes the write lock by itself, and fails while a backup is reading."""
    usual = db.exec_driver_sql("PRAGMA busy_timeout").scalar()
    db.exec_driver_sql(f"PRAGMA busy_timeout={_READERS_WAIT_MS}")
    try:
        return not db.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one().busy
    finally:
        db.exec_driver_sql(f"PRAGMA busy_timeout={usual}")
