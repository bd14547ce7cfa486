"""What the classic game's bot makes of a view."""

from __future__ import annotations

from mazehall.games.sliding.board import parse
from mazehall.games.sliding.classic.view import TREASURES, ClassicView
from mazehall.games.sliding.maze import Maze
from mazehall.games.sliding.racer import Effort, RaceBot
from mazehall.games.sliding.shifting import GRID, ShiftingMaze, printed_prizes


class ClassicBot(RaceBot[ClassicView]):
    view_type = ClassicView
    effort = Effort(glances=4, slides=44, turns=10, replies=11)
    treasures = TREASURES

    def read_maze(self, view: ClassicView) -> ShiftingMaze:
        blocked = view.blocked
        return ShiftingMaze(
            parse([*view.board, view.spare]),
            view.tile_ids,
            tuple(map(GRID.cell_at, view.pawns)),
            printed_prizes(view.treasures),
            (blocked.side, blocked.line) if blocked else None,
        )

    def suspects(self, view: ClassicView, maze: Maze, rival: int) -> dict[int, float]:
        """A rival who has not just collected has probably walked toward what they want."""
        pawn, found = maze.pawns[rival], view.found[rival]
        turns_since_theirs = (view.turn - rival) % len(view.pawns)
        fresh_card = view.turns < turns_since_theirs or (found and maze.prizes_at(pawn) >> found[-1] & 1)
        weights = {}
        for card in self.unseen(view):
            distance = min((GRID.distance(pawn, cell) for cell in maze.cells_of(1 << card)), default=5)
            weights[card] = 1.0 if fresh_card else 0.45 ** max(1, distance)
        total = sum(weights.values())
        return {card: weight / total for card, weight in weights.items()}

    def chance_of_any(self, suspects: dict[int, float], prizes: int) -> float:
        return sum(chance for card, chance in suspects.items() if prizes >> card & 1)
