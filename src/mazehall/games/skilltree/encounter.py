"""Two heroes on one space: one throw each, and a jump for the winner."""

from __future__ import annotations

from msgspec.structs import replace

from mazehall.engine import Action
from mazehall.games.skilltree import board, events, growth
from mazehall.games.skilltree.actions import PASS, Choose, Go, Target
from mazehall.games.skilltree.duel import Duel
from mazehall.games.skilltree.effects import Sides
from mazehall.games.skilltree.fight import Fight, leave_the_field, side_of
from mazehall.games.skilltree.play import Frame, Play
from mazehall.games.skilltree.shown import FightView, View
from mazehall.games.skilltree.spaces import QUEST_SPACES, Arrival
from mazehall.games.skilltree.state import Ask, State

JUMP_TO_QUEST = 2


class Meeting(Frame, frozen=True):
    """The walker picks an opponent, and either of them may call a duel if one can win the game."""

    hero: int
    #: The walker's deaths on arrival. One who has died since is no longer there.
    deaths: int
    #: Whether the space has been resolved already, as one's own castle is.
    resolved: bool
    rival: int | None = None
    #: Those who will make no more deals before the dice are thrown.
    ready: tuple[int, ...] = ()
    declined: int = 0

    def run(self, play: Play) -> Ask | None:
        figure = play.heroes[self.hero]
        if self.rival is None:
            rivals = [
                Target(hero) for hero in play.others(self.hero) if play.heroes[hero].space == figure.space
            ]
            if not rivals or figure.tally.deaths > self.deaths:
                play.pop()
                return None
            return play.ask("opponent", figure.leader, rivals)
        pair = (self.hero, self.rival)
        if play.switches.deals_any_time and (dealing := self.last_deals(play, pair)):
            return Ask("prepare", dealing)
        if self.declined < len(pair) and any(play.can_win(hero) for hero in pair):
            return play.ask(
                "duel", play.heroes[pair[self.declined]].leader, [Choose("encounter"), Choose("duel")]
            )
        play.pop()
        sides = side_of(play, self.hero), side_of(play, self.rival)
        play.tell(events.FightBegan("encounter", sides))
        play.push(Fight.between(play, "encounter", sides), Encounter(pair, sides, self.resolved))
        return None

    def last_deals(self, play: Play, pair: tuple[int, int]) -> tuple[tuple[int, tuple[Action, ...]], ...]:
        deals = {hero: growth.deals(play, hero) for hero in pair if hero not in self.ready}
        return tuple((play.heroes[hero].leader, (PASS, *open_)) for hero, open_ in deals.items() if open_)

    def answer(self, play: Play, seat: int, action: Action) -> None:
        if isinstance(action, Target):
            play.update(rival=action.hero)
        elif action == PASS:
            play.update(ready=(*self.ready, play.players[seat].hero))
        elif action == Choose("duel") and self.rival is not None:
            play.pop()
            play.tell(events.DuelCalled(play.players[seat].hero))
            Duel.begin(play, self.hero, self.rival)
        else:
            play.update(declined=self.declined + 1)

    def show(self, view: View, state: State) -> View:
        if self.rival is None:
            return view
        return replace(view, prompt=replace(view.prompt, heroes=(self.hero, self.rival)))


class Encounter(Frame, frozen=True):
    heroes: tuple[int, int]
    sides: Sides
    resolved: bool
    fought: bool = False

    def winner(self) -> int | None:
        """Whoever lost fewer LP. The dead win nothing."""
        standing = [place for place in (0, 1) if self.sides[place].lp]
        return min(standing, key=lambda place: self.sides[place].lost, default=None)

    def bars_deals(self) -> bool:
        return True

    def run(self, play: Play) -> None:
        play.pop()
        winner, walker = self.winner(), self.heroes[0]
        play.tell(events.FightEnded("encounter", winner, self.sides))
        leave_the_field(play, self.sides)
        if winner == 1 and self.sides[0].lp and not self.resolved:
            play.push(Consolation(walker, play.heroes[walker].tally.deaths))
        if winner is not None:
            play.push(Jump(self.heroes[winner]))

    def show(self, view: View, state: State) -> View:
        return replace(view, fight=FightView("encounter", self.sides))


class Jump(Frame, frozen=True):
    """To the second free quest space ahead. The present space counts, if it is one."""

    hero: int

    def paths(self, play: Play) -> dict[int, board.Path]:
        figure, taken = play.heroes[self.hero], play.taken_spaces(self.hero)
        quests = [space for space, marker in enumerate(play.board) if marker in QUEST_SPACES]
        at_home = figure.space == board.castle(figure.homeland) and not play.can_win(self.hero)
        count = JUMP_TO_QUEST - (figure.space in quests and not at_home)
        free = {space for space in quests if space not in taken}
        if play.can_win(self.hero):
            paths = board.jump_anywhere(figure.space, free, count)
        else:
            paths = [board.jump_the_lap(figure.space, figure.homeland, figure.homebound, free, count)]
        return {path[-1]: path for path in reversed(paths)}

    def run(self, play: Play) -> Ask | None:
        return play.ask("jump", play.heroes[self.hero].leader, [PASS, *map(Go, sorted(self.paths(play)))])

    def answer(self, play: Play, seat: int, action: Action) -> None:
        play.pop()
        if isinstance(action, Go):
            play.move(self.hero, self.paths(play)[action.to], events.Jumped)
            play.push(Arrival(self.hero))


class Consolation(Frame, frozen=True):
    """An active hero who lost and lives may resolve the present space."""

    hero: int
    deaths: int

    def run(self, play: Play) -> Ask | None:
        figure = play.heroes[self.hero]
        if figure.tally.deaths > self.deaths:
            play.pop()
            return None
        return play.ask("resolve", figure.leader, [PASS, Choose("resolve")])

    def answer(self, play: Play, seat: int, action: Action) -> None:
        play.pop()
        if action != PASS:
            play.push(Arrival(self.hero))
