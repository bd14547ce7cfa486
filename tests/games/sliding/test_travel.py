import random
from collections import Counter

import pytest

import mazehall
from mazehall import IllegalAction
from tests.games.sliding.positions import OPEN, destinations, holding, joined, move, push, travel

DOORS = {"N": [0, 2], "E": [2, 4], "S": [4, 2], "W": [2, 0]}
ROWS = ["─────"] * 5
#: Swaps two like tiles that none of these positions depends on.
IDLE = push([3, 0], [3, 1])


@pytest.mark.parametrize("seed", range(5))
def test_the_tiles_the_key_and_the_straights_before_the_doors(seed):
    view = mazehall.new("labyrinth-travel", seed=seed).view(0)
    board = view["board"]
    assert Counter("".join(board)) == dict.fromkeys("├┤┬┴┌┐└┘", 2) | {"│": 4, "─": 4, "┼": 1}
    assert [board[row][column] for row, column in [*DOORS.values(), [2, 2]]] == list("│─│─┼")
    assert "spare" not in view


@pytest.mark.parametrize("doors", ["NS", "NES", "NESW"])
def test_pawns_start_at_their_doors_clockwise(doors):
    assert mazehall.new("labyrinth-travel", len(doors), 1).view(0)["pawns"] == [DOORS[door] for door in doors]


def test_each_player_has_a_different_secret_treasure_on_every_wall():
    match = mazehall.new("labyrinth-travel", 4, 3)
    hands = [match.view(seat)["cards"] for seat in range(4)]
    assert all([card // 4 for card in hand] == [0, 1, 2, 3] for hand in hands)
    assert sorted(card for hand in hands for card in hand) == list(range(16))
    assert match.view(None)["cards"] == match.view(None)["wanted"] == []


def test_treasures_run_clockwise_round_the_walls_and_never_move():
    cells = [[0, 0], [0, 1], [0, 3], [0, 4], [0, 4], [1, 4], [3, 4], [4, 4]]
    cells += [[4, 4], [4, 3], [4, 1], [4, 0], [4, 0], [3, 0], [1, 0], [0, 0]]
    for card, cell in enumerate(cells):
        match = holding(travel(ROWS), [card], [])
        match.play(0, push([0, 0], [0, 4]))
        assert match.view(0)["wanted"] == [cell]


def test_a_run_slides_into_the_gap_with_its_pawns_and_the_lifted_tile_lands_behind_it():
    match = travel(["─────", "─────", "│┌┐└┘", "─────", "─────"], pawns=[[2, 4], [2, 2]])
    match.play(0, push([2, 1], [2, 4]))
    assert match.view(0)["board"][2] == "│┐└┘┌"
    assert match.view(0)["pawns"] == [[2, 3], [2, 1]]


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (push([4, 2], [4, 0]), "pawn on it"),
        (push([1, 1], [2, 2]), "row or column"),
        (push([1, 1], [1, 1]), "row or column"),
        (push([1, 1], [1, 5]), "not on the board"),
        (move([0, 2]), "before you move"),
    ],
)
def test_a_push_that_the_rules_forbid_is_refused(action, reason):
    with pytest.raises(IllegalAction, match=reason):
        travel(ROWS).play(0, action)


def test_a_run_may_end_anywhere_unless_it_must_reach_the_edge():
    assert len(travel(ROWS).legal(0)) == 23 * 8
    match = travel(ROWS, push="edge")
    # Nine inner tiles have four runs, ten free edge tiles three, and the corners two.
    assert len(match.legal(0)) == 9 * 4 + 10 * 3 + 4 * 2
    with pytest.raises(IllegalAction, match="edge"):
        match.play(0, push([0, 0], [0, 3]))


@pytest.mark.parametrize(
    ("top", "centre", "bottom", "through_doors"),
    [("│", "┼", "┴", False), ("│", "┼", "┬", True), ("│", "┤", "┬", False), ("┬", "┼", "┬", False)],
)
def test_the_doors_need_the_key_and_an_open_door_at_each_end(top, centre, bottom, through_doors):
    match = travel([f"││{top}││", "│││││", f"││{centre}││", "─────", f"──{bottom}──"])
    match.play(0, IDLE)
    assert ([4, 0] in destinations(match, 0)) == through_doors


def test_a_walk_through_the_doors_fetches_the_key_first():
    match = travel(["│││││", "│││││", "││┼││", "─────", "──┬──"])
    match.play(0, IDLE)
    match.play(0, move([4, 1]))
    assert match.events(None)[0]["values"]["path"] == [[0, 2], [1, 2], [2, 2], [1, 2], [0, 2], [4, 2], [4, 1]]


@pytest.mark.parametrize("seed", range(10))
def test_walks_match_a_second_calculation(seed):
    chance = random.Random(seed)
    match = travel(["".join(chance.choices([*OPEN, *"┼┬├"], k=5)) for _ in range(5)])
    while not match.result and match.turns < 30:
        seat = match.to_act[0]
        match.play(seat, chance.choice(match.legal(seat)))
        board, pawn = match.view(seat)["board"], match.view(seat)["pawns"][seat]
        reach = joined(board, pawn)
        doors = [[row, column] for side, (row, column) in DOORS.items() if side in OPEN[board[row][column]]]
        if any(board[row][column] == "┼" for row, column in reach) and any(door in reach for door in doors):
            reach += [cell for door in doors for cell in joined(board, door)]
        assert destinations(match, seat) == sorted(map(list, set(map(tuple, reach))))
        maze = match.state.maze
        assert all((maze.pawns[seat] in maze.reaching(c)) == ([c // 5, c % 5] in reach) for c in range(25))
        match.play(seat, move(chance.choice(reach)))


@pytest.mark.parametrize(("corner", "found"), [("┴", [0, 15]), ("└", [0]), ("─", [15]), ("┌", [])])
def test_a_treasure_needs_a_tile_that_opens_toward_it_and_a_corner_can_give_two(corner, found):
    match = holding(travel([corner + "────", *ROWS[1:]]), [0, 5, 15], [1])
    match.play(0, IDLE)
    match.play(0, move([0, 0]))
    assert match.view(None)["found"][0] == found


def test_being_pushed_to_a_treasure_by_someone_else_collects_nothing():
    match = holding(travel(ROWS, pawns=[[0, 2], [1, 1]]), [1], [14])
    match.play(0, push([1, 0], [1, 1]))
    match.play(0, move([0, 2]))
    assert match.view(1)["wanted"] == [match.view(1)["pawns"][1]] == [[1, 0]]
    assert match.view(1)["found"] == [[], []]


@pytest.mark.parametrize(("tile", "hand", "wins"), [("┴", [], True), ("┬", [], False), ("┴", [5], False)])
def test_winning_needs_all_four_treasures_and_an_open_door(tile, hand, wins):
    match = holding(travel([f"──{tile}──", *ROWS[1:]], pawns=[[0, 0], [4, 2]]), hand, [1])
    match.play(0, IDLE)
    match.play(0, move([0, 2]))
    assert bool(match.result) == wins


def test_finishing_the_round_can_share_the_win():
    match = holding(travel(["──┴──", *ROWS[1:4], "──┬──"], finish_round=True), [], [])
    for seat, door in enumerate("NS"):
        match.play(seat, IDLE)
        match.play(seat, move(DOORS[door]))
    assert match.result.winners == [0, 1]
