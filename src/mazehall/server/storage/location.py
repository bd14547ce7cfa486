"""Reading where a database is. A location may hold a password, so no error here quotes it."""

from __future__ import annotations

import re
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from mazehall.tables.errors import StorageError

# Taken for a path, these would give a new SQLite file to someone who meant PostgreSQL.
_MEANT_FOR_POSTGRES = re.compile(
    r"\s*(?:postgres(?:ql)?(?:\+\w+)?:|(?:\w+\s*=.*\s)?(?:host|hostaddr|port|dbname|user|password|service)\s*=)"
)
_URL_FORM = "postgresql://USER:PASSWORD@HOST:PORT/NAME"


def database_url(location: str) -> URL:
    if "://" not in location:
        if _MEANT_FOR_POSTGRES.match(location):
            raise StorageError(f"write {_URL_FORM} for PostgreSQL, or begin with ./ for a file of that name")
        return URL.create("sqlite", database=str(Path(location).expanduser()))
    try:
        url = make_url(location)
    except (ArgumentError, ValueError):
        raise StorageError(f"its URL must have the form {_URL_FORM}") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        if _splits_a_password(url):
            raise StorageError("write %40 for each @ in its password")
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise StorageError("it must be the path of a file, or a postgresql:// URL")
    return url


def without_secrets(url: URL) -> str:
    """The query is left out too, since it may hold a `password` or an `sslpassword`."""
    if file := sqlite_file(url):
        return str(file)
    return URL.create("postgresql", host=url.host, port=url.port, database=url.database).render_as_string()


def sqlite_file(url: URL) -> Path | None:
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def _splits_a_password(url: URL) -> bool:
    """What follows its @ would be taken for the host, and the driver's errors name the host."""
    return "@" in (url.host or "") or bool(re.search(r"[?&](ssl)?password=", url.password or ""))
