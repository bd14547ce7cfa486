"""`mazehall backup` and `mazehall restore`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from mazehall.cli.database import Database, open_existing, open_or_explain
from mazehall.cli.errors import Mistake


def backup(
    file: Annotated[Path, typer.Argument(help="The SQLite file to write. It must not exist yet.")],
    database: Database = None,
) -> None:
    """Copy the database as it is at one moment, even while a server is using it."""
    from mazehall.server.storage.backup import write_backup
    from mazehall.tables.errors import StorageError

    if file.exists():
        raise Mistake(f"{file} already exists. Choose another name.")
    try:
        tables = write_backup(open_existing(database), file)
    except StorageError as error:
        raise Mistake(f"Cannot write the backup {file}: {error}.") from None
    print(f"Saved {tables} tables to {file}.")


def restore(
    file: Annotated[
        Path, typer.Argument(help="A file that `mazehall backup` wrote.", exists=True, dir_okay=False)
    ],
    database: Database = None,
) -> None:
    """Fill an empty database from a backup."""
    from mazehall.server.storage.backup import read_backup
    from mazehall.tables.errors import StorageError

    try:
        tables = read_backup(file, open_or_explain(database))
    except StorageError as error:
        raise Mistake(f"Cannot restore {file}: {error}.") from None
    print(f"Restored {tables} tables.")
