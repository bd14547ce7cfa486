"""A party quest for one person among bots: pick the answer, with a new clue after each wrong guess."""

from __future__ import annotations

from msgspec.structs import replace

from mazehall.engine import Action
from mazehall.games.skilltree import events
from mazehall.games.skilltree.actions import PASS, Solve
from mazehall.games.skilltree.chest import Chest
from mazehall.games.skilltree.faces import quest_face
from mazehall.games.skilltree.play import Play
from mazehall.games.skilltree.quests.clues import Puzzle, pose
from mazehall.games.skilltree.quests.common import nearest
from mazehall.games.skilltree.quests.party import PartyQuest
from mazehall.games.skilltree.revealed import Revealed
from mazehall.games.skilltree.shown import RiddleView, View
from mazehall.games.skilltree.state import Ask, State


class Riddle(PartyQuest, frozen=True):
    #: The bot that is said to set it.
    setter: int
    puzzle: Puzzle
    wrong: tuple[int, ...] = ()

    @classmethod
    def begin(cls, play: Play, hero: int, card: int) -> None:
        quest = play.cards.quests[card]
        setter = play.heroes[nearest(play, hero, quest.player)[0]].leader
        play.push(cls(hero, card, setter, pose(play.cards, quest, play.random)))

    def run(self, play: Play) -> Ask | None:
        if self.performer(play) in play.bots:
            self.pass_over(play)
            return None
        left = [Solve(choice) for choice in range(len(self.puzzle.choices)) if choice not in self.wrong]
        return Ask("riddle", ((self.performer(play), (PASS, *left)),))

    def answer(self, play: Play, seat: int, action: Action) -> None:
        solved = action == Solve(self.puzzle.right)
        if isinstance(action, Solve) and not solved:
            play.tell(events.Missed(seat, self.puzzle.choices[action.choice]))
            if len(self.wrong) + 1 < len(self.puzzle.clues):
                return play.update(wrong=(*self.wrong, action.choice))
        play.revealed = Revealed(play.cards.quests[self.card].kind, (), self.puzzle.answer)
        self.conclude(play, solved)
        if solved and not self.wrong:
            play.push(Chest(self.hero, seat))
        return None

    def show(self, view: View, state: State) -> View:
        clues = self.puzzle.clues
        quest = RiddleView(
            self.hero,
            self.performer(state),
            quest_face(state.cards.quests[self.card]),
            self.setter,
            self.puzzle.choices,
            clues[: len(self.wrong) + 1],
            self.wrong,
            len(clues),
        )
        return replace(view, quest=quest)
