"""What a live table does as time passes."""

import gc
import subprocess
import sys
import weakref

import pytest

from tests.games.magic_maze.scenes import helpful, towards_a_timer

FULL_GLASS_MS = 180_000


@pytest.mark.parametrize("played_ms", [400, 2800, 7999])
def test_a_crash_gives_back_at_most_a_second_of_sand_and_costs_none(host, played_ms):
    mover, _ = host.table("magic-maze", 2, 2)
    assert mover.act(next(action for action in mover.legal if action["type"] == "move")) is None
    host.wait(played_ms / 1000)
    before = mover.look()
    assert before["sand_ms"] == pytest.approx(FULL_GLASS_MS - played_ms, abs=1)
    host.crash(down_seconds=600)
    after = mover.again()
    assert 0 <= after.view["sand_ms"] - before["sand_ms"] <= 1000
    assert after.view["heroes"] == before["heroes"]
    assert after.info["halt"] == "absent"


def test_the_sand_runs_out_on_time_with_nobody_acting(host):
    player, _ = host.table("magic-maze", 2, 2, sand=5)
    host.wait(4.99)
    assert player.last["state"]["result"] is None
    host.wait(0.02)
    assert player.last["state"]["result"]["winners"] == []


def test_the_sand_stops_three_seconds_after_a_program_has_gone_and_runs_at_once_when_it_is_back(host):
    stayer, leaver = host.table("magic-maze", 2, 2)
    leaver.leave()
    host.wait(2.9)
    assert stayer.info["halt"] is None
    host.wait(60)
    assert stayer.info["halt"] == "absent"
    assert leaver.again().view["sand_ms"] == pytest.approx(FULL_GLASS_MS, abs=1)
    host.wait(1)
    assert stayer.look()["sand_ms"] == pytest.approx(FULL_GLASS_MS - 1000, abs=2)


def test_a_page_whose_heartbeats_stop_is_sent_away_after_six_seconds(host):
    quiet, program = host.table("magic-maze", 2, 2)
    quiet.say(type="ping")
    host.wait(6)
    assert quiet.close_code is None
    host.wait(0.5)
    assert (quiet.close_code, program.close_code, program.info["halt"]) == (1012, None, "absent")


def test_bots_wait_after_a_flip_while_people_talk_and_go_on_when_one_acts(host):
    person, other = players = host.table("magic-maze", 2, 2, sand=3600)
    assert person.say(type="chat", text="psst") == "magic.refused.silence"
    # A flip leaves as much sand as has run.
    host.wait(1000)
    view = person.view
    for action in min(filter(None, (towards_a_timer(view, hero) for hero in view["heroes"])), key=len):
        assert next(player for player in players if action in player.legal).act(action) is None
    other.say(type="seat", seat=1, to="bot")
    before = person.view["actions"][1]
    host.wait(8)
    assert person.say(type="chat", text="now what?") is None
    assert (person.view["actions"][1], person.view["may_talk"]) == (before, True)
    for _ in range(30):
        wanted = [action for action in helpful(person.view) if action in person.legal]
        if wanted or person.view["may_talk"]:
            person.act((wanted or person.legal)[0])
        host.wait(2)
        if person.view["actions"][1] > before:
            break
    assert person.view["actions"][1] > before


def test_a_countdown_starts_the_game_after_three_seconds_unless_someone_steps_back(host):
    first, second = host.table("magic-maze", 2, 2)
    first.say(type="lobby")
    for player, ready in [(first, True), (second, True), (second, False)]:
        player.say(type="ready", ready=ready)
    host.wait(10)
    second.say(type="ready", ready=True)
    assert (first.info["games"], first.info["countdown_ms"]) == (1, 3000)
    host.wait(3)
    assert (first.info["games"], first.info["countdown_ms"]) == (2, None)


def test_a_player_becomes_host_when_the_host_has_been_gone_for_fifteen_seconds(host):
    leaver, stayer = host.table("labyrinth", 2, 2)
    leaver.leave()
    host.wait(14.9)
    assert not stayer.info["host"]
    host.wait(1)
    assert stayer.info["host"]


def test_a_move_that_cannot_be_stored_changes_nothing_and_the_table_recovers_by_itself(host):
    mover, other = host.table("labyrinth", 2, 2)
    shift, board = mover.legal[0], other.view["board"]
    host.store.is_down = True
    assert mover.act(shift) == "server.storage_down"
    host.wait(30)
    assert (other.info["halt"], other.view["board"]) == ("storage", board)
    host.store.is_down = False
    host.wait(0.5)
    assert other.info["halt"] is None
    assert mover.act(shift) is None
    assert other.view["board"] != board


def test_an_idle_table_leaves_memory_at_once_and_comes_back_from_its_log(host):
    (player,) = host.table("labyrinth", 2, 1, level="easy")
    for _ in range(2):
        player.act(player.legal[0])
    host.wait(10)
    assert player.view["turns"] == 2
    table = weakref.ref(host.hall.tables[player.code])
    player.leave()
    gc.disable()
    try:
        host.wait(119)
        assert table() is not None
        host.wait(2)
        # With no collector, this shows that a table is in no reference cycle.
        assert table() is None
    finally:
        gc.enable()
    assert player.again().view == player.view


def test_tables_import_nothing_that_a_browsers_python_lacks():
    program = """
import importlib, pkgutil, sys
import asyncio, logging, secrets, msgspec
known = set(sys.modules)
import mazehall.tables
for module in pkgutil.iter_modules(mazehall.tables.__path__):
    importlib.import_module(f"mazehall.tables.{module.name}")
print(*{name.split(".")[0] for name in set(sys.modules) - known})
"""
    added = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert added - sys.stdlib_module_names == {"mazehall"}
