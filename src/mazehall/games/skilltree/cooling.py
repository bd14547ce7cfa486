"""Taking a number of clocks off a figure's abilities, wherever its leader likes."""

from __future__ import annotations

from msgspec.structs import replace

from mazehall.engine import Action
from mazehall.games.skilltree import events
from mazehall.games.skilltree.actions import PASS, Cool
from mazehall.games.skilltree.play import Frame, Play
from mazehall.games.skilltree.shown import View
from mazehall.games.skilltree.state import Ask, State

#: (seat, slot)
Place = tuple[int, int]


class Cooling(Frame, frozen=True):
    """Passing takes the suggestion."""

    hero: int
    clocks: int
    #: What was cooling when the clocks were won, so that no ability cools itself.
    among: tuple[Place, ...]
    asks: bool

    def cooldowns(self, play: Play | State) -> dict[Place, int]:
        return {(seat, slot): cd for seat, slot in self.among if (cd := play.players[seat].cooldowns[slot])}

    def suggestion(self, play: Play | State) -> list[Place]:
        """A place for each clock. It readies as many abilities as it can, the highest in the tree first."""
        cooldowns = self.cooldowns(play)
        order = sorted(cooldowns, key=lambda place: (cooldowns[place], -place[1]))
        return [place for place in order for _ in range(cooldowns[place])][: self.clocks]

    def run(self, play: Play) -> Ask | None:
        cooldowns, leader = self.cooldowns(play), play.heroes[self.hero].leader
        has_choice = self.asks and len(cooldowns) > 1 and 0 < self.clocks < sum(cooldowns.values())
        return play.ask("cool", leader, [PASS, *(Cool(*place) for place in cooldowns if has_choice)])

    def answer(self, play: Play, seat: int, action: Action) -> None:
        if isinstance(action, Cool):
            _take_clock(play, action.seat, action.ability)
            play.tell(events.Cooled(action.seat, action.ability))
            return play.update(clocks=self.clocks - 1)
        for place in self.suggestion(play):
            _take_clock(play, *place)
        return play.pop()

    def show(self, view: View, state: State) -> View:
        if state.stack[-1] is not self:
            return view
        return replace(view, prompt=replace(view.prompt, clocks=tuple(self.suggestion(state))))


def _take_clock(play: Play, seat: int, slot: int) -> None:
    cooldowns = list(play.players[seat].cooldowns)
    cooldowns[slot] -= 1
    play.change_player(seat, cooldowns=tuple(cooldowns))
