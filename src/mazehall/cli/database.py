"""The `--database` flag, and opening what it names."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from mazehall.cli.errors import Mistake

if TYPE_CHECKING:
    from sqlalchemy import Engine


def flag(name: str, text: str, **more: Any) -> Any:
    return typer.Option(envvar=f"MAZEHALL_{name.upper()}", help=text, **more)


Database = Annotated[
    str | None, flag("database", "A SQLite file or a postgresql:// URL. Default: in your data folder.")
]


def database_location(given: str | None) -> str:
    from platformdirs import user_data_path

    return given or str(user_data_path("mazehall", appauthor=False) / "mazehall.db")


def open_or_explain(given: str | None) -> Engine:
    from mazehall.server.storage import open_database

    with _explained(location := database_location(given)):
        return open_database(location)


def open_existing(given: str | None) -> Engine:
    """For a command that reads, and so must not make a new file of a mistyped name."""
    with _explained(location := database_location(given)) as file:
        if file and not file.is_file():
            raise Mistake(f"There is no database at {file}.")
    return open_or_explain(location)


def open_for_server(given: str | None) -> Engine:
    """No other server can open the same SQLite file until the engine is disposed of. Other commands can."""
    from sqlalchemy import event

    from mazehall.server.storage.claim import claim

    # Claim it first, or a newer release would migrate it under a running server.
    with _explained(location := database_location(given)) as file:
        lock = claim(file) if file and not file.is_dir() else None
    engine = open_or_explain(location)
    if lock:
        event.listen(engine, "engine_disposed", lambda _: lock.close())
    return engine


@contextmanager
def _explained(location: str) -> Iterator[Path | None]:
    """Gives the SQLite file, if it is one, and turns a `StorageError` into a line with no password."""
    from mazehall.server.storage.location import database_url, sqlite_file, without_secrets
    from mazehall.tables.errors import StorageError

    named = "the database"
    try:
        url = database_url(location)
        named += f" {without_secrets(url)}"
        yield sqlite_file(url)
    except StorageError as error:
        raise Mistake(f"Cannot use {named}: {error}.") from None
