import random
from collections import Counter

import pytest
from msgspec.structs import replace

import mazehall
from mazehall import IllegalAction
from mazehall.engine import Rng
from mazehall.games.sliding.board import parse
from tests.games.sliding.positions import CROSSES, change, destinations, move, shift, shifted

COLOURS = ["yellow", "blue", "red", "purple"]
TOKENS = [(0, 3), (2, 3), (4, 3), (6, 3), (3, 0), (3, 2), (3, 4), (3, 6)]
TOKENS += [(1, 2), (2, 1), (1, 4), (2, 5), (4, 1), (5, 2), (4, 5), (5, 4)]
PORTALS = {"yellow": [0, 3], "blue": [2, 3], "red": [4, 3], "purple": [6, 3]}
END, PASS = {"type": "end"}, {"type": "pass"}
ROWS = ["─" * 7] * 7


def coop(players=2, board=CROSSES, goblins=(), event="swap", **options):
    """Card n's token is TOKENS[n]; the portals hold the first four, and the deck runs on from there."""
    match = mazehall.new("labyrinth-coop", players, 1, options)
    cells = [7 * row + column for row, column in TOKENS]
    return change(
        match,
        maze=replace(match.state.maze, tiles=parse([*board, "┼"]), pawns=(0, 48)[:players]),
        tokens=(None,) * 4 + tuple(cells[4:]),
        portals=tuple(cells[:4]),
        held=(0, 1, 2, 3),
        deck=tuple(range(4, 16)),
        goblins=tuple(colour in goblins for colour in COLOURS),
        event_deck=(event, *sorted({"quake", "whirl", "swap", "raid", "lost"} - {event})),
        asking=None,
    )


def next_roll(match, face):
    faces = [*COLOURS, "event", "event"]
    return change(
        match, rng=next(r for r in map(Rng.seeded, range(99)) if faces[r.stream().below(6)] == face)
    )


def roll(match, face):
    next_roll(match, face).play(match.view(None)["turn"], END)
    return match.view(None)


def test_the_board_is_the_classic_one_and_each_seat_has_its_character():
    view = mazehall.new("labyrinth-coop", 2, 2, {"characters": ["red", "yellow"]}).view(0)
    assert [row[::2] for row in view["board"][::2]] == ["┌┬┬┐", "├├┬┤", "├┴┤┤", "└┴┴┘"]
    assert (view["pawns"], view["characters"]) == ([[0, 0], [6, 6]], ["red", "yellow"])
    for characters in (["red"], ["red", "red"], ["red", "green"]):
        with pytest.raises(ValueError, match="characters"):
            mazehall.new("labyrinth-coop", 2, options={"characters": characters})


def test_sliding_at_setup_wraps_the_loose_columns_and_then_the_rows():
    seed = next(
        seed for seed in range(99) if mazehall.new("labyrinth-coop", 1, seed).view(0)["die"] != "event"
    )
    board = mazehall.new("labyrinth-coop", 1, seed).view(0)["board"]
    for side in ("north", "west"):
        for line in (1, 3, 5):
            board, _ = shifted(board, side, line, board[6][line] if side == "north" else board[line][6])
    assert mazehall.new("labyrinth-coop", 1, seed, {"setup_slide": True}).view(0)["board"] == board


def test_four_portals_open_on_four_of_the_sixteen_tokens():
    views = (mazehall.new("labyrinth-coop", 2, seed).view(0) for seed in range(99))
    view = next(view for view in views if view["die"] != "event")
    left = [cell for cell in view["tokens"] if cell]
    assert sorted(map(tuple, [*left, *view["portals"].values()])) == sorted(TOKENS)
    assert (len(left), view["deck"], view["wanted"]) == (12, 12, sorted(view["portals"].values()))


def test_the_die_has_a_face_for_each_goblin_and_two_for_events():
    faces = Counter(mazehall.new("labyrinth-coop", 1, seed).view(0)["die"] for seed in range(1200))
    assert all(160 < faces[colour] < 240 for colour in COLOURS)
    assert 345 < faces["event"] < 455


def test_a_goblin_goes_to_its_portal_and_the_second_time_steals_and_goes_home():
    match = coop()
    assert roll(match, "red")["goblins"] == ["red"]
    view = roll(match, "red")
    assert (view["goblins"], view["stolen"], view["portals"]["red"]) == ([], 1, None)
    assert roll(match, "blue")["portals"]["red"] == [3, 0]


def test_the_next_open_colour_acts_for_a_closed_portal():
    match = change(coop(), portals=(None, 17, 31, None), held=(None, 1, 2, None), deck=())
    assert roll(match, "purple")["goblins"] == ["blue"]


def test_a_quake_pushes_the_spare_into_a_line():
    view = roll(coop(board=ROWS, event="quake"), "event")
    assert (view["spare"], "".join(view["board"]).count("┼")) == ("─", 1)


def test_a_whirlwind_turns_only_the_loose_tiles_under_portals():
    match = change(coop(board=ROWS, event="whirl"), portals=(3, 16, 31, 45))
    assert [row[2:4] for row in roll(match, "event")["board"][::2]] == ["─│", "──", "─│", "─│"]


def test_a_mix_up_swaps_two_loose_tiles_and_leaves_what_stands_on_them():
    match = coop(event="swap")
    before, after = match.view(None), roll(match, "event")
    moved = [place for place in range(50) if before["tile_ids"][place] != after["tile_ids"][place]]
    assert len(moved) == 2
    assert all(place < 49 and (place // 7 % 2 or place % 7 % 2) for place in moved)
    assert (after["tokens"], after["portals"]) == (before["tokens"], before["portals"])


@pytest.mark.parametrize("mess", ["quake", "whirl", "swap"])
def test_a_mess_frightens_the_goblins_home_and_goes_under_the_deck(mess):
    match = coop(goblins=["red", "blue"], event=mess)
    deck = match.state.event_deck
    assert roll(match, "event")["goblins"] == []
    assert match.state.event_deck == (*deck[1:], mess)


def test_a_raid_sends_out_a_goblin_only_if_all_are_at_home_and_is_shuffled_back():
    assert len(roll(coop(event="raid"), "event")["goblins"]) == 1
    match = coop(goblins=["red"], event="raid")
    deck = match.state.event_deck
    view = roll(match, "event")
    assert (view["goblins"], view["stolen"]) == (["red"], 0)
    assert sorted(match.state.event_deck) == sorted(deck)
    assert match.state.event_deck != (*deck[1:], "raid")


def test_a_lost_pawn_strays_to_a_token_or_with_none_left_to_its_corner():
    match = coop(players=1, event="lost")
    match.play(0, move([3, 3]))
    assert tuple(roll(match.copy(), "event")["pawns"][0]) in TOKENS[4:]
    assert roll(change(match, tokens=(None,) * 16, deck=()), "event")["pawns"] == [[0, 0]]


@pytest.mark.parametrize("order", [1, -1])
def test_shift_and_move_come_in_either_order_and_then_the_turn_ends(order):
    match = coop()
    first, second = [shift("north", 1), move([0, 2])][::order]
    match.play(0, first)
    assert {action["type"] for action in match.legal(0)} == {second["type"], "end"}
    with pytest.raises(IllegalAction, match="already"):
        match.play(0, first)
    next_roll(match, "red").play(0, second)
    assert match.to_act == [1]
    assert shift("south", 1) in match.legal(1)


def test_tokens_portals_and_goblins_ride_their_tiles_and_wrap_round():
    match = coop(goblins=["purple"])
    match.play(0, shift("north", 3))
    assert match.view(0)["portals"] == {"yellow": [1, 3], "blue": [3, 3], "red": [5, 3], "purple": [0, 3]}
    assert match.view(0)["goblins"] == ["purple"]
    match = coop()
    match.play(0, shift("west", 3))
    assert match.view(0)["tokens"][4:8] == [[3, 1], [3, 3], [3, 5], [3, 0]]


def test_a_move_onto_a_portal_collects_and_the_portal_stays_away_until_the_turn_ends():
    match = coop(goblins=["blue"])
    match.play(0, move(PORTALS["blue"]))
    view = match.view(0)
    assert (view["collected"], view["goblins"], view["portals"]["blue"], len(view["wanted"])) == (
        1,
        [],
        None,
        3,
    )
    view = roll(match, "red")
    assert (view["portals"]["blue"], view["tokens"][4]) == ([3, 0], None)


def test_a_portal_that_opens_under_a_pawn_is_collected_and_opens_again():
    match = coop()
    change(match, maze=match.state.maze.with_pawn(1, 21)).play(0, move(PORTALS["blue"]))
    view = roll(match, "red")
    assert (view["collected"], view["portals"]["blue"]) == (2, [3, 2])


@pytest.mark.parametrize(
    ("stolen", "may_lose", "winners"), [(0, 0, [0, 1]), (1, 0, []), (1, 1, [0, 1]), (2, 1, [])]
)
def test_the_last_card_ends_the_game_and_the_team_wins_or_loses_together(stolen, may_lose, winners):
    gone = tuple(range(1, 16))
    match = change(coop(may_lose=may_lose), deck=(), stolen=gone[:stolen], collected=gone[stolen:])
    change(match, portals=(3, None, None, None), held=(0, None, None, None)).play(0, move([0, 3]))
    assert match.result.winners == winners


def test_stopping_is_offered_only_once_a_win_is_out_of_reach():
    match = coop(goblins=["red"])
    with pytest.raises(IllegalAction, match="still win"):
        match.signal(1, {"type": "stop"})
    assert roll(match, "red")["doomed"]
    assert match.result is None
    match.signal(0, {"type": "stop"})
    assert match.result.winners == []


def test_purple_sees_the_roll_and_cancels_it_once():
    match = coop(goblins=["red"], tickets=True, characters=["purple", "red"])
    assert roll(match, "red")["omen"] == {"kind": "theft", "portal": "red", "cells": []}
    assert (match.to_act, match.legal(0)) == ([0], [{"type": "cancel_roll"}, PASS])
    match.play(0, {"type": "cancel_roll"})
    assert (match.view(0)["stolen"], match.to_act) == (0, [1])
    assert roll(match, "red")["stolen"] == 1


def test_yellow_sees_the_event_and_may_cancel_it_or_let_it_be():
    match = coop(board=ROWS, event="whirl", tickets=True, characters=["yellow", "red"])
    assert roll(match, "event")["omen"]["cells"] == list(PORTALS.values())
    kept, deck = match.copy(), match.state.event_deck
    match.play(0, {"type": "cancel_event"})
    kept.play(0, PASS)
    assert (match.view(0)["board"], match.view(0)["tickets"]) == (ROWS, ["red"])
    assert match.state.event_deck != deck
    assert (kept.view(0)["board"][0][3], kept.view(0)["tickets"]) == ("│", ["yellow", "red"])


def test_blue_scares_a_goblin_on_its_own_paths_even_out_of_turn():
    match = coop(board=ROWS, goblins=["yellow", "purple"], tickets=True)
    assert match.legal(1) == [{"type": "scare", "goblin": "purple"}]
    with pytest.raises(IllegalAction, match="No path"):
        match.play(1, {"type": "scare", "goblin": "yellow"})
    match.play(1, {"type": "scare", "goblin": "purple"})
    assert (match.view(1)["goblins"], match.view(1)["pawns"][1], match.to_act) == (["yellow"], [6, 6], [0])


def test_blue_is_asked_before_a_theft_that_it_could_prevent():
    match = coop(goblins=["red"], tickets=True)
    assert roll(match, "red")["asking"] == "blue"
    match.play(1, {"type": "scare", "goblin": "red"})
    assert (match.view(1)["stolen"], match.view(1)["goblins"]) == (0, ["red"])


def test_red_crosses_exactly_one_wall():
    match = coop(board=ROWS, tickets=True, characters=["red", "yellow"])
    assert destinations(match, 0, "jump") == [[1, column] for column in range(7)]
    with pytest.raises(IllegalAction, match="one wall"):
        match.play(0, {"type": "jump", "to": [2, 0]})
    match.play(0, {"type": "jump", "to": [1, 5]})
    assert (match.view(0)["pawns"][0], match.view(0)["tickets"]) == ([1, 5], ["yellow"])


def test_a_holder_can_choose_to_be_asked_only_before_a_theft():
    match = coop(players=1, tickets=True, characters=["purple"])
    match.signal(0, {"type": "ask", "when": "danger"})
    assert roll(match, "red")["asking"] is None
    assert roll(match, "red")["asking"] == "purple"


@pytest.mark.parametrize("seed", range(20))
def test_every_card_is_always_in_exactly_one_place(seed):
    chance = random.Random(seed)
    match = mazehall.new("labyrinth-coop", 1 + seed % 4, seed, {"tickets": True})
    while not match.result:
        seat = chance.choice(match.to_act)
        match.play(seat, chance.choice(match.legal(seat)))
        view = match.view(None)
        on_board = [card for card, cell in enumerate(view["tokens"]) if cell]
        held = [card for card in view["portal_cards"].values() if card is not None]
        assert sorted(on_board + held + view["collected_cards"] + view["stolen_cards"]) == list(range(16))
        assert all(view["portals"][colour] for colour in view["goblins"])
