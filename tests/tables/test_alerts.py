"""Who is told of their turn, and when."""

import pytest

from mazehall.tables.alerts import SILENT_SECONDS
from mazehall.tables.upkeep import IDLE_SECONDS
from tests.tables.hosting import Page, Player
from tests.tables.test_hurrying import TURN_BASED, take_turn


def subscribe(player, endpoint):
    subscription = {"endpoint": endpoint, "keys": {"p256dh": "a", "auth": "b"}}
    assert player.say(type="alerts", subscription=subscription) is None


def test_someone_who_has_left_hears_once_of_each_turn_even_after_a_restart(host):
    first, second = host.table("labyrinth", 2, 2)
    subscribe(second, "second")
    second.leave()
    host.wait(30)
    assert host.pushes.sent == []
    take_turn(first)
    host.wait(IDLE_SECONDS)
    assert host.pushes.sent == ["second"]

    host.crash(86400)
    first = first.again()
    host.wait(30)
    assert host.pushes.sent == ["second"]
    take_turn(second := second.again())
    second.leave()
    take_turn(first)
    host.wait(1)
    assert host.pushes.sent == ["second", "second"]


@pytest.mark.parametrize(("state", "alerts"), [("looking", 0), ("hidden", 1), ("cut", 1)])
def test_only_a_page_that_is_out_of_view_or_silent_gets_an_alert(host, state, alerts):
    first, second = host.table("labyrinth", 2, 2, kind=Page)
    subscribe(second, "second")
    setattr(second, state, True)
    host.wait(1)
    take_turn(first)
    host.wait(SILENT_SECONDS + 1)
    # Having seen the turn, they need not be told of it when they look away.
    second.leave()
    host.wait(60)
    assert len(host.pushes.sent) == alerts


def test_bots_play_on_in_an_empty_room_until_a_person_is_needed(host):
    (person,) = host.table("labyrinth", 3, 1, level="easy")
    subscribe(person, "person")
    take_turn(person)
    person.leave()
    host.wait(600)
    assert (host.pushes.sent, person.again().view["turns"]) == (["person"], 3)


@pytest.mark.parametrize("game", TURN_BASED)
def test_no_game_plays_itself_away_while_its_person_is_gone(host, game):
    (person,) = host.table(game, 4, 1, level="easy")
    subscribe(person, "person")
    person.leave()
    host.wait(100)
    back = person.again()
    assert (host.pushes.sent, back.info["seats"][0]["bot"], bool(back.legal)) == (["person"], False, True)


@pytest.mark.parametrize("how", ["dead", "switched off", "seat left"])
def test_a_subscription_ends(host, how):
    first, second = host.table("labyrinth", 2, 2)
    subscribe(second, "second")
    if how == "dead":
        host.pushes.dead.add("second")
    elif how == "switched off":
        second.say(type="alerts", subscription=None)
    else:
        second.say(type="seat", seat=1, to="free")
    second.leave()
    take_turn(first)
    host.wait(SILENT_SECONDS)
    assert (len(host.pushes.sent), first.info["seats"][1]["alerts"]) == (int(how == "dead"), False)


def test_a_spectator_cannot_subscribe(host):
    (person,) = host.table("labyrinth", 2, 1)
    assert Player(host, person.code).say(type="alerts", subscription=None) == "server.not_seated"
