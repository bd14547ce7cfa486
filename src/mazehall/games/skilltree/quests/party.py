"""What the party quests share: people only, and typed words."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable

from mazehall.engine import Action, IllegalAction
from mazehall.games.skilltree import events
from mazehall.games.skilltree.actions import Accept, Say
from mazehall.games.skilltree.cards import DRAWN, MIMED
from mazehall.games.skilltree.play import Play
from mazehall.games.skilltree.quests.common import Quest
from mazehall.games.skilltree.revealed import Guess
from mazehall.games.skilltree.state import Hush, State

#: Stands in `legal` for any text.
SAY = Say("?")
_SPELLED_OUT = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l"} | dict.fromkeys("-'’"))


def plain(text: str) -> str:
    """Without case, accents and spacing."""
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_SPELLED_OUT)
    return "".join(letter for letter in letters if not letter.isspace() and not unicodedata.combining(letter))


def typed(action: Say) -> str:
    if not plain(action.text):
        raise IllegalAction("skilltree.refused.blank")
    return " ".join(action.text.split())


def matches(guess: str, answers: Iterable[str]) -> bool:
    return plain(guess) in [plain(answer) for answer in answers]


def audience(play: Play, performer: int) -> list[int]:
    """Every other person, team-mates included."""
    return [seat for seat in range(len(play.players)) if seat != performer and seat not in play.bots]


def near_misses(guesses: tuple[Guess, ...]) -> list[Action]:
    return [Accept(n) for n, guess in enumerate(guesses) if isinstance(guess.said, str) and not guess.right]


class PartyQuest(Quest, frozen=True):
    def performer(self, play: Play | State) -> int:
        return play.heroes[self.hero].leader

    def still_to_guess(self, play: Play, guesses: tuple[Guess, ...]) -> list[int]:
        done = [guess.seat for guess in guesses]
        return [seat for seat in audience(play, self.performer(play)) if seat not in done]

    def has_lost_its_people(self, play: Play) -> bool:
        return self.performer(play) in play.bots or not audience(play, self.performer(play))

    def pass_over(self, play: Play) -> None:
        """Draw another quest, which does not ask for the same thing."""
        kind = play.cards.quests[self.card].kind
        play.pop()
        play.discard("quest", self.card)
        refused: tuple[str, ...] = play.stack[-1].refused  # type: ignore[attr-defined]
        play.update(drawn=False, refused=refused + next((f for f in (MIMED, DRAWN) if kind in f), ()))
        play.tell(events.QuestPassed(self.hero))


class Performance(PartyQuest, frozen=True):
    """Miming or drawing."""

    def hush(self, state: State) -> Hush:
        return Hush(self.performer(state), "skilltree.refused.no_words")
