"""A dropped link costs no sand, and wins none."""

import json
import random

import pytest

import mazehall
from tests.games.magic_maze.scenes import towards_a_timer
from tests.tables.hosting import Page, Player


def sand(player):
    return player.look()["sand_ms"]


def step(*players):
    mover = next(player for player in players if any(action["type"] == "move" for action in player.legal))
    return mover.act(next(action for action in mover.legal if action["type"] == "move"))


@pytest.mark.parametrize("seed", range(12))
def test_after_a_silent_cut_the_sand_is_within_a_second_of_what_it_was(host, seed):
    chance = random.Random(seed)
    stayer, dropper = host.table("magic-maze", 2, 2, kind=Page, sand=20)
    cut_at = chance.uniform(19, 19.999) if seed % 2 else chance.uniform(1, 19)
    host.wait(cut_at)
    dropper.cut = True
    # Some come back on a new socket before the old one has been given up.
    host.wait(chance.choice([3, 4.8, 60]))
    back = dropper.again()
    host.wait(2.9)
    assert (stayer.last["state"]["result"], stayer.info["halt"]) == (None, "resuming")
    assert -1 <= back.view["sand_ms"] - (20 - cut_at) * 1000 <= 751
    host.wait(25)
    assert stayer.last["state"]["result"]["reason"] == "out_of_sand"
    record = json.loads(host.do(host.hall.record(host.hall.tables[stayer.code])))
    assert mazehall.load(record).view(0) == stayer.view


@pytest.mark.parametrize("away", [0.1, 2, 30])
@pytest.mark.parametrize("people", [1, 2])
def test_a_closed_tab_costs_nothing(host, people, away):
    *_, leaver = host.table("magic-maze", people, people, kind=Page)
    host.wait(7.6)
    leaver.leave()
    host.wait(away)
    # Its last heartbeat was the tenth.
    assert sand(leaver.again()) == pytest.approx(180_000 - 7500, abs=1)


def test_a_link_that_stalls_and_recovers_gets_its_time_back_with_no_pause(host):
    stayer, staller = host.table("magic-maze", 2, 2, kind=Page, sand=5)
    host.wait(3.1)
    staller.cut = True
    host.wait(4)
    assert step(stayer) == "server.time_is_up"
    staller.cut = False
    host.wait(1)
    assert (stayer.info["halt"], stayer.last["state"]["result"]) == (None, None)
    assert 1000 < sand(stayer) <= 2000


def test_with_everyone_there_the_game_is_lost_at_their_next_heartbeat(host):
    player, _ = host.table("magic-maze", 2, 2, kind=Page, sand=5)
    host.wait(4.99)
    assert player.last["state"]["result"] is None
    host.wait(0.35)
    assert player.last["state"]["result"]["reason"] == "out_of_sand"


@pytest.mark.parametrize("sand_seconds", range(4, 10))
def test_a_bot_that_moves_while_the_loss_awaits_a_heartbeat_has_not_failed(host, caplog, sand_seconds):
    (player,) = host.table(
        "magic-maze", 8, 1, kind=Page, sand=sand_seconds, position={"deck": [5, 6, 7, 8, 9]}
    )
    host.wait(sand_seconds - 0.01)
    player.cut = True
    host.wait(1)
    player.cut = False
    host.wait(30)
    assert player.last["state"]["result"]["reason"] == "out_of_sand"
    assert caplog.records == []


def test_moves_made_in_the_silence_stand_also_after_a_restart(host):
    stayer, dropper = host.table("magic-maze", 2, 2, kind=Page)
    host.wait(3.1)
    dropper.cut = True
    host.wait(2)
    assert step(stayer) is None
    heroes = stayer.view["heroes"]
    host.wait(10)
    assert (stayer.info["halt"], stayer.view["heroes"]) == ("absent", heroes)
    assert stayer.view["sand_ms"] == pytest.approx(177_000, abs=1)
    host.crash(down_seconds=5)
    assert stayer.again().view == stayer.view


def test_a_flip_in_the_silence_is_not_moved_to_where_it_would_lose_the_game(host):
    players = host.table("magic-maze", 2, 2, kind=Page)
    view = players[0].view
    *way, flip = min(filter(None, (towards_a_timer(view, hero) for hero in view["heroes"])), key=len)
    for action in way:
        assert next(player for player in players if action in player.legal).act(action) is None
    flipper, dropper = sorted(players, key=lambda player: flip not in player.legal)
    dropper.cut = True
    host.wait(2)
    assert flipper.act(flip) is None
    host.wait(30)
    assert (flipper.info["halt"], flipper.last["state"]["result"]) == ("absent", None)
    assert flipper.view["sand_ms"] == pytest.approx(2000, abs=1)


@pytest.mark.parametrize(("moves", "most_ms"), [(False, 120_000), (True, 20_000)])
def test_dropping_on_purpose_wins_no_sand_and_little_time(host, moves, most_ms):
    stayer, dropper = host.table("magic-maze", 2, 2, kind=Page, sand=3600)
    for number in range(30):
        before = sand(stayer)
        dropper.cut = True
        host.wait(5)
        if moves:
            assert step(stayer) is None
        dropper.leave()
        if number == 15:
            host.crash(down_seconds=1)
            stayer = stayer.again()
        dropper = dropper.again()
        host.wait(3)
        assert sand(stayer) <= before + 1000
        if moves and not any(action["type"] == "move" for action in stayer.legal):
            stayer, dropper = dropper, stayer
    assert 3_600_000 - sand(stayer) == pytest.approx(150_000 - most_ms, abs=1100)


def test_bots_do_not_play_on_while_someone_is_silent(host):
    (person,) = host.table("magic-maze", 4, 1, kind=Page)
    person.act(person.legal[0])
    person.cut = True
    host.wait(1.6)
    jobs = host.workers["quick_workers"].jobs
    host.wait(4)
    assert host.workers["quick_workers"].jobs == jobs > 0


@pytest.mark.parametrize(("loads_after", "waited"), [(4, 4), (None, 10.5)])
def test_play_resumes_with_a_countdown_once_every_page_has_its_board(host, loads_after, waited):
    stayer, leaver = host.table("magic-maze", 2, 2, kind=Page)
    leaver.leave()
    host.wait(5)
    back = Page(host, leaver.code, leaver.token, has_board=False)
    host.wait(3)
    assert (stayer.info["halt"], stayer.info["countdown_ms"], stayer.legal) == ("resuming", None, [])
    host.wait(waited - 3)
    if loads_after:
        back.say(type="has_board")
    assert stayer.info["countdown_ms"] == 3000
    host.wait(2.4)
    assert stayer.act({"type": "turn_card"}) == "server.halted.resuming"
    host.wait(0.6)
    assert (stayer.info["halt"], stayer.info["countdown_ms"]) == (None, None)
    assert step(stayer, back) is None


def test_a_guest_pauses_for_the_doorbell_and_says_why(host):
    first, guest = host.table("magic-maze", 2, 2, kind=Page)
    step(first, guest)
    host.wait(2)
    assert guest.say(type="chat", text="2 minutes, doorbell") == "magic.refused.silence"
    assert Player(host, guest.code).say(type="pause", paused=True) == "server.host_only"
    assert guest.say(type="pause", paused=True) is None
    assert guest.say(type="chat", text="2 minutes, doorbell") is None
    assert (first.info["paused_by"], first.last["chat"]["text"]) == (1, "2 minutes, doorbell")
    host.wait(120)
    assert guest.say(type="pause", paused=False) is None
    assert first.info["countdown_ms"] == 3000
    host.wait(3)
    assert sand(first) == pytest.approx(178_000, abs=1)
    assert guest.say(type="chat", text="go north") == "magic.refused.silence"
