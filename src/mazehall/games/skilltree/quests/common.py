"""What all quests share: their card, who the card names, and how they end."""

from __future__ import annotations

from typing import Any

from msgspec.structs import replace

from mazehall.games.skilltree import events
from mazehall.games.skilltree.faces import Face, face_as, quest_face
from mazehall.games.skilltree.play import Frame, Play
from mazehall.games.skilltree.shown import View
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
        assert play.revealed
        play.tell(
            events.QuestEnded(self.hero, solved, quest_face(play.cards.quests[self.card]), play.revealed)
        )

    def heading(self, shape: type[Face], state: State) -> tuple[int, int, Face]:
        """What the view of every quest begins with."""
        return self.hero, state.heroes[self.hero].leader, face_as(shape, state.cards.quests[self.card])


def with_quest(view: View, **changes: Any) -> View:
    assert view.quest
    return replace(view, quest=replace(view.quest, **changes))


def nearest(play: Play, hero: int, named: str) -> list[int]:
    """The other heroes, starting with the one to the left, to the right or opposite."""
    others = play.others(hero)
    wanted = {"left": 0, "right": len(others) - 1, "opposite": (len(others) - 1) // 2}[named]
    return sorted(others, key=lambda other: abs(others.index(other) - wanted))
