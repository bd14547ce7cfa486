"""What is kept, on SQLite and on PostgreSQL."""

import asyncio
import json
import socket
import threading
import time

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from mazehall.engine import Content
from mazehall.server.storage import open_database
from mazehall.server.storage.schema import entries, metadata
from mazehall.tables.errors import LostFence, StorageError
from mazehall.workshop import storage as workshop_storage
from tests.support.server import PATIENCE, eventually, play_to_the_end
from tests.support.storage import at_schema, command, with_store


def test_migrations_build_the_declared_schema_and_a_newer_one_is_refused(database):
    with open_database(database).begin() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(StorageError, match="newer release"):
        open_database(database)


def test_a_workshop_whose_deletion_was_cut_short_under_schema_0002_is_still_deleted(database):
    with at_schema(database, "0002") as connection:
        bodies = {"DOOMED": {"chores": ["delete"]}, "KEPT": {"title": '"chores":["delete"]'}}
        for code, body in bodies.items():
            insert = text("INSERT INTO workshops VALUES (:code, 1, 100, :body, NULL)")
            connection.execute(insert, {"code": code, "body": json.dumps(body)})
    with open_database(database).begin() as connection:
        assert workshop_storage.neglected(connection, before=0) == ["DOOMED"]


def test_a_lost_write_fails_whole_and_spoils_no_other_in_its_commit(database):
    async def work(store):
        assert [await store.create(code, "first") for code in "AAB"] == [True, False, True]
        appends = [("A", 2, ["a2"]), ("A", 2, ["late", "later"]), ("B", 2, ["b2", "b3"]), ("C", 1, ["c"])]
        outcomes = await asyncio.gather(
            *(store.append(*append) for append in appends), return_exceptions=True
        )
        assert [isinstance(outcome, LostFence) for outcome in outcomes] == [False, True, False, True]
        assert [await store.read(code) for code in "ABC"] == [["first", "a2"], ["first", "b2", "b3"], []]
        assert await store.last_seqs(["A", "B", "C"]) == {"A": 2, "B": 3}

    with_store(database, work)


def test_a_node_that_hangs_in_mid_write_does_not_hold_up_the_others_for_ever(postgres):
    database, written, wake = postgres.new_database(), threading.Event(), threading.Event()

    def hang(db):
        db.execute(entries.insert().values(code="A", seq=2, stored_at=0, body="never committed"))
        written.set()
        wake.wait(PATIENCE)

    async def work(hung):
        await hung.create("A", "first")
        hanging = asyncio.create_task(hung.run(hang))
        await asyncio.to_thread(written.wait, PATIENCE)
        try:
            await asyncio.to_thread(with_store, database, lambda other: other.append("A", 2, ["second"]))
        finally:
            wake.set()
        with pytest.raises(StorageError):
            await hanging
        assert await hung.read("A") == ["first", "second"]

    with_store(database, work)


def test_an_entry_is_read_as_it_was_written(database):
    bodies = [json.dumps({"text": text}, ensure_ascii=False) for text in ("\0", "é😀", "'\"\\ %s ?", "\n")]

    async def work(store):
        await store.create("A", "first")
        await store.append("A", 2, bodies)
        return await store.read("A")

    assert with_store(database, work) == ["first", *bodies]


def test_content_lasts_as_long_as_its_last_table(database):
    async def work(store):
        content = Content.of({"cards": ["é"]})
        for code in "AB":
            await store.create(code, "first")
            await store.keep_content(content, code)
        await store.delete(["A"])
        assert await store.expire(before=time.time() - 60) == []
        assert await store.content(content.digest) == content
        assert await store.expire(before=time.time() + 60) == ["B"]
        assert (await store.content(content.digest), await store.read("B")) == (None, [])

    with_store(database, work)


def test_tables_seats_tokens_and_acknowledged_ids_survive_a_kill(start_server, database):
    server = start_server(database=database)
    lobby, table = server.table(people=1), server.table(people=2, start=True)
    before = table.join(0)
    before.send(type="chat", text="still here")
    action = before.legal[0]
    ack = before.act(action, id="once")
    server.kill()
    server.start()
    after = table.join(0)
    assert (after.view, after.state["seq"]) == (before.view, ack["seq"])
    assert after.state["history"][-1]["values"]["action"] == action
    assert after.next("backlog")["lines"][0]["text"] == "still here"
    assert after.act(action, id="once") == ack
    lobby.start()
    assert lobby.join(0).legal
    with open_database(database).connect() as connection:
        stored = "".join(connection.scalars(text("SELECT body FROM entries")))
    assert not any(token in stored for token in [table.host_token, *table.tokens])


def test_an_idle_table_expires_and_a_busy_one_does_not(start_server, database):
    server = start_server("--keep-days", str(3 / 86400), database=database)
    idle, busy = server.table(), server.table(people=1)
    talker = busy.join(0)
    eventually(lambda: talker.send(type="chat", text="hi") or server.http.get(idle.path).status_code == 404)
    assert server.http.get(busy.path).status_code == 200


def test_a_backup_made_while_serving_restores_every_table(start_server, database, postgres, tmp_path):
    server = start_server(database=database)
    finished = server.table(people=1, start=True, options={"cards": 1})
    play_to_the_end(finished.join(0))
    record = server.http.get(f"{finished.path}/record").json()
    running = server.table("escape", 4, people=4, start=True)
    view = running.join(0).view
    server.table(players=4, start=True, bots="easy")
    backup = tmp_path / "backup.db"
    assert command("backup", backup, "--database", database).stdout == f"Saved 3 tables to {backup}.\n"
    assert "already exists" in command("backup", backup, "--database", database).stderr
    assert "not empty" in command("restore", backup, "--database", database).stderr

    # Into the other kind of database, which is also how a server moves from one to the other.
    fresh = tmp_path / "fresh.db" if "://" in database else postgres.new_database()
    assert command("restore", backup, "--database", fresh).returncode == 0
    finished.server = running.server = restored = start_server(database=fresh)
    assert restored.http.get(f"{finished.path}/record").json() == record
    assert running.join(0).view == view


def test_a_server_that_cannot_start_says_why_in_one_line(tmp_path):
    (tmp_path / "notes.txt").write_text("These are not tables. " * 99)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        closed = f"postgresql://user:secret@127.0.0.1:{port}/x"
        busy = command("serve", "--host", "127.0.0.1", "--port", port, "--database", tmp_path / "db")
    mistakes = [(busy, "already in use")] + [
        (command("serve", "--host", "127.0.0.1", "--port", 0, "--database", where, *more), says)
        for where, more, says in [
            (tmp_path, [], "unable to open"),
            (tmp_path / "notes.txt", [], "not a database"),
            (tmp_path / "notes.txt" / "db", [], "Cannot use the database"),
            (closed, [], "refused"),
            (tmp_path / "db", ["--public-url", "games"], "--public-url"),
            (tmp_path / "db", ["--colour"], "--colour"),
        ]
    ]
    for outcome, says in mistakes:
        assert (outcome.returncode, len(outcome.stderr.splitlines())) == (2, 1)
        assert says in outcome.stderr
        assert "secret" not in outcome.stderr
