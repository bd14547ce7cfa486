"""Who begins, and uneven deals."""

from collections import Counter

import pytest

import mazehall
from mazehall.lab.autoplay import play_out

RACES = CLASSIC, TRAVEL = ["labyrinth", "labyrinth-travel"]
GAMES = [*RACES, "labyrinth-coop"]


@pytest.mark.parametrize("game", GAMES)
def test_the_chosen_seat_begins_on_the_same_board(game):
    usual, chosen = (mazehall.new(game, 3, seed=5, options={"first": first}) for first in (0, 2))
    assert (usual.to_act, chosen.to_act) == ([0], [2])
    assert chosen.view(1)["board"] == usual.view(1)["board"]


@pytest.mark.parametrize("game", GAMES)
def test_a_drawn_start_follows_the_seed_and_favours_nobody(game):
    def first(seed):
        return mazehall.new(game, 3, seed, {"first": "random"}).view(None)["turn"]

    drawn = [first(seed) for seed in range(150)]
    assert drawn[:20] == [first(seed) for seed in range(20)]
    # Three standard deviations round 50.
    assert all(33 <= Counter(drawn)[seat] <= 67 for seat in range(3))


@pytest.mark.parametrize("first", range(3))
@pytest.mark.parametrize("game", RACES)
def test_a_round_that_is_finished_gives_everyone_as_many_turns(game, first):
    match = mazehall.new(game, 3, first, {"first": first, "finish_round": True, "handicap": [1, 1, 1]})
    play_out(match, [mazehall.bot(game, "normal", seed) for seed in range(3)])
    walks = Counter(
        given["seat"] for given in match.inputs() if given.get("action", {}).get("type") == "move"
    )
    assert len(set(walks.values())) == 1


@pytest.mark.parametrize(
    ("game", "sizes"), [(CLASSIC, [3, 8]), (CLASSIC, [1, 23]), (TRAVEL, [3, 8]), (TRAVEL, [7, 1, 4, 4])]
)
def test_a_handicap_deals_so_many_different_cards(game, sizes):
    match = mazehall.new(
        game, len(sizes), 1, {"handicap": sizes} | ({"open_hand": True} if game == CLASSIC else {})
    )
    hands = [match.view(seat)["cards"] for seat in range(len(sizes))]
    assert [len(hand) for hand in hands] == match.view(None)["left"] == sizes
    assert len({card for hand in hands for card in hand}) == sum(sizes)
    assert play_out(match, [mazehall.bot(game, "normal", seed) for seed in sizes]).result.winners


@pytest.mark.parametrize(
    ("game", "options", "named"),
    [
        *[(game, {"first": first}, "`first`") for game in GAMES for first in (2, -1, "last", True)],
        *[
            (game, {"handicap": sizes}, "`handicap")
            for game in RACES
            for sizes in ([], [3], [0, 3], [12, 13], 3)
        ],
        (TRAVEL, {"handicap": [9, 8]}, "17 cards, and there are 16"),
    ],
)
def test_a_start_or_a_handicap_that_cannot_work_is_refused(game, options, named):
    with pytest.raises(ValueError, match=named):
        mazehall.new(game, 2, options=options)
