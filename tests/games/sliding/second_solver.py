"""A slow, plain solver written from the manual's rules. It shares no code with the package."""

from itertools import product

WAYS = {"│": "ns", "─": "ew", "┌": "es", "┐": "sw", "└": "ne", "┘": "nw"}
WAYS |= {"├": "nes", "┤": "nsw", "┬": "esw", "┴": "new", "┼": "nesw"}
STEPS = {"n": (-1, 0, "s"), "e": (0, 1, "w"), "s": (1, 0, "n"), "w": (0, -1, "e")}
ACROSS = {"north": "south", "south": "north", "east": "west", "west": "east"}
DOORS = {(0, 2): "n", (2, 4): "e", (4, 2): "s", (2, 0): "w"}
#: Clockwise from the north-west corner.
TREASURES = [
    *[((0, n), "n") for n in (0, 1, 3, 4)],
    *[((n, 4), "e") for n in (0, 1, 3, 4)],
    *[((4, n), "s") for n in (4, 3, 1, 0)],
    *[((n, 0), "w") for n in (4, 3, 1, 0)],
]


def joined(board, starts):
    seen, todo = set(starts), list(starts)
    while todo:
        row, column = todo.pop()
        for way in WAYS[board[row, column]]:
            down, right, back = STEPS[way]
            other = (row + down, column + right)
            if other in board and other not in seen and back in WAYS[board[other]]:
                seen.add(other)
                todo.append(other)
    return seen


def classic_turns(board, stands, spare, goal, blocked):
    """Each shift, where the pawn then collects, and the state with all the cells that it can walk to."""
    shapes = next(shapes for shapes in ("│─", "┌┐└┘", "├┤┬┴", "┼") if spare in shapes)
    for side, line in product(ACROSS, (1, 3, 5)):
        if (side, line) == blocked:
            continue
        cells = [(n, line) if side in ("north", "south") else (line, n) for n in range(7)]
        cells = cells if side in ("north", "west") else cells[::-1]
        onward = dict(zip(cells, cells[1:] + cells[:1], strict=True))
        moved_goal = cells[0] if goal == "spare" else "spare" if goal == cells[-1] else onward.get(goal, goal)
        for tile in shapes:
            slid = board | {onward[cell]: board[cell] for cell in cells} | {cells[0]: tile}
            reach = joined(slid, {onward.get(cell, cell) for cell in stands})
            action = {"type": "shift", "side": side, "line": line, "tile": tile}
            yield (
                action,
                {moved_goal} & reach,
                (slid, reach, board[cells[-1]], moved_goal, (ACROSS[side], line)),
            )


def travel_turns(board, stands, treasure):
    place, wall = TREASURES[treasure]
    for lift, start in product(board, board):
        if (lift[0] == start[0]) == (lift[1] == start[1]) or stands == {lift}:
            continue
        spans = (range(min(ends), max(ends) + 1) for ends in zip(lift, start, strict=True))
        cells = sorted(product(*spans), reverse=start > lift)
        onward = dict(zip(cells, cells[1:] + cells[:1], strict=True))
        slid = board | {onward[cell]: board[cell] for cell in cells}
        doors = {cell for cell, way in DOORS.items() if way in WAYS[slid[cell]]}
        reach = joined(slid, {onward.get(cell, cell) for cell in stands - {lift}})
        if joined(slid, [cell for cell in reach if slid[cell] == "┼"]) & doors:
            reach |= joined(slid, doors)
        action = {"type": "push", "lift": [*lift], "from": [*start]}
        yield action, {place} & reach if wall in WAYS[slid[place]] else set(), (slid, reach, treasure)


def begin(position):
    board = {(r, c): tile for r, row in enumerate(position["board"]) for c, tile in enumerate(row)}
    stands = {tuple(position["pawns"][0])}
    if "treasure" in position:
        return travel_turns, (board, stands, position["treasure"])
    goal = position["goal"] if position["goal"] == "spare" else tuple(position["goal"])
    return classic_turns, (board, stands, position["spare"], goal, tuple(position.get("blocked") or ()))


def can_be_solved(position, within):
    turns_from, first = begin(position)

    def search(state, left):
        return left > 0 and any(wins or search(after, left - 1) for _, wins, after in turns_from(*state))

    return search(first, within)


def is_solution(position, actions):
    turns_from, state = begin(position)
    for slide, move in zip(actions[::2], actions[1::2], strict=True):
        wins, (board, reach, *rest) = next(turn[1:] for turn in turns_from(*state) if turn[0] == slide)
        to = tuple(move["to"])
        assert to in reach
        state = (board, {to}, *rest)
    return to in wins
