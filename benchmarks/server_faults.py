"""Kills under load, and how long tables take to move to another node.

python -m benchmarks.server_faults [kills] [failover] [--kills N]
"""

import argparse
import asyncio
import random
import signal
import time

from benchmarks.server_load import our_server
from tests.support.crowd import Crowd, kill_at_random
from tests.support.server import Server
from tests.support.services import Postgres, Proxy

ROUNDS = 10
NODE_FAULTS = {
    "No fault": lambda process: None,
    "One of two nodes is killed": lambda process: process.kill(),
    "One of two nodes hangs": lambda process: process.send_signal(signal.SIGSTOP),
}


async def kills(times):
    with our_server() as server:
        async with Crowd([server.table(players=4, people=4, start=True) for _ in range(10)]) as crowd:
            await kill_at_random(crowd, server, times)
        print(f"{times} kills under load:", crowd.audit(server.database))


async def failover(_):
    postgres = Postgres()
    try:
        for name, fault in NODE_FAULTS.items():
            times = [await recovery(postgres.new_database(), fault) for _ in range(ROUNDS)]
            print(f"{name}: all 40 tables make three more moves in {min(times):.2f} to {max(times):.2f} s")
    finally:
        postgres.remove()


async def recovery(database, fault):
    nodes = []
    try:
        nodes += (Server(database) for _ in range(2))
        with Proxy(nodes) as proxy:
            async with Crowd([Server.table(proxy, people=2, start=True) for _ in range(40)]) as crowd:
                await crowd.every_table_moves(10)
                await asyncio.sleep(random.random())
                start = time.perf_counter()
                fault(nodes[0].process)
                await crowd.every_table_moves(3)
                seconds = time.perf_counter() - start
    finally:
        for node in nodes:
            node.kill()
    audit = crowd.audit(database)
    assert audit["lost"] == audit["doubled"] == 0, audit
    return seconds


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["kills", "failover"])
    parser.add_argument("--kills", type=int, default=100)
    arguments = parser.parse_args()
    for part in arguments.parts:
        asyncio.run({"kills": kills, "failover": failover}[part](arguments.kills))
