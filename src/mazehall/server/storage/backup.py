"""Backups. Whatever the database, a backup is one SQLite file that a server can also run on as it is."""

from __future__ import annotations

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Engine, MetaData, create_engine, func, inspect, select
from sqlalchemy.exc import SQLAlchemyError

from mazehall.server.storage.database import open_database
from mazehall.server.storage.location import database_url
from mazehall.server.storage.schema import signing_keys, tables, uptime
from mazehall.tables.errors import StorageError

_ROWS_AT_ONCE = 5000


def write_backup(source: Engine, file: Path) -> int:
    """The number of tables saved. The file appears only once it is whole."""
    with _failing_plainly(), TemporaryDirectory(dir=file.parent) as folder:
        draft = Path(folder) / "backup.db"
        count = _copy(source, open_database(str(draft)))
        draft.rename(file)
    return count


def read_backup(file: Path, target: Engine) -> int:
    """The number of tables restored. An older backup is migrated in a copy, and itself stays as it is."""
    with _failing_plainly(), TemporaryDirectory() as folder:
        copy = str(shutil.copyfile(file, Path(folder) / "backup.db"))
        untouched = create_engine(database_url(copy))
        is_ours = inspect(untouched).has_table("entries")
        untouched.dispose()
        if not is_ours:
            raise StorageError("it is not a backup of Mazehall")
        return _copy(open_database(copy), target)


@contextmanager
def _failing_plainly() -> Iterator[None]:
    try:
        yield
    except (SQLAlchemyError, OSError) as error:
        raise StorageError.of(error) from None


def _copy(source: Engine, target: Engine) -> int:
    try:
        with source.connect() as reading, target.begin() as writing:
            # One snapshot for all that is read.
            if source.dialect.name == "sqlite":
                reading.exec_driver_sql("BEGIN")
            else:
                reading.execution_options(isolation_level="REPEATABLE READ")
            # A server that has run on the target, with nothing made, leaves it empty enough.
            writing.execute(uptime.delete())
            writing.execute(signing_keys.delete())
            schema = MetaData()
            schema.reflect(writing, only=lambda name, _: name != "alembic_version")
            for table in schema.sorted_tables:
                if writing.execute(select(table).limit(1)).first():
                    raise StorageError("the database to fill is not empty")
                rows = reading.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE))
                for batch in rows.mappings().partitions():
                    writing.execute(table.insert(), [dict(row) for row in batch])
            return writing.scalar(select(func.count()).select_from(tables)) or 0
    finally:
        source.dispose()
        target.dispose()
