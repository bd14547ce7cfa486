"""Magic Maze at a live table: poor connections and clashes."""

from concurrent.futures import ThreadPoolExecutor

import mazehall
from tests.games.magic_maze.scenes import helpful
from tests.support.slow_link import slow_link

BOARD = ("heroes", "cells", "cards", "stolen", "sand_ms")


def seated(server, players, people=None, **options):
    table = server.table("magic-maze", players, people or players, options=options, bots="hard")
    sockets = [table.join(seat) for seat in range(people or players)]
    table.start()
    return table, [socket.until(lambda s: s.view and not s.state.get("paused")) for socket in sockets]


def really_changed(action, view):
    """Whether, in this view, the hero is no longer where it was seen or its path is no longer free."""
    if view["heroes"][action["hero"]] != action["from"]:
        return True
    if action["type"] == "explore":
        return not view["tiles_left"] or action["from"] not in [door["at"] for door in view["doors"]]
    if action["type"] != "move":
        return action["to"] in view["heroes"].values() or (action["type"] == "teleport" and view["stolen"])
    rows, columns = (sorted(ends) for ends in zip(action["from"], action["to"], strict=True))
    others = [at for hero, at in view["heroes"].items() if at and hero != action["hero"]]
    return any(rows[0] <= row <= rows[1] and columns[0] <= column <= columns[1] for row, column in others)


def test_six_players_on_poor_connections_finish_a_game_and_agree(server):
    table = server.table("magic-maze", 6, 6, seed=3, options={"sand": 3600})

    def play(socket):
        """Acts on what it has seen so far. Lists each action with its answer, and the view then."""
        answers = []
        while not socket.result:
            wanted = helpful(socket.view) if socket.legal else []
            if action := next((action for action in wanted if action in socket.legal), None):
                answers.append((action, socket.act(action), socket.view))
            else:
                socket.read()
        return answers

    with slow_link(server.port, 150, 300) as port, ThreadPoolExecutor(6) as pool:
        sockets = list(pool.map(lambda seat: table.join(seat, port=port), range(6)))
        table.start()
        answers = [answer for played in pool.map(play, sockets) for answer in played]
        for socket in sockets:
            socket.close()

    match = mazehall.load(server.http.get(f"{table.path}/record").json())
    assert match.result.winners == list(range(6))
    for socket in sockets:
        assert [socket.view[key] for key in BOARD] == [match.view(None)[key] for key in BOARD]
    refused = [(action, view) for action, answer, view in answers if answer["type"] == "refused"]
    assert len(answers) - len(refused) == match.turns
    assert all(really_changed(action, view) for action, view in refused)


def test_actions_sent_together_both_count_on_different_heroes_and_clash_with_a_reason_on_one(server):
    _, sockets = seated(server, 2)
    north, south = sockets if "north" in sockets[0].view["cards"][0] else sockets[::-1]
    hero_on = {tuple(at): hero for hero, at in north.view["heroes"].items()}

    def together(*moves):
        for number, (socket, origin, to) in enumerate(moves):
            action = {"type": "move", "hero": hero_on[origin], "from": origin, "to": to}
            socket.send(type="act", id=f"{origin} {number}", action=action)
        return [socket.next("ack", "refused").get("key", "ack") for socket, *_ in moves]

    assert together((north, (1, 2), (0, 2)), (south, (2, 1), (3, 1))) == ["ack", "ack"]
    clash = together((north, (2, 2), (2, 3)), (south, (2, 2), (2, 1)))
    assert sorted(clash) == ["ack", "magic.refused.hero_moved"]
