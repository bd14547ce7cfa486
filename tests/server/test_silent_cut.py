"""Through a real proxy that goes silent. The bounds are read from the server's own clock."""

import random
import time

from tests.support.server import Socket
from tests.support.services import Wire


def test_the_sand_goes_back_to_the_last_heartbeat_before_a_silent_cut_also_in_the_last_second(server):
    chance = random.Random(17)
    long, short = (server.table("magic-maze", 2, people=2, options={"sand": sand}) for sand in (180, 1))
    stayers = [long.join(0), short.join(0)]
    with Wire(server.port) as wire:
        beating, page = long.join(1, port=wire.port), Socket(short.socket_url(wire.port))
        page.send(type="hello", token=short.tokens[1], page=True)
        page.next("table")
        long.start()
        time.sleep(chance.uniform(0.2, 1))
        most = long.join().view["sand_ms"]
        beating.send(type="ping")
        beating.next("pong")
        least = long.join().view["sand_ms"]
        short.start()
        # Any moment before a page's next heartbeat.
        time.sleep(chance.uniform(0, 0.75))
        wire.go_dead()
        for stayer in stayers:
            stayer.until(lambda socket: socket.info["halt"] == "absent")
        assert stayers[0].until(lambda socket: socket.view["sand_ms"] >= least).view["sand_ms"] <= most
        assert stayers[1].until(lambda socket: socket.view["sand_ms"] == 1000).result is None
    assert least <= long.join(1).view["sand_ms"] <= most
