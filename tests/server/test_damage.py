"""What players and the log are told when stored data is damaged."""

import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import text
from websockets.exceptions import ConnectionClosed

from mazehall.tables.errors import DamagedDatabase, StorageError
from tests.support.server import Socket, bearer, play_to_the_end
from tests.support.storage import tamper, with_store

ROW = "WHERE code = :code AND seq ="
DAMAGE = {
    f"UPDATE entries SET body = 'a private word' {ROW} 3": "entry 3 cannot be read",
    f"UPDATE entries SET body = '[]' {ROW} 1": "entry 1 cannot be read",
    f"UPDATE entries SET body = (SELECT body FROM entries {ROW} 6) {ROW} 2": "entry 2 cannot be read",
    f"UPDATE entries SET body = replace(body, '\"labyrinth\"', '\"lost\"') {ROW} 4": "an unknown game",
    f"DELETE FROM entries {ROW} 2": "entry 2 is missing",
}
NOT_UTF_8 = {f"UPDATE entries SET body = CAST(x'ff' AS TEXT) || body {ROW} 5": "entry 5 cannot be read"}


def test_a_table_with_a_damaged_log_says_so_once_and_no_other_suffers(start_server, database):
    server = start_server(database=database)
    damage = DAMAGE if "://" in database else DAMAGE | NOT_UTF_8
    sound, cardless = server.table(people=2, start=True), server.table("escape", 4, people=4, start=True)
    broken = {statement: server.table(people=2, start=True) for statement in damage}
    server.kill()
    for statement, table in broken.items():
        tamper(database, statement, code=table.code)
    tamper(database, "DELETE FROM contents")
    server.start()

    for table in [*broken.values(), cardless]:
        reply = server.http.get(table.path)
        assert (reply.status_code, reply.json()["key"]) == (503, "server.damaged_log")
        socket = Socket(table.socket_url())
        socket.send(type="hello", token=table.tokens[0])
        assert socket.read()["key"] == "server.damaged_log"
        with pytest.raises(ConnectionClosed) as closed:
            socket.read()
        # On this code the page stops trying, and shows the reason.
        assert closed.value.rcvd.code == 1008
    player = sound.join(0)
    assert player.act(player.legal[0])["type"] == "ack"
    assert server.http.get("/healthz").status_code == 200
    for line, cause in zip(server.log.splitlines(), [*damage.values(), "are missing"], strict=True):
        assert line.endswith(cause)
    assert not any(secret in server.log for secret in ["private", *(table.code for table in broken.values())])


def test_a_past_game_that_cannot_be_replayed_says_so_and_its_table_goes_on(start_server):
    server = start_server()
    table = server.table(people=1, start=True, options={"cards": 1}, seed=1)
    player = table.join(0, host=True)
    play_to_the_end(player)
    table.start()
    spoil = "UPDATE entries SET body = replace(body, '\"shift\"', '\"shaft\"') WHERE seq <= :last"
    tamper(server.database, spoil, last=player.state["seq"])
    assert server.http.get(f"{table.path}/record").json()["key"] == "server.damaged_log"
    assert "a game of labyrinth cannot be replayed" in server.log
    assert table.join(0).until(lambda s: s.legal).info["halt"] is None


def test_a_damaged_file_is_logged_once_and_fails_the_health_check(start_server):
    server = start_server()
    server.table()
    server.stop()
    with closing(sqlite3.connect(server.database)) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'contents'").fetchone()
        (size,) = db.execute("PRAGMA page_size").fetchone()
    server.start()
    with open(server.database, "r+b") as file:
        # A page that the check's own query does not read.
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    # After another process has written, the server reads pages anew.
    tamper(server.database, "UPDATE entries SET stored_at = stored_at + 1")
    escape = server.table("escape", 4)
    for _ in range(3):
        reply = server.http.post(f"{escape.path}/start", headers=bearer(escape.host_token))
        assert (reply.status_code, reply.json()["key"]) == (503, "server.damaged_database")
    assert server.http.get("/healthz").status_code == 503
    assert server.http.get("/livez").status_code == 200
    assert server.log.count("The database is damaged") == 1


def test_postgresql_s_own_report_of_damage_fails_the_health_check(postgres, caplog):
    async def work(store):
        await store.ping()
        with pytest.raises(StorageError):
            await store.run(lambda db: db.execute(text("DO 'BEGIN RAISE data_corrupted; END'")))
        with pytest.raises(DamagedDatabase):
            await store.ping()

    with_store(postgres.new_database(), work)
    assert "The database is damaged" in caplog.text
