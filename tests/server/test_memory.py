"""A server that runs for months gives back what it no longer needs."""

import sys
import time
from pathlib import Path

from tests.support.server import eventually


def counting_server(start_server, full_collection_seconds):
    script = Path(__file__).with_name("counting.py")
    return start_server(command=(sys.executable, script, str(full_collection_seconds)))


def held(server):
    return {name.split('"')[1]: count for name, count in server.metrics().items() if name.startswith("held{")}


def test_closed_sockets_and_idle_tables_are_freed_without_a_full_collection(start_server):
    server = counting_server(start_server, 3600)
    table = server.table(people=1, start=True, bots="easy")
    polite, abrupt = table.join(0), table.join()
    polite.until(lambda s: s.state and s.state["legal"])
    polite.act(polite.state["legal"][0])
    # Long enough to outlive the collections of young objects.
    time.sleep(1.5)
    assert held(server) == {"Table": 1, "SocketProtocol": 2, "ServerProtocol": 2, "Knot": 1}
    polite.connection.close()
    abrupt.connection.close_socket()
    eventually(lambda: held(server) == {"Table": 0, "SocketProtocol": 0, "ServerProtocol": 0, "Knot": 1})


def test_any_other_old_garbage_is_collected_even_if_the_server_is_calm(start_server):
    server = counting_server(start_server, 1)
    assert held(server)["Knot"] == 1
    eventually(lambda: held(server)["Knot"] == 0)
