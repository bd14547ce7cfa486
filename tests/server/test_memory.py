"""A server that runs for months gives back what it no longer needs."""

import asyncio
import gc
import sys
import weakref
from pathlib import Path

from mazehall.server import garbage
from tests.support.server import eventually


class Knot:
    def __init__(self):
        self.itself = self


def test_old_garbage_is_collected_once_an_hour_even_if_the_server_is_calm():
    async def seconds_until_freed():
        collector, knot = garbage.Collector(), Knot()
        gc.collect(1)
        left, rounds = weakref.ref(knot), 0
        del knot
        while left():
            await collector.collect()
            rounds += 1
        return rounds * garbage.COLLECT_SECONDS

    gc.disable()
    try:
        assert asyncio.run(seconds_until_freed()) == 3600
    finally:
        gc.enable()


def test_closed_sockets_are_freed_once_enough_of_them_have_closed(start_server):
    server = start_server(command=(sys.executable, Path(__file__).with_name("counting.py")))
    table = server.table(people=1, start=True, bots="easy")
    polite, abrupt = table.join(0), table.join()
    polite.act(polite.legal[0])
    assert server.metrics()["held_sockets"] == 2
    polite.connection.close()
    abrupt.connection.close_socket()
    eventually(lambda: server.metrics()["held_sockets"] == 0)
