import pytest

import mazehall
from mazehall.games import find_game
from tests.games.magic_maze.scenes import EVERYTHING, NORTH, cell, do, heist, place, room

TIMER = (0, 1)


def chat_allowed(match):
    try:
        find_game(match.game).live.check_chat(match.state, 0, "psst")
    except mazehall.IllegalAction:
        return False
    return True


def holds_bots(match):
    return find_game(match.game).live.holds_bots(match.state)


@pytest.mark.parametrize(("options", "ms"), [({}, 180_000), ({"sand": 30}, 30_000)])
def test_all_lose_when_the_sand_runs_out(options, ms):
    match = mazehall.new("magic-maze", 3, 1, options)
    match.advance(ms - 1)
    assert (match.view(0)["sand_ms"], match.result) == (1, None)
    match.advance(5000)
    assert (match.view(0)["sand_ms"], match.result.winners, match.result.reason) == (0, [], "out_of_sand")


@pytest.mark.parametrize(("before", "after"), [(20_000, 160_000), (170_000, 10_000)])
def test_a_flip_leaves_the_sand_that_has_run_even_when_that_is_less(before, after):
    assert do(heist(sand_ms=before), "move", "yellow", TIMER)["sand_ms"] == after


def test_a_practice_glass_is_filled_again_as_often_as_the_position_says():
    match = mazehall.new("magic-maze", 2, 1, {"sand": 10}, {"deck": [5, 6, 7, 8, 9], "refills": 2})
    match.advance(23_000)
    assert [event["key"] for event in match.events(0)] == ["magic.refilled"] * 2
    assert (match.view(0)["sand_ms"], match.view(0)["refills"], match.result) == (7000, 0, None)
    match.advance(7000)
    assert match.result.reason == "out_of_sand"


def test_flipping_a_full_practice_glass_does_not_lose():
    match = heist(sand_ms=180_000, refills=1)
    assert (do(match, "move", "yellow", TIMER)["sand_ms"], match.result) == (180_000, None)


@pytest.mark.parametrize("refills", [-1, 1000, "many"])
def test_refills_are_bounded(refills):
    with pytest.raises(ValueError, match=r"Bad position.*refills"):
        mazehall.new("magic-maze", position={"deck": [5, 6, 7, 8, 9], "refills": refills})


def test_the_tutorial_outlasts_a_day_of_reading():
    preset = find_game("magic-maze").tutorial
    match = mazehall.new("magic-maze", preset.players, preset.seed, preset.options, preset.position)
    match.advance(86_400_000)
    assert not match.result


def test_a_timer_works_once():
    match = heist(sand_ms=20_000)
    do(match, "move", "yellow", TIMER)
    do(match, "move", "yellow", (1, 1))
    assert do(match, "move", "yellow", TIMER)["sand_ms"] == 160_000
    assert cell(match, TIMER)["kind"] == "used"


def test_a_flip_of_a_full_glass_loses_at_once():
    match = heist(sand_ms=180_000)
    do(match, "move", "yellow", TIMER)
    assert match.result.winners == []


@pytest.mark.parametrize(("flip", "sand", "kind"), [("over", 160_000, "used"), ("onto", 20_000, "timer")])
def test_crossing_a_timer_flips_unless_only_stopping_counts(flip, sand, kind):
    match = heist(sand_ms=20_000, heroes={"red": (0, 0)}, options={"flip": flip})
    assert do(match, "move", "red", (0, 3))["sand_ms"] == sand
    assert cell(match, TIMER)["kind"] == kind
    assert do(match, "move", "red", TIMER)["sand_ms"] == 160_000


def test_crossing_two_timers_in_one_move_flips_twice():
    tiles = [(room(2, {(2, 2): "><", (0, 2): "?r"}), NORTH), (room(3, {(1, 1): "><"}), (-2, 0))]
    view = do(heist(*tiles, sand_ms=20_000, heroes={"red": (-1, 3)}), "move", "red", (-8, 3))
    assert [flip["after_ms"] for flip in view["flips"]] == [160_000, 20_000]


def test_talk_is_allowed_from_a_flip_until_anyone_acts_while_the_sand_runs():
    match = heist(sand_ms=20_000)
    assert not mazehall.new("magic-maze").view(0)["may_talk"]
    assert not chat_allowed(match)
    do(match, "move", "yellow", TIMER)
    match.advance(60_000)
    assert (match.view(1)["may_talk"], match.view(1)["sand_ms"], chat_allowed(match)) == (True, 100_000, True)
    assert not do(match, "move", "red", (0, 2), seat=1)["may_talk"]
    assert not chat_allowed(match)
    match.advance(100_000)
    assert chat_allowed(match)


@pytest.mark.parametrize("scenario", [1, 9])
def test_beginners_may_always_talk(scenario):
    match = mazehall.new("magic-maze", 2, 1, {"talk": "always", "scenario": scenario})
    match.play(0, match.legal(0)[0])
    assert match.view(0)["may_talk"]
    assert chat_allowed(match)


def test_the_stare_and_the_pawn_are_always_allowed_and_are_not_acting():
    match = heist(players=3)
    match.signal(0, {"type": "stare", "seat": 2})
    assert match.events(1) == [{"key": "magic.stared", "values": {"seat": 0, "target": 2}}]
    do(match, "move", "yellow", TIMER)
    match.signal(0, {"type": "pawn", "seat": 1})
    match.signal(1, {"type": "stare", "seat": 0})
    assert (match.view(None)["may_talk"], match.turns) == (True, 1)


def test_the_pawn_can_be_passed_on_and_its_place_is_recorded():
    match = mazehall.new("magic-maze", 3, 1)
    assert match.view(None)["pawn"] is None
    match.signal(0, {"type": "pawn", "seat": 1})
    match.signal(1, {"type": "pawn", "seat": 2})
    assert mazehall.load(match.record()).view(None)["pawn"] == 2


@pytest.mark.parametrize("kind", ["pawn", "stare"])
@pytest.mark.parametrize("seat", [0, 2, -1])
def test_a_signal_is_for_another_player(kind, seat):
    with pytest.raises(mazehall.IllegalAction, match="another player"):
        heist().signal(0, {"type": kind, "seat": seat})


def test_cards_pass_to_the_next_seat_up_at_each_flip_if_asked():
    cards = (EVERYTHING, ("east",), ("west",))
    assert do(heist(players=3, cards=cards), "move", "yellow", TIMER)["cards"] == [
        list(card) for card in cards
    ]
    passing = heist(players=3, cards=cards, rules=("pass_cards",))
    assert do(passing, "move", "yellow", TIMER)["cards"] == [["west"], list(EVERYTHING), ["east"]]
    assert mazehall.new("magic-maze", options={"pass_cards": True}).view(0)["rules"] == ["pass_cards"]


def flipped_beside_a_bot():
    match = heist()
    match.set_bots([1])
    assert not holds_bots(match)
    do(match, "move", "yellow", TIMER, seat=1)
    assert holds_bots(match)
    return match


def test_bots_are_held_for_fifteen_seconds_after_a_flip():
    match = flipped_beside_a_bot()
    match.advance(14_999)
    assert holds_bots(match)
    match.advance(1)
    assert not holds_bots(match)


def test_bots_go_on_once_a_person_acts_or_gives_one_the_pawn():
    acted, nudged = flipped_beside_a_bot(), flipped_beside_a_bot()
    do(acted, "move", "blue", (3, 1))
    nudged.signal(0, {"type": "pawn", "seat": 1})
    assert not holds_bots(acted)
    assert not holds_bots(nudged)


def test_bots_alone_do_not_wait_for_talk():
    match = flipped_beside_a_bot()
    match.set_bots([0, 1])
    assert not holds_bots(match)


SHOPS = room(2, {(0, 0): "$y", (0, 1): "$r", (0, 2): "$b", (0, 3): "$g", (2, 1): "Xb"})
AT_ITEMS = {"yellow": (-4, 1), "red": (-4, 2), "blue": (-4, 3), "green": (-4, 4)}
EXIT = (-2, 2)


def test_the_theft_needs_all_four_heroes_on_their_own_items_at_once():
    match = heist((SHOPS, NORTH), heroes=AT_ITEMS | {"green": (-3, 4)})
    do(match, "move", "red", (-3, 2))
    assert not do(match, "move", "green", (-4, 4))["stolen"]
    assert do(match, "move", "red", (-4, 2))["stolen"]
    assert "magic.stolen" in [event["key"] for event in match.events(None)]
    assert do(match, "move", "red", (-3, 2))["stolen"]


def test_standing_on_each_others_items_is_no_theft():
    match = heist((SHOPS, NORTH), heroes=AT_ITEMS | {"yellow": (-4, 2), "red": (-3, 1)})
    assert not do(match, "move", "red", (-4, 1))["stolen"]


def test_nobody_leaves_before_the_theft_or_by_passing_over_the_exit():
    assert do(heist((SHOPS, NORTH)), "move", "red", EXIT)["heroes"]["red"] == list(EXIT)
    assert do(heist((SHOPS, NORTH), stolen_at_ms=0), "move", "red", (-3, 2))["heroes"]["red"] == [-3, 2]


def test_all_win_when_the_fourth_hero_leaves():
    match = heist((SHOPS, NORTH), stolen_at_ms=0, players=3)
    for hero in AT_ITEMS:
        assert match.result is None
        assert do(place(match, **{hero: (-1, 2)}), "move", hero, EXIT)["heroes"][hero] is None
    assert (match.result.winners, match.result.reason) == ([0, 1, 2], "escaped")
