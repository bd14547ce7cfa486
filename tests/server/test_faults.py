import asyncio
import sys
from pathlib import Path

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.crowd import Crowd, kill_at_random
from tests.support.server import eventually
from tests.support.services import Wire


def crowd_at(server, tables=6, **how):
    return Crowd([server.table(people=2, start=True) for _ in range(tables)], **how)


def assert_all_is_there_once(crowd, server):
    audit = crowd.audit(server.database)
    assert (audit["lost"], audit["doubled"]) == (0, 0)
    assert audit["acknowledged"] > 20


def test_kills_at_random_moments_lose_and_double_nothing(start_server, database):
    server = start_server(database=database)

    async def run():
        async with crowd_at(server) as crowd:
            await kill_at_random(crowd, server, kills=4)
        return crowd

    assert_all_is_there_once(asyncio.run(run()), server)


def test_links_that_lose_their_replies_and_are_cut_lose_and_double_nothing(server):
    async def run(wire):
        async with crowd_at(server, ports=[wire.port]) as crowd:
            for _ in range(8):
                await crowd.every_table_moves()
                wire.go_dead(replies_only=True)
                await asyncio.sleep(0.05)
                wire.cut()
            await crowd.every_table_moves()
        return crowd

    with Wire(server.port) as wire:
        assert_all_is_there_once(asyncio.run(run(wire)), server)


def outage(server, begin, end):
    async def run():
        async with crowd_at(server) as crowd:
            await crowd.every_table_moves()
            await asyncio.to_thread(begin)
            await crowd.until(lambda: all("storage" in player.halts for player in crowd.players))
            assert server.http.post("/api/tables", json={"game": "labyrinth"}).status_code == 503
            await asyncio.to_thread(end)
            await crowd.every_table_moves()
        return crowd

    crowd = asyncio.run(run())
    assert any("server.storage_down" in player.refusals for player in crowd.players)
    assert_all_is_there_once(crowd, server)


@pytest.mark.skipif(sys.platform != "linux", reason="needs the limits of another process")
def test_while_the_disk_takes_no_more_players_are_told_and_then_play_goes_on(start_server):
    server = start_server()
    process, unlimited = psutil.Process(server.process.pid), psutil.RLIM_INFINITY

    def limit_files_to(size):
        return lambda: process.rlimit(psutil.RLIMIT_FSIZE, (size, unlimited))

    outage(server, limit_files_to(0), limit_files_to(unlimited))


def test_while_the_database_is_unreachable_players_are_told_and_then_play_goes_on(start_server, postgres):
    server = start_server(database=postgres.new_database())

    def come_back():
        health = server.http.get("/healthz").status_code
        postgres.start()
        assert health == 503

    outage(server, postgres.crash, come_back)
    assert "Traceback" not in server.log


def test_a_fault_in_the_rules_stops_that_table_alone_and_a_bot_that_fails_stops_none(start_server):
    server = start_server(command=(sys.executable, Path(__file__).with_name("faulty.py")))
    by_rules, by_bot, sound = (server.table(people=people, start=True, bots="easy") for people in (2, 1, 2))
    player = by_rules.join(0)
    player.send(type="chat", text="a private word")
    assert (
        player.act(next(shift for shift in player.legal if shift["line"] == 5))["key"]
        == "server.halted.fault"
    )
    assert (player.info["halt"], player.legal) == ("fault", [])
    other = by_bot.join(0)
    other.act(other.legal[0])
    other.act(other.legal[0])
    other.until(lambda s: s.view["turns"] == 2)
    assert (other.info["halt"], server.metrics()["mazehall_bot_faults_total"]) == (None, 2)
    third = sound.join(0)
    assert third.act(third.legal[0])["type"] == "ack"
    assert server.log.count("ZeroDivisionError") >= 2
    assert not any(secret in server.log for secret in ["a private word", by_rules.code, *by_rules.tokens])

    server.kill()
    server.start()
    assert by_rules.join(0).view == player.view
    assert by_bot.join(0).view == other.view


def test_sigterm_drains_cleanly_and_leaves_no_process_behind(start_server):
    server = start_server()
    watcher = server.table(start=True, bots="hard").join().until(lambda s: s.view["turns"])
    children = psutil.Process(server.process.pid).children(recursive=True)

    async def run():
        async with crowd_at(server) as crowd:
            await crowd.every_table_moves(5)
            assert await asyncio.to_thread(server.stop) == 0
        return crowd

    assert_all_is_there_once(asyncio.run(run()), server)
    with pytest.raises(ConnectionClosed) as closed:
        watcher.until(lambda _: False)
    assert closed.value.rcvd.code == 1012
    assert server.log == ""
    eventually(lambda: children and not any(map(is_alive, children)))


def test_bot_processes_end_with_a_killed_server(start_server):
    server = start_server()
    server.table(start=True).join().until(lambda s: s.view["turns"])
    children = psutil.Process(server.process.pid).children(recursive=True)
    server.kill()
    eventually(lambda: children and not any(map(is_alive, children)))


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
