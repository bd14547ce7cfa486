"""Where each hero should go next, the most urgent first."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import permutations
from typing import TypeAlias

from mazehall.games.magic_maze.bots.scene import FAR, NOWHERE, Leg, Scene
from mazehall.games.magic_maze.grid import DWARF, HEROES, MAGE, WARRIOR, Cell, Hero

Goals: TypeAlias = dict[Hero, Cell]

#: For how long a person's move is taken as a sign of where the hero is meant to go.
LEAD_MS = 12_000
#: The sand at which to set off for a timer: with teleports, and on foot. People are given more.
RESERVE_MS = {True: 22_000, False: 40_000}
PEOPLE_RESERVE_MS = 30_000
#: With more of the glass left than this, a flip gains next to nothing.
WORTH_A_FLIP = 0.45
MS_PER_ACTION = 1500
PEOPLE_MS_PER_ACTION = 3500
#: Before a lockdown, no escape is thought to need more of the glass than this, since no flip fills it.
MOST_FOR_AN_ESCAPE = 0.6
#: What it takes to bring a hero back from a timer to its item.
WAY_BACK_MS = 15_000


def choose_goals(scene: Scene) -> Goals:
    goals = _search(scene) if still_searching(scene) else _heist(scene)
    if scene.view.task in ("cameras", "unwire"):
        goals = _first(goals, WARRIOR, _nearest(scene, WARRIOR, scene.floor.all("camera")))
    if wanted_ms := _sand_wanted_for_the_theft(scene, goals):
        # The last hero keeps off its item.
        late = [hero for hero, at in goals.items() if scene.heroes[hero] != at]
        goals = {hero: at for hero, at in goals.items() if [hero] != late}
    if scene.has_people:
        for hero in scene.heroes:
            goals = _first(goals, hero, _errand(scene, hero, goals.get(hero)))
    if _needs_time(scene, goals) or 0 < wanted_ms < scene.view.glass_ms - scene.view.sand_ms - WAY_BACK_MS:
        runs = [(scene.cost(hero, at), hero, at) for hero in scene.heroes for at in _free_timers(scene)]
        if runs and not scene.timers.intersection(goals.values()):
            _, hero, timer = min(runs)
            goals = _first(goals, hero, timer)
    return goals


def explorations(scene: Scene, goals: Goals) -> list[Leg]:
    """The tiles that can be laid right now by heroes who have arrived."""
    doors = scene.floor.all("explore")
    if not scene.view.tiles_left:
        return []
    legs = [
        Leg(hero, "explore", at, (at,))
        for hero, at in scene.heroes.items()
        if doors.get(at) == hero and (goals.get(hero) == at or still_searching(scene))
    ]
    mage = scene.heroes.get(MAGE)
    if mage and doors and goals.get(MAGE) == mage and mage in _balls(scene):
        # The door that would have been the most trouble on foot.
        costs = {at: scene.cost(hero, at) if hero in scene.heroes else FAR for at, hero in doors.items()}
        legs.append(Leg(MAGE, "scry", mage, (max(costs, key=costs.__getitem__),)))
    return legs


def still_searching(scene: Scene) -> bool:
    items_missing = not scene.view.stolen and len(scene.floor.all("item")) < len(HEROES)
    return items_missing or not all(_exits(scene, hero) for hero in scene.heroes)


def _search(scene: Scene) -> Goals:
    """Explore. A hero with no door waits at its item, and none leaves while its colour may be needed."""
    goals: Goals = {}
    for hero in scene.heroes:
        balls = _balls(scene) if hero == MAGE else []
        if goal := _nearest(scene, hero, [*balls, *_doors(scene, hero)], favoured=balls):
            goals[hero] = goal
    if not scene.view.stolen and not {"one_per_tile", "swapped_items"}.intersection(scene.rules):
        goals |= {hero: at for at, hero in scene.floor.all("item").items() if hero and hero not in goals}
    return goals


def _heist(scene: Scene) -> Goals:
    if scene.view.stolen:
        return {hero: at for hero in scene.heroes if (at := _nearest(scene, hero, _exits(scene, hero)))}
    goals = _items(scene)
    if "one_per_tile" not in scene.rules:
        return goals
    # A hero at its item shuts the whole tile, so they go one by one, the deepest first.
    depth = scene.floor.distances(tuple(scene.floor.starts), False, NOWHERE)
    order = sorted(goals, key=lambda hero: -min(depth[cell] for cell in scene.floor.tile_of[goals[hero]]))
    arrived = next((index for index, hero in enumerate(order) if scene.heroes[hero] != goals[hero]), 0)
    return {hero: goals[hero] for hero in order[: arrived + 1]}


def _items(scene: Scene) -> Goals:
    items = scene.floor.all("item")
    if "swapped_items" not in scene.rules:
        return {hero: at for at, hero in items.items() if hero}
    shares = [dict(zip(HEROES, order, strict=True)) for order in permutations(items)]
    allowed = [share for share in shares if all(items[at] != hero for hero, at in share.items())]
    costs = {(hero, at): scene.cost(hero, at) or -FAR for hero in HEROES for at in items}
    return min(allowed, key=lambda share: sum(costs[pair] for pair in share.items()))


def _errand(scene: Scene, hero: Hero, planned: Cell | None) -> Cell | None:
    """Somewhere useful to which a person seems to be taking this hero, away from the plan."""
    if planned and (planned == scene.heroes[hero] or _led_towards(scene, hero, planned)):
        return None
    places = _doors(scene, hero) if scene.view.tiles_left else []
    if scene.view.stolen:
        places += _exits(scene, hero)
    elif "swapped_items" in scene.rules:
        places += [at for at, colour in scene.floor.all("item").items() if colour != hero]
    else:
        places += [at for at, colour in scene.floor.all("item").items() if colour == hero]
    if hero == WARRIOR:
        places += scene.floor.all("camera")
    if hero == MAGE and scene.view.tiles_left:
        places += _balls(scene)
    if scene.view.sand_ms < WORTH_A_FLIP * scene.view.glass_ms:
        places += _free_timers(scene)
    return _nearest(scene, hero, [at for at in places if _led_towards(scene, hero, at)])


def _needs_time(scene: Scene, goals: Goals) -> bool:
    view, people = scene.view, scene.has_people
    reserve = RESERVE_MS[bool(view.teleports)] + people * PEOPLE_RESERVE_MS
    if view.sand_ms > min(reserve, WORTH_A_FLIP * view.glass_ms):
        return False
    if not view.stolen or still_searching(scene):
        return True
    actions_left = sum(scene.cost(hero, at) for hero, at in goals.items())
    return _ms_for(scene, actions_left) > view.sand_ms


def _sand_wanted_for_the_theft(scene: Scene, goals: Goals) -> int:
    """What the escape from a lockdown will take, if there is less sand and a timer could help. Else 0."""
    view = scene.view
    if "lockdown" not in scene.rules or view.task not in ("steal", "steal_swapped") or not view.timers:
        return 0
    actions = sum(
        min(scene.walk(hero, item, at) for at in _exits(scene, hero)) for hero, item in goals.items()
    )
    wanted_ms = min(_ms_for(scene, actions), int(MOST_FOR_AN_ESCAPE * view.glass_ms))
    return wanted_ms if view.sand_ms < wanted_ms else 0


def _ms_for(scene: Scene, actions: int) -> int:
    return actions * (PEOPLE_MS_PER_ACTION if scene.has_people else MS_PER_ACTION)


def _nearest(scene: Scene, hero: Hero, places: Iterable[Cell], favoured: Iterable[Cell] = ()) -> Cell | None:
    """The place where the hero is, or else one to which it is being led, or else the nearest."""

    def rank(at: Cell) -> tuple[bool, bool, bool, int]:
        cost = scene.cost(hero, at)
        return cost > 0, not _led_towards(scene, hero, at), at not in favoured, cost

    return min(places, key=rank, default=None)


def _led_towards(scene: Scene, hero: Hero, goal: Cell) -> bool:
    lead = scene.view.leads.get(hero)
    if not lead or scene.view.clock_ms - lead.at_ms > LEAD_MS:
        return False
    # Nobody sets out on foot for a place that is much nearer by teleport.
    if scene.walk(hero, scene.heroes[hero], goal) > scene.cost(hero, goal) + 2:
        return False
    # A move that stopped short counts too, if going on in its direction would help.
    to = lead.to
    lines = [line for line in scene.floor.lines(to, hero == DWARF, NOWHERE) if line.action == lead.action]
    before = scene.walk(hero, lead.origin, goal)
    return any(scene.walk(hero, at, goal) < before for at in (to, *(lines[0].cells if lines else ())))


def _first(goals: Goals, hero: Hero, goal: Cell | None) -> Goals:
    return {hero: goal} | {other: at for other, at in goals.items() if other != hero} if goal else goals


def _doors(scene: Scene, hero: Hero) -> list[Cell]:
    return [at for at, colour in scene.floor.all("explore").items() if colour == hero]


def _exits(scene: Scene, hero: Hero) -> list[Cell]:
    return [at for at, colour in scene.floor.all("exit").items() if colour in (None, hero)]


def _balls(scene: Scene) -> list[Cell]:
    return [scene.heroes[MAGE]] if scene.view.second_sight else list(scene.floor.all("ball"))


def _free_timers(scene: Scene) -> list[Cell]:
    return sorted(set(scene.view.timers).difference(scene.heroes.values()))
