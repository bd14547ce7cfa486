"""`mazehall.join` at a live table, and `mazehall export` of what was played."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from threading import Thread

import pytest
from websockets.sync.server import serve

import mazehall
from mazehall.cli.app import run
from tests.support.server import PATIENCE, eventually, play_to_the_end

SHORT = {"labyrinth": {"cards": 2}, "escape": {}, "magic-maze": {}}


def joined(table, bot):
    """What `join` will give, once the bot is at the table."""
    result = ThreadPoolExecutor(1).submit(
        mazehall.join, f"{table.server.url}/t/{table.code}", bot, name="Greedy"
    )
    eventually(lambda: result.done() or table.server.http.get(table.path).json()["seats"][0]["online"])
    return result


@pytest.mark.parametrize("game", SHORT)
def test_a_bot_sits_down_and_plays_to_the_end(server, game):
    table = server.table(game, 4, options=SHORT[game], seed=1)
    playing = joined(table, mazehall.bot(game, seed=1))
    table.start()
    result = playing.result(120)
    record = server.http.get(f"{table.path}/record").json()
    assert result == mazehall.load(record).result
    assert any(entry.get("seat") == 0 for entry in record["inputs"])


def test_it_plays_on_after_the_server_was_killed(start_server):
    server, inner, looks = start_server(), mazehall.bot("labyrinth", seed=1), []

    class Unlucky:
        def choose(self, view, legal):
            looks.append(view["turns"])
            if len(looks) == 3:
                server.kill()
                server.start()
            return inner.choose(view, legal)

    table = server.table(options=SHORT["labyrinth"], seed=1)
    playing = joined(table, Unlucky())
    table.start()
    result = playing.result(PATIENCE)
    record = server.http.get(f"{table.path}/record").json()
    assert (result, len(looks)) == (
        mazehall.load(record).result,
        sum(e.get("seat") == 0 for e in record["inputs"]),
    )


def test_a_bot_that_scribbles_on_its_view_gets_a_whole_one_next_time(server):
    inner, homes = mazehall.bot("labyrinth", seed=1), []

    class Scribbler:
        def choose(self, view, legal):
            action = inner.choose(view, legal)
            homes.append(view["homes"].pop())
            return action

    playing = joined(table := server.table(options=SHORT["labyrinth"], seed=1), Scribbler())
    table.start()
    playing.result(PATIENCE)
    assert len(homes) > 2
    assert homes == [homes[0]] * len(homes)


def test_an_action_whose_answer_was_lost_is_sent_again_under_its_id():
    acts = []

    def table(line):
        state = {"type": "state", "seq": 1, "view": {"turns": 0}, "legal": [{"type": "end"}], "result": None}
        line.recv()
        line.send(json.dumps(state))
        acts.append(json.loads(line.recv()))
        if len(acts) == 2:
            line.send(json.dumps(state | {"legal": [], "result": {"winners": [0], "reason": "home"}}))

    class First:
        def choose(self, view, legal):
            return legal[0]

    with serve(table, "127.0.0.1", 0) as stand_in:
        Thread(target=stand_in.serve_forever, daemon=True).start()
        result = mazehall.join(f"http://127.0.0.1:{stand_in.socket.getsockname()[1]}/t/A#seat=token", First())
    assert (result.winners, acts[0]) == ([0], acts[1])


def test_mistakes_name_their_cause(server):
    class Cheat:
        def choose(self, view, legal):
            return {"type": "move", "to": [9, 9]}

    class Junk:
        def choose(self, view, legal):
            return object()

    for bot, named in ((Cheat(), "The bot's action was refused"), (Junk(), "not plain JSON")):
        playing = joined(table := server.table(), bot)
        table.start()
        with pytest.raises(ValueError, match=named):
            playing.result(PATIENCE)
    with pytest.raises(ValueError, match="not its class"):
        mazehall.join(f"{server.url}/t/{table.code}", Cheat)
    with pytest.raises(ValueError, match="no table"):
        mazehall.join(f"{server.url}/t/BABA-BABA-BABA", Cheat())
    with pytest.raises(ValueError, match="/t/CODE"):
        mazehall.join(server.url, Cheat())
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(ConnectionError, match="Cannot reach"):
            mazehall.join(f"http://127.0.0.1:{deaf.getsockname()[1]}/t/A", Cheat())


def test_export_gives_the_finished_games_and_marks_the_people(start_server, database, tmp_path, capsys):
    server = start_server(database=database)
    with_person = server.table(people=1, start=True, options={"cards": 1})
    person = with_person.join(0)
    person.send(type="chat", text="a private word")
    play_to_the_end(person)
    only_bots = server.table("escape", 4, start=True)
    only_bots.join().until(lambda watcher: watcher.result)
    server.table(people=2, start=True)
    kept = [server.http.get(f"{table.path}/record").json() for table in (only_bots, with_person)]

    file = tmp_path / "games.jsonl"
    assert run(["export", "--database", database, "-o", str(file)]) == 0
    text = file.read_text(encoding="utf-8")
    lines = sorted(map(json.loads, text.splitlines()), key=lambda line: line["game"])
    assert lines == [kept[0] | {"people": []}, kept[1] | {"people": [0]}]
    assert all(mazehall.load(line).result for line in lines)
    assert [word for word in ("Player 0", "private", with_person.code) if word in text] == []
    assert (run(["replay", str(file)]), "not one record" in capsys.readouterr().err) == (2, True)
    assert run(["export", "--database", database, "--game", "escape", "-o", str(file)]) == 0
    assert json.loads(file.read_text(encoding="utf-8")) == lines[0]
    assert run(["export", "--database", database, "--game", "chess", "-o", str(file)]) == 2
    assert ("chess" in capsys.readouterr().err, json.loads(file.read_text(encoding="utf-8"))) == (
        True,
        lines[0],
    )
