import json

import pytest

from mazehall import IllegalAction
from mazehall.games import find_game
from tests.games.escape.positions import (
    DUCK,
    FISH,
    KEYHOLE,
    MOUSE,
    PASS,
    RABBIT,
    RACCOON,
    ROBIN,
    YAK,
    ZEBRA,
    challenged,
    discard,
    pick,
    play,
    seen,
    types,
)

TWO = {"type": "play_two", "cards": ["2S", "4S"]}


@pytest.mark.parametrize(
    ("tile", "scale", "ms"), [("chamber", 1, 60_000), ("bridge", 1, 45_000), ("bridge", 1.5, 67_500)]
)
def test_the_clock_starts_with_the_card_and_fails_the_challenge_at_zero(tile, scale, ms):
    match = challenged(tiles=(tile,), options={"time_scale": scale})
    match.advance(ms - 1)
    assert seen(match, "clock_ms", "marker") == (1, 1)
    match.advance(1)
    assert seen(match, "clock_ms", "marker") == (None, 3)


@pytest.mark.parametrize(("courts", "total", "met"), [("ranked", 23, False), ("ten", 20, True)])
def test_an_ace_is_one_and_court_cards_follow_the_option(courts, total, met):
    match = challenged(options={"courts": courts})
    pick(match, "KS AH 4D 5C")
    outcome = seen(match, "outcome")
    assert (sum(card["value"] for card in outcome["played"]), outcome["met"]) == (total, met)


def test_who_plays_is_public_and_a_pick_is_secret_and_can_change():
    match = challenged(5)
    pick(match, "KS (3H)")
    match.play(0, play("4S"))
    assert seen(match, "intents", "pick", "hand") == (["play", "discard", None, None, None], None, [])
    assert seen(match, "pick", seat=0) == {"cards": ["4S"], "plays": True}


def test_the_clock_runs_until_exactly_four_are_played_and_discards_are_never_shown():
    match = challenged(5)
    pick(match, "4S 3H 4D 4C QH")
    match.advance(1000)
    assert seen(match, "clock_ms") == 59_000
    match.play(4, discard("QH"))
    view = match.view(0)
    assert [card["card"] for card in view["outcome"]["played"]] == ["4S", "3H", "4D", "4C"]
    assert "QH" not in json.dumps([view | {"characters": None}, match.events(0)])
    assert seen(match, "pile", seat=4) == ["QH"]


def test_with_four_players_a_discard_needs_someone_to_play_two():
    match = challenged()
    with pytest.raises(IllegalAction, match="everyone plays"):
        match.play(1, discard("JH"))
    match.play(RABBIT, TWO)
    assert "discard" not in types(match, RABBIT)
    pick(match, "- (JH) 4D 5C")
    assert [card["seat"] for card in seen(match, "outcome")["played"]] == [0, 0, 2, 3]
    assert seen(match, "hand_sizes", "marker") == ([4, 5, 5, 5], 1)


@pytest.mark.parametrize("action", [play("AH"), play("nonsense"), {**TWO, "cards": ["2S", "2S"]}])
def test_only_cards_in_the_hand_can_be_picked(action):
    with pytest.raises(IllegalAction, match="not in your hand"):
        challenged().play(RABBIT, action)


def test_a_time_out_spends_only_the_cards_that_were_picked_and_offers_no_rescue():
    match = challenged(8)
    pick(match, "KS - (2D)")
    match.advance(60_000)
    assert seen(match, "hand_sizes", "rescuer", "marker") == ([5, 6, 5, 6, 6, 6, 6, 6], None, 5)
    assert seen(match, "outcome")["played"] == []


@pytest.mark.parametrize(("players", "boxes"), [(4, 2), (5, 3), (6, 3), (7, 4), (8, 4)])
def test_a_failure_costs_more_with_more_players(players, boxes):
    match = challenged(players)
    match.advance(60_000)
    assert seen(match, "marker") == 1 + boxes


def test_an_empty_hand_takes_its_pile_back():
    hands = (("4S",), ("3H", "5H"), ("4D", "6D"), ("4C", "5C"))
    match = challenged(hands=hands, piles=(("KS", "AS"), ("AH",), (), ()))
    pick(match, "4S 3H 4D 4C")
    assert seen(match, "hand", "pile", seat=0) == (["AS", "4S", "KS"], [])
    assert seen(match, "hand", "pile", seat=1) == (["5H"], ["AH", "3H"])


def test_each_players_last_phrase_is_in_the_view():
    match = challenged()
    for seat, phrase in ((1, "high"), (2, "even"), (1, "play")):
        match.signal(seat, {"type": "say", "phrase": phrase})
    assert seen(match, "phrases") == [None, "play", "even", None]
    with pytest.raises(IllegalAction):
        match.signal(1, {"type": "say", "phrase": "four"})


def test_a_discard_pile_is_taken_back_for_a_teammate_once():
    match = challenged(hands=(("4S",), ("3H",), ("4D",), ("4C",)), piles=(("KS", "AS"), ("AH",), (), ()))
    with pytest.raises(IllegalAction, match="no discard pile"):
        match.play(DUCK, {"type": "take_back", "seat": MOUSE})
    match.play(DUCK, {"type": "take_back", "seat": RABBIT})
    assert seen(match, "hand", "pile", seat=RABBIT) == (["AS", "4S", "KS"], [])
    with pytest.raises(IllegalAction, match="do not have"):
        match.play(DUCK, {"type": "take_back", "seat": DUCK})


def test_extra_time_adds_twenty_seconds_and_only_its_owner_has_it():
    match = challenged()
    with pytest.raises(IllegalAction):
        match.play(DUCK, {"type": "extra_time"})
    match.play(MOUSE, {"type": "extra_time"})
    assert seen(match, "clock_ms", "holders") == (80_000, [0, 1, None, 3])


def test_playing_two_can_be_lent_to_a_teammate():
    match = challenged()
    match.play(RABBIT, {"type": "lend", "seat": RACCOON})
    assert types(match, RABBIT) == {"play"}
    match.play(RACCOON, {"type": "play_two", "cards": ["AC", "2C"]})
    assert seen(match, "intents", "holders") == ([None, None, None, "play_two"], [None, 1, 2, 3])


def test_a_lent_ability_that_is_not_used_comes_back():
    match = challenged()
    match.play(RABBIT, {"type": "lend", "seat": RACCOON})
    match.advance(60_000)
    assert seen(match, "holders") == [0, 1, 2, 3]


def test_a_redrawn_challenge_goes_under_the_deck_and_everyone_starts_afresh():
    match = challenged(8, challenges=(0, 1, 2))
    pick(match, "KS")
    match.advance(9000)
    match.play(YAK, {"type": "redraw"})
    assert (match.state.trial.challenge, match.state.challenges) == (1, (2, 0))
    assert seen(match, "clock_ms", "intents") == (60_000, [None] * 8)


def test_the_last_challenge_cannot_be_redrawn():
    match = challenged(8, challenges=(0,))
    assert "redraw" not in types(match, YAK)
    with pytest.raises(IllegalAction, match="no other challenge"):
        match.play(YAK, {"type": "redraw"})


def test_a_shown_card_is_seen_by_all():
    match = challenged(8)
    match.play(ROBIN, {"type": "show", "card": "5S"})
    assert seen(match, "shown") == [{"seat": ROBIN, "card": "5S"}]


def test_a_swap_is_seen_only_by_the_two_players_and_both_pick_again():
    match = challenged(8)
    pick(match, "4S 3H")
    match.play(FISH, {"type": "swap", "card": "QH", "seat": RABBIT, "take": "lowest"})
    assert seen(match, "hand", seat=RABBIT) == ["2S", "4S", "7S", "10S", "QH", "KS"]
    assert seen(match, "hand", seat=FISH)[0] == "AS"
    assert seen(match, "intents")[:2] == [None, "play"]
    assert ["QH" in json.dumps(match.events(seat)) for seat in (RABBIT, DUCK, None)] == [True, False, False]


def test_a_near_miss_stops_the_clock_and_a_nudge_turns_it_into_a_success():
    match = challenged(challenge=KEYHOLE)
    pick(match, "7S 5H 4D 3C")
    match.advance(10**6)
    assert (match.to_act, seen(match, "marker", "clock_ms")) == ([RACCOON], (1, None))
    assert match.legal(RACCOON) == [*({"type": "nudge", "index": i, "by": -1} for i in range(4)), PASS]
    with pytest.raises(IllegalAction, match="would not meet"):
        match.play(RACCOON, {"type": "nudge", "index": 0, "by": 1})
    match.play(RACCOON, {"type": "nudge", "index": 0, "by": -1})
    assert seen(match, "marker", "may_skip", "holders") == (1, True, [0, 1, 2, None])


@pytest.mark.parametrize(("choice", "marker"), [({"type": "soften"}, 3), (PASS, 5)])
def test_each_holder_who_could_help_is_asked_before_the_marker_moves(choice, marker):
    match = challenged(8, challenge=KEYHOLE)
    pick(match, "7S 5H 4D 3C (2H) (AD) (3S) (7C)")
    match.play(RACCOON, PASS)
    assert (match.to_act, seen(match, "marker")) == ([ZEBRA], 1)
    match.play(ZEBRA, choice)
    assert seen(match, "marker", "may_skip") == (marker, False)


def success_rates(match):
    figures = find_game(match.game).figures(match.state)
    return {name.removeprefix("success_at_"): rate for name, rate in figures.items() if "success_at_" in name}


def test_figures_give_the_success_rate_of_each_challenge_that_was_played():
    match = challenged(challenge=KEYHOLE)
    assert success_rates(match) == {}
    pick(match, "4S 3H 4D 4C")
    assert success_rates(match) == {KEYHOLE: 1}
    match.play(1, {"type": "reveal"})
    match.advance(60_000)
    assert success_rates(match) == {KEYHOLE: 0.5}


def test_a_rescued_challenge_counts_as_a_success_and_a_redrawn_one_not_at_all():
    match = challenged(challenge=KEYHOLE)
    pick(match, "4S 3H 4D 3C")
    assert success_rates(match) == {}
    match.play(RACCOON, {"type": "nudge", "index": 0, "by": 1})
    assert success_rates(match) == {KEYHOLE: 1}

    match = challenged(8, challenges=(0, 1, 2))
    match.play(YAK, {"type": "redraw"})
    match.advance(60_000)
    assert success_rates(match) == {"The twin locks": 0}
