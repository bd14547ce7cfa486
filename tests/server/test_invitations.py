"""Invitations, links for watching, and names."""

import re

import pytest

import mazehall
from mazehall.cli.app import run
from tests.support.server import Socket, Table


def tags_of(reply):
    return dict(re.findall(r'<meta property="og:(\w+)" content="([^"]*)"', reply.text))


def sit(table, name, **more):
    return table.server.http.post(f"{table.path}/seats", json={"name": name, **more})


def names_at(table):
    return [seat["name"] for seat in table.server.http.get(table.path).json()["seats"]]


@pytest.mark.parametrize("game", mazehall.games())
def test_a_link_previews_with_the_games_name_and_picture(server, game):
    tags = tags_of(server.http.get(f"/t/{server.table(game, None, people=1).code}"))
    assert set(tags) == {"title", "image", "description", "site_name"}
    picture = server.http.get(tags["image"])
    assert (picture.headers["content-type"], picture.content[:2]) == ("image/jpeg", b"\xff\xd8")


def test_a_locked_table_previews_with_nothing_but_those_and_in_the_askers_language(server):
    table = server.table("labyrinth-travel", people=1)
    table.join(0, host=True).send(type="lock", locked=True)
    table.join(0).until(lambda socket: socket.info["locked"])
    reply = server.http.get(f"/t/{table.code}", headers={"accept-language": "fr-CH"})
    assert tags_of(reply) == {
        "title": "Labyrinthe de voyage",
        "image": f"{server.url}/previews/labyrinth-travel.jpg",
    }


def test_the_link_for_watching_shows_the_game_but_gives_no_seat_no_voice_and_not_the_code(
    start_server, database
):
    server = start_server(database=database)
    table = server.table(people=1)
    watched = Table(server, table.join(0).info["watch_code"], None)
    server.kill()
    server.start()
    watcher = watched.join()
    assert not any(seat["free"] for seat in watcher.info["seats"])
    assert sit(watched, "Eve").status_code == 404
    watcher.send(type="chat", text="hello")
    assert watcher.next("refused")["key"] == "server.only_watching"
    table.start()
    assert watcher.until(lambda socket: socket.view).view == table.join().view
    asked = [server.http.get(path) for path in (watched.path, f"/t/{watched.code}")]
    assert [reply.status_code for reply in asked] == [200, 200]
    assert table.code[5:] not in str([watcher.frames, *(reply.text for reply in asked)])


def test_a_name_that_is_taken_is_accepted_and_made_distinct(server):
    table = server.table("skilltree", 6)
    for name in ("Sam", "sam", "S\u200bam", "Sam 2", "x" * 32, "x" * 32):
        table.sit(name)
    assert names_at(table) == ["Sam", "sam 2", "S\u200bam 3", "Sam 2 2", "x" * 32, "x" * 30 + " 2"]
    first, last = table.join(0), table.join(5)
    for socket in (first, last):
        socket.send(type="rename", name="SAM")
        socket.sync()
    assert names_at(table)[::5] == ["SAM", "SAM 4"]


@pytest.mark.parametrize("name", ["\u200b", "\u3164", " \u2800\ufeff ", "\u202e", "\u0301"])
def test_a_name_that_cannot_be_seen_is_refused(server, name):
    assert sit(server.table(), name).json()["key"] == "server.bad_name"


def test_joiners_stay_in_a_name_and_controls_of_direction_go(server):
    table, family = server.table(), "\U0001f469\u200d\U0001f467"
    for name in (family, "\u202eBob"):
        table.sit(name)
    assert names_at(table) == [family, "Bob"]


@pytest.mark.parametrize(("how", "status"), [("free", 201), ("out", 403)])
def test_someone_who_is_removed_can_be_kept_out(server, how, status):
    table = server.table(players=3)
    sit(table, "Pest", browser="their browser")
    host = table.join(host=True)
    host.send(type="seat", seat=0, to=how)
    host.sync()
    assert sit(table, "Not a pest", browser="their browser").status_code == status
    looking = Socket(table.socket_url())
    looking.send(type="hello", browser="their browser")
    assert looking.read().get("key") == ("server.kept_out" if how == "out" else None)
    assert sit(table, "Friend", browser="another").status_code == 201


def test_the_operator_can_allow_frames(start_server, capsys):
    server = start_server("--allow-frames", "https://courses.example.org/, http://*.school.test:8080")
    policy = server.http.get("/").headers["content-security-policy"]
    assert policy.endswith("frame-ancestors https://courses.example.org http://*.school.test:8080")
    assert run(["serve", "--allow-frames", "https://a.test; script-src *"]) == 2
    assert "--allow-frames takes sites" in capsys.readouterr().err


@pytest.mark.parametrize("players", [1, 8])
def test_the_daily_mall_takes_any_number_of_seats_and_no_other_change(server, players):
    table = server.table("magic-maze", 3, preset="daily", people=1)
    host = table.join(0, host=True)
    assert len(host.info["seats"]) == 3
    host.send(type="configure", options={"sand": 600})
    assert host.next("refused")["key"] == "server.preset_is_fixed"
    host.send(type="configure", players=players)
    assert len(host.next("table")["seats"]) == players
    puzzle = server.table(preset="daily").join(host=True)
    puzzle.send(type="configure", players=3)
    assert puzzle.next("refused")["key"] == "server.preset_is_fixed"
