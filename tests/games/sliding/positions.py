"""Positions for the tests, and the rules of the board worked out a second time, on characters."""

from msgspec.structs import replace

import mazehall

OPEN = {"│": "NS", "─": "EW", "┌": "ES", "┐": "SW", "└": "NE", "┘": "NW"}
OPEN |= {"├": "NES", "┤": "NSW", "┬": "ESW", "┴": "NEW", "┼": "NESW"}
STEPS = {"N": (-1, 0, "S"), "E": (0, 1, "W"), "S": (1, 0, "N"), "W": (0, -1, "E")}
CROSSES = ["┼" * 7] * 7


def joined(board, start):
    found = {tuple(start)}
    while True:
        more = {
            (row + down, column + across)
            for row, column in found
            for down, across, facing in (STEPS[side] for side in OPEN[board[row][column]])
            if 0 <= row + down < len(board) and 0 <= column + across < len(board)
            if facing in OPEN[board[row + down][column + across]]
        }
        if more <= found:
            return sorted(map(list, found))
        found |= more


def shifted(board, side, line, tile):
    """The board after a shift, and the tile that drops out."""
    rows = (
        list(board) if side in ("east", "west") else ["".join(column) for column in zip(*board, strict=True)]
    )
    old = rows[line]
    rows[line], out = (tile + old[:-1], old[-1]) if side in ("north", "west") else (old[1:] + tile, old[0])
    return (rows if side in ("east", "west") else ["".join(row) for row in zip(*rows, strict=True)]), out


def classic(board=CROSSES, spare="┼", pawns=([0, 0], [6, 6]), seed=1, **options):
    position = {"board": board, "spare": spare, "pawns": list(pawns)}
    return mazehall.new("labyrinth", len(pawns), seed, options, position)


def travel(board, pawns=([0, 2], [4, 2]), seed=1, **options):
    return mazehall.new("labyrinth-travel", len(pawns), seed, options, {"board": board, "pawns": list(pawns)})


def change(match, **fields):
    match.state = replace(match.state, **fields)
    return match


def holding(match, *hands):
    return change(match, hands=tuple(map(tuple, hands)))


def shift(side, line, tile="┼"):
    return {"type": "shift", "side": side, "line": line, "tile": tile}


def push(lift, start):
    return {"type": "push", "lift": lift, "from": start}


def move(to):
    return {"type": "move", "to": to}


def destinations(match, seat, kind="move"):
    return [action["to"] for action in match.legal(seat) if action["type"] == kind]
