"""What one viewer may know of the classic game."""

from __future__ import annotations

from functools import lru_cache

from mazehall.engine import part
from mazehall.games.sliding.board import GLYPHS
from mazehall.games.sliding.race import Race, race_view
from mazehall.games.sliding.shifting import SPARE, ShiftingMaze
from mazehall.games.sliding.view import LineEnd, RaceView

TREASURES = 24
_TREASURE_OF_PRIZE = {1 << treasure: treasure for treasure in range(TREASURES)}


class ClassicView(RaceView, frozen=True):
    spare: str
    #: By tile number.
    treasures: tuple[int | None, ...]
    blocked: LineEnd | None


@part
def public_view(race: Race) -> ClassicView:
    maze = race.maze
    assert isinstance(maze, ShiftingMaze)
    return race_view(
        ClassicView,
        race,
        spare=GLYPHS[maze.tiles[SPARE]],
        treasures=_treasures(maze.prizes),
        blocked=maze.blocked and LineEnd(*maze.blocked),
    )


# Not a `part`: a learning environment has no snapshots, and gains from this too.
@lru_cache(maxsize=256)
def _treasures(prizes: tuple[int, ...]) -> tuple[int | None, ...]:
    return tuple(map(_TREASURE_OF_PRIZE.get, prizes))
