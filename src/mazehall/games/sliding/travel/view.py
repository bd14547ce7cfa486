"""What one viewer may know of the travel game."""

from __future__ import annotations

from mazehall.engine import part
from mazehall.games.sliding.race import Race, race_view
from mazehall.games.sliding.travel.maze import TravelMaze
from mazehall.games.sliding.view import RaceView


class TravelView(RaceView, frozen=True):
    edge_only: bool


@part
def public_view(race: Race) -> TravelView:
    assert isinstance(race.maze, TravelMaze)
    return race_view(TravelView, race, edge_only=race.maze.edge_only)
