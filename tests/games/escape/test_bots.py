import pytest

import mazehall
from mazehall.lab.autoplay import play_out, take_turn
from tests.games.escape.positions import END_TALK, REVEAL, challenged, discard, play, seen, stacked


def let_bots_think(match, bots, looks=4):
    for _ in range(looks):
        for seat, bot in bots.items():
            if match.view(None)["phase"] == "challenge":
                take_turn(match, seat, bot)


def bots_in(match, seats):
    match.set_bots(seats)
    return {seat: mazehall.bot("escape", "normal", seed=seat) for seat in seats}


def test_a_person_takes_a_bot_leaders_choices_and_bots_are_not_asked_to_speak():
    match = stacked(5)
    match.set_bots([0, 1, 3])
    assert (match.to_act, seen(match, "leader", "speakers")) == ([2], (0, [2, 4]))
    match.play(2, REVEAL)


def test_a_bot_goes_on_from_a_persons_pick_of_two_cards():
    match = challenged()
    match.play(0, {"type": "play_two", "cards": ["2S", "4S"]})
    match.play(1, discard("JH"))
    let_bots_think(match, bots_in(match, range(4)), looks=6)
    assert len(seen(match, "outcome")["played"]) == 4


def test_with_no_person_the_bot_leader_ends_a_talk_at_once():
    match = challenged(tiles=("empty",))
    bots = bots_in(match, range(4))
    assert bots[0].choose(match.view(0), match.legal(0)) == END_TALK


@pytest.mark.parametrize(("choice", "bots_playing"), [(play("4S"), 3), (discard("KS"), 4)])
def test_bots_make_up_the_four_cards_around_a_persons_choice(choice, bots_playing):
    match = challenged(7)
    bots = bots_in(match, range(1, 7))
    let_bots_think(match, bots)
    match.play(0, choice)
    let_bots_think(match, bots)
    assert sum(card["seat"] != 0 for card in seen(match, "outcome")["played"]) == bots_playing


def test_a_bot_answers_what_people_say_and_its_own_phrase_is_true():
    def answer(phrase):
        match = challenged(challenge="The scales")
        for seat, said in ((1, "odd"), (2, "even"), (3, phrase)):
            match.signal(seat, {"type": "say", "phrase": said})
        let_bots_think(match, bots_in(match, [0]))
        return seen(match, "phrases")[0], seen(match, "pick", seat=0)["cards"][0] in ("AS", "7S", "KS")

    assert answer("odd") == ("even", False)
    assert answer("even") == ("odd", True)


@pytest.mark.parametrize("players", range(4, 9))
@pytest.mark.parametrize("told", [True, False], ids=["seated as bots", "taken for people"])
def test_bots_always_agree_in_time(players, told):
    match = mazehall.new("escape", players, seed=players)
    bots = [
        mazehall.bot("escape", ("easy", "normal", "hard")[seat % 3], seed=seat) for seat in range(players)
    ]
    if told:
        play_out(match, bots)
    while not match.result:
        for seat in match.to_act:
            take_turn(match, seat, bots[seat])
        match.advance(1000)
    fates = [room["fate"] for room in seen(match, "path")]
    assert "met" in fates
    assert "timed_out" not in fates
