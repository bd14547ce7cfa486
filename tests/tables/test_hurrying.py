"""Nobody holds the table."""

import json

import pytest

import mazehall
from mazehall.tables import limits, lobby
from tests.tables.hosting import Player

TURN_BASED = [game for game in mazehall.games() if game != "magic-maze"]


def bots(player):
    return [number for number, seat in enumerate(player.info["seats"]) if seat["bot"]]


def take_turn(player):
    for _ in range(2):
        assert player.act(player.legal[0]) is None


def test_with_no_clock_the_table_waits_for_ever(host):
    first, _ = host.table("labyrinth", 2, 2)
    host.wait(400)
    assert (first.info["turn_seconds"], bots(first), first.view["turns"]) == (0, [], 0)


def test_only_a_host_sets_the_clock_and_only_to_a_time_on_offer(host):
    first, guest = host.table("labyrinth", 2, 2)
    assert guest.say(type="turn_clock", seconds=30) == "server.host_only"
    assert first.say(type="turn_clock", seconds=1) == "server.hurry.bad_clock"
    host.wait(100)
    assert first.say(type="turn_clock", seconds=30) is None
    host.wait(29)
    assert (guest.info["turn_seconds"], bots(guest)) == (30, [])


@pytest.mark.parametrize("game", TURN_BASED)
def test_the_clock_has_a_bot_move_in_every_turn_based_game(host, game):
    (player,) = host.table(game, None, 1, level="easy")
    player.say(type="turn_clock", seconds=30)
    for _ in range(400):
        host.wait(1)
        if player.info["seats"][0]["bot"] and host.hall.tables[player.code].info().seats[0].bot_moved:
            break
    assert player.last["timed_out"]["seat"] == 0
    host.crash(down_seconds=1)
    assert player.again().info["seats"][0]["bot_moved"]


def test_one_clock_covers_a_slide_and_its_walk_and_stops_in_a_pause(host):
    slow, other = host.table("labyrinth", 2, 2, level="easy")
    slow.say(type="turn_clock", seconds=30)
    host.wait(20)
    assert other.info["waits"] == [{"seat": 0, "left_ms": 15_000, "votes": []}]
    slow.act(slow.legal[0])
    other.say(type="pause", paused=True)
    host.wait(100)
    other.say(type="pause", paused=False)
    host.wait(10)
    assert bots(other) == []
    host.wait(1)
    assert bots(other) == [0]


def test_whoever_comes_back_at_once_has_lost_that_one_move_and_no_more(host):
    slow, other = host.table("labyrinth", 2, 2, level="easy")
    slow.say(type="turn_clock", seconds=30)
    host.wait(30.6)
    assert slow.act(slow.legal[0]) == "server.bot_has_seat"
    host.wait(5)
    assert (other.view["turns"], bots(other), other.info["seats"][0]["bot_moved"]) == (1, [], True)
    take_turn(other)
    host.wait(25)
    take_turn(slow)


def test_whoever_ran_out_of_time_is_not_waited_for_until_they_return(host):
    slow, other = host.table("labyrinth", 2, 2, level="easy")
    slow.say(type="turn_clock", seconds=30)
    host.wait(36)
    take_turn(other)
    host.wait(5)
    assert other.view["turns"] == 3
    slow.say(type="chat", text="sorry")
    take_turn(other)
    host.wait(20)
    assert (other.view["turns"], bots(other)) == (4, [])


def test_an_absent_player_costs_skilltrees_limit_once_and_the_record_holds(host):
    (absent,) = host.table("skilltree", 2, 1, level="easy", time_limit=15, win_level=2)
    timed_out = []
    send = absent.send

    def count(text):
        timed_out.extend(e for e in json.loads(text).get("events", []) if e["key"].endswith("timed_out"))
        return send(text)

    absent.send = count
    for _ in range(5000):
        if not absent.last["state"]["result"]:
            host.wait(10)
    assert len(timed_out) == 1
    record = json.loads(host.do(host.hall.record(host.hall.tables[absent.code])))
    assert mazehall.load(record).view(0) == absent.view


def test_a_program_that_missed_a_limit_plays_on_by_acting(host):
    program, _ = host.table("skilltree", 2, 2, time_limit=15)
    host.wait(60.6)
    assert 0 in bots(program)
    program.act({"type": "roll"})
    assert program.last.get("refused", {}).get("key") != "server.bot_has_seat"
    assert 0 not in bots(program)


@pytest.mark.parametrize(("picking", "replaced"), [(3, [3]), (1, [])])
def test_in_escape_a_lone_straggler_is_replaced_but_not_a_team_that_argues(host, picking, replaced):
    players = host.table("escape", 4, 4, seed=30044)
    while players[0].view["phase"] != "challenge":
        chair = next(player for player in players if player.legal)
        chair.act(chair.legal[0])
    for player in players[:picking]:
        assert player.act(player.legal[0]) is None
    host.wait(61)
    assert bots(players[0]) == replaced


def test_the_others_go_on_when_the_host_leaves_the_tab_open_and_never_moves(host):
    idler, second, third = host.table("labyrinth", 3, 3, level="easy")
    host.wait(44)
    assert second.say(type="stand_in", seat=0, agrees=True) == "server.hurry.not_idle"
    host.wait(2)
    assert Player(host, idler.code).say(type="stand_in", seat=0, agrees=True) == "server.not_seated"
    second.say(type="stand_in", seat=0, agrees=True)
    assert third.info["waits"] == [{"seat": 0, "left_ms": None, "votes": [1]}]
    third.say(type="stand_in", seat=0, agrees=False)
    host.wait(30)
    assert bots(third) == []
    for voter in (second, third):
        voter.say(type="stand_in", seat=0, agrees=True)
    host.wait(16)
    assert (third.view["turns"], bots(third), second.info["host"]) == (1, [0], True)
    idler.say(type="seat", seat=0, to="person")
    assert bots(third) == []


@pytest.mark.parametrize("moves", [False, True])
def test_a_second_idle_player_cannot_block_a_stand_in_but_a_move_ends_the_matter(host, moves):
    idler, asker, _ = host.table("labyrinth", 3, 3, level="easy")
    host.wait(46)
    asker.say(type="stand_in", seat=0, agrees=True)
    host.wait(14)
    assert bots(asker) == []
    if moves:
        take_turn(idler)
    host.wait(2)
    assert bots(asker) == ([] if moves else [0])


def test_in_real_time_only_the_idle_are_nudged_or_stood_in_for(host):
    _, other = host.table("magic-maze", 2, 2)
    assert other.say(type="nudge") == "server.hurry.nobody"
    host.wait(46)
    assert other.say(type="nudge") is None
    assert other.say(type="stand_in", seat=0, agrees=True) is None
    assert bots(other) == [0]


def test_anyone_nudges_whoever_is_to_play_but_not_without_end(host):
    mover, other = host.table("labyrinth", 2, 2)
    assert mover.say(type="nudge") == "server.hurry.nobody"
    spectator = Player(host, mover.code)
    assert [spectator.say(type="nudge") for _ in range(3)] == [None, None, "server.too_many.nudges"]
    assert other.say(type="nudge") is None
    assert mover.last["nudged"] == {"type": "nudged", "by": 1, "seats": [0]}


def test_a_tutorial_has_no_clock_and_no_nudge(host):
    code, _ = host.do(host.hall.create("labyrinth", 2, {}, preset="tutorial"))
    table = host.do(host.hall.find(code))
    learner = Player(host, code, host.do(lobby.sit(table, "Ana", host=True))[1])
    host.do(lobby.start(table))
    host.wait(100)
    assert learner.say(type="turn_clock", seconds=30) == learner.say(type="nudge") == "server.preset_is_fixed"
    assert (learner.info["turn_seconds"], learner.info["waits"]) == (None, [])


def at_a_drawing(host):
    heroes = [{"trees": ["light", "storm"], "space": 19}, {"trees": ["shadow", "voodoo"]}]
    position = {"heroes": heroes, "rolls": [1], "quests": ["draw_monster"]}
    artist, guesser = host.table("skilltree", 2, 2, position=position)
    assert artist.act({"type": "roll"}) is None
    return artist, guesser


def stroke(number, *points):
    return {"id": number, "colour": 1, "width": 4, "points": list(points)}


def test_a_drawing_survives_restarts(host):
    artist, guesser = at_a_drawing(host)
    for drawn in (stroke(1, 0, 0), stroke(1, 5, 5), stroke(2, 9, 9)):
        assert artist.say(type="draw", stroke=drawn) is None
    host.wait(0.5)
    host.crash(down_seconds=5)
    assert guesser.again().last["drawing"]["strokes"] == [stroke(1, 0, 0, 5, 5), stroke(2, 9, 9)]
    artist = artist.again()
    artist.say(type="undo_stroke")
    artist.say(type="draw", stroke=stroke(3, 7, 7))
    host.wait(0.5)
    host.crash(down_seconds=5)
    assert guesser.again().last["drawing"]["strokes"] == [stroke(1, 0, 0, 5, 5), stroke(3, 7, 7)]


def test_past_their_limit_strokes_are_passed_on_and_not_stored(host, monkeypatch):
    monkeypatch.setattr(limits, "STORED_DRAWINGS", 500)
    artist, guesser = at_a_drawing(host)
    for number in range(20):
        if number == 10:
            host.crash(down_seconds=1)
            artist, guesser = artist.again(), guesser.again()
        artist.say(type="draw", stroke=stroke(number, 1, 1))
        host.wait(0.5)
        assert guesser.last["draw"]["stroke"]["id"] == number
    assert 400 < sum(len(body) for body in host.store.logs[artist.code] if '"kind":"drawing"' in body) <= 500
