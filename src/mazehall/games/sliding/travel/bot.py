"""What the travel game's bot makes of a view."""

from __future__ import annotations

from math import prod

from mazehall.games.sliding.board import parse
from mazehall.games.sliding.maze import Maze
from mazehall.games.sliding.racer import Effort, RaceBot
from mazehall.games.sliding.travel.maze import GRID, TREASURE_PLACES, TravelMaze
from mazehall.games.sliding.travel.view import TravelView


class TravelBot(RaceBot[TravelView]):
    view_type = TravelView
    effort = Effort(glances=10, slides=45, turns=5, replies=6)
    treasures = len(TREASURE_PLACES)

    def read_maze(self, view: TravelView) -> TravelMaze:
        pawns = tuple(map(GRID.cell_at, view.pawns))
        return TravelMaze(parse(view.board), view.tile_ids, pawns, view.edge_only, view.puzzle is not None)

    def suspects(self, view: TravelView, maze: Maze, rival: int) -> dict[int, float]:
        """A rival has one treasure on each wall, so one on each wall where they have found none."""
        done = {card // 4 for card in view.found[rival]}
        cards = [card for card in self.unseen(view) if card // 4 not in done]
        pawn = maze.pawns[rival]
        # With one wall left, a rival who has not just collected has walked toward their treasure.
        waits = len(done) == 3 and not maze.prizes_at(pawn) >> view.found[rival][-1] & 1
        weights = {
            card: 0.4 ** GRID.distance(pawn, TREASURE_PLACES[card][0]) if waits else 1 for card in cards
        }
        walls = [sum(weights[card] for card in cards if card // 4 == wall) for wall in range(4)]
        return {card: weight / walls[card // 4] for card, weight in weights.items()}

    def chance_of_any(self, suspects: dict[int, float], prizes: int) -> float:
        walls = [0.0] * 4
        for card, chance in suspects.items():
            walls[card // 4] += chance * (prizes >> card & 1)
        return 1 - prod(1 - chance for chance in walls)
