"""A client for the workshop routes."""

import csv
import io
import json
import sqlite3
from contextlib import closing, suppress

from pypdf import PdfReader
from websockets.exceptions import ConnectionClosed

import mazehall
from tests.support.server import PATIENCE, Socket, bearer


class Workshop:
    def __init__(self, server, title="Away day", existing=None):
        self.server = server
        made = existing or server.http.post("/api/workshops", json={"title": title}).json()
        self.code, self.token = made["code"], made["token"]
        self.path = f"/api/workshops/{self.code}"

    def get(self, part, token=None):
        return self.server.http.get(f"{self.path}/{part}", headers=bearer(token or self.token))

    def post(self, part, token, /, **body):
        return self.server.http.post(f"{self.path}/{part}", headers=bearer(token), json=body)

    def order(self, type, status=200, **details):
        reply = self.post("orders", self.token, type=type, **details)
        assert reply.status_code == status, reply.text
        return reply.json()

    def join(self, name, field=""):
        reply = self.server.http.post(f"{self.path}/people", json={"name": name, "field": field})
        assert reply.status_code == 201, reply.text
        return Member(self, name, **reply.json())

    def crowd(self, size, fields=("",)):
        return [self.join(f"Guest{number:03}", fields[number % len(fields)]) for number in range(size)]

    def rows(self):
        return list(csv.DictReader(io.StringIO(self.get("debrief.csv").content.decode("utf-8-sig"))))

    def pdf_text(self, language="en"):
        pages = PdfReader(io.BytesIO(self.get(f"debrief.pdf?language={language}").content)).pages
        return " ".join(" ".join(page.extract_text() for page in pages).split())

    def delete(self):
        return self.server.http.delete(self.path, headers=bearer(self.token))


class Member:
    def __init__(self, workshop, name, id, token):
        self.workshop, self.name, self.id, self.token = workshop, name, id, token
        self.bot = mazehall.bot("escape", seed=id)

    @property
    def place(self):
        return self.workshop.get("me", self.token).json()

    def connect(self):
        port = self.workshop.server.port
        self.socket = Socket(f"ws://127.0.0.1:{port}/api/tables/{self.place['table_code']}/socket")
        self.socket.send(type="hello", token=self.token)
        self.socket.next("table")
        return self.socket

    def note(self, discussion, text, id=None, **more):
        id = id or f"on-{discussion}"
        return self.workshop.post("notes", self.token, id=id, discussion=discussion, text=text, **more)

    def consent(self, agrees):
        return self.workshop.post("consent", self.token, agrees_to_names=agrees)

    def on_new_device(self):
        """Joins again under the same name, and the facilitator takes the dashboard's suggestion."""
        back = self.workshop.join(self.name)
        [namesake] = self.workshop.get("dashboard").json()["people"][-1]["namesakes"]
        self.workshop.order("rejoin", person=back.id, was=namesake["id"])
        return back

    def rewrite_log(self, change):
        """Has `change` turn the entries of their table into a longer list, which the server then loads."""
        code = self.place["table_code"]
        with closing(sqlite3.connect(self.workshop.server.database, timeout=PATIENCE)) as db, db:
            stored = db.execute("SELECT body FROM entries WHERE code = ? ORDER BY seq", [code]).fetchall()
            for seq, entry in enumerate(change([json.loads(body) for (body,) in stored]), 1):
                row = [code, seq, json.dumps(entry)]
                db.execute("REPLACE INTO entries VALUES (?, ?, strftime('%s'), ?)", row)
        # A table that finds its next entry taken leaves memory.
        self.socket.send(type="chat", text="Hello")
        with suppress(ConnectionClosed):
            self.socket.until(lambda _: False)

    def step(self):
        """Look at the table, and do what a bot would."""
        socket = self.socket.sync()
        if action := self.bot.choose(socket.view, socket.legal):
            socket.act(action)


def play_until(members, holds):
    while not holds(members[0].socket.sync().view):
        for member in members:
            member.step()


def play_to_the_end(members):
    play_until(members, lambda view: view["phase"] == "over")


def started(server, tables=1, spare_seats=False, content=None, **options):
    """A workshop that has just started, and the four people at each of its tables, connected."""
    workshop = Workshop(server)
    workshop.order(
        "configure", spare_seats=spare_seats, options={"time_scale": 10, **options}, content=content
    )
    members = workshop.crowd(4 * tables)
    for number, member in enumerate(members):
        workshop.order("move", person=member.id, table=number // 4 + 1)
    workshop.order("start")
    for member in members:
        member.connect()
    return workshop, [members[start : start + 4] for start in range(0, len(members), 4)]


def in_discussion(server, content=None):
    workshop, (members,) = started(server, content=content, skip=False)
    play_until(members, lambda view: view["discussions"])
    return workshop, members
