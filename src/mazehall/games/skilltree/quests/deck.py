"""Drawing a quest that this table can play."""

from __future__ import annotations

from mazehall.games.skilltree import events
from mazehall.games.skilltree.battle import Battle
from mazehall.games.skilltree.cards import PARTY
from mazehall.games.skilltree.faces import quest_face
from mazehall.games.skilltree.play import Frame, Play
from mazehall.games.skilltree.quests.arena import Arena
from mazehall.games.skilltree.quests.charade import Charade
from mazehall.games.skilltree.quests.lock import Lock
from mazehall.games.skilltree.quests.mind import MindReading
from mazehall.games.skilltree.quests.party import audience
from mazehall.games.skilltree.quests.treasure_map import TreasureMap

_BEGIN = {
    "mime_skill": Charade.begin,
    "mime_monster": Charade.begin,
    "draw_monster": Charade.begin,
    "map": TreasureMap.begin,
    "lock": Lock.begin,
    "mind": MindReading.begin,
    "arena": Arena.begin,
}


class QuestDraw(Frame, frozen=True):
    """Stays under its quest, to draw again if that one is passed for another."""

    hero: int
    drawn: bool = False
    refused: tuple[str, ...] = ()

    def run(self, play: Play) -> None:
        if self.drawn:
            return play.pop()
        performer = play.heroes[self.hero].leader
        barred = self.refused if performer not in play.bots and audience(play, performer) else PARTY
        monsters = play.decks["monster"]
        if not monsters.cards and not monsters.discards:
            barred += ("mime_monster", "draw_monster")
        play.update(drawn=True)
        card = play.draw("quest", lambda card: play.cards.quests[card].kind not in barred)
        if card is None:
            return play.tell(events.NoQuest(self.hero))
        play.quests_drawn += 1
        kind = play.cards.quests[card].kind
        if kind == "boss":
            return Battle.begin(play, self.hero, "quest", card)
        play.tell(events.QuestDrawn(self.hero, quest_face(play.cards.quests[card])))
        return _BEGIN[kind](play, self.hero, card)
