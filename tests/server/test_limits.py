import asyncio
import json
import os

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus

from mazehall.engine import IllegalAction
from mazehall.server import limits
from mazehall.server.pages import PAGE
from mazehall.server.workers import Overtime, Processes
from mazehall.tables.canvas import Canvas, Sketch
from mazehall.tables.clock import Clock
from mazehall.tables.errors import Unavailable
from mazehall.tables.limits import CONNECTIONS_PER_SEAT, SPECTATORS
from mazehall.tables.messages import Stroke
from tests.support.junk import JSON, mutated
from tests.support.server import Server, Socket


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    """Limits on, with this machine as a trusted proxy, so that each test can come from its own address."""
    server = Server(
        tmp_path_factory.mktemp("guarded") / "db", "--rate-limits", "on", "--trusted-proxy", "127.0.0.1"
    )
    yield server
    server.stop()


def statuses(server, times, method, path, address, **request):
    headers = {"x-forwarded-for": address}
    return [server.http.request(method, path, headers=headers, **request).status_code for _ in range(times)]


def test_a_class_of_120_behind_one_address_gets_in(guarded):
    tables = [guarded.table(players=4, people=4) for _ in range(30)]
    sockets = [table.join(seat) for table in tables for seat in range(4)]
    assert [socket.info["seat"] for socket in sockets] == [0, 1, 2, 3] * 30
    assert {guarded.http.get(f"/t/{table.code}").status_code for table in tables * 4} == {200}
    for socket in sockets:
        socket.close()


def test_making_tables_is_limited_for_each_address(guarded):
    made = statuses(guarded, 340, "POST", "/api/tables", "127.0.1.1", json={"game": "labyrinth"})
    assert (set(made[:300]), 429 in made[300:]) == ({201}, True)
    assert statuses(guarded, 1, "POST", "/api/tables", "127.0.1.2", json={"game": "labyrinth"}) == [201]


def test_joining_is_limited_for_each_address(guarded):
    tried = statuses(guarded, 900, "POST", f"{guarded.table().path}/seats", "127.0.1.3", json={"name": "Ana"})
    assert (429 in tried[:600], 429 in tried) == (False, True)


def test_who_guesses_at_codes_soon_finds_not_even_the_right_one(guarded):
    table = guarded.table()

    def right_code_after_guesses():
        statuses(guarded, 20, "GET", "/api/tables/BABA-BABA-BABA", "127.0.1.4")
        return statuses(guarded, 1, "GET", table.path, "127.0.1.4")[0]

    answers = [right_code_after_guesses() for _ in range(9)]
    assert (answers[:5], 429 in answers) == ([200] * 5, True)


def test_forwarded_addresses_count_only_from_a_named_proxy(start_server):
    server = start_server("--rate-limits", "on")
    tried = [statuses(server, 1, "GET", "/t/BABA-BABA-BABA", f"127.0.2.{n}")[0] for n in range(150)]
    assert 429 in tried


def test_a_flood_of_messages_or_chat_is_refused_and_every_act_answered(guarded):
    socket = guarded.table(people=2, start=True).join(1)
    for _ in range(40):
        socket.send(type="chat", text="hello")
    assert socket.next("refused")["key"] == "server.too_many.chat"
    for number in range(2000):
        socket.send(type="act", id=str(number), action={})
    socket.until(lambda s: s.frames[-1].get("id") == "1999")
    answers = [frame for frame in socket.frames if frame.get("id")]
    assert [answer["id"] for answer in answers] == [str(number) for number in range(2000)]
    assert "server.too_many.messages" in {answer["key"] for answer in answers}


def test_spectators_and_tabs_are_limited(server):
    table = server.table(people=1)
    watchers = [table.join() for _ in range(SPECTATORS)]
    late = Socket(table.socket_url())
    late.send(type="hello")
    assert late.read()["key"] == "server.too_many.spectators"
    for watcher in watchers:
        watcher.close()
    tabs = [table.join(0) for _ in range(CONNECTIONS_PER_SEAT + 1)]
    assert tabs[0].next("refused")["key"] == "server.too_many.tabs"


def test_sockets_are_limited_for_each_address():
    addresses = limits.Addresses(Clock(), enforced=True)
    for _ in range(1000):
        addresses.open_socket("a")
    addresses.open_socket("b")
    with pytest.raises(IllegalAction, match="Too many connections"):
        addresses.open_socket("a")


def test_a_canvas_fills_up_and_only_its_artist_draws():
    canvas = Canvas(Sketch())
    canvas.follow(("drawing", 1))
    for number in range(1000):
        canvas.draw(1, Stroke(number, 0, 1, [1, 2]))
    for seat, reason in ((1, "full"), (0, "not your turn"), (None, "not your turn")):
        with pytest.raises(IllegalAction, match=reason):
            canvas.draw(seat, Stroke(5000, 0, 1, [1, 2]))
    canvas.undo(1, 998)
    assert [stroke.id for stroke in canvas.strokes] == [0, 1]
    canvas.undo(1, 5)
    assert canvas.strokes == []


def test_a_job_past_its_cpu_or_a_dead_worker_leaves_the_pool_working():
    async def run():
        workers = Processes(1, niceness=0, cpu_seconds=0.2)
        with pytest.raises(Overtime):
            await workers.run(exec, "while True: pass")
        # The job is tried again in a new pool, so two workers die in a row.
        with pytest.raises(Unavailable, match="worker_failed"):
            await workers.run(os._exit, 1)
        assert await workers.run(max, 1, 2) == 2
        workers.close()

    asyncio.run(run())


def test_a_frame_past_the_limit_closes_its_socket(server):
    socket = server.table(people=1).join(0)
    with pytest.raises(ConnectionClosed):  # noqa: PT012
        socket.send(type="chat", text="x" * 2 * limits.FRAME_BYTES)
        socket.read()


def test_a_page_from_another_site_cannot_open_a_socket(server):
    url = server.table().socket_url()
    for origin in ("http://elsewhere.example", "null", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus, match="403"):
            Socket(url, origin=origin)
    Socket(url, origin=server.url).close()


def test_pages_forbid_inline_and_foreign_code(server):
    policy = server.http.get("/").headers["content-security-policy"]
    assert "default-src 'none'" in policy
    # That one lets Python be compiled in the browser, and no text be run as a script.
    assert "unsafe" not in policy.replace("'wasm-unsafe-eval'", "")
    assert "*" not in policy


def test_every_file_of_the_page_is_served_as_it_is_and_nothing_beside_them(server):
    folder = PAGE / "assets"
    for file in [*folder.glob("*.*"), next(folder.glob("*/*.txt")), next(folder.glob("*/loader.js"))]:
        reply = server.http.get(f"/assets/{file.relative_to(folder).as_posix()}")
        assert (reply.content, reply.headers["content-encoding"]) == (file.read_bytes(), "gzip")
    plain = server.http.get(reply.url, headers={"accept-encoding": "identity"})
    assert (plain.content, plain.headers.get("content-encoding")) == (reply.content, None)
    for name in ("%2e%2e/index.html", "%2e%2e%5cindex.html", "missing.js", "", "%00.js"):
        assert server.http.get(f"/assets/{name}").status_code == 404


def test_a_password_guards_making_tables_but_not_joining_them(start_server):
    server = start_server("--password", "sésame")
    for password in (None, "", "sesame"):
        assert (
            server.http.post("/api/tables", json={"game": "labyrinth", "password": password}).status_code
            == 403
        )
    assert server.table(password="sésame").sit("Ana")["seat"] == 0


def test_an_upload_past_the_limit_is_refused_whether_or_not_its_size_is_announced(server):
    for content in (b" " * (limits.RECORD_BYTES + 1), iter([b" " * 2**20] * 5)):
        with httpx.Client(trust_env=False) as client:
            assert client.post(f"{server.url}/api/replay", content=content).status_code == 413


MESSAGES = [
    {"type": "act", "id": "a", "action": {"type": "shift", "side": "north", "line": 1, "tile": "│"}},
    {"type": "preview", "id": "a", "action": {"type": "move", "to": [0, 0]}},
    {"type": "signal", "signal": {"type": "point", "at": [1, 1]}},
    {"type": "chat", "text": "hi"},
    {"type": "rename", "name": "Ana"},
    {"type": "draw", "stroke": {"id": 1, "colour": 1, "width": 1, "points": [1, 2]}},
    {"type": "configure", "players": 3, "options": {"may_lose": 1, "characters": ["red"]}, "content": "ab"},
    {"type": "start", "options": {"tickets": True}},
    {"type": "seat", "seat": 1, "to": "level", "level": "easy"},
    {"type": "lobby", "paused": False},
    {"type": "pause", "paused": False},
    {"type": "ready", "ready": True},
    {"type": "hint", "locked": True},
]


def test_no_message_at_all_stops_a_table_or_its_socket(server):
    socket = server.table("labyrinth-coop", people=2, start=True).join(0, host=True)
    nearly_right = st.sampled_from(MESSAGES).flatmap(lambda message: mutated(json.dumps(message)))

    @settings(max_examples=600)
    @given(
        st.one_of(
            nearly_right.map(json.dumps),
            nearly_right.map(json.dumps),
            JSON.map(json.dumps),
            st.text(),
            st.binary(),
        )
    )
    def check(frame):
        socket.connection.send(frame)
        assert socket.sync().info["halt"] != "fault"

    check()
