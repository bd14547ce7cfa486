"""Opening a database and bringing its schema up to date."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import SQLAlchemyError

from mazehall.tables.errors import StorageError

_MIGRATIONS = Path(__file__).parent / "migrations"
_SQLITE_PRAGMAS = ["journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"]
# `Store.checkpoint` does most of this work, so that no commit has much of it left to wait for.
_SQLITE_PRAGMAS += ["wal_autocheckpoint=8000"]
_MIGRATION_LOCK = 0x4D415A45
# A database that has vanished must fail within seconds, so that players can be told.
_POSTGRES_TIMEOUTS = {"connect_timeout": 3, "tcp_user_timeout": 5000, "keepalives_idle": 5}


def database_url(location: str) -> URL:
    if "://" not in location:
        return URL.create("sqlite", database=str(Path(location).expanduser()))
    url = make_url(location)
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise StorageError("it must be the path of a file, or a postgresql:// URL")
    return url


def open_database(location: str) -> Engine:
    """A migrated, writable database, or a `StorageError`."""
    try:
        engine = _connect(database_url(location))
        with engine.begin() as connection:
            _migrate(connection)
            # A read-only file opens without complaint, and would fail only at the first move.
            connection.execute(text("UPDATE alembic_version SET version_num = version_num"))
    except ImportError:
        raise StorageError("PostgreSQL needs the `postgres` extra of this package") from None
    except (SQLAlchemyError, OSError, ValueError) as error:
        raise StorageError.of(error) from None
    return engine


def _connect(url: URL) -> Engine:
    if url.get_backend_name() != "sqlite":
        return create_engine(url, pool_pre_ping=True, hide_parameters=True, connect_args=_POSTGRES_TIMEOUTS)
    Path(url.database or "").parent.mkdir(parents=True, exist_ok=True)
    engine = create_engine(url, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def make_durable(connection: Any, _: Any) -> None:
        # Or else one damaged byte would fail like a broken database, and quote its row in the error.
        connection.text_factory = partial(str, encoding="utf-8", errors="replace")
        for pragma in _SQLITE_PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _migrate(connection: Connection) -> None:
    # Nodes that start together take turns, and a kill in mid-migration leaves nothing half made.
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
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
