"""A hero against a monster or a boss, with the others betting on the LP that it will cost."""

from __future__ import annotations

from typing import Literal

from msgspec.structs import replace

from mazehall.engine import Sealed
from mazehall.games.skilltree import bets as betting
from mazehall.games.skilltree import events
from mazehall.games.skilltree.actions import Bet
from mazehall.games.skilltree.cards import Cards, band_of
from mazehall.games.skilltree.dice import Side
from mazehall.games.skilltree.effects import Sides
from mazehall.games.skilltree.faces import Beast, BossFace, MonsterFace, face_as
from mazehall.games.skilltree.fight import Fight, leave_the_field, side_of
from mazehall.games.skilltree.play import Frame, Play
from mazehall.games.skilltree.shown import FightView, View
from mazehall.games.skilltree.state import Ask, State, Viewer

#: Healing lets a hero lose more than 10 LP. The top bet stands for that much or more.
TOP_BET = 15
WAGERS = tuple(Bet(lost) for lost in range(TOP_BET + 1))


class Battle(Frame, frozen=True):
    hero: int
    #: A boss comes from the quest deck.
    deck: str
    card: int
    sides: Sides
    bets: betting.Bets
    fought: bool = False

    @classmethod
    def begin(cls, play: Play, hero: int, deck: str, card: int) -> None:
        beast = play.cards.monsters[card] if deck == "monster" else play.cards.quests[card]
        band = beast.bands[band_of(play.heroes[hero].level)]
        sides = side_of(play, hero), Side(None, band.lp, band.lp, band.dice)
        battle = cls(hero, deck, card, sides, Sealed.among(play.others(hero)))
        play.push(battle)
        play.tell(events.FightBegan(battle.kind, sides, battle.beast(play.cards)))

    @property
    def kind(self) -> Literal["monster", "boss"]:
        return "monster" if self.deck == "monster" else "boss"

    def beast(self, cards: Cards) -> Beast:
        if self.deck == "monster":
            return face_as(MonsterFace, cards.monsters[self.card])
        return face_as(BossFace, cards.quests[self.card])

    def run(self, play: Play) -> Ask | None:
        if self.fought:
            self.end(play)
            return None
        if self.bets.complete:
            play.push(Fight.between(play, self.kind, self.sides, betting.helpers(play, self.bets)))
            return None
        return Ask(
            "bet", betting.offers(play, self.bets, WAGERS, lambda h: betting.can_step_in(play, h, False))
        )

    def answer(self, play: Play, seat: int, action: betting.Stake) -> None:
        betting.place(play, self.bets, seat, action)

    def bars_deals(self) -> bool:
        return True

    def end(self, play: Play) -> None:
        """If both fall together, the hero dies without the card."""
        play.pop()
        hero, beast = self.sides
        if hero.lp:
            play.keep(self.hero, self.deck, self.card)
            play.count(self.hero, "monsters")
        else:
            play.discard(self.deck, self.card)
        if self.deck == "monster":
            play.add_up(monster_fights=1, monster_fights_lost=not hero.lp)
        winner = 0 if hero.lp else 1 if beast.lp else None
        play.tell(events.FightEnded(self.kind, winner, self.sides, self.beast(play.cards)))
        right = betting.settle(play, self.bets, self.kind, Bet(min(hero.lost, TOP_BET)))
        leave_the_field(play, self.sides)
        betting.give_chests(play, right)

    def show(self, view: View, state: State) -> View:
        fight = FightView(self.kind, self.sides, self.beast(state.cards), betting.sealed(self.bets))
        return replace(view, fight=fight)

    def confide(self, view: View, state: State, viewer: Viewer) -> View:
        return betting.confide_in_fight(view, self.bets, state, viewer)
