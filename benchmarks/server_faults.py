"""Kills under load, and how long tables take to move to another node.

python -m benchmarks.server_faults [kills] [failover] [--kills N]
"""

import argparse
import asyncio
import time

from benchmarks.server_load import our_server
from tests.support.crowd import Crowd, kill_at_random
from tests.support.server import Server
from tests.support.services import Postgres, Proxy


async def kills(times):
    with our_server() as server:
        async with Crowd([server.table(players=4, people=4, start=True) for _ in range(10)]) as crowd:
            await kill_at_random(crowd, server, times)
        print(f"{times} kills under load:", crowd.audit(server.database))


async def failover(_):
    postgres, nodes = Postgres(), []
    try:
        database = postgres.new_database()
        nodes += [Server(database) for _ in range(2)]
        with Proxy(nodes) as proxy:
            async with Crowd([Server.table(proxy, people=2, start=True) for _ in range(40)]) as crowd:
                await crowd.every_table_moves(10)
                for name, fault in (
                    ("with both nodes up", lambda: None),
                    ("after one is killed", nodes[0].kill),
                ):
                    start = time.perf_counter()
                    fault()
                    await crowd.every_table_moves(3)
                    print(f"All 40 tables make three more moves {name}: {time.perf_counter() - start:.2f} s")
        print(crowd.audit(database))
    finally:
        for node in nodes:
            node.kill()
        postgres.remove()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["kills", "failover"])
    parser.add_argument("--kills", type=int, default=100)
    arguments = parser.parse_args()
    for part in arguments.parts:
        asyncio.run({"kills": kills, "failover": failover}[part](arguments.kills))
