import random

import pytest

import mazehall
from mazehall import IllegalAction
from mazehall.games import find_game
from tests.games.sliding.positions import change, move, shift
from tests.games.sliding.test_coop import PASS, ROWS, coop, roll

MESSES, TROUBLES = ["quake", "whirl", "swap"], ["ambush", "jam"]


def second(event, players=1, **how):
    """Seat 0 stands top left, so the purple portal at the foot of column 3 is the farthest from it."""
    deck = (event, *[card for card in MESSES + TROUBLES if card != event])
    return change(coop(players, edition=2, **how), event_deck=deck, buried=0, threat=None, has_slid=False)


def test_each_character_starts_in_the_corner_of_its_colour():
    corners = {"yellow": [0, 0], "blue": [0, 6], "red": [6, 6], "purple": [6, 0]}
    for characters in (["purple"], ["red", "blue"], ["blue", "purple", "yellow", "red"]):
        options = {"edition": 2, "characters": characters}
        views = (mazehall.new("labyrinth-coop", len(characters), seed, options).view(0) for seed in range(9))
        view = next(view for view in views if view["die"] != "event")
        assert view["pawns"] == view["homes"] == [corners[colour] for colour in characters]


@pytest.mark.parametrize("event", MESSES + TROUBLES)
def test_no_event_sends_a_goblin_home(event):
    assert set(roll(second(event, goblins=["red", "blue"]), "event")["goblins"]) >= {"red", "blue"}


def test_a_mix_up_takes_two_tiles_that_differ():
    board = ["─" * 7] * 3 + ["───│───"] + ["─" * 7] * 3
    assert roll(second("swap", board=board), "event")["board"][3][3] == "─"


def test_in_an_ambush_the_farthest_goblin_sets_out_or_steals():
    assert roll(second("ambush"), "event")["goblins"] == ["purple"]
    view = roll(second("ambush", goblins=["purple"]), "event")
    assert (view["stolen_cards"], view["goblins"]) == ([3], [])
    match = second("ambush")
    match.play(0, move([6, 6]))
    assert roll(match, "event")["goblins"] == ["yellow"]


def test_of_two_goblins_as_far_the_first_colour_ambushes():
    match = change(second("ambush"), portals=(None, 17, 23, None), held=(None, 1, 2, None), deck=())
    assert roll(match, "event")["goblins"] == ["blue"]


def test_a_jam_costs_the_slide_of_one_turn():
    match = second("jam")
    roll(match, "event")
    assert {action["type"] for action in match.legal(0)} == {"move", "end"}
    with pytest.raises(IllegalAction, match="jammed"):
        match.play(0, shift("north", 1))
    roll(match, "red")
    assert shift("north", 1) in match.legal(0)


def test_the_team_knows_the_messes_under_the_deck_until_a_trouble_shuffles_it():
    match = second("quake")
    assert [roll(match, "event")["buried"] for _ in range(4)] == [MESSES[:1], MESSES[:2], MESSES, []]
    assert match.view(0)["event_cards"] == MESSES + TROUBLES


def test_yellow_saves_a_card_from_an_ambush_and_shuffles_the_deck():
    match = change(second("ambush", goblins=["purple"], tickets=True), buried=2)
    roll(match, "event")
    match.play(0, mazehall.bot("labyrinth-coop", "normal").choose(match.view(0), match.legal(0)))
    assert [match.view(0)[key] for key in ("stolen", "tickets", "buried")] == [0, [], []]


@pytest.mark.parametrize("event", [*MESSES, "ambush"])
def test_a_bot_keeps_yellows_ticket_while_no_card_is_at_stake(event):
    match = second(event, tickets=True)
    roll(match, "event")
    assert mazehall.bot("labyrinth-coop", "normal").choose(match.view(0), match.legal(0)) == PASS


@pytest.mark.parametrize(("goblins", "asking"), [([], None), (["red"], "yellow")])
def test_a_jam_is_a_danger_only_while_a_goblin_is_out(goblins, asking):
    match = second("jam", goblins=goblins, tickets=True)
    match.signal(0, {"type": "ask", "when": "danger"})
    assert roll(match, "event")["asking"] == asking


@pytest.mark.parametrize(("answer", "stolen"), [({"type": "scare", "goblin": "purple"}, 0), (PASS, 1)])
def test_blue_is_asked_after_yellow_before_an_ambush_steals(answer, stolen):
    match = second("ambush", 2, board=ROWS, goblins=["purple"], tickets=True)
    change(match, turn=1)
    assert roll(match, "event")["asking"] == "yellow"
    match.play(0, PASS)
    match.play(1, answer)
    assert (match.view(0)["stolen"], match.view(0)["asking"]) == (stolen, None)


def test_events_send_goblins_home_or_do_nothing_in_the_first_edition_only():
    def totals(edition):
        games = []
        for seed in range(20):
            match, chance = mazehall.new("labyrinth-coop", 2, seed, {"edition": edition}), random.Random(seed)
            while not match.result:
                match.play(match.to_act[0], chance.choice(match.legal(match.to_act[0])))
            games.append(find_game("labyrinth-coop").figures(match.state))
        names = ("events that sent a goblin home", "events that did nothing", "cards stolen by a trouble")
        return [any(game[name] for game in games) for name in names]

    assert totals(1) == [True, True, False]
    assert totals(2) == [False, False, True]
