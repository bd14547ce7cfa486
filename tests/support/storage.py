"""Reaching a database beside the server, or with none."""

import asyncio
import subprocess
import sys
from contextlib import contextmanager
from importlib.resources import files

from alembic.command import upgrade
from alembic.config import Config
from sqlalchemy import NullPool, create_engine, text

from mazehall.server.storage import Store, open_database
from mazehall.server.storage.database import database_url


def with_store(database, work):
    async def run():
        store = Store(open_database(database))
        try:
            return await work(store)
        finally:
            await store.close()

    return asyncio.run(run())


def command(*arguments):
    return subprocess.run(
        [sys.executable, "-m", "mazehall", *map(str, arguments)], capture_output=True, text=True, timeout=60
    )


def transaction(database):
    return create_engine(database_url(database), poolclass=NullPool).begin()


def tamper(database, statement, **values):
    with transaction(database) as db:
        assert db.execute(text(statement), values).rowcount


@contextmanager
def at_schema(database, revision):
    """A connection to an empty database as that migration left it."""
    with transaction(database) as db:
        config = Config(attributes={"connection": db})
        config.set_main_option("script_location", str(files("mazehall.server.storage.migrations")))
        upgrade(config, revision)
        yield db
