"""Mime a skill, mime a monster, draw a monster. Everyone else has one guess."""

from __future__ import annotations

from msgspec.structs import replace

from mazehall.engine import Action
from mazehall.games.skilltree import events
from mazehall.games.skilltree.actions import ANOTHER, PASS, Accept, Another, Point, Say
from mazehall.games.skilltree.cards import Cards
from mazehall.games.skilltree.chest import Chest
from mazehall.games.skilltree.faces import (
    DrawMonsterFace,
    MimeMonsterFace,
    MimeSkillFace,
    MonsterFace,
    face_as,
)
from mazehall.games.skilltree.play import Play
from mazehall.games.skilltree.quests.common import with_quest
from mazehall.games.skilltree.quests.party import SAY, Performance, matches, near_misses, typed
from mazehall.games.skilltree.revealed import Guess, Mimed, Revealed
from mazehall.games.skilltree.shown import CharadeView, DrawMonsterView, MimeMonsterView, MimeSkillView, View
from mazehall.games.skilltree.state import Ask, State, Viewer
from mazehall.games.skilltree.trees import SLOTS, slot_at

POINTS = tuple(Point(slot) for slot in range(SLOTS))


class Charade(Performance, frozen=True):
    #: A slot of the performer's tree, or a monster card.
    secret: int
    guesses: tuple[Guess, ...] = ()

    @classmethod
    def begin(cls, play: Play, hero: int, card: int) -> None:
        quest = play.cards.quests[card]
        if quest.kind == "mime_skill":
            return play.push(cls(hero, card, slot_at(quest.row, quest.column)))
        monster = play.draw("monster", lambda drawn: quest.symbol in ("", play.cards.monsters[drawn].symbol))
        if monster is None:
            monster = play.draw("monster")
        assert monster is not None
        play.discard("monster", monster)
        return play.push(cls(hero, card, monster))

    def of_a_skill(self, cards: Cards) -> bool:
        return cards.quests[self.card].kind == "mime_skill"

    def run(self, play: Play) -> Ask | None:
        if self.has_lost_its_people(play):
            self.pass_over(play)
            return None
        performer, guessers = self.performer(play), self.still_to_guess(play, self.guesses)
        judging = near_misses(self.guesses)
        if not guessers and not judging:
            self.end(play, self.guesses)
            return None
        guessing = (PASS, *POINTS) if self.of_a_skill(play.cards) else (PASS, SAY)
        own = (performer, (PASS, *judging, *(() if self.guesses else (ANOTHER,))))
        if not guessers:
            return Ask("judge", (own,))
        return Ask("perform", (own, *((seat, guessing) for seat in guessers)), optional=(performer,))

    def answer(self, play: Play, seat: int, action: Action) -> None:
        match action:
            case Another():
                self.pass_over(play)
            case Accept(place):
                self.end(play, tuple(replace(g, right=n == place) for n, g in enumerate(self.guesses)))
            case Point(slot):
                self.guess(play, Guess(seat, slot, slot == self.secret))
            case Say():
                names = play.cards.monsters[self.secret].name.values()
                self.guess(play, Guess(seat, typed(action), matches(action.text, names)))
            case _ if seat == self.performer(play):
                self.end(play, self.guesses)
            case _:
                self.guess(play, Guess(seat, None))

    def guess(self, play: Play, guess: Guess) -> None:
        play.update(guesses=(*self.guesses, guess))
        play.tell(events.Guessed(guess.seat, guess.said if isinstance(guess.said, str) else None))
        if guess.right:
            self.end(play, (*self.guesses, guess))

    def end(self, play: Play, guesses: tuple[Guess, ...]) -> None:
        winners = [guess.seat for guess in guesses if guess.right]
        secret = self.shown_secret(play.cards, self.performer(play))
        play.revealed = Revealed(play.cards.quests[self.card].kind, (), secret, guesses)
        self.conclude(play, solved=bool(winners))
        play.push(*(Chest(play.players[seat].hero, seat) for seat in winners))

    def shown_secret(self, cards: Cards, performer: int) -> Mimed | MonsterFace:
        if self.of_a_skill(cards):
            return Mimed(performer, self.secret)
        return face_as(MonsterFace, cards.monsters[self.secret])

    def show(self, view: View, state: State) -> View:
        quest: CharadeView
        match state.cards.quests[self.card].kind:
            case "mime_skill":
                quest = MimeSkillView(*self.heading(MimeSkillFace, state), self.guesses)
            case "mime_monster":
                quest = MimeMonsterView(*self.heading(MimeMonsterFace, state), self.guesses)
            case _:
                quest = DrawMonsterView(*self.heading(DrawMonsterFace, state), self.guesses)
        return replace(view, quest=quest)

    def confide(self, view: View, state: State, viewer: Viewer) -> View:
        performer = self.performer(state)
        if not viewer.among(performer):
            return view
        return with_quest(view, secret=self.shown_secret(state.cards, performer))
