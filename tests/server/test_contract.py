import json
import re

import pytest
from websockets.exceptions import ConnectionClosed

import mazehall
from tests.support.server import Socket, bearer, eventually, play_to_the_end

SHORT = {"cards": 1}


def untimed(shown):
    """Time passes at a live table, and not in the match that it is compared with."""
    return re.sub(r'_ms": \d+', "", json.dumps(shown, sort_keys=True))


def test_a_table_is_made_filled_and_started(server):
    table = server.table(players=3)
    assert re.fullmatch(r"([B-Z][AEIOU][B-Z][AEIOU]-?){3}", table.code)
    assert [table.sit(name)["seat"] for name in ("Ana", "Ben")] == [0, 1]
    socket = table.join(0)
    assert socket.frames[0] == {"type": "state", "seq": 3, "view": None, "legal": [], "result": None}
    table.start()
    socket.until(lambda s: s.view and s.info["games"])
    assert {"board", "spare", "pawns", "turn", "wanted"} <= set(socket.state["view"])
    assert [seat["bot"] for seat in socket.info["seats"]] == [False, False, True]
    assert server.http.get(f"/t/{table.code.lower().replace('-', '')}").status_code == 200


@pytest.mark.parametrize("game", mazehall.games())
def test_every_game_runs_at_a_table_and_shows_each_viewer_just_its_own_projection(server, game):
    players = mazehall.new(game).players
    table = server.table(game, players, people=players, seed=918273645546372819)
    sockets = {seat: table.join(seat) for seat in [*range(players), None]}
    table.start()
    match = mazehall.new(game, players, 918273645546372819)
    for step in range(25):
        seat = match.to_act[step % len(match.to_act)]
        action = match.legal(seat)[0]
        assert sockets[seat].act(action)["type"] == "ack"
        match.play(seat, action)
        for viewer, socket in sockets.items():
            assert socket.sync().legal == match.legal(viewer)
            assert untimed(socket.view) == untimed(match.view(viewer))
            assert untimed(socket.state.get("events", [])) == untimed(match.events(viewer))
    for viewer, socket in [*sockets.items(), (None, table.join())]:
        sent = json.dumps(socket.frames)
        assert "918273645546372819" not in sent
        assert not any(token in sent for token in [table.host_token, *table.tokens]), viewer


def test_an_ack_follows_the_state_that_shows_it_and_views_leave_out_what_is_unchanged(server):
    socket = server.table(people=2, start=True).join(0)
    socket.act(socket.legal[0])
    ack = socket.act(socket.legal[0])
    state = socket.frames[-2]
    assert (state["type"], state["seq"], state["view"]["turn"]) == ("state", ack["seq"], 1)
    assert "board" not in state["view"]
    assert (state["legal"], state["result"]) == ([], None)


def test_an_action_sent_again_counts_once_also_from_a_new_socket(server):
    table = server.table(people=2, start=True)
    socket = table.join(0)
    action = socket.legal[0]
    ack = socket.act(action, id="same")
    assert socket.act(action, id="same") == table.join(0).act(action, id="same") == ack
    assert table.join(1).act(action, id="same")["key"] == "engine.not_your_turn"


def test_a_refused_id_may_be_used_again(server):
    socket = server.table(people=2, start=True).join(0)
    refusal = socket.act({"type": "move", "to": [0, 0]}, id="x")
    assert refusal == {
        "type": "refused",
        "id": "x",
        "reason": "Slide the tiles before you move.",
        "key": "sliding.refusal.slide_first",
        "values": {},
    }
    assert socket.act(socket.legal[0], id="x")["type"] == "ack"


def test_one_seat_works_in_two_tabs_and_a_clash_between_them_is_refused(server):
    table = server.table(people=2, start=True)
    one, other = table.join(0), table.join(0)
    for number, tab in enumerate((one, other)):
        tab.send(type="act", id=str(number), action=tab.legal[number])
    assert sorted(tab.next("ack", "refused")["type"] for tab in (one, other)) == ["ack", "refused"]
    assert one.sync().view == other.sync().view
    assert other.act(other.legal[0])["type"] == "ack"


def test_the_record_comes_only_after_the_game_and_survives_a_rematch(server):
    table = server.table(people=1, start=True, options=SHORT)
    assert server.http.get(f"{table.path}/record").status_code == 409
    socket = table.join(0, host=True)
    result = play_to_the_end(socket)
    record = server.http.get(f"{table.path}/record").json()
    assert mazehall.load(record).result.winners == result["winners"]
    assert mazehall.load(record).view(0) == socket.view
    assert record["inputs"][0] == {"at": 0, "bots": [1]}

    socket.send(type="start")
    assert socket.next("state")["view"] is None
    assert socket.next("state")["view"]["left"] == [1, 1]
    assert "homes" in socket.state["view"]
    seqs = [frame["seq"] for frame in socket.frames if frame["type"] == "state"]
    assert seqs == sorted(seqs)
    assert server.http.get(f"{table.path}/record").json() == record
    assert server.http.get(f"{table.path}/record?game=2").status_code == 409


def test_bots_alone_finish_a_game_with_no_socket_open(server):
    table = server.table(start=True, options=SHORT)
    eventually(lambda: server.http.get(f"{table.path}/record").status_code == 200)


def test_chat_is_sent_on_as_typed_and_kept_for_who_comes_later(server):
    table = server.table(people=2)
    ana, ben = table.join(0), table.join(1)
    text = "<b>'); DROP TABLE entries; -- \x00 \U0001f600"
    ana.send(type="chat", text=text)
    assert ben.next("chat") == {"type": "chat", "seat": 0, "name": "Player 0", "text": text}
    assert table.join().next("backlog")["lines"][0]["text"] == text
    ana.send(type="chat", text="x" * 501)
    assert (ana.next("refused")["id"], ana.frames[-1]["key"]) == (None, "server.bad_chat")


@pytest.mark.parametrize(
    ("path", "body", "status", "says"),
    [
        ("/api/tables", b"{", 400, "truncated"),
        ("/api/tables", b"\xff", 400, "malformed"),
        ("/api/tables", b"[]", 400, "object"),
        ("/api/tables", b"[" * 9000, 400, ""),
        ("/api/tables", b'{"game": "\\ud800"}', 400, ""),
        ("/api/tables", b" " * 20_000, 413, "16 kB"),
        ("/api/tables", {"players": 2}, 400, "game"),
        ("/api/tables", {"game": "chess", "players": 2}, 400, "chess"),
        ("/api/tables", {"game": "labyrinth", "players": "2"}, 400, "players"),
        ("/api/tables", {"game": "labyrinth", "players": 9}, 400, "2 to 4"),
        ("/api/tables", {"game": "labyrinth", "options": {"fog": 1}}, 400, "fog"),
        ("/api/tables", {"game": "labyrinth", "options": {"cards": "x"}}, 400, "cards"),
        ("/api/tables", {"game": "escape", "content": "\x00"}, 400, "cards"),
        ("/api/tables/BABA-BABA-BABA/seats", {"name": "Ana"}, 404, "no table"),
        ("TABLE/seats", {"name": " "}, 400, "name"),
        ("TABLE/seats", {"name": "x" * 33}, 400, "32"),
        ("TABLE/seats", {"name": 7}, 400, "name"),
        ("TABLE/seats", {"name": "Cleo"}, 409, "taken"),
        ("TABLE/start", {}, 401, "host"),
        ("TABLE/record", {}, 405, "method"),
        ("/api/replay", {"format": 1}, 400, "game"),
        ("/api/nothing", {}, 404, "nothing"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_request_is_refused_with_its_cause(server, path, body, status, says):
    content = body if isinstance(body, bytes) else json.dumps(body)
    reply = server.http.post(path.replace("TABLE", server.table(people=2).path), content=content)
    assert reply.status_code == status
    assert says in reply.json()["error"]


def test_only_the_host_starts_and_only_once(server):
    table = server.table(people=1)
    assert server.http.post(f"{table.path}/start", headers=bearer(table.tokens[0])).status_code == 403
    table.start()
    assert server.http.post(f"{table.path}/start", headers=bearer(table.host_token)).status_code == 409
    assert server.http.post(f"{table.path}/seats", json={"name": "Late"}).status_code == 409


@pytest.mark.parametrize(
    ("first", "key"),
    [
        ({"type": "hello", "token": "wrong"}, "server.wrong_token"),
        ({"type": "hello", "token": ""}, "server.wrong_token"),
        ({"type": "hello", "token": 5}, "server.bad_input"),
        ({"type": "chat", "text": "hi"}, "server.hello_first"),
    ],
)
def test_a_wrong_first_message_is_refused_and_its_socket_closed(server, first, key):
    socket = Socket(server.table().socket_url())
    socket.send(**first)
    assert socket.read()["key"] == key
    with pytest.raises(ConnectionClosed):
        socket.read()


@pytest.mark.parametrize(
    ("frame", "key", "act_id"),
    [
        ("{", "server.bad_input", None),
        ("[]", "server.bad_input", None),
        (b"\x00", "server.text_only", None),
        ('{"type": "dance"}', "server.bad_input", None),
        ('{"type": "hello"}', "server.hello_twice", None),
        ('{"type": "act", "id": "a"}', "server.bad_input", "a"),
        ('{"type": "act", "id": 1, "action": {}}', "server.bad_input", None),
        ('{"type": "act", "id": "a", "action": null}', "engine.unknown_type", "a"),
        ('{"type": "act", "id": "a", "action": {"type": "move", "to": "x"}}', "engine.malformed", "a"),
        ('{"type": "act", "id": "a", "action": ' + "[" * 99 + "]" * 99 + "}", "server.too_deep", "a"),
        ('{"type": "act", "id": "a", "action": ' + "[" * 7000 + "]" * 7000 + "}", "server.too_deep", ...),
        ('{"type": "act", "id": "a", "action": "' + "x" * 200_000 + '"}', "server.too_large", "a"),
        ('{"type": "lock", "locked": true}', "server.host_only", None),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_message_is_refused_and_disturbs_nobody(server, frame, key, act_id):
    table = server.table(people=2, start=True)
    rival, socket = table.join(1), table.join(0)
    heard = len(rival.sync().frames)
    socket.connection.send(frame)
    assert socket.next("refused")["key"] == key
    assert act_id in (..., socket.frames[-1]["id"])
    assert len(rival.sync().frames) == heard
    assert socket.act(socket.legal[0])["type"] == "ack"


def test_spectators_and_early_birds_cannot_act(server):
    table = server.table(people=1)
    assert table.join(0).act({"type": "move", "to": [0, 0]})["key"] == "server.not_started"
    table.start()
    assert table.join().act(table.join(0).legal[0])["key"] == "server.not_seated"


def test_health_and_metrics(server):
    socket = server.table(people=2, start=True).join(0)
    socket.act(socket.legal[0])
    socket.act({})
    assert server.http.get("/healthz").status_code == 200
    report = server.metrics()
    for name in ("tables", "sockets", "action_seconds_count", 'refusals_total{key="engine.unknown_type"}'):
        assert report[f"mazehall_{name}"] >= 1
