"""Two nodes on one PostgreSQL database, behind the HAProxy configuration that is shipped."""

import asyncio
import contextlib

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.crowd import Crowd
from tests.support.server import Server, eventually
from tests.support.services import Proxy, Wire
from tests.support.workshop import Workshop


@pytest.fixture
def nodes(start_server, postgres):
    database = postgres.new_database()
    return [start_server("--trusted-proxy", "127.0.0.1", database=database) for _ in range(2)]


def tables_at(node):
    return node.metrics()["mazehall_tables"]


def test_each_table_has_one_node_and_moves_to_the_other_when_it_dies_and_back(nodes):
    async def run(tables):
        async with Crowd(tables) as crowd:
            await crowd.every_table_moves()
            assert sum(map(tables_at, nodes)) == 24
            assert min(map(tables_at, nodes)) > 0
            nodes[0].kill()
            await crowd.every_table_moves(3)
            assert tables_at(nodes[1]) == 24
            await asyncio.to_thread(nodes[0].start)
            await crowd.until(
                lambda: [proxy.http.get(table.path) for table in tables] and tables_at(nodes[0])
            )
            for player in crowd.players[::2]:
                await player.connection.close()
            await crowd.every_table_moves(6)
        return crowd

    with Proxy(nodes) as proxy:
        tables = [Server.table(proxy, people=2, start=True) for _ in range(24)]
        audit = asyncio.run(run(tables)).audit(nodes[0].database)
        assert proxy.http.get("/metrics").status_code == 404
    assert (audit["lost"], audit["doubled"]) == (0, 0)


def test_a_workshop_and_all_its_tables_live_on_one_node_and_outlive_it(nodes):
    with Proxy(nodes) as proxy:
        workshop = Workshop(proxy)
        members = workshop.crowd(16)
        workshop.order("split", size=4)
        workshop.order("start")
        hands = [member.connect().view["hand"] for member in members]
        assert sorted(map(tables_at, nodes)) == [0, 4]
        max(nodes, key=tables_at).kill()
        assert len(workshop.get("dashboard").json()["tables"]) == 4
        eventually(lambda: all(proxy.http.get("/healthz").status_code == 200 for _ in range(4)))
        assert [member.connect().view["hand"] for member in members] == hands


def test_two_nodes_made_to_serve_one_table_never_fork_its_log(nodes):
    table = nodes[0].table(people=2, start=True)

    async def run():
        async with Crowd([table], ports=[node.port for node in nodes]) as crowd:
            await crowd.every_table_moves(100)
        return crowd

    audit = asyncio.run(run()).audit(nodes[0].database)
    assert (audit["lost"], audit["doubled"]) == (0, 0)
    first, second = (table.join(0, port=node.port) for node in nodes)
    assert first.info["halt"] is None
    assert first.view == second.view


def test_of_two_nodes_that_write_the_same_entry_one_wins_and_the_other_lets_go(nodes):
    table = nodes[0].table(people=2, start=True)
    rivals = [table.join(0, port=node.port) for node in nodes]
    answers = []
    for number, socket in enumerate(rivals):
        socket.send(type="act", id=str(number), action=socket.legal[number])
    for socket in rivals:
        with contextlib.suppress(ConnectionClosed):
            answers.append(socket.next("ack", "refused"))
    assert [answer["type"] for answer in answers] == ["ack"]
    winner = rivals[int(answers[0]["id"])]
    assert [table.join(0, port=node.port).view for node in nodes] == [winner.view] * 2


def test_a_node_that_has_been_overtaken_lets_its_waiting_players_go(nodes):
    table = nodes[0].table(people=2, start=True)
    waiting, mover = table.join(1, port=nodes[0].port), table.join(0, port=nodes[1].port)
    mover.act(mover.legal[0])
    with pytest.raises(ConnectionClosed):
        waiting.until(lambda _: False)
    assert table.join(1, port=nodes[0].port).view["board"] == mover.view["board"]


def test_while_the_database_is_away_the_proxy_keeps_every_socket_and_players_are_told_why(nodes, postgres):
    with Wire(nodes[0].port) as first, Wire(nodes[1].port) as second, Proxy([first, second]) as proxy:
        player = Server.table(proxy, people=2, start=True).join(0)
        action = player.legal[0]
        postgres.crash()
        try:
            assert player.act(action)["key"] == "server.storage_down"
            # Each health check is a connection, and two that fail are enough to cut a node off.
            before = {wire: wire.connections for wire in (first, second)}
            eventually(lambda: all(wire.connections >= count + 3 for wire, count in before.items()))
            assert player.sync().info["halt"] == "storage"
            assert proxy.http.get("/healthz").json()["key"] == "server.storage_down"
        finally:
            postgres.start()
        assert player.until(lambda s: s.info["halt"] is None).act(action)["type"] == "ack"
    assert any("The database failed" in node.log for node in nodes)
