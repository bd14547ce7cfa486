"""Walking. A figure cannot be passed, and one's own castle ends the walk."""

from __future__ import annotations

from mazehall.games.skilltree import board, events
from mazehall.games.skilltree.actions import Go
from mazehall.games.skilltree.encounter import Meeting
from mazehall.games.skilltree.play import Frame, Play
from mazehall.games.skilltree.spaces import Arrival, is_home
from mazehall.games.skilltree.state import Ask


class Walk(Frame, frozen=True):
    hero: int
    steps: int
    #: How many steps short the hero may stop.
    slack: int = 0

    def paths(self, play: Play) -> dict[int, board.Path]:
        """By the space where they end, the longest walks first."""
        figure, taken = play.heroes[self.hero], play.taken_spaces(self.hero)
        paths: dict[int, board.Path] = {}
        for steps in range(self.steps, max(0, self.steps - self.slack - 1), -1):
            if play.can_win(self.hero):
                walks = board.roam(figure.space, steps, taken)
            else:
                walks = [board.walk_the_lap(figure.space, figure.homeland, figure.homebound, steps, taken)]
            for path in walks:
                paths.setdefault(path[-1], path)
        return paths

    def run(self, play: Play) -> Ask | None:
        paths = self.paths(play)
        if len(paths) > 1:
            return play.ask("walk", play.heroes[self.hero].leader, [Go(space) for space in paths])
        self.follow(play, *paths.values())
        return None

    def answer(self, play: Play, seat: int, action: Go) -> None:
        self.follow(play, self.paths(play)[action.to])

    def follow(self, play: Play, path: board.Path) -> None:
        play.pop()
        play.move(self.hero, path, events.Walked)
        at_home, crowded = is_home(play, self.hero), path[-1] in play.taken_spaces(self.hero)
        if crowded:
            play.push(Meeting(self.hero, play.heroes[self.hero].tally.deaths, resolved=at_home))
        if at_home or not crowded:
            play.push(Arrival(self.hero, exact=len(path) > self.steps - self.slack))
