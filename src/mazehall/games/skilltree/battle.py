"""A hero against a monster or a boss, with the others betting on the LP that it will cost."""

from __future__ import annotations

from mazehall.engine import Action, Json, Sealed
from mazehall.games.skilltree import bets as betting
from mazehall.games.skilltree.actions import Bet
from mazehall.games.skilltree.cards import band_of
from mazehall.games.skilltree.dice import Side
from mazehall.games.skilltree.effects import Sides
from mazehall.games.skilltree.fight import Fight, fight_view, leave_the_field, side_of
from mazehall.games.skilltree.play import Frame, Play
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
        play.tell("fight_began", kind=battle.kind, sides=sides, monster=play.cards.face(deck, card))

    @property
    def kind(self) -> str:
        return "monster" if self.deck == "monster" else "boss"

    def run(self, play: Play) -> Ask | None:
        if self.fought:
            self.end(play)
            return None
        if self.bets.complete:
            play.push(Fight.between(play, self.kind, self.sides, betting.helpers(self.bets)))
            return None
        return Ask(
            "bet", betting.offers(play, self.bets, WAGERS, lambda h: betting.can_step_in(play, h, False))
        )

    def answer(self, play: Play, seat: int, action: Action) -> None:
        betting.place(play, self.bets, seat, action)

    def end(self, play: Play) -> None:
        """If both fall together, the hero dies without the card."""
        play.pop()
        hero, beast = self.sides
        if hero.lp:
            play.keep(self.hero, self.deck, self.card)
            play.count(self.hero, "monsters")
        else:
            play.discard(self.deck, self.card)
        winner = 0 if hero.lp else 1 if beast.lp else None
        monster = play.cards.face(self.deck, self.card)
        play.tell("fight_ended", kind=self.kind, winner=winner, sides=self.sides, monster=monster)
        right = betting.settle(play, self.bets, self.kind, Bet(min(hero.lost, TOP_BET)))
        leave_the_field(play, self.sides)
        betting.give_chests(play, right)

    def show(self, view: Json, state: State, viewer: Viewer) -> None:
        monster = state.cards.face(self.deck, self.card)
        view["fight"] = fight_view(self.kind, self.sides, monster, betting.shown(self.bets, state, viewer))
