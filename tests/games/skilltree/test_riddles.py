"""One person among bots meets every kind of quest."""

from collections import Counter

import pytest

import mazehall
from mazehall.drawing.art import icons
from mazehall.engine import Rng
from mazehall.games.skilltree.cards import PARTY, QUEST_KINDS, Cards
from mazehall.games.skilltree.play import Play
from mazehall.games.skilltree.quests.clues import can_pose, pose
from mazehall.games.skilltree.quests.deck import QuestDraw
from mazehall.games.skilltree.second_cards import SECOND_CARDS
from tests.games.skilltree.table import PASS, ROLL, of, offered, prompt, told

CARDS = SECOND_CARDS.built_in_content.parsed(Cards)
HEROES = [{"trees": ["storm", "light"], "space": 19}, {"trees": ["shadow", "voodoo"]}]


def alone(*kinds, bots=(1,), **options):
    """Seat 0 is one step from a quest."""
    position = {"heroes": HEROES, "rolls": [1], "quests": kinds}
    match = mazehall.new("skilltree", 2, 5, {"edition": 2, **options}, position)
    match.set_bots(bots)
    return match


def riddle(kind):
    match = alone(kind)
    match.play(0, ROLL)
    return match, match.state.stack[-1].puzzle.right


def solve(choice):
    return {"type": "solve", "choice": choice}


def wrong_choice(match, right):
    return solve(next(choice for choice in offered(match, 0, "solve", "choice") if choice != right))


def puzzles(kind):
    random = Rng.seeded(1).stream()
    return [(quest, pose(CARDS, quest, random)) for quest in CARDS.quests * 3 if quest.kind == kind]


@pytest.mark.parametrize("kind", PARTY)
def test_a_right_first_guess_wins_the_card_and_a_chest(kind):
    match, right = riddle(kind)
    card = match.view(0)["quest"]["card"]
    assert (card["kind"], prompt(match)) == (kind, ("riddle", [0]))
    match.play(0, solve(right))
    assert told(match, "quest_ended")[0]["solved"]
    assert len(told(match, "chest")) == 1


@pytest.mark.parametrize("kind", PARTY)
def test_a_wrong_guess_brings_a_clue_and_costs_the_chest(kind):
    match, right = riddle(kind)
    assert len(match.view(0)["quest"]["clues"]) == 1
    match.play(0, wrong := wrong_choice(match, right))
    assert len(match.view(0)["quest"]["clues"]) == 2
    assert wrong not in match.legal(0)
    match.play(0, solve(right))
    assert of(match, 0, "gold")
    assert not told(match, "chest")


@pytest.mark.parametrize("kind", PARTY)
def test_the_last_wrong_guess_fails_and_lays_the_answer_open(kind):
    match, right = riddle(kind)
    quest = match.view(0)["quest"]
    for _ in range(quest["tries"]):
        match.play(0, wrong_choice(match, right))
    assert (of(match, 0, "gold"), match.view(0)["revealed"]["secret"]["name"]) == (0, quest["choices"][right])


def test_a_bot_that_takes_over_draws_another_quest():
    match, _ = riddle("mind")
    match.set_bots([0, 1])
    assert told(match, "quest_passed")
    assert prompt(match)[0] != "riddle"


def test_two_people_still_play_the_party_quest_itself():
    match = alone("mind", bots=())
    match.play(0, ROLL)
    assert prompt(match) == ("answer", [1])
    assert PASS in match.legal(1)


def test_every_built_in_party_quest_has_a_riddle_with_distinct_choices():
    assert all(can_pose(CARDS, quest) for quest in CARDS.quests if quest.kind in PARTY)
    for _, puzzle in (one for kind in PARTY for one in puzzles(kind)):
        assert puzzle.answer.name == puzzle.choices[puzzle.right]
        assert all(
            len({name[code] for name in puzzle.choices}) == len(puzzle.choices) for code in ("en", "fr")
        )


def test_bearings_are_true_of_the_map():
    steps = {"north": (-1, 0), "south": (1, 0), "west": (0, -1), "east": (0, 1)}
    for quest, puzzle in puzzles("map"):
        assert puzzle.choices[puzzle.right] == quest.aim
        for clue in puzzle.clues:
            (row, column), (from_row, from_column) = divmod(puzzle.right, 3), divmod(clue.choice, 3)
            down, right = steps[clue.direction]
            assert (row - from_row) * down + (column - from_column) * right > 0


def test_a_bot_never_speaks_against_its_own_answer():
    for quest, puzzle in puzzles("mind"):
        against_others = [answer.against for answer in quest.answers if answer.name != puzzle.answer.name]
        assert all(clue.text in against_others for clue in puzzle.clues)


def test_a_drawing_grows_and_is_never_whole():
    for quest, puzzle in puzzles("draw_monster"):
        whole = icons()[puzzle.answer.picture]
        lengths = [len(clue.path) for clue in puzzle.clues]
        assert all(whole.startswith(clue.path) for clue in puzzle.clues)
        assert 0 < lengths[0] < lengths[1] < lengths[2] < len(whole)
        assert quest.symbol in ("", puzzle.answer.symbol)


def drawn_kinds(match):
    play = Play(match.state)
    for _ in range(300):
        play.stack[1:] = [QuestDraw(0)]
        play.stack[-1].run(play)
        play.discard("quest", card := play.stack[-1].card)
        yield play.cards.quests[card].kind


@pytest.mark.parametrize(
    ("table", "kinds"),
    [
        ({}, set(QUEST_KINDS)),
        ({"bots": (0, 1)}, {"lock", "arena", "boss"}),
        ({"party_quests": False}, {"lock", "arena", "boss"}),
    ],
)
def test_bosses_stay_near_a_tenth_of_the_quests(table, kinds):
    drawn = Counter(drawn_kinds(alone(**table)))
    assert set(drawn) == kinds
    assert 27 <= drawn["boss"] <= 33
