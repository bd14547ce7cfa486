"""Steering a workshop to its end, and getting back into one."""

import csv
import io

import mazehall
from mazehall.cli.app import run
from mazehall.workshop.timing import Countdown
from tests.packs.samples import HEADER, as_csv
from tests.support.server import bearer
from tests.support.workshop import Workshop, play_to_the_end, play_until, started


def test_a_countdown_runs_only_while_it_is_going_and_stops_at_zero():
    plan = Countdown(600)
    assert plan.left(now=5000) == 600
    paused = plan.set_going(True, now=1000).set_going(False, now=1100)
    assert paused.left(now=9000) == 500
    resumed = paused.set_going(True, now=2000)
    assert [resumed.left(now) for now in (1900, 2000, 2200, 2500, 9000)] == [500, 500, 300, 0, 0]


def test_the_time_plan_begins_with_the_tables_and_stands_still_in_a_pause(server):
    workshop = Workshop(server)
    ann = workshop.join("Ann")
    assert ann.place["time_left_ms"] is None
    workshop.order("plan", minutes=40)
    assert ann.place["time_left_ms"] == 2_400_000
    workshop.order("start")
    at_pause = workshop.order("pause", paused=True)["time_left_ms"]
    assert 2_000_000 < at_pause < 2_400_000
    assert ann.place["time_left_ms"] == at_pause
    assert workshop.order("plan", minutes=5)["time_left_ms"] == ann.place["time_left_ms"] == 300_000
    workshop.order("pause", paused=False)
    assert workshop.order("end")["time_left_ms"] == ann.place["time_left_ms"] < 300_000


def test_the_end_stops_every_table_for_good_and_leaves_notes_consent_and_the_debrief(start_server):
    server = start_server()
    workshop, (playing, finished) = started(server, tables=2, fail_at=4)
    play_to_the_end(finished)
    chair = next(member.socket for member in playing if member.socket.sync().legal)
    action, late = chair.legal[0], workshop.join("Late")
    assert workshop.order("end")["ended"]
    assert chair.act(action)["type"] == "refused"
    server.kill()
    server.start()

    assert all(member.connect().state["paused"] for member in playing)
    for member in finished:
        member.connect().send(type="ready", ready=True)
        assert member.socket.next("refused")["key"] == "workshop.refused.ended"
    refused = [
        {"type": "pause", "paused": False},
        {"type": "start", "table": 2},
        {"type": "plan", "minutes": 5},
    ]
    for order in [*refused, {"type": "move", "person": late.id, "table": 3}]:
        assert workshop.order(status=409, **order)["key"] == "workshop.refused.ended"
    assert server.http.post(f"{workshop.path}/people", json={"name": "Stranger"}).status_code == 409
    assert workshop.order("end")["ended"]

    playing[0] = playing[0].on_new_device()
    assert playing[0].note(None, "One more thing").status_code == 200
    for member in playing:
        member.consent(True)
    assert playing[0].place["consent"] == {"agreed": 4, "of": 4}
    assert finished[0].place["games"][0]["progress"]["result"] == "deadline"
    first, *rest = workshop.rows()
    assert (first["result"], first["card"], first["note"]) == (
        "Unfinished",
        "General notes",
        "One more thing",
    )
    assert sorted(first["names"].split(", ")) == sorted(member.name for member in playing)
    assert {(row["game"], row["result"], row["names"]) for row in rest} == {("1", "Missed the deadline", "")}


def test_nobody_becomes_host_and_a_host_that_was_stored_is_one_no_longer(start_server):
    server = start_server("--host-grace", "0")
    workshop, ([ann, bob, *_],) = started(server)
    # Once a table among friends has found a host, this one has had its chance too.
    friends = server.table(people=1, start=True)
    friends.join(0).until(lambda socket: socket.info["host"])
    assert not any(seat["host"] for seat in ann.socket.sync().info["seats"])

    # As release 0.1.0 could leave a table: in its lobby, with a host who had changed the options.
    def abandon(log):
        room = [entry["room"] for entry in log if entry["kind"] == "room"][-1]
        room["seats"][0]["host"], room["options"]["fail_at"] = True, 99
        return [*log, {"kind": "room", "room": room}, {"kind": "lobby"}]

    ann.rewrite_log(abandon)
    code = ann.place["table_code"]
    socket = ann.connect()
    assert (socket.info["seat"], socket.info["host"], socket.view) == (0, False, None)
    removal = {"type": "seat", "seat": bob.place["seat"], "to": "free"}
    pause, cards = {"type": "pause", "paused": True}, {"type": "configure", "content": None}
    for message in [removal, pause, cards, {"type": "start"}, {"type": "lobby"}]:
        socket.send(**message)
        assert socket.next("refused")["key"] == "server.host_only"
    assert server.http.post(f"/api/tables/{code}/start", headers=bearer(ann.token)).status_code == 403

    assert workshop.get("dashboard").json()["tables"][0]["may_begin"]
    workshop.order("start")
    assert socket.sync().view["options"]["fail_at"] == 22
    workshop.order("start", 409)
    workshop.order("start", 409, table=1)
    workshop.order("start", 404, table=2)


def test_someone_whose_phone_dies_gets_their_own_character_notes_and_consent_back(server):
    workshop, ([ann, bob, cleo, dev],) = started(server)
    hands = {member.name: member.socket.view["hand"] for member in (ann, bob, cleo, dev)}
    dev.note(None, "Mine")
    dev.consent(True)
    workshop.order("remove", person=ann.id)
    workshop.order("remove", person=cleo.id)
    dev.socket.send(type="seat", seat=3, to="bot")
    dev.socket.sync()

    back = dev.on_new_device()
    assert (back.connect().view["hand"], back.socket.view["bots"]) == (hands[dev.name], [0, 2])
    place = back.place
    assert (place["name"], place["agrees_to_names"], place["notes"][0]["mine"]) == (dev.name, True, True)
    assert dev.socket.next("refused")["key"] == "server.removed"
    assert workshop.get("me", dev.token).status_code == 404
    workshop.order("rejoin", 409, person=back.id, was=bob.id)

    assert cleo.on_new_device().connect().view["hand"] == hands[cleo.name]
    assert workshop.rows()[0]["people"] == "4"
    # Seated as a newcomer, someone of the same name still gets the character that they had.
    workshop.order("remove", person=bob.id)
    again = workshop.join(bob.name.upper())
    workshop.order("move", person=again.id, table=1)
    assert again.connect().view["hand"] == hands[bob.name]


def test_pages_at_a_table_are_prompted_to_ask_when_there_is_news_for_them(server):
    workshop, ([ann, bob, *_], [eve, *_]) = started(server, tables=2)

    def prompted(change):
        sockets = [member.socket.sync() for member in (bob, eve)]
        before = [len(socket.frames) for socket in sockets]
        change()
        new = [socket.sync().frames[seen:] for socket, seen in zip(sockets, before, strict=True)]
        return [any(frame["type"] == "table" for frame in frames) for frames in new]

    assert prompted(lambda: workshop.order("announce", text="Hello")) == [True, True]
    assert prompted(lambda: workshop.order("plan", minutes=5)) == [True, True]
    assert prompted(lambda: ann.note(None, "Ours")) == prompted(lambda: ann.consent(True)) == [True, False]


def test_two_people_of_one_name_can_be_told_apart(server):
    workshop = Workshop(server)
    names = [workshop.join(name).place["name"] for name in ("Sam", "sam", "Sam", "x" * 32, "x" * 32)]
    assert names[:3] == ["Sam", "sam 2", "Sam 3"]
    assert names[3] != names[4]
    assert len(names[4]) <= 32


def test_notes_can_be_added_to_an_earlier_game_and_the_room_sees_them_by_card(server):
    workshop, ([ann, *others],) = started(server, fail_at=8, skip=False)
    assert workshop.join("Late").note(None, "No table").status_code == 409
    ann.note(None, "Before anything")
    play_to_the_end([ann, *others])
    workshop.order("start", table=1)
    assert ann.note(1, "Too early").status_code == ann.note(1, "No such game", game=3).status_code == 409
    place = ann.note(1, "Second thoughts", game=1).json()
    assert (place["notes"], len(place["earlier_notes"])) == ([], 2)
    card = place["games"][0]["discussed"][0]
    shown = {card["title"]: card["notes"] for card in workshop.get("notes?language=fr").json()}
    assert shown[card["title"]["fr"]] == [
        {"table": 1, "question": card["question"]["fr"], "text": "Second thoughts"}
    ]
    assert [note["text"] for note in shown["Notes générales"]] == ["Before anything"]
    assert workshop.get("notes", ann.token).status_code == 404


def test_the_csv_has_commas_unless_semicolons_are_asked_for(server):
    workshop, ([ann, *_],) = started(server)
    ann.note(None, "un, deux ; trois")
    usual, french = (
        workshop.get(f"debrief.csv?language=fr{more}").content.decode("utf-8-sig")
        for more in ("", "&separator=semicolon")
    )
    rows = list(csv.reader(io.StringIO(french), delimiter=";"))
    assert rows == list(csv.reader(io.StringIO(usual)))
    assert (rows[0][:2], len(rows[1]), rows[1][-1]) == (["table", "partie"], 14, "un, deux ; trois")
    assert "semicolon" in workshop.get("debrief.csv?separator=tab").json()["error"]


def test_the_dashboard_names_and_shows_its_pack_and_the_key_uploads_past_a_password(start_server):
    server = start_server("--password", "sesame")
    made = server.http.post("/api/workshops", json={"title": "Ours", "password": "sesame"}).json()
    workshop = Workshop(server, existing=made)
    assert {deck["own"] for deck in workshop.get("cards").json()} == {0}
    cards = as_csv([HEADER, ["Zanzibar", "S", "A?", "B?"]])
    address = f"/api/packs/escape?mode=replace&keep&workshop={workshop.code}"
    guests, own = (
        server.http.post(address, content=cards, headers=bearer(token))
        for token in (workshop.join("Ann").token, workshop.token)
    )
    assert guests.status_code == 403
    content = own.json()["content"]
    assert workshop.order("configure", content=content, pack_name="ours.csv")["pack_name"] == "ours.csv"
    [deck] = [deck for deck in workshop.get("cards").json() if deck["own"]]
    assert (deck["kind"], deck["own"], deck["cards"][0]["title"]["en"]) == ("discussion", 1, "Zanzibar")
    assert workshop.order("configure", content=None)["pack_name"] == ""


def test_the_servers_owner_makes_a_new_key_that_replaces_the_old(server, capsys, tmp_path):
    workshop = Workshop(server)
    ann = workshop.join("Ann")
    command = ["workshop", "key", workshop.code.lower(), "--database", server.database]
    assert run([*command, "--public-url", "https://example.org/games/"]) == 0
    address, key = capsys.readouterr().out.strip().split("#key=")
    assert address == f"https://example.org/games/w/{workshop.code}/lead"
    assert [workshop.get("dashboard", token).status_code for token in (workshop.token, key)] == [404, 200]
    assert ann.place["name"] == "Ann"
    assert run(["workshop", "key", "BAKU-WIRO-TELA", "--database", server.database]) == 2
    assert "no workshop with the code BAKU-WIRO-TELA" in capsys.readouterr().err
    assert run([*command[:-1], str(tmp_path / "none.db")]) == 2
    assert not (tmp_path / "none.db").exists()


def test_a_right_token_works_from_an_address_that_has_used_up_its_guesses(start_server):
    server = start_server("--rate-limits", "on")
    workshop, ([ann, *_],) = started(server)

    def without_guesses(request):
        while server.http.get("/api/workshops/BAKU-WIRO-TELA").status_code != 429:
            pass
        return request().status_code

    requests = [
        lambda: server.http.get(workshop.path, headers=bearer(ann.token)),
        lambda: workshop.get("me", ann.token),
        lambda: ann.note(None, "Still here"),
        lambda: server.http.delete(f"{workshop.path}/notes/on-None", headers=bearer(ann.token)),
        lambda: ann.consent(True),
        lambda: workshop.post("orders", workshop.token, type="end"),
        *(lambda part=part: workshop.get(part) for part in ("dashboard", "notes", "cards", "debrief.csv")),
    ]
    assert {without_guesses(request) for request in requests} == {200}
    # A wrong token learns nothing about the code.
    paths = (f"{workshop.path}/me", "/api/workshops/BAKU-WIRO-TELA/me")
    assert len({server.http.get(path, headers=bearer("wrong")).text for path in paths}) == 1
    assert without_guesses(workshop.delete) == 200


def test_a_damaged_table_is_said_to_be_and_the_workshop_goes_on(start_server):
    workshop, tables = started(start_server(), tables=3, skip=False)
    (ann, *_), (bob, *_), _ = tables
    for table in tables[:2]:
        play_until(table, lambda view: view["discussions"])
        table[0].note(1, "In time")
    # The first log cannot be read. The second can, but its game cannot be replayed.
    ann.rewrite_log(lambda log: [*log, "nonsense"])
    bob.rewrite_log(lambda log: [*log, {"kind": "input", "input": {"at": 0, "seat": 0, "action": {}}}])

    shown = workshop.order("pause", paused=True)["tables"]
    assert [(table["damaged"], table["may_begin"]) for table in shown] == [(1, 0), (1, 1), (0, 0)]
    assert shown[2]["paused"]
    assert ann.note(None, "Afterwards").json()["damaged"]
    assert bob.place["damaged"]
    assert sum(len(card["notes"]) for card in workshop.get("notes").json()) == 3
    workshop.order("move", person=ann.id, table=4)
    workshop.order("start", table=2)
    assert {member.connect().view["phase"] for member in (ann, bob)} == {"introductions"}
    assert workshop.order("end")["ended"]
    assert [(row["table"], row["people"], row["result"], row["note"]) for row in workshop.rows()] == [
        ("1", "", "Damaged", "In time"),
        ("1", "", "Damaged", "Afterwards"),
        ("2", "4", "Damaged", "In time"),
        ("2", "4", "Unfinished", ""),
        ("3", "4", "Unfinished", ""),
        ("4", "1", "Unfinished", ""),
    ]
    assert "The record of table 1 is damaged" in workshop.pdf_text()
    assert workshop.delete().status_code == 200


def test_a_workshop_is_of_the_first_edition_unless_it_asks_for_the_second(server):
    def dealt(workshop):
        options = workshop.get("dashboard").json()["options"]
        talks = workshop.get("cards").json()[0]
        return options["edition"], options["fail_at"], len(talks["cards"]), talks["cards"][0]["title"]["en"]

    def create(options):
        return server.http.post("/api/workshops", json={"title": "Friends", "options": options})

    workshop = Workshop(server)
    assert dealt(workshop) == (1, 22, 18, "One word, two meanings")
    workshop.order("configure", options={"edition": 2})
    assert dealt(workshop) == (2, None, 18, "One word, two meanings")
    friends = Workshop(server, existing=create({"edition": 2, "deck": "everyday"}).json())
    assert dealt(friends) == (2, None, 18, "Clean enough")
    assert create({"deck": "everyday"}).status_code == 400

    friends.crowd(5)
    friends.order("start")
    [table] = friends.get("dashboard").json()["tables"]
    length = mazehall.new("escape", 6, options={"edition": 2}).view(None)["fail_at"]
    assert table["progress"]["fail_at"] == length
