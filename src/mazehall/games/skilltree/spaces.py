"""What each space does to the hero who stops on it."""

from __future__ import annotations

from mazehall.games.skilltree import board, events
from mazehall.games.skilltree.battle import Battle
from mazehall.games.skilltree.chest import Chest
from mazehall.games.skilltree.growth import gain_levels
from mazehall.games.skilltree.play import Frame, Play
from mazehall.games.skilltree.quests.deck import QuestDraw

CASTLE_LEVELS = 2
#: (LP, MP, CD)
EXACT_CASTLE = (2, 2, 2)
RESTORING = {"lp3": (3, 0, 0), "lp5": (5, 0, 0), "mp3": (0, 3, 0), "mp5": (0, 5, 0), "cool": (0, 0, 1)}
#: Every castle but the one that welcomes a hero home is a plain quest space.
QUEST_SPACES = ("quest", "castle")


def is_home(play: Play, hero: int) -> bool:
    figure = play.heroes[hero]
    return figure.space == board.castle(figure.homeland) and not play.can_win(hero)


class Arrival(Frame, frozen=True):
    hero: int
    exact: bool = False

    def run(self, play: Play) -> None:
        play.pop()
        hero, figure = self.hero, play.heroes[self.hero]
        marker = play.board[figure.space]
        if is_home(play, hero):
            play.tell(events.CameHome(hero, self.exact))
            if self.exact:
                play.restore(hero, *EXACT_CASTLE)
            play.push(QuestDraw(hero))
            gain_levels(play, hero, CASTLE_LEVELS)
        elif marker in QUEST_SPACES:
            play.push(QuestDraw(hero))
        elif marker == "chest":
            play.push(Chest(hero, figure.leader))
        elif marker == "cool":
            play.cool_all(hero, RESTORING[marker][2])
        elif marker in RESTORING:
            play.restore(hero, *RESTORING[marker])
        elif (card := play.draw("monster")) is not None:
            Battle.begin(play, hero, "monster", card)
