"""Taking back a turn at a live table."""

import json
import random

import pytest

import mazehall
from mazehall.tables import entries, lobby
from tests.tables.hosting import Player


def idle_turn(player):
    """Slides, and stays where it is."""
    assert player.act(player.legal[0]) is None
    assert player.act({"type": "move", "to": player.view["pawns"][player.info["seat"]]}) is None


def may_take_back(player):
    return player.last["state"].get("may_take_back", False)


def test_against_bots_a_turn_goes_back_at_once_with_their_replies_and_the_table_counts_it(host):
    (player,) = host.table("labyrinth", 2, 1, level="easy")
    start, legal = player.view, player.legal
    assert player.say(type="take_back") == "server.take_back.too_late"
    idle_turn(player)
    host.wait(1.5)
    assert (player.view["phase"], player.view["turn"], may_take_back(player)) == ("move", 1, True)
    assert player.say(type="take_back") is None
    host.wait(10)
    assert (player.view, player.legal, may_take_back(player)) == (start, legal, False)
    assert (player.info["take_backs"], player.last["took_back"]["seat"]) == (1, 0)
    host.crash(down_seconds=1)
    back = player.again()
    assert (back.view, back.info["take_backs"], back.last["state"].get("history")) == (start, 1, None)


def test_a_turn_that_showed_the_next_card_is_final(host):
    (player,) = host.table("labyrinth", 2, 1)
    bot = mazehall.bot("labyrinth", "hard", seed=1)
    while not player.view["found"][0]:
        host.wait(0 if player.legal else 1)
        if player.legal:
            player.act(bot.choose(player.view, player.legal))
    assert (may_take_back(player), player.say(type="take_back")) == (False, "server.take_back.too_late")


def test_a_bot_leaves_time_for_second_thoughts_before_it_finds_a_treasure(host):
    (player,) = host.table("labyrinth", 2, 1)
    while True:
        idle_turn(player)
        host.wait(2.1)
        if not player.legal:
            break
        assert not player.view["found"][1]
    assert may_take_back(player)
    host.wait(1.5)
    assert (len(player.view["found"][1]), may_take_back(player)) == (1, False)


def test_among_people_all_must_agree_and_the_bots_wait_meanwhile(host):
    first, second, asker = host.table("labyrinth", 4, 3)
    for player in (first, second):
        idle_turn(player)
    before = asker.view
    idle_turn(asker)
    after = asker.view
    assert asker.say(type="take_back") is None
    assert second.say(type="take_back") == "server.take_back.being_asked"
    for player in (asker, first):
        player.say(type="answer_wish", agrees=True)
    host.wait(20)
    assert (asker.view, asker.info["wish"]) == (after, {"seat": 2, "waiting": [1]})
    assert Player(host, asker.code).say(type="answer_wish", agrees=True) == "server.not_seated"
    second.say(type="answer_wish", agrees=True)
    assert (asker.view, asker.info["wish"]) == (before, None)


@pytest.mark.parametrize("how", ["a no", "playing on", "silence"])
def test_a_wish_ends_without_agreement_and_cannot_be_repeated(host, how):
    asker, other = host.table("labyrinth", 2, 2)
    idle_turn(asker)
    asker.say(type="take_back")
    if how == "a no":
        other.say(type="answer_wish", agrees=False)
    elif how == "playing on":
        other.act(other.legal[0])
    else:
        host.wait(30)
    assert other.say(type="answer_wish", agrees=True) is None
    assert (asker.info["wish"], asker.view["turns"]) == (None, 1)
    assert asker.say(type="take_back") == "server.take_back.was_refused"


def test_whoever_has_gone_is_not_waited_for_but_somebody_must_agree(host):
    asker, stayer, leaver = host.table("labyrinth", 3, 3)
    leaver.leave()
    host.wait(5)
    idle_turn(asker)
    asker.say(type="take_back")
    stayer.say(type="answer_wish", agrees=True)
    assert asker.view["turns"] == 0
    stayer.leave()
    host.wait(5)
    idle_turn(asker)
    asker.say(type="take_back")
    assert (asker.view["turns"], asker.info["wish"]["waiting"]) == (1, [1, 2])


@pytest.mark.parametrize("game", ["magic-maze", "escape"])
def test_magic_maze_and_escape_have_no_way_back(host, game):
    player = next(player for player in host.table(game, 4, 4) if player.legal)
    player.act(player.legal[0])
    assert (player.info["take_backs"], player.say(type="take_back")) == (None, "server.take_back.too_late")


def test_a_tutorial_has_no_way_back(host):
    code, _ = host.do(host.hall.create("labyrinth", 2, {}, preset="tutorial"))
    table = host.do(host.hall.find(code))
    player = Player(host, code, host.do(lobby.sit(table, "Ana"))[1])
    host.do(lobby.start(table))
    idle_turn(player)
    assert player.say(type="take_back") == "server.take_back.too_late"


def hidden_part(match):
    """What has been rolled, drawn or found so far."""
    state = match.state
    decks = [getattr(state, name, None) for name in ("hands", "deck", "event_deck", "monsters", "quests")]
    return state.rng, decks


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("game", ["labyrinth", "labyrinth-travel", "labyrinth-coop", "skilltree"])
def test_log_record_and_views_agree_after_any_mix_of_moves_take_backs_and_restarts(host, game, seed):
    chance, taken_back = random.Random(seed), 0
    players = host.table(game, 3, 2, level="easy", seed=seed)
    code = players[0].code
    for _ in range(120):
        table, deed, player = host.hall.tables[code], chance.random(), chance.choice(players)
        if table.match.result:
            break
        if deed < 0.05:
            host.crash(down_seconds=5)
            players = [player.again() for player in players]
        elif deed < 0.3 and may_take_back(player):
            hidden, inputs = hidden_part(table.match), table.match.inputs()
            assert player.say(type="take_back") is None
            for other in players:
                other.say(type="answer_wish", agrees=True)
            *kept, _ = table.match.inputs()
            assert kept == inputs[: len(kept)]
            assert inputs[len(kept)]["seat"] == player.info["seat"]
            assert hidden_part(table.match) == hidden
            taken_back += 1
        elif player.legal:
            player.act(chance.choice(player.legal))
        else:
            host.wait(1)
        match = host.hall.tables[code].match
        assert [player.view for player in players] == [match.view(0), match.view(1)]
    past = host.do(entries.read_history(host.store.logs[code], host.hall.pacer)).games[-1]
    from_log, _ = host.do(host.hall.rebuild(game, past))
    assert from_log.record() == match.record()
    assert mazehall.load(json.loads(json.dumps(match.record()))).state == match.state
    assert past.take_backs == taken_back > 0
