import random
from collections import Counter

import pytest
from msgspec import json

import mazehall
from mazehall import IllegalAction
from mazehall.games.sliding.classic.game import GAME
from tests.games.sliding.positions import (
    CROSSES,
    OPEN,
    classic,
    destinations,
    holding,
    joined,
    move,
    shift,
    shifted,
)


def kind(tile):
    return "straight" if tile in "│─" else "corner" if len(OPEN[tile]) == 2 else "T"


def fetch(match, seat, cell=None):
    """On a board of crosses, one turn reaches anything: the first wanted cell, unless another is named."""
    for action in match.legal(seat):
        trial = match.copy()
        trial.play(seat, action)
        if trial.view(seat)["wanted"]:
            match.play(seat, action)
            return match.play(seat, move(cell or match.view(seat)["wanted"][0]))
    raise AssertionError("no shift keeps the treasure on the board")


@pytest.mark.parametrize("seed", range(5))
def test_sixteen_tiles_are_fixed_and_thirty_four_are_dealt(seed):
    view = mazehall.new("labyrinth", seed=seed).view(None)
    assert [row[::2] for row in view["board"][::2]] == ["┌┬┬┐", "├├┬┤", "├┴┤┤", "└┴┴┘"]
    loose = [tile for r, row in enumerate(view["board"]) for c, tile in enumerate(row) if r % 2 or c % 2]
    assert Counter(map(kind, [*loose, view["spare"]])) == {"straight": 12, "corner": 16, "T": 6}
    assert len(set(loose)) > 6


@pytest.mark.parametrize("seed", range(5))
def test_treasures_are_on_every_t_and_six_loose_corners(seed):
    view = mazehall.new("labyrinth", seed=seed).view(None)
    tiles = "".join(view["board"]) + view["spare"]
    printed = {place: view["treasures"][tile] for place, tile in enumerate(view["tile_ids"])}
    places = [place for place, treasure in printed.items() if treasure is not None]
    assert sorted(printed[place] for place in places) == list(range(24))
    assert Counter(kind(tiles[place]) for place in places) == {"T": 18, "corner": 6}
    assert not {0, 6, 42, 48} & set(places)


def test_a_treasure_travels_with_its_tile_off_the_board_and_back():
    match = next(m for m in (classic(seed=seed) for seed in range(999)) if m.view(0)["wanted"] == [[6, 3]])
    match.play(0, shift("north", 3))
    assert match.view(0)["wanted"] == []
    match.play(0, move([0, 0]))
    match.play(1, shift("east", 5))
    assert match.view(0)["wanted"] == [[5, 6]]


@pytest.mark.parametrize(
    "homes", [[[0, 0], [6, 6]], [[0, 0], [0, 6], [6, 6]], [[0, 0], [0, 6], [6, 6], [6, 0]]]
)
def test_homes_run_clockwise_and_two_players_sit_opposite(homes):
    match = mazehall.new("labyrinth", len(homes), 1)
    assert match.view(None)["pawns"] == homes
    assert match.to_act == [0]


@pytest.mark.parametrize(("players", "cards", "each"), [(2, 0, 12), (3, 0, 8), (4, 0, 6), (4, 2, 2)])
def test_cards_are_dealt_evenly_and_only_the_top_one_shows(players, cards, each):
    match = mazehall.new("labyrinth", players, 1, {"cards": cards})
    assert match.view(0)["left"] == [each] * players
    assert [len(match.view(seat)["cards"]) for seat in (0, 1, None)] == [1, 1, 0]
    assert match.view(None)["wanted"] == []


def test_more_cards_than_the_deck_holds_are_refused():
    with pytest.raises(ValueError, match="`cards` is at most 6"):
        mazehall.new("labyrinth", 4, options={"cards": 7})


@pytest.mark.parametrize(("open_hand", "found"), [(True, 1), (False, 0)])
def test_only_an_open_hand_collects_in_any_order(open_hand, found):
    every, top, match = classic(open_hand=True), classic(), classic(open_hand=open_hand)
    for each in (every, top, match):
        each.play(0, shift("north", 1))
    match.play(0, move(next(cell for cell in every.view(0)["wanted"] if cell not in top.view(0)["wanted"])))
    assert len(match.view(None)["found"][0]) == found


def test_a_turn_is_one_shift_and_then_one_move():
    match = classic()
    with pytest.raises(IllegalAction, match="before you move"):
        match.play(0, move([0, 0]))
    match.play(0, shift("north", 1))
    with pytest.raises(IllegalAction, match="already slid"):
        match.play(0, shift("north", 3))
    with pytest.raises(IllegalAction, match="not your turn"):
        match.play(1, move([6, 6]))
    match.play(0, move([0, 0]))
    assert match.to_act == [1]


@pytest.mark.parametrize(("spare", "count"), [("│", 24), ("┌", 48), ("┬", 48), ("┼", 12)])
def test_the_spare_enters_any_odd_line_turned_any_way(spare, count):
    match = classic(spare=spare)
    assert len(match.legal(0)) == count
    for wrong in (
        shift("north", 2, spare),
        shift("north", 7, spare),
        shift("west", 1, "┐" if spare != "┌" else "─"),
    ):
        with pytest.raises(IllegalAction):
            match.play(0, wrong)


def test_a_shift_may_not_undo_the_one_before():
    match = classic()
    match.play(0, shift("north", 3))
    match.play(0, move([0, 0]))
    assert shift("south", 3) not in match.legal(1)
    assert len(match.legal(1)) == 11
    with pytest.raises(IllegalAction, match="just come out"):
        match.play(1, shift("south", 3))
    match.play(1, shift("north", 3))


def test_a_pawn_pushed_off_the_board_lands_on_the_entering_tile():
    match = classic(pawns=[[6, 3], [2, 3]])
    match.play(0, shift("north", line=3))
    assert match.view(0)["pawns"] == [[0, 3], [3, 3]]


def test_landing_on_a_treasure_by_a_push_collects_nothing_but_staying_there_does():
    games = (classic(pawns=[[0, 0], [6, 3]], seed=seed) for seed in range(999))
    match = next(game for game in games if game.view(1)["wanted"] == [])
    match.play(0, shift("north", 3))
    match.play(0, move([0, 0]))
    assert match.view(1)["wanted"] == [match.view(1)["pawns"][1]] == [[0, 3]]
    assert match.view(1)["left"] == [12, 12]
    match.play(1, shift("north", 1))
    match.play(1, move([0, 3]))
    assert match.view(1)["left"] == [12, 11]


@pytest.mark.parametrize("seed", range(10))
def test_shifts_and_walks_match_a_second_calculation(seed):
    chance, match = random.Random(seed), mazehall.new("labyrinth", 3, seed)
    for _ in range(40):
        seat, before = match.to_act[0], match.view(None)
        match.play(seat, action := chance.choice(match.legal(seat)))
        view = match.view(seat)
        assert (view["board"], view["spare"]) == shifted(
            before["board"], action["side"], action["line"], action["tile"]
        )
        reach = joined(view["board"], view["pawns"][seat])
        assert destinations(match, seat) == reach == sorted(route["path"][-1] for route in view["routes"])
        with pytest.raises(IllegalAction, match="No path"):
            match.play(seat, move(next([r, c] for r in range(7) for c in range(7) if [r, c] not in reach)))
        match.play(seat, move(chance.choice(reach)))


def test_home_wins_only_once_every_card_is_found():
    match = classic(cards=1)
    fetch(match, 0, [0, 0])
    assert match.result is None
    fetch(match, 1)
    assert match.view(1)["wanted"] == [[6, 6]]
    fetch(match, 0, [0, 0])
    fetch(match, 1)
    assert match.result.winners == [1]
    assert match.to_act == []


@pytest.mark.parametrize(("finish_round", "winners"), [(False, [0]), (True, [0, 2])])
def test_finishing_the_round_lets_later_seats_share_the_win(finish_round, winners):
    match = holding(classic(pawns=[[3, 3]] * 3, finish_round=finish_round), [], [1], [])
    while not match.result:
        fetch(match, match.to_act[0])
    assert match.result.winners == winners
    assert match.turns == (3 if finish_round else 1)


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"board": CROSSES[:6]}, "board"),
        ({"board": ["x" * 7] * 7}, "'x' in `board`"),
        ({"board": "┼"}, "board"),
        ({"spare": "┼┼"}, "spare"),
        ({"pawns": [[0, 0]]}, "pawns"),
        ({"pawns": [[0, 0], [7, 0]]}, "pawns"),
        ({"pawns": [[0, 0], [0, True]]}, "pawns"),
        ({"goal": [0, 0]}, "goal"),
        ({"colour": 1}, "colour"),
    ],
)
def test_a_bad_position_is_named(change, named):
    with pytest.raises(ValueError, match=named):
        mazehall.new("labyrinth", 2, position={"board": CROSSES, "spare": "┼"} | change)


def test_a_preview_shows_the_walks_after_a_shift_and_changes_nothing():
    match = mazehall.new("labyrinth", 2, 5)
    before, action = match.record(), match.legal(0)[7]
    outlook = json.decode(json.encode(GAME.live.preview(match.state, 0, match.parse_action(0, action))))
    assert match.record() == before
    board, _ = shifted(match.view(0)["board"], action["side"], action["line"], action["tile"])
    assert sorted(route["path"][-1] for route in outlook["routes"]) == joined(board, [0, 0])
