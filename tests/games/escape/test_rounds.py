from collections import Counter

import pytest

import mazehall
from mazehall import IllegalAction
from tests.games.escape.positions import (
    DUCK,
    END_TALK,
    KEYHOLE,
    MOUSE,
    RABBIT,
    RACCOON,
    REVEAL,
    SKIP,
    YAK,
    challenged,
    finish_discussion,
    pick,
    seen,
    stacked,
)

CORE = {"Professor Rabbit", "Doctor Duck", "Director Mouse", "Lab Raccoon"}
EXTRA = {"Fieldworker Fish", "Coordinator Yak", "Rookie Robin", "Tech Zebra"}


def test_the_two_rounds_of_the_rulebooks_example():
    cast = (RABBIT, MOUSE, DUCK, RACCOON, YAK)
    match = stacked(5, ("empty", "bridge", "chamber"), KEYHOLE, cast, chit_chats=(1, 0, 2, 3))

    match.play(0, REVEAL)
    assert [event["values"]["to"] for event in match.events(0) if event["key"] == "escape.marker"] == [1, 0]
    assert seen(match, "tile", "speakers") == ("empty", [cast.index(DUCK)])
    match.play(0, END_TALK)
    assert seen(match, "marker", "leader", "tile", "discussions") == (0, 0, None, 0)

    match.play(0, REVEAL)
    assert seen(match, "marker", "tile", "clock_ms") == (1, "bridge", 45_000)
    assert seen(match, "challenge")["rule"]["en"] == "Make a total from 15 to 18."
    match.advance(30_000)
    pick(match, "AS 2D JH 6C (KD)")
    outcome = seen(match, "outcome")
    assert [card["value"] for card in outcome["played"]] == [1, 2, 11, 6]
    assert (outcome["met"], outcome["penalty"]) == (False, 3)
    assert seen(match, "marker", "discussions", "pile_sizes") == (4, 1, [1] * 5)
    finish_discussion(match)
    assert seen(match, "marker", "leader", "tile") == (4, 1, None)


def test_sixteen_shuffled_tiles_lie_on_the_exit_beside_three_shuffled_decks():
    games = [mazehall.new("escape", seed=seed).state for seed in range(5)]
    for game in games:
        assert Counter(game.tiles[:-1]) == {"chamber": 8, "bridge": 4, "empty": 4}
        assert game.tiles[-1] == "exit"
        assert [len(set(deck)) for deck in (game.challenges, game.discussions, game.chit_chats)] == [
            12,
            18,
            4,
        ]
    for deck in ("tiles", "challenges", "discussions", "chit_chats"):
        assert len({getattr(game, deck) for game in games}) > 1


@pytest.mark.parametrize("players", range(4, 9))
def test_four_players_are_the_core_characters_and_the_rest_are_drawn(players):
    fifths = set()
    for seed in range(30):
        names = [c["name"]["en"] for c in seen(mazehall.new("escape", players, seed), "characters")]
        assert set(names[:4]) == CORE
        assert len(set(names[4:]) & EXTRA) == players - 4
        fifths.update(names[4:5])
    assert fifths == (EXTRA if players > 4 else set())


def test_any_seat_may_lead_first_and_the_marker_starts_at_zero():
    starts = {seen(mazehall.new("escape", 5, seed), "leader", "marker", "tile") for seed in range(40)}
    assert starts == {(leader, 0, None) for leader in range(5)}


def test_introductions_go_clockwise_from_the_leader():
    assert seen(stacked(5, leader=3), "phase", "speakers") == ("introductions", [3, 4, 0, 1, 2])


def test_only_the_leader_reveals():
    match = stacked()
    assert (match.to_act, match.legal(0)) == ([0], [REVEAL])
    with pytest.raises(IllegalAction, match="leader"):
        match.play(1, REVEAL)


def test_the_team_loses_when_the_marker_reaches_the_end_even_with_the_exit_next():
    match = stacked(tiles=(), marker=21, lines_crossed=7)
    match.play(0, REVEAL)
    assert (match.result.winners, seen(match, "marker", "tile")) == ([], (22, None))


def test_the_whole_team_wins_when_the_exit_is_revealed():
    match = stacked(tiles=(), marker=20, lines_crossed=6)
    match.play(0, REVEAL)
    assert (match.result.winners, seen(match, "tile", "discussions")) == ([0, 1, 2, 3], ("exit", 0))


def test_a_penalty_that_reaches_the_end_loses_at_once():
    match = challenged(options={"fail_at": 3})
    match.advance(60_000)
    assert (match.result.reason, seen(match, "discussions")) == ("deadline", 0)


def test_after_a_success_one_tile_may_be_skipped_for_one_box():
    match = challenged(tiles=("chamber", "bridge", "empty", "chamber"))
    pick(match, "4S 3H 4D 4C")
    assert match.legal(1) == [REVEAL, SKIP]
    match.play(1, SKIP)
    assert [(room["tile"], room["fate"]) for room in seen(match, "path")] == [
        ("chamber", "met"),
        ("bridge", "skipped"),
        ("empty", None),
    ]
    match.play(1, END_TALK)
    assert (seen(match, "marker"), match.legal(1)) == (1, [REVEAL])


def test_skipping_the_exit_wins():
    match = challenged(tiles=("chamber",))
    pick(match, "4S 3H 4D 4C")
    match.play(1, SKIP)
    assert match.result.reason == "escaped"


@pytest.mark.parametrize(("options", "cards"), [({"skip": False}, "4S 3H 4D 4C"), ({}, "AS AH 2D AC")])
def test_there_is_no_skip_after_a_failure_or_when_it_is_turned_off(options, cards):
    match = challenged(options=options, lines_crossed=5)
    pick(match, cards)
    with pytest.raises(IllegalAction, match="skipped only"):
        match.play(1, SKIP)


def test_a_chit_chat_asks_those_of_its_two_characters_who_are_in_the_game():
    for players, speakers in ((4, [0]), (8, [0, 6])):
        match = challenged(players, tiles=("empty",), chit_chats=(0,))
        match.advance(10**7)
        assert seen(match, "phase", "speakers", "clock_ms") == ("chit_chat", speakers, None)


def test_a_line_that_an_empty_room_takes_back_still_brings_its_discussion_but_only_once():
    match = challenged(tiles=("empty", "empty"), marker=2)
    match.play(0, END_TALK)
    assert seen(match, "marker", "discussions") == (2, 1)
    finish_discussion(match)
    match.play(0, REVEAL)
    match.play(0, END_TALK)
    assert seen(match, "phase", "discussions", "leader") == ("between", 1, 0)


def test_two_lines_in_one_round_bring_one_discussion_and_both_are_used_up():
    match = challenged(7, tiles=("chamber", "empty"), marker=1)
    match.advance(60_000)
    finish_discussion(match)
    match.play(1, REVEAL)
    match.play(1, END_TALK)
    assert seen(match, "marker", "discussions", "lines_crossed", "phase") == (6, 1, 2, "between")


def test_a_discussion_has_a_chosen_point_and_ends_only_when_the_leader_says():
    match = challenged()
    match.advance(60_000)
    with pytest.raises(IllegalAction, match="Choose one"):
        match.play(0, END_TALK)
    match.play(0, {"type": "choose_point", "point": 1})
    match.signal(2, {"type": "spoke", "seat": 2})
    match.signal(0, {"type": "spoke", "seat": 3})
    match.signal(3, {"type": "spoke", "seat": 3, "done": False})
    with pytest.raises(IllegalAction):
        match.signal(2, {"type": "spoke", "seat": 1})
    match.advance(10**8)
    assert (seen(match, "discussed")[0]["point"], seen(match, "spoken")) == (1, [2])
    assert (match.to_act, match.legal(0)) == ([0], [END_TALK])


def test_no_card_comes_up_twice_in_a_game():
    match = mazehall.new("escape", 8, seed=3, options={"fail_at": 99})
    challenges, chats = [], []
    while not match.result:
        view = match.view(None)
        if view["challenge"]:
            challenges.append(view["challenge"]["title"]["en"])
            match.advance(60_000)
        else:
            chats += [view["chit_chat"]["prompt"]["en"]] if view["chit_chat"] else []
            match.play(view["leader"], match.legal(view["leader"])[0])
    titles = [card["title"]["en"] for card in seen(match, "discussed")]
    assert (len(set(challenges)), len(set(chats))) == (12, 4)
    assert len(set(titles)) == len(titles) >= 12
