"""Is any Magic Maze deal unwinnable? Explores malls in random orders and checks what the heroes can reach.

python -m benchmarks.magic_maze_malls [--deals 10000] [--generated 1000] [--edition 2]
"""

import argparse
import random
import time

from msgspec.structs import replace

import mazehall
from mazehall.games.magic_maze.campaign import SCENARIOS, Box, standard_box
from mazehall.games.magic_maze.exploring import after_leaving, explore, shift_tiles
from mazehall.games.magic_maze.grid import CENTRE, DWARF, HEROES, beyond
from mazehall.games.magic_maze.inputs import Explore
from mazehall.games.magic_maze.reach import working_teleports

TIMERS = 4


def tile_sets(edition):
    """One scenario for each set of tiles and each way of laying them."""
    firsts = {}
    for number, scenario in enumerate(standard_box(edition).parsed(Box).scenario, 1):
        ways = [rule in scenario.rules for rule in ("passages", "two_malls", "shifting")]
        firsts.setdefault((scenario.tiles, *ways), number)
    return list(firsts.values())


def reachable(state, known):
    """What every hero can reach after the theft: no small passages, and only teleports that still work."""
    squares = state.mall.squares
    linked = working_teleports(replace(state, stolen_at_ms=0))
    if linked and len(linked) < 2 * len(HEROES):
        return set()
    reached = known or {CENTRE[0], *(space.at for space in linked)}
    # A new tile can only be entered by a door, so there is no need to look at the other cells again.
    doors = (laid.door_cell(side) for laid in state.mall.laid for side in laid.doors)
    queue = [cell for cell in doors if cell in reached] if known else list(reached)
    for cell in queue:
        for neighbour in squares[cell].neighbours():
            if neighbour not in reached:
                reached.add(neighbour)
                queue.append(neighbour)
    return reached


def left_to_the_dwarf(square, reached):
    """Whether no other hero needs this space, and a small passage leads to it."""
    needless = square.kind == "timer" or (square.kind, square.colour) == ("exit", DWARF)
    return needless and any(beyond(square.at, side) in reached for side in square.small)


def explore_at_random(scenario, seed, mall="standard", edition=1):
    """Returns what makes the deal unwinnable, or None, and how many new exploration spaces had to open.

    Along the way tiles shift where the scenario says so, and heroes leave as early as they could.
    """
    options = {"scenario": scenario, "mall": mall, "edition": edition}
    return explore_from(mazehall.new("magic-maze", 4, seed, options).state, random.Random(seed))


def explore_from(state, chance):
    events, reached = [], reachable(state, None)
    shifts = TIMERS if "shifting" in state.rules else 0
    problem = None
    while state.deck and not problem:
        inside = state.inside()
        if len(inside) < len(HEROES) and not any(tile.all("exit") for tile in state.deck):
            break
        doors = [d for d in state.mall.open_doors.values() if d.colour in inside and d.at in reached]
        if not doors:
            problem = "no hero can explore"
            break
        door = chance.choice(doors)
        state = explore(state, 0, Explore(door.colour, door.at), events)
        if shifts and chance.random() < 0.2:
            state, reached, shifts = shift_tiles(state, events), None, shifts - 1
        reached = reachable(state, reached)
        squares = state.mall.squares
        if not all(left_to_the_dwarf(squares[cell], reached) for cell in squares.keys() - reached):
            problem = "a cell is out of reach"
        elif len(squares) < sum(len(laid.tile.squares) for laid in state.mall.laid):
            problem = "tiles overlap"
        state = _leave_early(state, chance, events)
    exits = {space.colour for space in state.mall.all("exit")}
    if not problem and not all(exits & {None, hero} for hero in state.inside()):
        problem = "a hero has no exit"
    if not problem and not state.stolen and len(state.mall.all("item")) < len(HEROES):
        problem = "an item is missing"
    return problem, sum(event.key == "magic.door_opened" for event in events)


def _leave_early(state, chance, events):
    can_steal = state.stolen or len(state.mall.all("item")) == len(HEROES)
    leavers = [space.colour for space in state.mall.all("exit") if space.colour in state.inside()]
    if not can_steal or not leavers or len(state.inside()) == 1 or chance.random() < 0.7:
        return state
    gone = state.cell_of(chance.choice(leavers))
    heroes = tuple(None if cell == gone else cell for cell in state.heroes)
    return after_leaving(replace(state, heroes=heroes, stolen_at_ms=0), events)


def report(name, outcomes):
    started = time.process_time()
    outcomes = list(outcomes)
    lost = sum(problem is not None for problem, _ in outcomes)
    rescued = sum(opened > 0 for _, opened in outcomes)
    seconds = time.process_time() - started
    print(f"{name:34} {len(outcomes):6} {lost:10} {rescued:17} {seconds:6.0f}", flush=True)
    return lost


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=10_000, help="for each standard tile set")
    parser.add_argument("--generated", type=int, default=1000)
    parser.add_argument("--edition", type=int, choices=(1, 2), default=2)
    args = parser.parse_args()
    print(f"{'tiles':34} {'deals':>6} unwinnable needed a new door  CPU s")
    generated = (
        explore_at_random(1 + n % SCENARIOS, n, "random", args.edition) for n in range(args.generated)
    )
    lost = report("generated, all scenarios", generated)
    for number in tile_sets(args.edition):
        deals = (explore_at_random(number, seed, edition=args.edition) for seed in range(args.deals))
        lost += report(f"standard, as in scenario {number}", deals)
    raise SystemExit(1 if lost else 0)


if __name__ == "__main__":
    main()
