import pytest

from mazehall import IllegalAction
from mazehall.games import find_game
from tests.games.escape.positions import challenged, stacked

HELD = """I have a four|I have a 4|my highest is a Jack|ACE!|got two sixes|13|playing 7H|QH
I have a K|an ace|a one|the one of hearts|one|mine is one|it’s one|thirteen?|④|fo\u200bur
_four_|10s|I have an A|K|🂡|twenty, so a five|j’ai un quatre|j'ai l'as|un as|mon roi|la dame
le valet|treize|j'ai un un|le un|as de cœur|DEUX|un neuf|huit|٤
I play the one|discarding the one!"""
PASSED = """which one?|une idée|no one else?|someone go low|I often play high|one of us must discard
a low one|ok|we need 20|aim for 15 to 18|twenty-one is too much|as low as you can
tu as une basse ?|j'ai un plan|dix-huit|vingt et un|quoi de neuf ?|attention|thinking
place it|I have a high card|un peu plus bas|tu l'as dit|this one
am I the only one?|play the one you like"""


@pytest.mark.parametrize("text", HELD.replace("\n", "|").split("|"))
def test_a_line_that_names_a_value_is_held_back_in_a_challenge(text):
    match = challenged()
    with pytest.raises(IllegalAction, match="Not sent"):
        find_game(match.game).live.check_chat(match.state, 1, text)


@pytest.mark.parametrize("text", PASSED.replace("\n", "|").split("|"))
def test_ordinary_words_pass(text):
    match = challenged()
    assert find_game(match.game).live.check_chat(match.state, 1, text) is None


def test_anything_may_be_said_outside_a_challenge():
    match = stacked()
    assert find_game(match.game).live.check_chat(match.state, 1, "I have a four") is None
