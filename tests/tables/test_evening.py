"""A room that outlasts its games: changing the game, the bench, the score, and who starts."""

import json
import random

import pytest

import mazehall
from mazehall.games import GAME_IDS, find_game
from mazehall.tables import lobby
from mazehall.tables.evening import evening_of
from tests.tables.hosting import Player

NAMES = ["Ann", "Ben", "Cy", "Di", "Eve", "Flo", "Gus", "Hal", "Ida"]


def table_of(player):
    return player.host.do(player.host.hall.find(player.code))


def arrive(host, code, name, is_host=False):
    table = host.do(host.hall.find(code))
    return Player(host, code, host.do(lobby.sit(table, name, is_host, may_wait=True))[1])


def gather(host, people, game="labyrinth", seats=4, **options):
    """In the lobby. The first is the host, and those for whom there is no seat wait."""
    code, _ = host.do(host.hall.create(game, seats, options, "hard", seed="1"))
    return [arrive(host, code, name, name == "Ann") for name in NAMES[:people]]


def finish(players):
    """Plays the game that has begun to its end, and returns its winners."""
    bot = mazehall.bot(players[0].info["game"], "normal", seed=1)
    while not (result := players[0].last["state"]["result"]):
        if mover := next((player for player in players if player.legal), None):
            assert mover.act(bot.choose(mover.view, mover.legal)) is None
        else:
            players[0].host.wait(1)
    return result["winners"]


def seated(player):
    return [seat["name"] for seat in player.info["seats"]]


def benched(player):
    return [person["name"] for person in player.info["bench"]]


def test_people_without_a_seat_keep_their_token_name_and_chat_and_get_past_a_lock(host):
    ann, *_, eve = gather(host, 5, "escape", 5)
    ann.say(type="lock", locked=True)
    assert eve.say(type="game", game="labyrinth") == "server.host_only"
    assert ann.say(type="game", game="chess") == "server.bad_input"
    assert ann.say(type="game", game="labyrinth", options={"fail_at": 3}) == "server.bad_input"
    assert (ann.say(type="game", game="labyrinth"), ann.say(type="start")) == (None, None)
    assert ann.say(type="game", game="escape") == "server.already_started"
    assert (eve.close_code, eve.info["seat"], eve.info["bench_place"]) == (None, None, 0)
    host.crash(down_seconds=1)
    ann, eve = ann.again(), eve.again()
    assert (seated(eve), benched(eve), eve.view["cards"], eve.info["spectators"]) == (
        NAMES[:4],
        ["Eve"],
        [],
        0,
    )
    assert (eve.say(type="rename", name="Ann"), eve.say(type="chat", text="Next!")) == (None, None)
    assert ann.last["chat"]["name"] == benched(ann)[0] != "Ann"
    ann.say(type="seat", seat=2, to="free")
    assert (eve.info["seat"], benched(eve), len(eve.view["cards"])) == (2, [], 1)


def test_who_has_waited_plays_next_in_place_of_who_has_played_longest(host):
    players = gather(host, 6, cards=1)
    ann, waited = players[0], []
    for number in range(3):
        if number == 1:
            assert ann.say(type="game", game="labyrinth-travel") is None
            assert ann.say(type="game", game="labyrinth", options={"cards": 1}) is None
        assert ann.say(type="start", with_bench=number == 2) is None
        waited.append(benched(ann))
        finish(players)
    assert waited == [["Eve", "Flo"], ["Cy", "Di"], ["Ann", "Ben"]]
    assert {(one.name, one.games) for one in evening_of(table_of(ann)).score} == {(n, 2) for n in NAMES[:6]}
    assert ann.say(type="game", game="skilltree") is None
    assert ([seat["team"] for seat in ann.info["seats"]], benched(ann)) == ([0, 1, 0, 1, 0, 1], [])


def test_only_the_host_or_the_person_takes_someone_off_the_bench(host):
    ann, ben, cy, di = gather(host, 4, seats=2)
    assert di.say(type="leave_bench", place=0) == ben.say(type="leave_bench", place=0) == "server.host_only"
    assert (ann.say(type="leave_bench", place=0), cy.close_code) == (None, 1008)
    di.say(type="leave_bench", place=0)
    assert (benched(ann), ann.say(type="leave_bench", place=0)) == ([], "server.nobody_there")


@pytest.mark.parametrize("stored_by", ["today", "0.1.0"])
def test_a_game_remembers_who_played_it_when_another_takes_the_winners_seat(host, stored_by):
    players = gather(host, 3, seats=2, cards=1)
    players[0].say(type="seat", seat=1, to="host")
    players[0].say(type="start")
    (winner,) = finish(players)
    loser = players[1 - winner]
    loser.say(type="seat", seat=winner, to="free")
    assert seated(loser)[winner] == "Cy"
    assert loser.info["finishers"][winner] == {"name": NAMES[winner], "stayed": False}
    for message in ("start", "lobby"):
        loser.say(type=message)
    if stored_by == "0.1.0":
        log = host.store.logs[loser.code]
        log[:] = ['{"kind":"lobby"}' if json.loads(body)["kind"] == "lobby" else body for body in log]
    loser.say(type="game", game="escape")
    host.crash(down_seconds=1)
    table = table_of(loser)
    host.do(host.hall.find_outcomes(table))
    evening = evening_of(table)
    assert [(game.number, game.game, game.names) for game in evening.games] == [(1, "labyrinth", NAMES[:2])]
    assert [(one.name, one.wins) for one in evening.score] == [(NAMES[winner], 1), (NAMES[1 - winner], 0)]
    assert json.loads(host.do(host.hall.record(table)))["game"] == "labyrinth"


@pytest.mark.parametrize("first", [None, 2, "random"])
def test_the_start_moves_round_once_it_has_been_given(host, first):
    players = gather(host, 3, seats=3, cards=1, **({} if first is None else {"first": first}))
    starters = []
    for _ in range(3):
        players[0].say(type="start")
        starters.append(players[0].view["turn"])
        finish(players)
    began = starters[0] if first == "random" else first
    assert starters == ([0, 0, 0] if first is None else [began, (began + 1) % 3, (began + 2) % 3])
    players[0].say(type="start", options={"first": starters[-1]})
    assert players[0].view["turn"] == starters[-1]


def test_the_start_the_handicap_hints_and_ids_of_actions_follow_people(host):
    ann, ben = gather(host, 2, seats=3, first=1, handicap=[8, 3, 13])
    assert ben.say(type="give_hints", seat=1, hints=True) == "server.host_only"
    ann.say(type="give_hints", seat=1, hints=True)
    ann.say(type="start")
    assert ben.say(type="act", id="1", action=ben.legal[0]) is None
    assert ann.say(type="swap", places=[0, 1]) == "server.only_in_lobby"
    ann.say(type="lobby")
    assert (ann.say(type="swap", places=[0, 1]), ann.say(type="configure", players=4)) == (None, None)
    ann.say(type="start")
    assert (ben.info["seat"], ben.view["turn"], ben.view["left"]) == (0, 0, [3, 7, 8, 6])
    assert (ben.say(type="hint"), ann.say(type="hint")) == (None, "engine.no_hints")
    ben.act(ben.legal[0])
    ben.act(ben.legal[0])
    assert (ann.say(type="act", id="1", action=ann.legal[0]), ann.view["phase"]) == (None, "move")


def test_people_pick_a_colour_and_a_figure_that_no_other_person_has(host):
    ann, ben = gather(host, 2, "labyrinth-coop", 3)
    assert ben.say(type="pick", seat=1, colour=0) == "server.already_picked"
    assert ben.say(type="pick", seat=1, figure="yellow") == "server.already_picked"
    assert ben.say(type="pick", seat=0, colour=5) == "server.host_only"
    assert ben.say(type="pick", seat=1, figure="green") == "server.bad_input"
    assert ben.say(type="pick", seat=1, colour=2, figure="purple") is None
    ann.say(type="swap", places=[0, 1])
    ann.say(type="start")
    assert (ben.info["seats"][0]["colour"], ben.view["characters"]) == (2, ["purple", "yellow", "red"])


def test_any_member_picks_the_figure_of_their_team(host):
    people = gather(host, 5, "skilltree", 5)
    people[0].say(type="configure", options={"edition": 2})
    assert people[4].say(type="pick", seat=4, figure="hopper") == "server.already_picked"
    assert people[4].say(type="pick", seat=4, figure="golem") is None
    people[0].say(type="start")
    assert [hero["homeland"] for hero in people[0].view["heroes"]] == ["cave", "wasteland"]


def test_a_tutorial_keeps_its_game_and_has_no_bench(host):
    code, _ = host.do(host.hall.create("labyrinth", 2, {}, preset="tutorial"))
    ann, _ = arrive(host, code, "Ann", True), arrive(host, code, "Ben")
    assert ann.say(type="game", game="escape") == "server.keeps_its_game"
    with pytest.raises(mazehall.IllegalAction, match="taken"):
        arrive(host, code, "Cy")


@pytest.mark.parametrize("seed", range(6))
def test_no_change_of_seats_or_game_fails_or_loses_anyone(host, seed):
    chance, people = random.Random(seed), [1, 2, 3, 5, 7, 9][seed]
    players = gather(host, people)
    ann = players[0]
    for _ in range(30):
        info, seats = ann.info, len(ann.info["seats"])
        counts, sitting = find_game(info["game"]).rules.players, len([*filter(None, seated(ann))])
        options = {"first": chance.randrange(seats), "handicap": [1] * (seats - 1) + [17 - seats]}
        changes = [
            {"type": "game", "game": chance.choice(GAME_IDS)},
            {"type": "swap", "places": chance.choices(range(seats + len(info["bench"])), k=2)},
            {"type": "configure", "players": chance.choice([n for n in counts if n >= sitting])},
            {"type": "configure", "options": {k: v for k, v in options.items() if k in info["options"]}},
            {"type": "pick", "seat": chance.randrange(seats), "colour": chance.randrange(12)},
        ]
        assert ann.say(**chance.choice(changes)) is None
        assert sorted([*filter(None, seated(ann)), *benched(ann)]) == NAMES[:people]
        assert len({seat["colour"] for seat in ann.info["seats"]}) == len(ann.info["seats"])
        for name, player in zip(NAMES, players, strict=False):
            seat, place = player.info["seat"], player.info["bench_place"]
            assert (benched(ann)[place] if seat is None else seated(ann)[seat]) == name
        assert lobby.new_match(find_game(ann.info["game"]), len(seated(ann)), table_of(ann).room, None)
