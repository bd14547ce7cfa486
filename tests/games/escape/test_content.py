import subprocess
import sys
from collections import Counter
from itertools import combinations, product

import pytest

import mazehall

BOX, SECOND_BOX = (mazehall.new("escape", options={"edition": n}).state.box for n in (1, 2))
in_both = pytest.mark.parametrize("box", [BOX, SECOND_BOX], ids=["first", "second"])
KNOWN = {(10, 20), (16, 20), (15, 18), (None, 10), (21, None)}
# Each challenge again, written apart from the engine. The values come sorted.
TESTS = {
    "The wide gate": lambda v: 10 <= sum(v) <= 20,
    "The counterweight": lambda v: 16 <= sum(v) <= 20,
    "The keyhole": lambda v: 15 <= sum(v) <= 18,
    "The rotten floor": lambda v: sum(v) <= 10,
    "The stuck lever": lambda v: sum(v) > 20,
    "The stone door": lambda v: sum(v) >= 32,
    "The twin locks": lambda v: len(set(v)) < 4,
    "The scales": lambda v: sorted(x % 2 for x in v) == [0, 0, 1, 1],
    "The crooked arch": lambda v: sum(v) in range(25, 53, 2),
    "The staircase": lambda v: v == tuple(range(v[0], v[0] + 4)),
    "The chasm": lambda v: v[3] - v[0] >= 9,
    "The narrow ledge": lambda v: v[3] - v[0] <= 4,
}
SECOND_TESTS = TESTS | {
    "The double doors": lambda v: v[0] == v[1] and v[2] == v[3],
    "The high window": lambda v: sum(v) in (24, 25, 26, 27),
    "The staircase": lambda v: len(set(v)) == 4 and v[3] - v[0] <= 5,
    "The chasm": lambda v: v[3] - v[0] in (9, 10),
    "The plank": lambda v: v[3] - v[0] == 6,
}


def plays(cast, top):
    def value(card):
        return min(top, int({"A": 1, "J": 11, "Q": 12, "K": 13}.get(card[0], card[:-1])))

    hands = [[value(card) for card in character.hand] for character in cast]
    return Counter(tuple(sorted(play)) for four in combinations(hands, 4) for play in product(*four))


@in_both
def test_hands_are_of_one_deck_with_two_characters_to_a_suit(box):
    cards = [card for character in box.character for card in character.hand]
    assert len(set(cards)) == len(cards)
    suits = ["".join({card[-1] for card in character.hand}) for character in box.character]
    assert sorted(suits[:4]) == sorted(suits[4:]) == list("CDHS")
    assert len({character.ability for character in box.character}) == 8


@pytest.mark.parametrize("top", [13, 10], ids=["ranked", "ten"])
@in_both
def test_every_challenge_can_be_met_by_every_cast_and_ours_are_not_met_by_chance(top, box):
    assert {(card.min_total, card.max_total) for card in box.challenge} >= KNOWN
    for extras in (extras for size in range(5) for extras in combinations(box.character[4:], size)):
        counts = plays([*box.character[:4], *extras], top)
        for challenge in box.challenge:
            test = (TESTS if box is BOX else SECOND_TESTS)[challenge.title.en]
            assert all(challenge.met_by(play) == test(play) for play in counts)
            share = sum(count for play, count in counts.items() if test(play)) / counts.total()
            known = (challenge.min_total, challenge.max_total) in KNOWN
            assert 0 < share <= (1 if known else 0.6), (challenge.title.en, share)


def test_at_most_half_of_the_second_editions_challenges_bound_the_total():
    bounds = [card for card in SECOND_BOX.challenge if card.min_total or card.max_total]
    assert len(SECOND_BOX.challenge) == 12 >= 2 * len(bounds)


def test_discussions_are_distinct_questions_in_both_languages():
    texts = [text for card in SECOND_BOX.discussion for text in (card.title, card.situation, *card.questions)]
    assert len({text.en for text in texts}) == len({text.fr for text in texts}) == 2 * 18 * 4
    assert all(text.en != text.fr for text in texts)
    assert all(
        q.en.endswith("?") and q.fr.endswith("?") for card in SECOND_BOX.discussion for q in card.questions
    )


@in_both
def test_each_chit_chat_names_a_core_and_an_extra_character(box):
    names = [character.name for character in box.character]
    pairs = [[names.index(name) for name in card.characters] for card in box.chit_chat]
    assert sorted(core for core, _ in pairs) == [0, 1, 2, 3]
    assert sorted(extra for _, extra in pairs) == [4, 5, 6, 7]


def test_built_in_cards_load_without_the_spreadsheet_libraries():
    code = "import sys, mazehall; mazehall.new('escape'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"openpyxl", "python_calamine", "chardet"} & set(loaded.split())
