"""What all quests share: their card, who the card names, and how they end."""

from __future__ import annotations

from mazehall.engine import Json
from mazehall.games.skilltree.play import Frame, Play
from mazehall.games.skilltree.state import State


class Quest(Frame, frozen=True):
    hero: int
    card: int

    def conclude(self, play: Play, solved: bool) -> None:
        """Solving a quest keeps its card."""
        play.pop()
        if solved:
            play.keep(self.hero, "quest", self.card)
            play.count(self.hero, "quests")
        else:
            play.discard("quest", self.card)
        face = play.cards.face("quest", self.card)
        play.tell("quest_ended", hero=self.hero, solved=solved, card=face, revealed=play.revealed)

    def heading(self, state: State) -> Json:
        face = state.cards.face("quest", self.card)
        return {"kind": face["kind"], "hero": self.hero, "seat": state.heroes[self.hero].leader, "card": face}


def nearest(play: Play, hero: int, named: str) -> list[int]:
    """The other heroes, starting with the one to the left, to the right or opposite."""
    others = play.others(hero)
    wanted = {"left": 0, "right": len(others) - 1, "opposite": (len(others) - 1) // 2}[named]
    return sorted(others, key=lambda other: abs(others.index(other) - wanted))
