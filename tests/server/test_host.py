import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.server import Socket, bearer, play_to_the_end


def test_the_host_changes_seats_and_options_but_unseats_nobody(server):
    table = server.table(players=4, people=3)
    host = table.join(host=True)
    host.send(type="configure", players=3, options={"open_hand": True})
    assert len(host.next("table")["seats"]) == 3
    assert host.info["options"]["open_hand"] is True
    for change, key in [({"players": 2}, "too_many_people"), ({"options": {"cards": 9}}, "bad_input")]:
        host.send(type="configure", **change)
        assert host.next("refused")["key"] == f"server.{key}"


def test_a_pause_empties_legal_and_refuses_every_action(server):
    table = server.table(people=2, start=True)
    socket, host = table.join(0), table.join(host=True)
    action = socket.legal[0]
    host.send(type="pause", paused=True)
    assert (socket.next("state")["paused"], socket.legal) == (True, [])
    assert socket.act(action)["key"] == "server.halted.host"
    host.send(type="pause", paused=False)
    assert socket.until(lambda s: s.legal).act(action)["type"] == "ack"


def test_a_stranger_can_neither_sit_at_nor_watch_a_locked_table(server):
    table = server.table(people=1, options={"cards": 1})
    watcher, host = table.join(), table.join(host=True)
    host.send(type="lock", locked=True)
    assert watcher.next("refused")["key"] == "server.locked"
    assert server.http.post(f"{table.path}/seats", json={"name": "Eve"}).status_code == 403
    stranger = Socket(table.socket_url())
    stranger.send(type="hello")
    assert stranger.read()["key"] == "server.locked"
    table.start()
    play_to_the_end(table.join(0))
    for path in (table.path, f"{table.path}/record"):
        assert server.http.get(path).status_code == 403
        assert server.http.get(path, headers=bearer(table.tokens[0])).status_code == 200


def test_someone_removed_loses_their_token_and_a_newcomer_can_replace_the_bot(server):
    table = server.table(people=2, start=True)
    removed, host = table.join(0), table.join(1, host=True)
    host.send(type="seat", seat=0, to="free")
    assert removed.next("refused")["key"] == "server.removed"
    with pytest.raises(ConnectionClosed):
        removed.read()
    host.until(lambda s: s.legal)
    again = Socket(table.socket_url())
    again.send(type="hello", token=table.tokens[0])
    assert again.read()["key"] == "server.wrong_token"
    assert table.sit("Cleo")["seat"] == 0
    assert host.sync().info["seats"][0]["bot"] is False


def test_a_seat_goes_to_a_bot_and_comes_back(server):
    table = server.table(people=2, start=True)
    ana, ben = table.join(0), table.join(1)
    ben.send(type="seat", seat=0, to="bot")
    assert ben.next("refused")["key"] == "server.host_only"
    ana.send(type="seat", seat=0, to="bot")
    ben.until(lambda s: s.legal)
    assert ana.act({})["key"] == "server.bot_has_seat"
    ana.send(type="seat", seat=0, to="person")
    ana.until(lambda s: not s.info["seats"][0]["bot"])
    ben.act(ben.legal[0])
    ben.act(ben.legal[0])
    assert ana.until(lambda s: s.view["turns"] == 2).act(ana.legal[0])["type"] == "ack"


def test_passing_the_role_on_adds_a_host(server):
    table = server.table(people=2)
    host, ben = table.join(0, host=True), table.join(1)
    host.send(type="seat", seat=1, to="host")
    ben.until(lambda s: s.info["host"])
    assert host.sync().info["host"]
    assert server.http.post(f"{table.path}/start", headers=bearer(table.tokens[1])).status_code == 200


def test_when_the_host_closes_their_laptop_someone_else_takes_over_and_the_game_goes_on(start_server):
    table = start_server("--host-grace", "0.5").table(people=2, start=True)
    host, ben = table.join(0, host=True), table.join(1)
    assert not ben.info["host"]
    host.close()
    ben.until(lambda s: s.info["host"]).send(type="seat", seat=0, to="bot")
    assert ben.until(lambda s: s.legal).view["turns"] == 1
    assert table.join(host=True).info["host"]


def test_a_rematch_begins_when_all_who_are_there_want_it(server):
    table = server.table(people=1, start=True, options={"cards": 1})
    socket = table.join(0)
    play_to_the_end(socket)
    socket.send(type="ready", ready=True)
    socket.until(lambda s: s.info["games"] == 2)
    assert (socket.result, socket.view["left"], socket.info["seats"][0]["name"]) == (None, [1, 1], "Player 0")


def test_hints_are_a_table_option(server):
    for hints, answer in ((False, "refused"), (True, "hint")):
        socket = server.table(people=2, start=True, options={"hints": hints}).join(0)
        socket.send(type="hint")
        assert socket.next("hint", "refused")["type"] == answer
    assert [socket.act(action)["type"] for action in socket.frames[-1]["actions"]] == ["ack", "ack"]
