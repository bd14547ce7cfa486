"""What is deleted with time, whatever the clock says, and the cap on stored packs."""

import asyncio
import sys
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import create_engine, func, select, text

from mazehall.engine import Content
from mazehall.server.storage import packs, uptime
from mazehall.server.storage.schema import contents
from mazehall.server.storage.schema import uptime as spans
from mazehall.tables.errors import Refused
from tests.packs.samples import HEADER, as_csv
from tests.support.server import eventually
from tests.support.storage import at_schema, tamper, transaction, with_store
from tests.support.workshop import Workshop

HOUR, DAY = 3600, 86400
TODAY = 20_000 * DAY
MAIN = "from mazehall.cli import main; main()"
CLOCK_AHEAD = f"import time; real = time.time; time.time = lambda: real() + {100 * DAY}; {MAIN}"


def empty_uptime():
    engine = create_engine("sqlite://")
    spans.create(engine)
    return engine.begin()


def age(database, table, days, where="TRUE"):
    tamper(database, f"UPDATE {table} SET stored_at = stored_at - ({int(days * DAY)}) WHERE {where}")


def pack(letter, size=400_000):
    return Content.of(letter * (size - 2))


def test_a_start_with_the_clock_100_days_ahead_deletes_only_what_was_old_and_says_so(start_server, database):
    server = start_server(database=database)
    kept, old = [server.table(), Workshop(server)], [server.table(), Workshop(server)]
    server.stop()
    for table, fresh, stale in zip(("entries", "workshops"), kept, old, strict=True):
        age(database, table, 80, f"code = '{fresh.code}'")
        age(database, table, 91, f"code = '{stale.code}'")
    server = start_server(database=database, command=(sys.executable, "-c", CLOCK_AHEAD))
    eventually(lambda: "Tables deleted after 90 idle days: 1" in server.log)
    eventually(lambda: all(server.http.get(each.path).status_code == 404 for each in old))
    assert [server.http.get(each.path).status_code for each in kept] == [200, 200]
    assert server.log.count("days have passed since a server last ran") == 1


def test_the_first_start_after_an_upgrade_survives_a_wrong_clock_and_counts_the_old_packs(database):
    long_ago = int(time.time()) - 100 * DAY
    with at_schema(database, "0003") as db:
        db.execute(text("INSERT INTO tables VALUES ('A')"))
        db.execute(text("INSERT INTO entries VALUES ('A', 1, :at, 'first')"), {"at": long_ago})
        db.execute(text("INSERT INTO contents VALUES ('d', :at, 'été')"), {"at": long_ago})

    async def work(store):
        assert await store.idle_before(90 * DAY) == long_ago - 81 * DAY
        assert await store.run(lambda db: db.scalar(select(contents.c.size))) == 5

    with_store(database, work)


@pytest.mark.parametrize("every", [HOUR, DAY, 7 * DAY])
def test_with_a_right_clock_expiry_is_on_time_even_for_a_server_that_runs_once_a_week(every):
    with empty_uptime() as db:
        for now in range(TODAY, TODAY + 200 * every, every):
            assert uptime.idle_before(db, now, 90 * DAY) == now - 90 * DAY


def test_what_was_stored_before_a_long_stop_expires_once_the_rest_of_its_time_has_passed():
    with empty_uptime() as db:
        uptime.idle_before(db, TODAY, 90 * DAY)
        cutoffs = [uptime.idle_before(db, TODAY + (365 + day) * DAY, 90 * DAY) for day in range(83)]
    assert [cutoff > TODAY for cutoff in cutoffs] == [False] * 81 + [True] * 2


@given(st.lists(st.tuples(st.integers(0, 30), st.sampled_from([0, 0, 1, 100, 5000, -1, -100, -20_000]))))
def test_each_jump_of_the_clock_costs_at_most_a_tenth_of_the_time(looks):
    """At each look some true days have passed, the clock is off by some days, and a row is stored."""
    true, last_error, jumps, rows = TODAY, 0, 0, []
    with empty_uptime() as db:
        for days, error in looks:
            true, jumps, last_error = true + days * DAY, jumps + (error > last_error), error
            cutoff = uptime.idle_before(db, true + error * DAY, 90 * DAY)
            for stored_at, truly_at, jumps_then in rows:
                assert stored_at >= cutoff or true - truly_at >= (90 - 9 * (jumps - jumps_then)) * DAY
            rows = [row for row in rows if row[0] >= cutoff] + [(true + error * DAY, true, jumps)]


def test_uploads_stop_at_the_cap_even_if_they_come_together_and_games_still_start(database, monkeypatch):
    monkeypatch.setattr(packs, "TOTAL_BYTES", 1024 * 1024)

    async def work(store):
        outcomes = await asyncio.gather(*map(store.keep_content, map(pack, "abcdef")), return_exceptions=True)
        refusals = [outcome for outcome in outcomes if isinstance(outcome, Refused)]
        assert [(each.status, each.key, each.values) for each in refusals] == [
            (507, "server.packs_full", {"limit": 1})
        ] * 4
        assert (
            await store.run(lambda db: db.scalar(select(func.sum(func.length(contents.c.body))))) == 800_000
        )
        await store.keep_content(pack("abcdef"[outcomes.index(None)]))
        await store.create("A", "first")
        await store.keep_content(pack("z"), "A")
        assert await store.content(pack("z").digest) == pack("z")

    with_store(database, work)


def test_an_upload_lasts_a_day_from_the_last_time_that_it_was_sent(database):
    old, recent, again, misdated = (pack(letter, 10) for letter in "abcd")

    async def work(store):
        for content, days in [(old, 1.1), (recent, 0.9), (again, 5), (misdated, -100)]:
            await store.keep_content(content)
            age(database, "contents", days, f"digest = '{content.digest}'")
        await store.keep_content(again)
        await store.expire_uploads()
        left = [await store.content(content.digest) for content in (old, recent, again, misdated)]
        assert left == [None, recent, again, misdated]
        age(database, "contents", 1.1)
        await store.expire_uploads()
        assert await store.content(misdated.digest) is None

    with_store(database, work)


def test_unused_uploads_expire_with_keep_days_0_and_those_of_tables_and_workshops_stay(
    start_server, database
):
    server = start_server("--keep-days", "0", database=database)

    def upload(title):
        cards = as_csv([HEADER, [title, "S", "A?", "B?"]])
        return server.http.post("/api/packs/escape?mode=replace&keep", content=cards)

    def stored():
        with transaction(database) as db:
            return set(db.scalars(select(contents.c.digest)))

    unused, of_table, of_workshop = (upload(title).json()["content"] for title in "ABC")
    server.table("escape", 4, content=of_table)
    staying, leaving = Workshop(server), Workshop(server)
    for workshop in (staying, leaving):
        workshop.order("configure", content=of_workshop)
    assert leaving.delete().status_code == 200
    assert stored() == {unused, of_table, of_workshop}
    server.kill()
    age(database, "contents", 1.1)
    server.start()
    eventually(lambda: unused not in stored())
    with_store(database, lambda store: store.expire_uploads())
    assert stored() == {of_table, of_workshop}

    # The workshop's copy counts too, so this fills the store.
    tamper(database, f"UPDATE contents SET size = {128 * 1024 * 1024} WHERE digest = '{of_workshop}'")
    refusal = upload("D")
    assert (refusal.status_code, "256 MB" in refusal.json()["error"]) == (507, True)
    assert Workshop(server).order("configure", 507, content=of_table)["key"] == "server.packs_full"
    staying.order("configure", content=None)
    assert upload("D").status_code == 200
    with transaction(database) as db:
        assert db.scalar(text("SELECT count(content) FROM workshops")) == 0
