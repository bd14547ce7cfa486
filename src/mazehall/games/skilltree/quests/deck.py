"""Drawing a quest that this table can play."""

from __future__ import annotations

from mazehall.games.skilltree import events
from mazehall.games.skilltree.battle import Battle
from mazehall.games.skilltree.cards import PARTY
from mazehall.games.skilltree.faces import quest_face
from mazehall.games.skilltree.play import Frame, Play
from mazehall.games.skilltree.quests.arena import Arena
from mazehall.games.skilltree.quests.charade import Charade
from mazehall.games.skilltree.quests.clues import can_pose
from mazehall.games.skilltree.quests.lock import Lock
from mazehall.games.skilltree.quests.mind import MindReading
from mazehall.games.skilltree.quests.party import audience
from mazehall.games.skilltree.quests.riddle import Riddle
from mazehall.games.skilltree.quests.treasure_map import TreasureMap

QUESTS_FOR_A_BOSS = 10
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
        play.update(drawn=True)
        performer = play.heroes[self.hero].leader
        is_person, has_audience = performer not in play.bots, bool(audience(play, performer))
        as_riddle = is_person and not has_audience and play.switches.riddles
        barred = self.barred(play, parties=as_riddle or (is_person and has_audience))

        def playable(card: int) -> bool:
            quest = play.cards.quests[card]
            if quest.kind in barred:
                return False
            return not as_riddle or quest.kind not in PARTY or can_pose(play.cards, quest)

        card = play.draw("quest", playable)
        if card is None:
            return play.tell(events.NoQuest(self.hero))
        play.quests_drawn += 1
        kind = play.cards.quests[card].kind
        if kind == "boss":
            play.add_up(bosses=1)
            return Battle.begin(play, self.hero, "quest", card)
        play.tell(events.QuestDrawn(self.hero, quest_face(play.cards.quests[card])))
        begin = Riddle.begin if as_riddle and kind in PARTY else _BEGIN[kind]
        return begin(play, self.hero, card)

    def barred(self, play: Play, parties: bool) -> tuple[str, ...]:
        barred = self.refused if parties else PARTY
        monsters = play.decks["monster"]
        if not monsters.cards and not monsters.discards:
            barred += ("mime_monster", "draw_monster")
        # Without the party quests, every fourth card would be a boss.
        thinned = play.switches.rare_bosses and not (parties and play.options.party_quests)
        if thinned and QUESTS_FOR_A_BOSS * play.totals.bosses > play.quests_drawn:
            barred += ("boss",)
        return barred
