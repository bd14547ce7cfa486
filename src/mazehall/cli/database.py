"""The `--database` flag, and opening what it names."""

from __future__ import annotations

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
    from mazehall.tables.errors import StorageError

    location = database_location(given)
    try:
        return open_database(location)
    except StorageError as error:
        # A URL may hold a password.
        raise Mistake(f"Cannot use the database {location.rpartition('@')[2]}: {error}.") from None


def open_for_server(given: str | None) -> Engine:
    return open_or_explain(given)
