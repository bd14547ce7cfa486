"""Whoever has no seat cannot spend what the players need."""

import asyncio
import random

import httpx
import psutil
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from mazehall.server import limits
from mazehall.server.frames import FrameMeter
from mazehall.tables.clock import Clock
from mazehall.tables.errors import Refused
from tests.support.server import Server, Socket, bearer, play_to_the_end

PASSWORD = "sésame"


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    """This machine is a trusted proxy, so that each test can come from an address of its own."""
    flags = ["--rate-limits", "on", "--trusted-proxy", "127.0.0.1", "--password", PASSWORD]
    server = Server(tmp_path_factory.mktemp("public") / "db", *flags)
    yield server
    server.stop()
    assert "Traceback" not in server.log


def hello_from(address, table, **tokens):
    socket = Socket(table.socket_url(), additional_headers={"x-forwarded-for": address})
    socket.send(type="hello", **tokens)
    return socket


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.next("nothing")
    return closed.value.rcvd and closed.value.rcvd.code


def test_storing_or_printing_a_pack_takes_the_password_or_a_token_of_who_is_in_charge(public):
    table = public.table("escape", 4, people=1, password=PASSWORD)
    other = public.table("escape", 4, password=PASSWORD)
    pack = public.http.get("/api/packs/escape/template").content
    password = {"authorization": f"Bearer {PASSWORD}".encode()}
    digest = public.http.post("/api/packs/escape?keep", content=pack, headers=password).json()["content"]

    def statuses(query, headers):
        kept = public.http.post(f"/api/packs/escape?keep&{query}", content=pack, headers=headers)
        # A hash that is not stored spares the drawing, and is noticed only after the guard.
        printed = public.http.get(f"/api/print/escape?content={digest[::-1]}&{query}", headers=headers)
        return kept.status_code, printed.json()["key"]

    let_in, kept_out = (200, "server.no_such_content"), (403, "server.password_or_host")
    assert statuses("", password) == let_in
    assert statuses(f"table={table.code}", bearer(table.host_token)) == let_in
    assert statuses("", {}) == kept_out
    assert statuses(f"table={table.code}", bearer(table.tokens[0])) == kept_out
    assert statuses(f"table={other.code}", bearer(table.host_token)) == kept_out
    assert public.http.post("/api/packs/escape", content=pack).json()["content"] is None


def test_a_right_token_works_from_an_address_that_has_used_up_its_guesses(public):
    table, source = public.table(people=1, password=PASSWORD), {"x-forwarded-for": "127.0.3.1"}

    def use_up():
        while public.http.get("/api/tables/BABA-BABA-BABA", headers=source).status_code == 404:
            pass

    use_up()
    for token in (table.tokens[0], table.host_token):
        assert public.http.get(table.path, headers=source | bearer(token)).status_code == 200
        assert hello_from("127.0.3.1", table, token=token).next("state", "refused")["type"] == "state"

    def answer_to_a_wrong_token():
        use_up()
        socket = hello_from("127.0.3.1", table, token="wrong")
        return socket.next("refused")["key"], close_code(socket)

    # The allowance may refill in between. Whoever is only told to wait is invited back.
    assert ("server.too_many.guesses", 1012) in (answer_to_a_wrong_token() for _ in range(10))


@pytest.mark.parametrize("frame", ["{", b"binary", '{"type": "ping"}'])
def test_every_frame_counts_and_who_floods_on_loses_the_socket(public, frame):
    table = public.table(people=1, password=PASSWORD)
    socket = hello_from(f"127.0.4.{len(frame)}", table)

    def flood():
        for _ in range(100):
            for _ in range(200):
                socket.connection.send(frame)
            for _ in range(200):
                socket.read()

    with pytest.raises(ConnectionClosed):
        flood()
    assert "server.too_many.messages" in {message.get("key") for message in socket.frames}
    assert table.join(0).sync().info["seat"] == 0


def test_a_flood_of_pings_loses_the_socket_even_before_its_hello(public):
    socket = Socket(public.table(password=PASSWORD).socket_url())
    assert socket.connection.ping().wait(30)
    socket.connection.socket.sendall(Frame(Opcode.PING, b"").serialize(mask=True) * 1000)
    assert close_code(socket) is None
    assert socket.frames == []


@pytest.mark.parametrize("seed", range(20))
def test_frames_are_counted_however_their_bytes_are_cut(seed):
    chance, spent = random.Random(seed), []
    kinds = [
        (Opcode.TEXT, True),
        (Opcode.TEXT, False),
        (Opcode.CONT, True),
        (Opcode.PING, True),
        (Opcode.PONG, True),
    ]
    sent = chance.choices(kinds, k=40)
    stream = b""
    for opcode, final in sent:
        sizes = [0, 1, 125] if opcode in (Opcode.PING, Opcode.PONG) else [0, 125, 126, 65_535, 65_536]
        stream += Frame(opcode, chance.randbytes(chance.choice(sizes)), final).serialize(mask=True)

    class Tally:
        spend = spent.append

    meter = FrameMeter(Tally())
    while stream:
        size = chance.choice([1, 1, 2, 7, 100, 30_000])
        meter.count(stream[:size])
        stream = stream[size:]
    ends_message = [(Opcode.TEXT, True), (Opcode.CONT, True)]
    assert spent == [limits.FRAMES if kind in ends_message else limits.IDLE_FRAMES for kind in sent]


def test_a_slow_job_waits_behind_at_most_one_of_another_address():
    async def order_of_work():
        addresses, worker, done = limits.Addresses(Clock(), enforced=True), asyncio.Lock(), []

        async def job(address):
            async with addresses.turn(address), worker:
                await asyncio.sleep(0)
                done.append(address)

        answers = await asyncio.gather(*map(job, ["stranger"] * 151 + ["player"]), return_exceptions=True)
        return done, [type(answer) for answer in answers if answer]

    done, refusals = asyncio.run(order_of_work())
    assert (done.index("player"), len(done), refusals) == (1, 151, [Refused])


def test_qr_codes_and_records_are_made_outside_the_servers_own_process(start_server):
    server = start_server()
    table = server.table(people=1, start=True, bots="hard", options={"cards": 1})
    play_to_the_end(table.join(0))
    workers = psutil.Process(server.process.pid).children()
    assert server.http.get("/api/qr?url=http://example.test/").text.count("<svg") == 1
    (file_worker,) = set(psutil.Process(server.process.pid).children()) - set(workers)
    file_worker.suspend()
    try:
        with pytest.raises(httpx.ReadTimeout):
            server.http.get(f"{table.path}/record", timeout=0.3)
        assert table.join(0).result
    finally:
        file_worker.resume()
    assert server.http.get(f"{table.path}/record").json()["game"] == "labyrinth"
