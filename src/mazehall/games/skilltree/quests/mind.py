"""Mind reading: guess what the named player answered."""

from __future__ import annotations

from msgspec.structs import replace

from mazehall.engine import Action
from mazehall.games.skilltree import events
from mazehall.games.skilltree.actions import PASS, Accept, Say
from mazehall.games.skilltree.faces import MindFace
from mazehall.games.skilltree.play import Play
from mazehall.games.skilltree.quests.common import nearest, with_quest
from mazehall.games.skilltree.quests.party import (
    SAY,
    PartyQuest,
    audience,
    matches,
    near_misses,
    typed,
)
from mazehall.games.skilltree.revealed import Guess, Revealed
from mazehall.games.skilltree.shown import MindView, View
from mazehall.games.skilltree.state import Ask, State, Viewer


class MindReading(PartyQuest, frozen=True):
    answerer: int
    secret: str | None = None
    guesses: tuple[Guess, ...] = ()

    @classmethod
    def begin(cls, play: Play, hero: int, card: int) -> None:
        people = audience(play, play.heroes[hero].leader)
        heroes = [*nearest(play, hero, play.cards.quests[card].player), hero]
        answerer = next(seat for other in heroes for seat in play.members(other) if seat in people)
        play.push(cls(hero, card, answerer))

    def run(self, play: Play) -> Ask | None:
        if self.has_lost_its_people(play) or self.answerer in play.bots:
            self.pass_over(play)
            return None
        if self.secret is None:
            return Ask("answer", ((self.answerer, (PASS, SAY)),))
        judging = near_misses(self.guesses)
        if len(self.guesses) >= play.cards.quests[self.card].tries:
            if judging:
                return Ask("judge", ((self.answerer, (PASS, *judging)),))
            self.end(play, self.guesses)
            return None
        offers = (
            (self.performer(play), (PASS, SAY)),
            *([(self.answerer, tuple(judging))] if judging else []),
        )
        return Ask("read_mind", offers, optional=(self.answerer,))

    def answer(self, play: Play, seat: int, action: Action) -> None:
        if self.secret is None:
            # One who will not answer costs the active hero nothing.
            return play.update(secret=typed(action)) if isinstance(action, Say) else self.pass_over(play)
        if isinstance(action, Accept):
            return self.end(
                play, tuple(replace(g, right=n == action.guess) for n, g in enumerate(self.guesses))
            )
        if seat == self.answerer:
            return self.end(play, self.guesses)
        if not isinstance(action, Say):
            unused = play.cards.quests[self.card].tries - len(self.guesses)
            return play.update(guesses=self.guesses + (Guess(seat, None),) * unused)
        said = typed(action)
        guess = Guess(seat, said, matches(action.text, [self.secret]))
        play.tell(events.Guessed(seat, said))
        guesses = (*self.guesses, guess)
        return self.end(play, guesses) if guess.right else play.update(guesses=guesses)

    def end(self, play: Play, guesses: tuple[Guess, ...]) -> None:
        play.revealed = Revealed("mind", (), self.secret, guesses)
        self.conclude(play, solved=any(guess.right for guess in guesses))

    def show(self, view: View, state: State) -> View:
        return replace(view, quest=MindView(*self.heading(MindFace, state), self.answerer, self.guesses))

    def confide(self, view: View, state: State, viewer: Viewer) -> View:
        return with_quest(view, secret=self.secret) if viewer.among(self.answerer) else view
