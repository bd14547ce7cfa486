from datetime import UTC, date, datetime, timedelta

import pytest

from mazehall.games.sliding.puzzles import stock
from mazehall.tables import lobby
from mazehall.tables.errors import Refused
from mazehall.tables.opening import NewTable, open_table
from tests.games.sliding.test_puzzles import WALLED_IN
from tests.tables.hosting import Player

THURSDAY = date(2026, 1, 1)
THREE_TURNS = stock.daily(THURSDAY).position


def opened(host, game="labyrinth", **wanted):
    code = host.do(open_table(host.hall, NewTable(game, **wanted)))["code"]
    table = host.do(host.hall.find(code))
    player = Player(host, code, host.do(lobby.sit(table, "Ana"))[1])
    host.do(lobby.start(table))
    return player


def idle_turn(player):
    player.act(player.legal[0])
    player.act({"type": "move", "to": player.view["pawns"][0]})


def test_an_earlier_daily_opens_with_no_search_and_goes_back_a_turn_or_to_its_start(host):
    player = opened(host, preset="daily", day=THURSDAY)
    start = player.view
    assert (start["board"], player.info["day"]) == (THREE_TURNS["board"], "2026-01-01")
    assert host.workers["record_workers"].jobs == 0
    for _ in range(10):
        idle_turn(player)
    assert (player.say(type="take_back"), player.view["turns"]) == (None, 9)
    host.crash(1)
    player = player.again()
    assert (player.say(type="restart"), player.view) == (None, start)
    host.crash(1)
    player = player.again()
    assert player.view == start
    for _ in range(3):
        player.say(type="hint")
        for action in player.last["hint"]["actions"]:
            player.act(action)
    assert player.last["state"]["result"] == {"winners": [0], "reason": "solved"}
    assert player.say(type="restart") == "server.take_back.too_late"


def test_only_a_puzzle_restarts(host):
    player = opened(host, position=THREE_TURNS | {"goal": None})
    assert (player.view["board"], player.view["puzzle"]) == (THREE_TURNS["board"], None)
    assert player.say(type="restart") == "server.take_back.too_late"


@pytest.mark.parametrize(("position", "par"), [(THREE_TURNS | {"par": 9}, 3), (WALLED_IN, 0)])
def test_a_worker_finds_the_fewest_turns_of_a_given_puzzle(host, position, par):
    assert opened(host, position=position).view["puzzle"] == {"par": par}
    assert host.workers["record_workers"].jobs == 1


@pytest.mark.parametrize(
    ("game", "wanted", "said"),
    [
        ("escape", {"position": {}}, "cannot start from a position"),
        ("labyrinth", {"position": {"board": []}}, "7 rows"),
        ("magic-maze", {"position": {"colour": 1}}, "position"),
        ("labyrinth-travel", {"position": WALLED_IN}, "only the classic game"),
        ("chess", {"position": {}}, "chess"),
        ("labyrinth", {"position": WALLED_IN, "preset": "daily"}, "cannot be changed"),
        ("labyrinth", {"preset": "daily", "day": datetime.now(UTC).date() + timedelta(2)}, "no such"),
        ("magic-maze", {"preset": "daily", "day": THURSDAY}, "no such"),
        ("labyrinth", {"preset": "puzzle"}, "no such"),
        ("labyrinth", {"preset": "puzzle", "rung": 10**6}, "no such"),
        ("escape", {"preset": "puzzle", "rung": 1}, "no such"),
    ],
)
def test_what_cannot_be_opened_is_refused_with_its_reason(host, game, wanted, said):
    with pytest.raises(Refused, match=said):
        opened(host, game, **wanted)
    assert not host.store.logs
