"""The heroes on the floor at one moment, and the routes that they could take."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from mazehall.engine import Json
from mazehall.games.magic_maze.bots.floor import floor_of
from mazehall.games.magic_maze.grid import DIRECTION, DWARF, Cell, Hero, Power
from mazehall.games.magic_maze.view import View

FAR = 1000
NOWHERE: frozenset[Cell] = frozenset()


class Leg(NamedTuple):
    """One action of a route. `cells` are those that the hero enters; in exploring, the door."""

    hero: Hero
    action: Power | Literal["scry"]
    origin: Cell
    cells: tuple[Cell, ...]
    #: The hero for whom this one steps aside.
    making_way_for: Hero | None = None

    @property
    def card(self) -> Power:
        return "explore" if self.action == "scry" else self.action

    def as_action(self) -> Json:
        kind = "move" if self.action in DIRECTION.values() else self.action
        action = {"type": kind, "hero": self.hero, "from": [*self.origin]}
        if kind != "explore":
            action["door" if kind == "scry" else "to"] = [*self.cells[-1]]
        return action


Route: TypeAlias = list[Leg]


class Scene:
    def __init__(self, view: View) -> None:
        self.view = view
        self.floor = floor_of(view)
        self.rules = view.rules
        self.heroes: dict[Hero, Cell] = {hero: at for hero, at in view.heroes.items() if at}
        self.timers = frozenset(self.floor.all("timer"))
        #: False also when nobody has told the match which seats are bots.
        self.has_people = 0 < len(view.bots) < len(view.cards)
        working = set(view.teleports)
        self._teleports = {at: colour for at, colour in self.floor.all("teleport").items() if at in working}
        self._rooms = self.floor.tile_of if "one_per_tile" in self.rules else {}

    def rooms(self, cells: Iterable[Cell]) -> frozenset[Cell]:
        """All that is shut to others while heroes are on these cells."""
        if not self._rooms:
            return frozenset(cells)
        return frozenset(shut for cell in cells for shut in self._rooms.get(cell, (cell,)))

    def taken_by(self, heroes: Iterable[Hero]) -> frozenset[Cell]:
        return self.rooms(self.heroes[hero] for hero in heroes)

    def others(self, *heroes: Hero) -> list[Hero]:
        return [hero for hero in self.heroes if hero not in heroes]

    def footprint(self, route: Route) -> frozenset[Cell]:
        return self.rooms(cell for leg in route for cell in leg.cells)

    def can_play(self, leg: Leg) -> bool:
        return self.taken_by(self.others(leg.hero)).isdisjoint(leg.cells)

    def walk(self, hero: Hero, origin: Cell, goal: Cell) -> int:
        """The actions from a cell to a goal on foot, if no other hero were in the mall."""
        return self._distances(hero, (goal,), NOWHERE).get(origin, FAR)

    def cost(self, hero: Hero, goal: Cell) -> int:
        distances = self._distances(hero, (goal,), NOWHERE)
        by_teleport = [1 + distances.get(at, FAR) for at, colour in self._teleports.items() if colour == hero]
        return min([distances.get(self.heroes[hero], FAR), *by_teleport])

    def route(self, hero: Hero, goals: tuple[Cell, ...], avoid: frozenset[Cell] = NOWHERE) -> Route | None:
        """The fewest actions to one of `goals`. It crosses no timer, unless that is its goal."""
        distances = self._distances(hero, goals, avoid)
        avoid = self._shunned(hero, goals, avoid)
        at = self.heroes[hero]
        route = []
        landings = [cell for cell, colour in self._teleports.items() if colour == hero and cell in distances]
        landing = min(landings, key=distances.__getitem__, default=None)
        if landing and 1 + distances[landing] < distances.get(at, FAR):
            route.append(Leg(hero, "teleport", at, (landing,)))
            at = landing
        if at not in distances:
            return None
        while distances[at]:
            route.append(
                next(
                    Leg(hero, line.action, at, line.cells[:length])
                    for line in self.floor.lines(at, hero == DWARF, avoid)
                    for length, cell in enumerate(line.cells, 1)
                    if distances[cell] < distances[at]
                )
            )
            at = route[-1].cells[-1]
        return route

    def _distances(self, hero: Hero, goals: tuple[Cell, ...], avoid: frozenset[Cell]) -> dict[Cell, int]:
        return self.floor.distances(goals, hero == DWARF, self._shunned(hero, goals, avoid))

    def _shunned(self, hero: Hero, goals: tuple[Cell, ...], avoid: frozenset[Cell]) -> frozenset[Cell]:
        return avoid | self.timers.difference(goals, (self.heroes[hero],))
