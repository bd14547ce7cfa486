"""What a full workshop costs its server while everyone talks and nobody plays.

python -m benchmarks.workshop_rest [--seconds N] [--rounds N]

120 phones do what the page does. Each asks for its place every three seconds before the start, and every five
after the end. At a table it asks every twenty, and keeps a socket with a heartbeat every four. A dashboard
and a projector ask every two. The figure is the server's CPU time, with its workers', over the time passed.
"""

import argparse
import asyncio
import json
import random
import time
from itertools import count

import httpx
import psutil
from websockets.asyncio.client import connect

from benchmarks.server_load import our_server
from tests.support.server import bearer
from tests.support.workshop import Workshop, play_until, started

TABLES = 30
WAITING_SECONDS, AT_TABLE_SECONDS, ENDED_SECONDS = 3, 20, 5
DASHBOARD_SECONDS, HEARTBEAT_SECONDS = 2, 4
WARM_UP_SECONDS = 6
NOTE = "We agreed to write down what each of us means by a model before the next meeting. " * 2


def in_discussion(server):
    workshop, tables = started(server, TABLES, skip=False)
    workshop.order("plan", minutes=45)
    for table in tables:
        play_until(table, lambda view: view["phase"] == "discussion")
        for member in table:
            assert member.note(1, NOTE).status_code == 200
        for member in table:
            member.socket.close()
    return workshop, [member for table in tables for member in table]


async def poll(url, token, seconds, answers):
    async with httpx.AsyncClient(headers=bearer(token), trust_env=False, verify=False) as client:
        await asyncio.sleep(random.random() * seconds)
        while True:
            (await client.get(url)).raise_for_status()
            next(answers)
            await asyncio.sleep(seconds)


async def sit(url, token):
    async with connect(url, proxy=None, max_queue=None, ping_interval=None) as socket:
        await socket.send(json.dumps({"type": "hello", "token": token}))
        await asyncio.sleep(random.random() * HEARTBEAT_SECONDS)
        while True:
            await socket.send(json.dumps({"type": "ping"}))
            await asyncio.sleep(HEARTBEAT_SECONDS)


def cpu_seconds(server):
    process = psutil.Process(server.process.pid)
    return sum(sum(each.cpu_times()[:2]) for each in [process, *process.children(recursive=True)])


async def measure(stage, workshop, members, arguments, every=WAITING_SECONDS, at_table=False):
    server, answers, shares = workshop.server, count(), []
    address = f"{server.url}{workshop.path}"
    pages = [poll(f"{address}/dashboard", workshop.token, DASHBOARD_SECONDS, answers) for _ in range(2)]
    pages += [poll(f"{address}/me", member.token, every, answers) for member in members]
    for member in members if at_table else ():
        code = member.place["table_code"]
        pages.append(sit(f"ws://127.0.0.1:{server.port}/api/tables/{code}/socket", member.token))
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(page) for page in pages]
        await asyncio.sleep(WARM_UP_SECONDS)
        start, answered = time.perf_counter(), next(answers)
        for _ in range(arguments.rounds):
            began, used = time.perf_counter(), cpu_seconds(server)
            await asyncio.sleep(arguments.seconds)
            shares.append((cpu_seconds(server) - used) / (time.perf_counter() - began))
        rate = (next(answers) - answered - 1) / (time.perf_counter() - start)
        for task in tasks:
            task.cancel()
    print(f"{stage}: {min(shares):.1%} to {max(shares):.1%} of a core, for {rate:.0f} requests a second")


async def main(server, arguments):
    waiting = Workshop(server)
    await measure("Waiting for a table", waiting, waiting.crowd(4 * TABLES), arguments)
    playing = in_discussion(server)
    await measure("In discussions, with notes", *playing, arguments, AT_TABLE_SECONDS, at_table=True)
    await measure("The same, if each asked every two seconds", *playing, arguments, 2, at_table=True)
    playing[0].order("end")
    await measure("After the end", *playing, arguments, ENDED_SECONDS)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=10)
    parser.add_argument("--rounds", type=int, default=3)
    with our_server() as own:
        asyncio.run(main(own, parser.parse_args()))
