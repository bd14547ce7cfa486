"""The debrief, held to a record of who sat in each game that is kept apart from the server."""

import json
import lzma
import random
import sqlite3
from collections import defaultdict
from contextlib import closing

import pytest

from tests.support.services import ROOT
from tests.support.workshop import Workshop, play_to_the_end, started


def test_someone_removed_after_a_game_still_played_it_and_a_latecomer_did_not(server):
    workshop, (table,) = started(server, fail_at=3)
    play_to_the_end(table)
    *others, fourth = table
    for member in others:
        member.consent(True)
    workshop.order("remove", person=fourth.id)
    late = workshop.join("Late")
    workshop.order("move", person=late.id, table=1)
    late.consent(True)
    assert {(row["people"], row["names"]) for row in workshop.rows()} == {("4", "")}
    assert others[0].place["consent"] == {"agreed": 3, "of": 4}
    workshop.order("start", table=1)
    pdf = workshop.pdf_text()
    assert "5 people" in pdf
    assert "Table 1 (2): Guest000, Guest001, Guest002, Late" in pdf
    assert "Table 1:" not in pdf


def test_a_workshop_that_release_0_1_0_stored_counts_someone_whom_it_has_forgotten(start_server, tmp_path):
    release, database = ROOT / "tests/promises/0.1.0", tmp_path / "old.db"
    database.write_bytes(lzma.decompress((release / "database.db.xz").read_bytes()))
    with closing(sqlite3.connect(database)) as db, db:
        body = json.loads(db.execute("SELECT body FROM workshops").fetchone()[0])
        # That release kept nothing of someone who was removed.
        body["people"] = [person | {"agrees_to_names": True} for person in body["people"][:3]]
        db.execute("UPDATE workshops SET body = ?", [json.dumps(body)])
    kept = json.loads(lzma.decompress((release / "kept.json.xz").read_bytes()))["workshop"]
    workshop = Workshop(start_server("--keep-days", "0", database=database), existing=kept)
    assert [(row["people"], row["names"], row["note"]) for row in workshop.rows()] == [
        ("4", "", "A note to keep.")
    ]


class Afternoon:
    """Does things to a workshop, and keeps its own record of them. It knows people by their names.

    Each table keeps someone who has not acted, so that no game ends but when it is told to.
    """

    def __init__(self, server, chance):
        self.chance = chance
        self.workshop, tables = started(server, tables=2, spare_seats=True, fail_at=3)
        self.seated = dict(enumerate(tables, 1))
        self.seats = {1: 5, 2: 5}
        self.waiting, self.joined = [], 0
        self.playing = {1, 2}
        self.games = {number: [{member.name for member in table}] for number, table in self.seated.items()}
        self.agrees = defaultdict(bool)

    def expected(self):
        return {
            (table, game): (len(names), names if all(self.agrees[name] for name in names) else set())
            for table, games in self.games.items()
            for game, names in enumerate(games, 1)
        }

    def debrief(self):
        return {
            (int(row["table"]), int(row["game"])): (int(row["people"]), set(row["names"].split(", ")) - {""})
            for row in self.workshop.rows()
        }

    def join(self):
        self.joined += 1
        self.waiting.append(self.workshop.join(f"Late{self.joined}"))

    def move(self):
        if not self.waiting:
            self.join()
        member = self.waiting.pop(self.chance.randrange(len(self.waiting)))
        roomy = [number for number, table in self.seated.items() if len(table) < self.seats[number]]
        number = self.chance.choice(roomy or [len(self.seated) + 1])
        if number not in self.seated:
            self.seated[number], self.seats[number], self.games[number] = [], 4, [set()]
            self.playing.add(number)
        self.workshop.order("move", person=member.id, table=number)
        member.connect()
        self.seated[number].append(member)
        if number in self.playing:
            self.games[number][-1].add(member.name)

    def _someone_up(self):
        table = self.chance.choice(list(self.seated.values()))
        return table.pop(self.chance.randrange(len(table))) if len(table) > 1 else None

    def remove(self):
        if member := self._someone_up():
            self.workshop.order("remove", person=member.id)

    def leave(self):
        if member := self._someone_up():
            member.socket.send(type="seat", seat=member.socket.info["seat"], to="free")
            member.socket.next("refused")
            self.waiting.append(member)

    def change_device(self):
        table = self.chance.choice(list(self.seated.values()))
        table.append(table.pop(0).on_new_device())
        table[-1].connect()

    def consent(self):
        for member in self.chance.choice([self.waiting, *self.seated.values()]):
            self.agrees[member.name] = self.chance.random() < 0.9
            member.consent(self.agrees[member.name])

    def finish_or_begin(self):
        number = self.chance.choice(list(self.seated))
        if number in self.playing:
            play_to_the_end(self.seated[number])
        else:
            self.workshop.order("start", table=number)
            self.games[number].append({member.name for member in self.seated[number]})
        self.playing ^= {number}


@pytest.mark.parametrize("seed", range(3))
def test_the_debrief_counts_all_who_sat_in_each_game_and_names_them_only_if_all_agreed(server, seed):
    chance = random.Random(seed)
    afternoon, named = Afternoon(server, chance), set()
    steps = [
        "join",
        "remove",
        "leave",
        "change_device",
        *["move", "consent", "finish_or_begin"] * 2,
        "consent",
    ]
    for step in chance.choices(steps, k=40):
        getattr(afternoon, step)()
        assert afternoon.debrief() == afternoon.expected(), step
        named |= {bool(names) for _, names in afternoon.expected().values()}
    afternoon.workshop.order("end")
    assert afternoon.debrief() == afternoon.expected()
    assert named == {True, False}
