"""Red's ticket."""

from __future__ import annotations

from mazehall.games.sliding.maze import Maze


def jumps(maze: Maze, start: int) -> dict[int, list[int]]:
    """The cells that only crossing one wall brings within reach, each with its way."""
    near = maze.ways(start)
    far: dict[int, list[int]] = {}
    for cell, way in near.items():
        for beyond in maze.grid.neighbours[cell].values():
            if beyond not in near and beyond not in far:
                far |= {end: way + onward for end, onward in maze.ways(beyond).items()}
    return far
