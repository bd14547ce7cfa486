"""Frames on their way in and out, over real sockets."""

import json
import socket
import sys

import psutil
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode
from websockets.sync.client import ClientConnection

from mazehall.server.limits import SEND_QUEUE
from tests.support.server import PATIENCE, Socket, eventually


def test_a_message_in_fragments_is_read_whole_even_if_a_letter_is_split(server):
    player = server.table(people=1).join(0)
    message = json.dumps({"type": "chat", "text": "é"}, ensure_ascii=False).encode()
    player.connection.send([message[:-3], message[-3:]], text=True)
    assert player.next("chat", "refused")["text"] == "é"


def test_a_text_frame_that_is_not_utf8_closes_its_socket_and_leaves_nothing_in_the_log(start_server):
    server = start_server()
    player = server.table(people=1).join(0)
    player.connection.send(b'{"type": "chat", "text": "\xff"}', text=True)
    with pytest.raises(ConnectionClosed) as closed:
        player.next("chat", "refused")
    assert closed.value.rcvd.code == 1007
    assert server.log == ""


def test_a_burst_longer_than_the_send_queue_is_answered_in_order(server):
    player = server.table(people=1).join(0)
    ids = [str(number) for number in range(4 * SEND_QUEUE)]
    frames = (Frame(Opcode.TEXT, json.dumps({"type": "act", "id": id, "action": {}}).encode()) for id in ids)
    player.connection.socket.sendall(b"".join(frame.serialize(mask=True) for frame in frames))
    assert [player.next("refused")["id"] for _ in ids] == ids


def stalled_reader(table, seat):
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    narrow.connect(("127.0.0.1", table.server.port))
    reader = Socket(table.socket_url(), sock=narrow, max_queue=1)
    reader.send(type="hello", token=table.tokens[seat])
    return reader


def talk_until_dropped(talker, most):
    """The lines said until seat 1 went offline."""
    lines = []
    while len(lines) < most and talker.info["seats"][1]["online"]:
        lines.append(f"{len(lines):05}" + "\x01" * 495)
        talker.send(type="chat", text=lines[-1])
        talker.next("chat")
    return lines


def test_a_socket_that_stops_reading_is_dropped_and_holds_up_nobody(server):
    table = server.table(people=2)
    stalled = stalled_reader(table, 1)
    talker = table.join(0).until(lambda s: s.info["seats"][1]["online"])
    lines = talk_until_dropped(talker, 5000)
    assert not talker.sync().info["seats"][1]["online"]
    assert table.join(1).info["seats"][1]["online"]
    with pytest.raises(ConnectionClosed) as closed:
        stalled.until(lambda _: False)
    heard = [frame["text"] for frame in stalled.frames if frame["type"] == "chat"]
    assert heard == lines[: len(heard)]
    assert closed.value.rcvd.code == 1012


def with_limit(setting):
    program = f"from mazehall import cli; from mazehall.server import limits; limits.{setting}; cli.main()"
    return sys.executable, "-c", program


class Deaf(ClientConnection):
    """Counts the server's pings, and answers none."""

    pings = 0

    def process_event(self, event):
        if getattr(event, "opcode", None) is Opcode.PING:
            self.pings += 1
        super().process_event(event)

    def send_data(self):
        self.socket.sendall(b"".join(data for data in self.protocol.data_to_send() if data[:1] != b"\x8a"))


def test_a_socket_that_answers_no_ping_is_closed(start_server):
    table = start_server(command=with_limit("PING_SECONDS = 0.2")).table(people=1)
    deaf = Socket(table.socket_url(), create_connection=Deaf)
    with pytest.raises(ConnectionClosed) as closed:
        deaf.until(lambda _: False)
    assert (deaf.connection.pings, closed.value.rcvd.code) == (1, 1011)


def test_a_socket_that_never_reads_again_gives_up_its_connection(start_server):
    server = start_server(command=with_limit("STALL_SECONDS = 1"))
    table = server.table(people=2)
    talker = table.join(0)
    process = psutil.Process(server.process.pid)
    stalled = stalled_reader(table, 1)
    address = stalled.connection.socket.getsockname()
    talker.until(lambda s: s.info["seats"][1]["online"])
    assert address in [connection.raddr for connection in process.net_connections()]
    talk_until_dropped(talker, 5000)
    eventually(lambda: address not in [connection.raddr for connection in process.net_connections()])
    assert talker.sync().info["seats"][0]["online"]
    assert server.log == ""


def test_pings_are_answered_but_pongs_that_nobody_reads_do_not_pile_up(start_server):
    server = start_server()
    table = server.table(people=2)
    talker = table.join(0)
    assert talker.connection.ping().wait(PATIENCE)
    process = psutil.Process(server.process.pid)
    before = process.memory_info().rss
    stalled = stalled_reader(table, 1)
    pings = Frame(Opcode.PING, b"x" * 125).serialize(mask=True) * 8000
    with pytest.raises(ConnectionError):
        stalled.connection.socket.sendall(pings * 60)
    assert process.memory_info().rss - before < 10_000_000
    assert talker.sync().info["seats"][0]["online"]
    assert server.log == ""
