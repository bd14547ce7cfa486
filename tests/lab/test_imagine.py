"""What a seat remembers when it imagines, and how bots get `imagine`. The conformance suite has the rest."""

import json
import pickle
import random
from collections import Counter

import numpy as np
import pytest
from msgspec.structs import replace

import mazehall
from mazehall.engine import Rules
from mazehall.games.skilltree.cards import PARTY
from mazehall.lab.autoplay import take_turn
from tests.conformance.driver import random_step, random_walk
from tests.games.escape.positions import FISH, YAK, challenged, pick
from tests.games.skilltree.table import PASS, ability, bet, hero, monster, prompt, quest, table
from tests.games.skilltree.test_riddles import riddle, wrong_choice
from tests.lab.own_bots import Dreamer

DREAMER = "tests.lab.own_bots:Dreamer"
SEEDS = range(40)


def seen_in_worlds(match, seat, viewer, key):
    """Each different value that `viewer` has under this key, in the worlds that `seat` imagines."""
    return {tuple(match.imagine(seat, seed).view(viewer)[key]) for seed in SEEDS}


def test_seats_and_seeds_are_checked_and_may_be_numpys():
    match = mazehall.new("labyrinth", seed=1)
    assert match.imagine(np.int64(1), np.uint8(3)).state == match.imagine(1, 3).state
    assert match.imagine(0).state != match.imagine(0).state
    with pytest.raises(ValueError, match="no seat 2"):
        match.imagine(2, 0)
    with pytest.raises(ValueError, match="seed"):
        match.imagine(0, "3")


def test_a_game_whose_rules_cannot_imagine_says_so(monkeypatch):
    match = mazehall.new("labyrinth", seed=1)
    monkeypatch.setattr(type(match.rules), "imagine", Rules.imagine)
    with pytest.raises(NotImplementedError, match="labyrinth cannot be imagined"):
        match.imagine(0, 0)


def test_a_travel_hand_has_the_walls_that_it_was_dealt():
    match = mazehall.new("labyrinth-travel", 3, seed=1, options={"handicap": [2, 6, 4]})
    for seed in SEEDS:
        hands = [match.imagine(0, seed).view(seat)["cards"] for seat in range(3)]
        assert len({card for hand in hands for card in hand}) == 12
        assert [card // 4 for card in hands[1]] == [card // 4 for card in match.view(1)["cards"]]


def test_a_played_card_is_remembered_and_a_discarded_one_is_not_known():
    match = mazehall.new("escape", 5, seed=1)
    while not match.view(0)["challenge"]:
        match.play(match.to_act[0], match.legal(match.to_act[0])[0])
    cards = [match.view(seat)["hand"][0] for seat in range(5)]
    pick(match, " ".join([*cards[:4], f"({cards[4]})"]))
    assert seen_in_worlds(match, 0, 1, "pile") == {(cards[1],)}
    assert seen_in_worlds(match, 0, 4, "pile") == {(card,) for card in match.view(4)["hand"] + cards[4:]}


def test_only_the_two_who_swapped_know_the_cards():
    one, other = challenged(8), challenged(8)
    one.play(FISH, {"type": "swap", "card": "2H", "seat": YAK, "take": "lowest"})
    other.play(FISH, {"type": "swap", "card": "QH", "seat": YAK, "take": "highest"})
    assert pickle.dumps(one.imagine(0, 1)) == pickle.dumps(other.imagine(0, 1))
    assert seen_in_worlds(one, FISH, YAK, "hand") == {("2H", "3D", "5D", "7D", "9D", "KD")}
    guessed = seen_in_worlds(one, 0, YAK, "hand")
    assert len(guessed) > 10
    assert all(Counter(card[-1] for card in hand) == {"D": 5, "H": 1} for hand in guessed)


def test_no_card_is_lost_or_doubled_however_many_swaps_a_pack_allows():
    def cards(game):
        return sorted(card for held in game.hands + game.piles for card in held)

    chance = random.Random(1)
    match = mazehall.new("escape", 6, seed=1, options={"fail_at": 99})
    swappers = tuple(replace(character, ability="swap") for character in match.state.box.character)
    match.state = replace(match.state, box=replace(match.state.box, character=swappers))
    while not match.result:
        random_step(match, chance)
        world = match.imagine(chance.randrange(6), 1).state
        assert cards(world) == cards(match.state)
        assert all(set(seen) <= set(pile) for seen, pile in zip(world.face_up, world.piles, strict=True))
    assert len(match.state.trades) > 3


def test_solo_action_cards_are_known_once_they_have_come_round():
    match = mazehall.new("magic-maze", 1, seed=3)
    for turned in range(1, 10):
        match.play(0, {"type": "turn_card"})
        orders = {match.imagine(0, seed).state.face_down for seed in SEEDS}
        assert (orders == {match.state.face_down}) == (turned >= 6)


def test_a_stacked_deck_gives_away_neither_its_order_nor_which_tiles_it_has():
    decks = ([2, 3, 5, 6, 7, 8, 9], [9, 8, 7, 6, 5, 4, 2])
    one, other = (mazehall.new("magic-maze", seed=1, position={"deck": deck}) for deck in decks)
    assert one.view(0) == other.view(0) == one.imagine(0, 1).view(0)
    assert pickle.dumps(one.imagine(0, 1)) == pickle.dumps(other.imagine(0, 1))


def test_the_tiles_of_a_random_mall_are_drawn_anew():
    match = mazehall.new("magic-maze", seed=1, options={"mall": "random"})
    assert set(match.state.deck).isdisjoint(match.imagine(0, 1).state.deck)


def test_a_bots_imagine_holds_nothing_of_the_real_match():
    class Keeper:
        def choose(self, view, legal, imagine=None):
            self.imagine = imagine

    *_, match = random_walk("labyrinth-coop", {}, 123456789, 20)
    take_turn(match, seat := match.to_act[0], bot := Keeper())
    assert bot.imagine(5).state == match.imagine(seat, 5).state
    assert match.state.rng.key not in pickle.dumps(bot.imagine)
    assert bot.imagine.func.__self__.setup.seed != 123456789


def test_simulate_tournament_and_gym_give_a_bot_its_own_seats_worlds(command):
    flags = "--games=2", "--max-turns=6", "--workers=1", "--seed=1"
    command("simulate", "labyrinth-travel", f"--bots={DREAMER}", *flags)
    command("tournament", "labyrinth", f"--bots={DREAMER},easy", *flags)
    env = mazehall.gym("labyrinth", opponents=DREAMER, seat=1)
    env.reset(seed=1)
    assert env.match.turns == 1


def test_join_refuses_a_bot_that_needs_imagine_before_it_sits_down(server):
    live = server.table("labyrinth", 2)
    before = server.http.get(live.path).json()["seats"]
    with pytest.raises(ValueError, match="needs `imagine`"):
        mazehall.join(f"{server.url}/t/{live.code}", Dreamer(0))
    assert server.http.get(live.path).json()["seats"] == before


def tops_of_stacks(match, seat):
    """The frame on top of each world's stack. The seat can tell none of these worlds from the match."""
    worlds = [match.imagine(seat, seed) for seed in SEEDS]
    assert all((w.view(seat), w.legal(seat)) == (match.view(seat), match.legal(seat)) for w in worlds)
    return [world.state.stack[-1] for world in worlds]


def test_an_imagined_lock_fits_the_tries_so_far():
    match = quest(table(hero(), hero()), "lock", dice=[4, 4], tries=4)
    for seat, action in (
        (1, {"type": "code", "dice": [1, 2]}),
        (1, PASS),
        (0, {"type": "code", "dice": [1, 1]}),
    ):
        match.play(seat, action)
    # One heart and no star: exactly one die shows a 1.
    assert {lock.code for lock in tops_of_stacks(match, 0)} == {
        (1, 2),
        (1, 3),
        (1, 4),
        (2, 1),
        (3, 1),
        (4, 1),
    }
    assert {lock.code for lock in tops_of_stacks(match, 1)} == {(1, 2)}


def test_a_bet_does_not_tell_whether_its_hero_will_step_in():
    matches = []
    for stake in (bet(3), bet(5, step_in=True)):
        match = table(hero(knows=[ability("shield 1", kind="companion")]), hero(knows=[ability("strike")]))
        monster(match, lp=9).play(1, stake)
        matches.append(match)
    assert prompt(matches[0]) == prompt(matches[1]) == ("spell", [0])
    assert tops_of_stacks(matches[0], 0) == tops_of_stacks(matches[1], 0)
    assert {fight.order for fight in tops_of_stacks(matches[0], 0)} == {(0,), (0, 1)}


@pytest.mark.parametrize("kind", PARTY)
def test_an_imagined_riddle_has_any_answer_that_fits_its_clues(kind):
    match, right = riddle(kind)
    match.play(0, wrong_choice(match, right))
    answers = {frame.puzzle.right for frame in tops_of_stacks(match, 0)}
    assert right in answers
    assert answers.isdisjoint(match.view(0)["quest"]["wrong"])


def test_the_search_example_beats_random_play_and_can_play_every_game_in_turns(command):
    searcher, flags = "examples.search_bot:Searcher", ("--workers=1", "--seed=1", "--json")
    bots = f"--bots=tests.lab.own_bots:Chatty,{searcher}"
    race = json.loads(command("simulate", "labyrinth", bots, "--games=3", "--option=cards=2", *flags))
    assert race["wins"] == [0, 3]
    for game in ("labyrinth-travel", "labyrinth-coop", "escape", "skilltree"):
        played = command("simulate", game, f"--bots={searcher}", "--games=1", "--max-turns=3", *flags)
        assert json.loads(played)["mean_turns"] == 3
