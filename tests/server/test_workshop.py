import json
import sqlite3
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from urllib.parse import unquote

import pytest

from tests.packs.samples import HEADER, as_csv
from tests.support.server import Socket, bearer, eventually
from tests.support.workshop import Workshop, in_discussion, play_until

FIELDS = ("History", "physics", "Nursing", "Law", "Écologie")


def test_thirty_people_from_one_address_finish_and_the_debrief_holds_every_note(start_server):
    workshop = Workshop(start_server("--rate-limits", "on"))
    with ThreadPoolExecutor(10) as pool:
        members = list(pool.map(lambda n: workshop.join(f"Guest{n:03}", FIELDS[n % 5]), range(30)))
    workshop.order("configure", options={"time_scale": 10, "fail_at": 10})
    workshop.order("split", size=5)
    workshop.order("start")
    tables = defaultdict(list)
    for member in members:
        tables[member.place["table"]].append(member)
    assert [len(table) for table in tables.values()] == [5] * 6

    def play(table):
        written = []
        for member in table:
            member.connect()
        while True:
            had = len(written) // 5
            play_until(table, lambda view, had=had: view["discussions"] > had or view["phase"] == "over")
            if table[0].socket.view["discussions"] == had:
                return written
            for member in table:
                written.append(f"Thought {member.id} on talk {had + 1}, déjà vu.")
                assert member.note(had + 1, written[-1]).status_code == 200

    with ThreadPoolExecutor(6) as pool:
        notes = [note for written in pool.map(play, tables.values()) for note in written]
    for member in [*tables[1], *tables[2][1:]]:
        workshop.post("consent", member.token, agrees_to_names=True)

    assert all(table["progress"]["result"] for table in workshop.get("dashboard").json()["tables"])
    rows, pdf = workshop.rows(), workshop.pdf_text()
    assert len(notes) >= 30
    assert sorted(row["note"] for row in rows if row["note"]) == sorted(notes)
    assert all(note in pdf for note in notes)
    assert all(row["card"] in pdf for row in rows)
    for text in (json.dumps(rows), pdf):
        assert {member.name for member in members if member.name in text} == {m.name for m in tables[1]}


def test_a_workshop_takes_120_people_and_mixes_their_fields(start_server):
    workshop = Workshop(start_server("--rate-limits", "on"))
    workshop.crowd(120, ("History", "HISTORY ", "Law", "Physics"))
    refused = workshop.server.http.post(f"{workshop.path}/people", json={"name": "One more"})
    assert (refused.status_code, "120" in refused.json()["error"]) == (409, True)
    workshop.order("split", size=4, by="fields")
    overview = workshop.order("start")
    tables = defaultdict(list)
    for person in overview["people"]:
        tables[person["table"]].append(person["field"].lower())
    assert [sorted(fields) for fields in tables.values()] == [["history", "history", "law", "physics"]] * 30
    assert {table["progress"]["phase"] for table in overview["tables"]} == {"introductions"}


def test_people_are_moved_before_the_start_and_a_latecomer_takes_a_bots_seat(server):
    workshop = Workshop(server)
    first, *_ = members = workshop.crowd(15)
    workshop.order("split", size=8, by="chance")
    mover = next(member for member in members if member.place["table"] == 2)
    assert "no free seat" in workshop.order("move", 409, person=mover.id, table=1)["error"]
    workshop.order("move", person=mover.id, table=3)
    overview = workshop.order("start")
    assert Counter(person["table"] for person in overview["people"]) == {1: 8, 2: 6, 3: 1}
    assert [table["free"] for table in overview["tables"]] == [0, 1, 3]
    assert mover.place["table_code"][:5] == workshop.code[:5]
    workshop.order("move", 409, person=first.id, table=4)

    late, later = workshop.join("Late"), workshop.join("Later")
    assert late.place["table_code"] is None
    workshop.order("move", person=late.id, table=2)
    socket = late.connect()
    assert (socket.info["seat"], socket.view["bots"], len(socket.view["hand"])) == (6, [], 6)
    workshop.order("move", 409, person=later.id, table=2)
    workshop.order("remove", person=late.id)
    assert socket.next("refused")["key"] == "server.removed"
    workshop.order("move", person=later.id, table=4)
    assert later.connect().view["bots"] == [1, 2, 3]

    later.socket.send(type="seat", seat=0, to="free")
    later.socket.next("refused")
    assert workshop.get("dashboard").json()["people"][-1]["table"] is None
    workshop.order("move", person=later.id, table=2)
    assert later.connect().info["seat"] == 6


def test_the_facilitator_pauses_and_speaks_to_all(server):
    workshop = Workshop(server)
    members = workshop.crowd(9)
    workshop.order("start")
    sockets = [member.connect() for member in members]
    workshop.order("pause", paused=True)
    workshop.order("announce", text="<b>Five</b> minutes")
    assert all(socket.sync().state["paused"] and not socket.legal for socket in sockets)
    assert {member.place["message"]["text"] for member in members} == {"<b>Five</b> minutes"}
    workshop.order("pause", paused=False)
    assert sum(bool(socket.sync().legal) for socket in sockets) == 2


def test_the_facilitator_sees_no_hand_or_chat_and_participants_no_dashboard(server):
    workshop, members = in_discussion(server)
    members[0].socket.send(type="chat", text="between us")
    members[0].socket.next("chat")
    code = members[0].place["table_code"]
    shown = workshop.get("dashboard").text + workshop.get("debrief.csv").text
    assert not any(secret in shown for secret in (code, "between us", '"hand"'))
    for hello in ({}, {"token": workshop.token}, {"host_token": workshop.token}):
        socket = Socket(f"ws://127.0.0.1:{server.port}/api/tables/{code}/socket")
        socket.send(type="hello", **hello)
        assert socket.read()["type"] == "refused"
    token = members[0].token
    assert {
        workshop.get(part, token).status_code for part in ("dashboard", "debrief.csv", "debrief.pdf")
    } == {404}
    assert workshop.post("orders", token, type="pause", paused=True).status_code == 404
    assert server.http.delete(workshop.path, headers=bearer(token)).status_code == 404


def test_notes_are_shared_kept_once_deleted_only_by_their_author_and_stay_text(server):
    workshop, (ann, bob, *_) = in_discussion(server)
    texts = ["=1+1", "+33 1", "-minus", "@SUM(A1)", 'a;=b "c"\nd', "{nb} **x** Ωμέγα \u0378"]
    for number, text in [*enumerate(texts), (0, texts[0])]:
        assert ann.note(1, text, f"n{number}").status_code == 200
    assert [ann.note(2, "early").status_code, ann.note(1, " ").status_code] == [409, 400]
    assert ann.note(1, "x" * 2001).status_code == ann.note(1, "a\0b").status_code == 400
    server.http.delete(f"{workshop.path}/notes/n0", headers=bearer(bob.token))
    assert [(note["text"], note["mine"]) for note in bob.place["notes"]] == [(text, False) for text in texts]
    assert [row["note"] for row in workshop.rows()] == [*(f"'{text}" for text in texts[:4]), *texts[4:]]
    pdf = workshop.pdf_text("fr")
    assert all(text in pdf for text in ("=1+1", "{nb} **x**", "Ωμέγα", "Le CSV contient le texte complet"))
    assert unquote(workshop.get("debrief.pdf").headers["x-lost-letters"]) == texts[-1][-1]
    server.http.delete(f"{workshop.path}/notes/n0", headers=bearer(ann.token))
    assert len(bob.place["notes"]) == len(texts) - 1


def test_all_survives_a_kill_and_nothing_survives_deletion(start_server):
    server = start_server()
    cards = as_csv([HEADER, ["Zanzibar card", "S", "A?", "B?"]])
    content = server.http.post("/api/packs/escape?mode=replace&keep", content=cards).json()["content"]
    workshop, members = in_discussion(server, content=content)
    members[0].note(1, "Zanzibar note")
    members[0].socket.send(type="chat", text="Zanzibar chat")
    members[0].socket.next("chat")
    workshop.order("pause", paused=True)
    server.kill()
    server.start()
    assert members[1].connect().state["paused"]
    assert [(row["card"], row["note"]) for row in workshop.rows()] == [("Zanzibar card", "Zanzibar note")]

    code = members[0].place["table_code"]
    assert workshop.delete().status_code == 200
    assert {server.http.get(path).status_code for path in (workshop.path, f"/api/tables/{code}")} == {404}
    database = Path(server.database)
    on_disk = b"".join(path.read_bytes() for path in database.parent.glob(f"{database.name}*"))
    assert not any(word in on_disk for word in (b"Zanzibar", b"Guest0", b"Away day"))


def test_a_start_that_a_crash_cut_short_is_finished_by_the_next_request(start_server):
    server = start_server()
    workshop = Workshop(server)
    members = workshop.crowd(8)
    workshop.order("split", size=4)
    workshop.order("start")
    server.kill()
    # As if the server had died with the first table running and the second not yet made.
    with closing(sqlite3.connect(server.database)) as db, db:
        body = json.loads(db.execute("SELECT body FROM workshops").fetchone()[0])
        body |= {"chores": ["seat"], "people": [person | {"seated": False} for person in body["people"]]}
        db.execute("UPDATE workshops SET body = ?", [json.dumps(body)])
        for table in ("entries", "content_uses", "tables"):
            db.execute(f"DELETE FROM {table} WHERE code = ?", [body["tables"][1]])
    server.start()
    seats = {(info["code"], info["seat"], info["games"]) for info in (m.connect().info for m in members)}
    assert seats == {(code, seat, 1) for code in body["tables"] for seat in range(4)}


def test_an_idle_workshop_expires(start_server):
    workshop = Workshop(start_server("--keep-days", "0.00002"))
    assert eventually(lambda: workshop.server.http.get(workshop.path).status_code == 404)


@pytest.mark.parametrize(
    ("order", "status"),
    [
        ({"type": "start"}, 409),
        ({"type": "pause", "paused": True}, 409),
        ({"type": "split", "size": 9}, 400),
        ({"type": "move", "person": 7, "table": 1}, 404),
        ({"type": "configure", "options": {"fail_at": 0}}, 400),
        ({"type": "configure", "content": "nothing"}, 400),
        ({"type": "announce", "text": "x" * 301}, 400),
        ({"type": "end"}, 409),
        ({"type": "start", "table": 1}, 409),
        ({"type": "plan", "minutes": 0}, 400),
        ({"type": "plan", "minutes": 601}, 400),
        ({"type": "rejoin", "person": 1, "was": 2}, 404),
        ({"type": "dance"}, 400),
    ],
)
def test_a_bad_order_is_refused_and_changes_nothing(server, order, status):
    workshop = Workshop(server)
    before = workshop.get("dashboard").json()
    assert workshop.order(status=status, **order)["error"]
    assert workshop.get("dashboard").json() == before
