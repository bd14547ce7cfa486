"""A duel: a fight to the end between two heroes, and the only way to win the game."""

from __future__ import annotations

from msgspec.structs import replace

from mazehall.engine import Action, Sealed
from mazehall.games.skilltree import bets as betting
from mazehall.games.skilltree import board, events
from mazehall.games.skilltree.actions import PASS, Bet, Choose, Go
from mazehall.games.skilltree.effects import Sides
from mazehall.games.skilltree.fight import Fight, leave_the_field, side_of
from mazehall.games.skilltree.play import Frame, Play
from mazehall.games.skilltree.shown import FightView, View
from mazehall.games.skilltree.spaces import Arrival
from mazehall.games.skilltree.state import MAX_LP, Ask, State, Viewer

DRAW = Bet(0)
WAGERS = (DRAW, *(Bet(lp, side) for side in (0, 1) for lp in range(1, MAX_LP + 1)))
ANYWHERE = (PASS, *(Go(space) for space in range(board.SPACES)))


class Duel(Frame, frozen=True):
    heroes: tuple[int, int]
    sides: Sides
    bets: betting.Bets
    fought: bool = False

    @classmethod
    def begin(cls, play: Play, hero: int, rival: int) -> None:
        sides = side_of(play, hero), side_of(play, rival)
        play.push(cls((hero, rival), sides, Sealed.among(h for h in play.others(hero) if h != rival)))
        play.count(hero, "duels")
        play.count(rival, "duels")
        play.tell(events.FightBegan("duel", sides))

    def run(self, play: Play) -> Ask | None:
        if self.fought:
            self.end(play)
            return None
        if self.bets.complete:
            play.push(Fight.between(play, "duel", self.sides, betting.helpers(play, self.bets)))
            return None
        return Ask(
            "bet", betting.offers(play, self.bets, WAGERS, lambda h: betting.can_step_in(play, h, True))
        )

    def answer(self, play: Play, seat: int, action: betting.Stake) -> None:
        betting.place(play, self.bets, seat, action)

    def bars_deals(self) -> bool:
        return True

    def end(self, play: Play) -> None:
        play.pop()
        side = next((place for place in (0, 1) if self.sides[place].lp), None)
        play.tell(events.FightEnded("duel", side, self.sides))
        right = betting.settle(
            play, self.bets, "duel", DRAW if side is None else Bet(self.sides[side].lp, side)
        )
        victors = [] if side is None else [self.heroes[side]]
        champions = [hero for hero in victors if play.can_win(hero)]
        seers = right if play.options.duel_bets == "win" else []
        if champions or seers:
            seats = sorted(seat for hero in champions + seers for seat in play.heroes[hero].seats)
            play.outcome = tuple(seats), "duel_and_bet" if champions and seers else "bet" if seers else "duel"
            return
        leave_the_field(play, self.sides)
        betting.give_chests(play, right)
        play.push(*map(Triumph, victors))

    def show(self, view: View, state: State) -> View:
        return replace(view, fight=FightView("duel", self.sides, bets=betting.sealed(self.bets)))

    def confide(self, view: View, state: State, viewer: Viewer) -> View:
        return betting.confide_in_fight(view, self.bets, state, viewer)


class Triumph(Frame, frozen=True):
    """A winner who cannot win the game yet may go to any space and resolve it."""

    hero: int

    def run(self, play: Play) -> Ask | None:
        return play.ask("travel", play.heroes[self.hero].leader, ANYWHERE)

    def answer(self, play: Play, seat: int, action: Action) -> None:
        play.pop()
        if isinstance(action, Go):
            figure = play.heroes[self.hero]
            play.move(self.hero, (figure.space, action.to), events.Jumped)
            play.push(Arrival(self.hero))
            if action.to == board.gate(figure.homeland):
                play.push(Heading(self.hero))


class Heading(Frame, frozen=True):
    """A figure that is put down on its own gate chooses its way."""

    hero: int

    def run(self, play: Play) -> Ask | None:
        return play.ask("heading", play.heroes[self.hero].leader, [Choose("homebound"), Choose("outbound")])

    def answer(self, play: Play, seat: int, action: Choose) -> None:
        play.pop()
        play.change(self.hero, homebound=action.option == "homebound")
