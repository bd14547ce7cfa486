"""The ways of SQLite and of PostgreSQL, and how a database is named."""

import asyncio
import os
import re
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import Engine, event, text

from mazehall.cli.database import open_existing, open_for_server, open_or_explain
from mazehall.cli.errors import Mistake
from mazehall.engine import Content
from mazehall.server.storage import open_database
from mazehall.tables.errors import Refused, StorageError
from tests.support.server import PATIENCE
from tests.support.services import ROOT
from tests.support.storage import at_schema, command, with_store


@pytest.fixture
def file(tmp_path):
    return str(tmp_path / "mazehall.db")


@pytest.fixture
def before_each_statement():
    """Takes a function, which is called with the SQL of every statement."""
    listeners = []

    def tell(_connection, _cursor, statement, *_):
        for listener in listeners:
            listener(statement)

    event.listen(Engine, "before_cursor_execute", tell)
    yield listeners.append
    event.remove(Engine, "before_cursor_execute", tell)


def test_nothing_needs_returning_which_sqlite_lacked_before_3_35(file, before_each_statement):
    before_each_statement((statements := []).append)

    async def work(store):
        assert [await store.create("A", "first") for _ in range(2)] == [True, False]
        for code in (None, "A"):
            await store.keep_content(Content.of("cards"), code)
        await store.expire_uploads()
        assert await store.expire(before=float("inf")) == ["A"]

    with_store(file, work)
    # Alembic asks SQLAlchemy, which knows the version.
    ours = [statement for statement in statements if "alembic_version" not in statement]
    assert any("INSERT INTO tables" in statement for statement in ours)
    assert not any("RETURNING" in statement for statement in ours)


def test_only_the_writer_makes_checkpoints_and_nobody_can_commit_meanwhile(file, before_each_statement):
    seen = []

    def watch(statement):
        if "wal_checkpoint(PASSIVE)" in statement:
            with closing(sqlite3.connect(file, timeout=0)) as other:
                try:
                    other.execute("BEGIN IMMEDIATE")
                except sqlite3.OperationalError as error:
                    seen.append((threading.current_thread().name, str(error)))

    async def work(store):
        await store.checkpoint()
        await store.create("A", "first")
        await store.append("A", 2, ["x" * 100_000])
        size = os.path.getsize(file)
        await store.checkpoint()
        assert os.path.getsize(file) > size + 90_000
        assert await store.run(lambda db: db.scalar(text("PRAGMA wal_autocheckpoint"))) == 0

    before_each_statement(watch)
    with_store(file, work)
    assert seen == [("log writer", "database is locked")] * 2


@pytest.mark.parametrize("backup_began", ["before the deletion", "after it"])
def test_a_scrub_does_not_wait_for_a_backup_and_is_made_after_it(file, backup_began):
    log = Path(f"{file}-wal")

    async def work(store):
        await store.create("B", "first")
        await store.checkpoint()
        await store.create("A", "Zanzibar")
        with closing(sqlite3.connect(file)) as backup:
            backup.execute("BEGIN")
            if backup_began == "before the deletion":
                backup.execute("SELECT * FROM entries").fetchall()
            await store.delete(["A"])
            backup.execute("SELECT * FROM entries").fetchall()
            await asyncio.wait_for(store.scrub(), PATIENCE)
            await store.append("B", 2, ["second"])
            assert b"Zanzibar" in log.read_bytes()
        await store.checkpoint()
        assert log.read_bytes() == b""

    # These connections wait a minute for a lock, so a scrub that waited would outlast the test's patience.
    with_store(f"sqlite:///{file}?timeout=60", work)
    assert b"Zanzibar" not in Path(file).read_bytes()


def test_a_second_server_on_a_file_is_refused_until_the_first_is_gone(start_server, file, tmp_path):
    first = start_server(database=file)
    # Its bots' processes may outlive it for a moment, and must not inherit the lock.
    first.table(start=True).join().until(lambda s: s.view["turns"])
    (tmp_path / "link.db").symlink_to(file)
    second = command("serve", "--host", "127.0.0.1", "--port", 0, "--database", tmp_path / "link.db")
    assert (second.returncode, len(second.stderr.splitlines())) == (2, 1)
    assert "another server is using it" in second.stderr
    open_existing(file).dispose()
    first.kill()
    open_for_server(file).dispose()


def test_whatever_fails_in_one_append_the_writer_and_the_others_go_on(database):
    async def work(store):
        for code in "AB":
            await store.create(code, "first")
        appends = [store.append("A", 2, ["half a pair: \ud800"]), store.append("B", 2, ["second"])]
        failed, stored = await asyncio.gather(*appends, return_exceptions=True)
        assert (type(failed), stored) == (StorageError, None)
        await store.append("A", 2, ["second"])
        assert [await store.read(code) for code in "AB"] == [["first", "second"]] * 2

    with_store(database, work)


def test_a_postgresql_in_sql_ascii_keeps_any_name(postgres):
    async def work(store):
        await store.create("A", "Łukasz")
        await store.append("A", 2, ["שרה 😀"])
        return await store.read("A")

    assert with_store(postgres.new_database("SQL_ASCII"), work) == ["Łukasz", "שרה 😀"]


def test_a_new_postgresql_in_win1252_is_refused_and_one_in_use_refuses_only_what_it_cannot_hold(
    postgres, caplog
):
    narrow = postgres.new_database("WIN1252")
    with pytest.raises(StorageError, match=r"WIN1252.*--encoding=UTF8"):
        open_database(narrow)
    with at_schema(narrow, "0003") as db:
        db.execute(text("INSERT INTO tables VALUES ('A'), ('B')"))

    async def work(store):
        appends = [store.append("A", 1, ["Łukasz"]), store.append("B", 1, ["Zoé"]), store.create("C", "Ł")]
        refused, stored, not_made = await asyncio.gather(*appends, return_exceptions=True)
        assert (type(refused), refused.key, stored) == (Refused, "server.unstorable", None)
        assert not_made.key == "server.unstorable"
        await store.append("A", 1, ["Lukasz"])
        assert [await store.read(code) for code in "AB"] == [["Lukasz"], ["Zoé"]]

    with_store(narrow, work)
    assert "WIN1252" in caplog.text


@pytest.mark.parametrize(("query", "seconds"), [("", "3"), ("?connect_timeout=42", "42")])
def test_a_timeout_in_the_url_is_kept(postgres, query, seconds):
    engine = open_database(postgres.new_database() + query)
    with engine.connect() as db:
        settings = db.connection.driver_connection.info.get_parameters()
    engine.dispose()
    assert (settings["connect_timeout"], settings["keepalives_idle"]) == (seconds, "5")


@pytest.mark.parametrize("opener", [open_for_server, open_or_explain, open_existing])
@pytest.mark.parametrize(
    ("location", "says"),
    [
        ("postgresql://mazehall:hush@{server}/absent", "{server}/absent: .*does not exist"),
        ("postgresql://{server}/absent?user=mazehall&password=hush", "{server}/absent: .*does not exist"),
        ("postgresql://mazehall@{server}/absent?sslpassword=hush", "does not exist"),
        ("postgresql://mazehall:a@hush@{server}/absent", "%40"),
        ("postgresql://{server}/absent?password=a@hush", "%40"),
        ("postgresql://127.0.0.1:hush/absent", "must have the form"),
        ("postgre sql://mazehall:hush@{server}/absent", "must have the form"),
        ("mysql://mazehall:hush@{server}/absent", "postgresql:// URL"),
        ("host=127.0.0.1 dbname=absent password=hush", "write postgresql://"),
        ("sslmode=require dbname = absent password=hush", "write postgresql://"),
        ("postgresql:/mazehall:hush@{server}/absent", "write postgresql://"),
    ],
)
def test_a_wrong_location_is_explained_without_its_password_and_makes_no_file(
    postgres, tmp_path, monkeypatch, opener, location, says
):
    monkeypatch.chdir(tmp_path)
    server = f"127.0.0.1:{postgres.port}"
    with pytest.raises(Mistake, match=says.format(server=server)) as mistake:
        opener(location.format(server=server))
    assert "hush" not in str(mistake.value)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", ["./host=x dbname=y", "year=2030.db", "me@home.db"])
def test_a_file_may_have_any_name(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    open_or_explain(name).dispose()
    assert Path(name).is_file()


@pytest.mark.skipif(sys.platform != "linux" or os.geteuid() != 0, reason="needs root, as the steps do")
def test_the_manual_s_restore_under_systemd_leaves_a_file_that_the_service_owns(tmp_path):
    """A folder that another user owns stands in for the unit's, and `systemctl` does nothing."""
    state, service_user = tmp_path / "state", 61234
    (private := tmp_path / "private").mkdir(mode=0o700)
    os.chown(private, service_user, service_user)
    state.symlink_to(private)
    (private / "mazehall.db").write_text("damaged")
    with_store(str(tmp_path / "saved.db"), lambda store: store.create("A", "first"))
    steps = re.search(r"```sh\n(systemctl stop.*?)```", (ROOT / "docs/storage.md").read_text(), re.DOTALL)[1]
    steps = steps.replace("/var/lib/mazehall", str(state))
    steps = steps.replace("/opt/mazehall/bin/mazehall", f"{sys.executable} -m mazehall")
    subprocess.run(["sh", "-ec", f"systemctl() {{ :; }}\n{steps}"], cwd=tmp_path, check=True, timeout=60)
    assert {path.stat().st_uid for path in private.iterdir()} == {service_user}
    assert with_store(str(state / "mazehall.db"), lambda store: store.read("A")) == ["first"]
