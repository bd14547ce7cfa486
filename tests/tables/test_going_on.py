"""No table stops for good, and nobody wears one out by talking."""

import asyncio
import json

import pytest

import mazehall
from mazehall.engine import Content, GameBot, IllegalAction
from mazehall.games import find_game
from mazehall.tables import entries, limits, lobby, pacer
from mazehall.tables.room import Room, Seat
from tests.tables.hosting import Player


def played_inputs(host, code):
    return sum('"action"' in body for body in host.store.logs[code])


@pytest.mark.parametrize("choice", [lambda *_: 1 / 0, lambda *_: {"type": "junk"}], ids=["raises", "illegal"])
@pytest.mark.parametrize("game", mazehall.games())
def test_a_bot_that_fails_plays_a_legal_action_and_is_logged_once(host, monkeypatch, caplog, game, choice):
    monkeypatch.setattr(GameBot, "choose", choice)
    code, _ = host.do(host.hall.create(game, None, {}, seed="1"))
    host.do(lobby.start(table := host.do(host.hall.find(code))))
    host.wait(30)
    assert table.halt is None
    # Random moves may lose Magic Maze at once, with an early flip.
    assert played_inputs(host, code) >= (1 if table.match.result else 5)
    assert [record.getMessage() for record in caplog.records] == [
        f"A bot of {game} failed, and plays at random"
    ]


def test_a_hint_that_fails_is_refused_and_the_table_goes_on(host, monkeypatch):
    (player,) = host.table("labyrinth", 2, 1, hints=True)
    monkeypatch.setattr(GameBot, "hint", lambda *_: 1 / 0)
    assert player.say(type="hint") == "server.hint_failed"
    assert player.act(player.legal[0]) is None


def test_bots_that_no_player_waits_for_think_apart_from_those_of_people(host):
    code, _ = host.do(host.hall.create("labyrinth", 2, {}, "easy"))
    host.do(lobby.start(host.do(host.hall.find(code))))
    Player(host, code)
    host.wait(10)
    assert (host.workers["spare_workers"].jobs > 0, host.workers["bot_workers"].jobs) == (True, 0)
    (player,) = host.table("labyrinth", 2, 1, level="easy")
    for _ in range(2):
        player.act(player.legal[0])
    host.wait(10)
    assert host.workers["bot_workers"].jobs == 2


def test_chat_wears_no_table_out_and_past_its_own_limit_is_passed_on_but_not_stored(host, monkeypatch):
    monkeypatch.setattr(limits, "STEPS_PER_TABLE", 10)
    monkeypatch.setitem(limits.STORED_LINES, "spectators", 12)
    mover, _ = host.table("labyrinth", 2, 2)
    before = len(host.store.logs[mover.code])
    for restart in range(2):
        spectator = Player(host, mover.code)
        assert {spectator.say(type="chat", text=f"{restart} {n}") for n in range(15)} == {None}
        assert mover.last["chat"]["text"] == f"{restart} 14"
        host.crash(down_seconds=60)
        mover = mover.again()
    assert len(host.store.logs[mover.code]) == before + 12
    assert mover.say(type="chat", text="still stored") is None
    assert len(host.store.logs[mover.code]) == before + 13
    assert mover.act(mover.legal[0]) is None


@pytest.mark.parametrize(("message", "burst"), [({"type": "chat", "text": "hi"}, 20), ({"type": "hint"}, 10)])
def test_a_new_connection_gets_no_fresh_allowance(host, message, burst):
    first, other = host.table("labyrinth", 2, 2, hints=True)
    assert {first.say(**message) for _ in range(burst)} == {None}
    assert first.again().say(**message).startswith("server.too_many.")
    assert other.say(type="chat", text="unhindered") is None


def test_spectators_share_the_chat_allowance_of_their_origin(host):
    player, _ = host.table("labyrinth", 2, 2)
    answers = [Player(host, player.code).say(type="chat", text="hi") for _ in range(21)]
    assert answers == [None] * 20 + ["server.too_many.chat"]
    assert Player(host, player.code, origin="elsewhere").say(type="chat", text="hi") is None
    assert player.say(type="chat", text="hi") is None


def test_renames_cannot_use_up_a_table_quickly(host):
    player, _ = host.table("labyrinth", 2, 2)
    answers = [player.say(type="rename", name=f"Ana {n}") for n in range(121)]
    assert answers == [None] * 120 + ["server.too_many.changes"]


def test_a_worn_out_table_says_so_and_offers_no_move(host, monkeypatch):
    players = host.table("labyrinth", 2, 2)
    monkeypatch.setattr(limits, "STEPS_PER_TABLE", len(host.store.logs[players[0].code]) + 3)
    for mover in (players[0], players[0], players[1]):
        assert mover.act(mover.legal[0]) is None
    for player in [*players, players[1].again()]:
        assert (player.legal, player.last["state"]["paused"], player.info["halt"]) == ([], True, "worn_out")
    assert players[1].act({"type": "move", "to": [0, 0]}) == "server.halted.worn_out"
    assert players[0].say(type="chat", text="on to a new table") is None


@pytest.mark.parametrize("game", [game for game in mazehall.games() if game != "escape"])
def test_a_game_refuses_the_cards_of_another(host, game):
    cards = find_game("escape").rules.built_in_content()
    host.do(host.store.keep_content(cards))
    with pytest.raises(IllegalAction, match=r"takes no cards|Bad content"):
        host.do(host.hall.create(game, None, {}, content=cards.digest))
    (player,) = host.table(game, None, 1)
    player.say(type="lobby")
    assert player.say(type="configure", content=cards.digest) in ("pack.no_packs", "server.bad_input")


def test_a_stored_table_that_names_cards_which_its_game_has_not_gives_a_record_that_loads(host):
    host.do(host.store.keep_content(cards := Content.of({"of": "another game"})))
    room = Room("labyrinth", {"cards": 1}, (Seat(),) * 2, "host", content=cards.digest, seed="1")
    began = entries.GameBegan(1, 2, "1", room.options, None, cards.digest)
    host.store.logs["OLD"] = [entries.encode(entry) for entry in (entries.RoomChanged(room), began)]
    table = host.do(host.hall.find("OLD"))
    host.wait(100)
    record = json.loads(host.do(host.hall.record(table)))
    assert mazehall.load(record).result == table.match.result is not None


def test_other_tables_are_served_while_a_long_one_loads(host, monkeypatch):
    monkeypatch.setattr(pacer, "SLICE_SECONDS", 0)
    players = host.table("labyrinth", 2, 2)
    for _ in range(40):
        mover = next(player for player in players if player.legal)
        mover.act(mover.legal[0])
    host.crash(down_seconds=1)

    async def rounds_while_loading():
        loading, rounds = asyncio.create_task(host.hall.find(mover.code)), 0
        while not loading.done():
            await asyncio.sleep(0)
            rounds += 1
        return rounds

    # Each of the 40 moves is read, and then played.
    assert host.do(rounds_while_loading()) >= 80
    assert players[0].again().view == players[0].view
