"""Getting four heroes to their goals through corridors that are one cell wide.

Nothing is remembered between looks, so bots agree without a word. A hero with a clear route keeps it to
itself until it arrives. When no route is clear, those in the first hero's way step aside.
"""

from __future__ import annotations

from mazehall.games.magic_maze.bots.goals import Goals, choose_goals, explorations
from mazehall.games.magic_maze.bots.scene import NOWHERE, Leg, Route, Scene
from mazehall.games.magic_maze.grid import Cell, Hero

#: Going round another hero is worth this many more actions than having it step aside.
DETOUR = 3


def plan(scene: Scene) -> list[Leg]:
    """The actions that would help now, the most pressing first. Any one of them may be played."""
    goals = choose_goals(scene)
    legs = explorations(scene, goals)
    exploring = [leg.hero for leg in legs]
    arrived = scene.taken_by(hero for hero, at in goals.items() if scene.heroes[hero] == at)
    waiting = {
        hero: route
        for hero, at in goals.items()
        if hero not in exploring and (route := scene.route(hero, (at,), arrived) or scene.route(hero, (at,)))
    }
    going: list[Hero] = []
    reserved = NOWHERE
    while clear := _clear_routes(scene, goals, waiting, going):
        route = min(clear, key=lambda route: (route[-1].cells[-1] not in scene.timers, len(route)))
        if scene.can_play(route[0]) and route[0].cells[-1] not in reserved:
            legs.append(route[0])
        reserved |= scene.footprint(route)
        going.append(route[0].hero)
        del waiting[route[0].hero]
    if waiting:
        blocked = next(iter(waiting))
        leg = _make_way(scene, waiting[blocked], [*going, *exploring], reserved)
        if leg and scene.can_play(leg) and leg.cells[-1] not in reserved:
            legs.append(leg._replace(making_way_for=blocked))
    return legs


def _clear_routes(scene: Scene, goals: Goals, waiting: dict[Hero, Route], going: list[Hero]) -> list[Route]:
    routes = []
    for hero, ideal in waiting.items():
        standing = scene.taken_by(scene.others(hero, *going))
        if standing.isdisjoint(scene.footprint(ideal)):
            routes.append(ideal)
        elif (detour := scene.route(hero, (goals[hero],), standing)) and len(detour) <= len(ideal) + DETOUR:
            routes.append(detour)
    return routes


def _make_way(scene: Scene, route: Route, busy: list[Hero], reserved: frozenset[Cell]) -> Leg | None:
    hero = route[0].hero
    needed = scene.footprint(route)
    in_the_way = [other for other in scene.others(hero, *busy) if scene.heroes[other] in needed]
    escapes = [_step_aside(scene, other, needed | reserved, [hero, *busy]) for other in in_the_way]
    if found := [escape for escape in escapes if escape]:
        return min(found, key=len)[0]
    # They are in a dead end, so the hero backs out to let them pass.
    retreat = None if busy else _step_aside(scene, hero, needed, in_the_way)
    return retreat[0] if retreat else None


def _step_aside(scene: Scene, hero: Hero, keep_clear: frozenset[Cell], fixed: list[Hero]) -> Route | None:
    """A route to the nearest free cell out of the way, or that of another hero who must make room first."""
    unfit = keep_clear | scene.taken_by(scene.heroes) | scene.timers
    refuges = tuple(cell for cell in scene.floor.cells if cell not in unfit)
    if route := scene.route(hero, refuges, scene.taken_by(scene.others(hero))):
        return route
    if not (route := scene.route(hero, refuges, scene.taken_by(fixed))):
        return None
    ahead = next(other for other in scene.others(hero) if scene.heroes[other] in scene.footprint(route))
    return _step_aside(scene, ahead, keep_clear, [*fixed, hero])
