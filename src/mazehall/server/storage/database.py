"""Opening a database and bringing its schema up to date."""

from __future__ import annotations

import logging
from enum import IntEnum
from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, text
from sqlalchemy.exc import SQLAlchemyError

from mazehall.server.storage.location import database_url, sqlite_file
from mazehall.tables.errors import StorageError

logger = logging.getLogger("mazehall")
_MIGRATIONS = Path(__file__).parent / "migrations"
_SQLITE_PRAGMAS = ["journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"]
# `wal.checkpoint` alone makes checkpoints, and says why.
_SQLITE_PRAGMAS += ["wal_autocheckpoint=0"]
# A database that has vanished must fail within seconds, so that players can be told.
_POSTGRES_TIMEOUTS = {"connect_timeout": "3", "tcp_user_timeout": "5000", "keepalives_idle": "5"}
# SQL_ASCII stores whatever bytes it is given.
_WHOLE_ENCODINGS = ("UTF8", "SQL_ASCII")


class Turn(IntEnum):
    """What only one transaction at a time may do. The values are keys of PostgreSQL's advisory locks."""

    MIGRATION = 0x4D415A45
    UPTIME = 0x4D415A46
    PACKS = 0x4D415A47


def take_turn(db: Connection, turn: Turn) -> None:
    """Wait for it, and hold it until the transaction ends. SQLite has one lock for all writing."""
    driver: Any = db.connection.driver_connection
    if db.dialect.name != "sqlite":
        db.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": turn.value})
    elif not driver.in_transaction:
        db.exec_driver_sql("BEGIN IMMEDIATE")


def open_database(location: str) -> Engine:
    """A migrated, writable database, or a `StorageError`."""
    try:
        engine = _connect(database_url(location))
        with engine.begin() as connection:
            _check_encoding(connection)
            _migrate(connection)
            # A read-only file opens without complaint, and would fail only at the first move.
            connection.execute(text("UPDATE alembic_version SET version_num = version_num"))
    except ImportError:
        raise StorageError("PostgreSQL needs the `postgres` extra of this package") from None
    except (SQLAlchemyError, OSError, ValueError) as error:
        raise StorageError.of(error) from None
    return engine


def _connect(url: URL) -> Engine:
    if not (file := sqlite_file(url)):
        url = url.update_query_dict({**_POSTGRES_TIMEOUTS, **url.query, "client_encoding": "utf8"})
        return create_engine(url, pool_pre_ping=True, hide_parameters=True)
    file.parent.mkdir(parents=True, exist_ok=True)
    engine = create_engine(url, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def make_durable(connection: Any, _: Any) -> None:
        # Or else one damaged byte would fail like a broken database, and quote its row in the error.
        connection.text_factory = partial(str, encoding="utf-8", errors="replace")
        for pragma in _SQLITE_PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _check_encoding(connection: Connection) -> None:
    if connection.dialect.name == "sqlite":
        return
    encoding = connection.scalar(text("SHOW server_encoding"))
    if encoding not in _WHOLE_ENCODINGS:
        flaw = f"its encoding, {encoding}, cannot hold every name"
        cure = "createdb --encoding=UTF8 --locale=C --template=template0 NAME"
        if not inspect(connection).has_table("entries"):
            raise StorageError(f"{flaw}. Make one with `{cure}`")
        logger.warning("The database works, but %s. Restore a backup into one made with `%s`.", flaw, cure)


def _migrate(connection: Connection) -> None:
    # Nodes that start together take turns, and a kill in mid-migration leaves nothing half made.
    take_turn(connection, Turn.MIGRATION)
    latest = max(path.name[:4] for path in (_MIGRATIONS / "versions").glob("[0-9]*.py"))
    if inspect(connection).has_table("alembic_version"):
        current = connection.scalar(text("SELECT version_num FROM alembic_version")) or ""
        if current > latest:
            raise StorageError("it was written by a newer release of Mazehall")
        if current == latest:
            return
    # Alembic is slow to import, and is needed only now.
    from alembic.command import upgrade
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    upgrade(config, "head")
