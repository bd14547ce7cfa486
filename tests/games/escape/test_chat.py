import pytest

from mazehall import IllegalAction
from mazehall.games import find_game
from tests.games.escape.positions import challenged, stacked

# Both lists are model-labelled, by the rule that only naming a card's value is forbidden.
HELD = """I have a four|I have a 4|my highest is a Jack|ACE!|got two sixes|playing 7H|QH|I have a K
an ace|a one|the one of hearts|mine is one|I have a ④|my fo\u200bur|a _four_|I have an A|K|🂡
twenty, so a five|I play the one|discarding the one!|I'll play my 9|I've got a queen and a 3
who has an 8?|I have 7|mine's 12|my lowest is 2|my card is worth 10|7 of clubs|10♥|a pair of 5s
I have two kings|no aces here|I have 3, 5 and 9|playing the 6 now|I can play a 4 or a 5
I only have a red ten|is your card a 7?|the total is 20, I have a 4|10 seconds left, play your king
I have a 2 left|I discard the jack|the total needs my 4|a 9 would do it|I have a 5 in my hand
only a king left|I've got a ten, sorry|j’ai un quatre|j'ai l'as|un as|mon roi|la dame|le valet
j'ai un un|le un|as de cœur|un neuf|j'ai un ٤|je joue le 7|je pose mon 10|j'ai une dame et un 3
ma plus haute est un valet|ma carte vaut 8|j'ai deux rois|qui a un 5 ?|il me reste un 2|j'ai 9
une paire de 6|j'ai deux 8|huit de pique|j'ai un V|R♠|je mets 11|j'ai 2 et 6|j'ai un petit 3
la mienne, c'est 4|j'ai des as|je défausse la D|J'AI UN DEUX
j'ai un 10 moi|I have a 4 as well|I have a 7 btw|j'ai un 7 à jouer|I will play an 8 next"""
PASSED = """I can play two cards|two of us go odd, two go even|we need four people|10 seconds left!
total must be 10 or less|il faut deux cartes impaires|which one?|no one else?|someone go low|a low one
ok|I often play high|one of us must discard|we need 20|aim for 15 to 18|twenty-one is too much|thinking
as low as you can|place it|I have a high card|this one|am I the only one?|play the one you like|10s
10s left|I have 3 cards left|I have two odd cards|I can play two|I have 5 left|we need 2 more
3, 2, 1, go!|the four of us|we are on box 12|5 tiles to go|the spread is at most 3
we need a total of 12|three of a kind|two pairs|4|+1|the two of you discard|give me a 10 second warning
we lose 2 boxes|I have 10 seconds|four in a row|2 odd 2 even|only 3 are playing|between 8 and 13
I have one|back in 5|Jack, you go low|thanks Jack|we can ace this|it's 1:30
play the two that are lowest|we need a 10 or less|are you two ready?|that makes 5 of us
my two cards are low|une idée|tu as une basse ?|j'ai un plan|dix-huit|vingt et un|quoi de neuf ?
attention|un peu plus bas|tu l'as dit|je peux jouer deux cartes|il reste 10 secondes|on est quatre
le total doit faire 12|j'ai deux paires|deux jouent pair, deux impair|il nous faut quatre personnes
j'ai 3 cartes|vous deux, défaussez|les deux|on est à la case 9|j'en ai deux|un de nous défausse
encore un|j'ai un doute|il faut un total de 10|à trois on joue|il me reste 5 secondes|j'ai un 2e plan
c'est à la 3e manche|mesdames|on a 4 cartes|il y a 5 joueurs|il en a 3|on a 2 pour l'instant
il y en a trois|on passe a 4|qui en a deux ?|ça fait un an|qd tu veux|js pas
un des deux|one of the two|I have a 10 second delay|I have a two-step plan|I have a 10% chance"""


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
