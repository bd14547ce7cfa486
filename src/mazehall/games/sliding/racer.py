"""The bot of the classic and the travel game. It knows its own cards, and guesses at the others'."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar

from msgspec import Struct

from mazehall.engine import GameBot, Json
from mazehall.games.sliding.maze import Maze, home_prize, homes_of
from mazehall.games.sliding.race import Shown, wanted_prizes
from mazehall.games.sliding.search import launchpads, prospects
from mazehall.games.sliding.solver import quick_solution
from mazehall.games.sliding.view import RaceView

FAR = 9
#: Own turns without a find, after which a hard bot stops blocking, so that no stand-off lasts.
PATIENCE = 12


class Effort(Struct, frozen=True):
    """How many positions a bot looks at. Counts, not times, so that a seed repeats."""

    #: Slides that an easy bot tries.
    glances: int
    #: Slides that a hard bot follows into its next turn, and turns that it then tests against replies.
    slides: int
    turns: int
    replies: int


class Turn(Struct):
    slide: Any
    #: The maze after the slide, before the move.
    maze: Maze
    to: int
    gain: int
    score: float
    blocks: bool = False


class RaceBot(GameBot[Shown]):
    effort: ClassVar[Effort]
    treasures: ClassVar[int]

    def __init__(self, level: str, seed: int) -> None:
        super().__init__(level, seed)
        self._planned_move: Json | None = None
        self._found = 0
        #: The positions met since the last find.
        self._met: list[tuple[int, ...]] = []

    @abstractmethod
    def read_maze(self, view: Shown) -> Maze: ...

    @abstractmethod
    def suspects(self, view: Shown, maze: Maze, rival: int) -> dict[int, float]:
        """For each treasure, how likely it is that this rival can use it now."""

    @abstractmethod
    def chance_of_any(self, suspects: dict[int, float], prizes: int) -> float:
        """How likely it is that the rival wants one of these prizes."""

    def decide(self, view: Shown, legal: list[Json]) -> Json | None:
        if not legal:
            return None
        planned, self._planned_move = self._planned_move, None
        if planned in legal:
            return planned
        turn = self._best_turn(view)
        if turn.slide is None:
            return turn.maze.move(turn.to)
        self._planned_move = turn.maze.move(turn.to)
        action: Json = turn.slide.action()
        return action

    def advise(self, view: Shown, legal: list[Json]) -> Json:
        may_solve = view.puzzle is not None and view.phase == "slide"
        if may_solve and (solution := quick_solution(self.read_maze(view), _wanted(view))):
            return {
                "actions": solution[:2],
                "key": "sliding.hint.solves",
                "values": {"count": len(solution) // 2},
            }
        turn = self._best_turn(view)
        if turn.gain:
            why = "treasure" if view.cards else "home"
        elif turn.blocks:
            why = "blocks"
        elif turn.to in launchpads(turn.maze.with_pawn(view.turn, turn.to), _wanted(view)):
            why = "sets_up"
        else:
            why = "closer"
        slide = [turn.slide.action()] if turn.slide else []
        return {"actions": [*slide, turn.maze.move(turn.to)], "key": f"sliding.hint.{why}"}

    def _best_turn(self, view: Shown) -> Turn:
        maze = self.read_maze(view)
        if view.phase == "move":
            return max(self._turns(view, maze, [None]), key=_score)
        repeats = self._note_position(view, maze)
        slides = self.random.shuffled(maze.slides())
        if self.level == "easy":
            # Longer without a find, it looks harder, and so it always finishes.
            slides = slides[: self.effort.glances * (1 + len(self._met) // 3)]
        turns = sorted(self._turns(view, maze, slides), key=_score, reverse=True)
        if not turns[0].gain and (repeats > 1 or len(self._met) % PATIENCE == 0):
            return self.random.pick(turns)
        if self.level != "hard" or (turns[0].gain and not view.cards):
            return turns[0]
        return self._look_ahead(view, maze, turns)

    def _note_position(self, view: Shown, maze: Maze) -> int:
        """How often this very position has come up."""
        found = len(view.found[view.turn])
        if found != self._found:
            self._found, self._met = found, []
        self._met.append(maze.tiles + maze.pawns)
        return self._met.count(self._met[-1])

    def _turns(self, view: Shown, maze: Maze, slides: Sequence[Any]) -> list[Turn]:
        """Every turn with these slides, scored by what it collects, or else by how close it comes."""
        seat, wanted, distance = view.turn, _wanted(view), maze.grid.distance
        turns = []
        for slide in slides:
            slid = maze.after(slide) if slide else maze
            goals = slid.cells_of(wanted)
            for cell in slid.reach(slid.pawns[seat]):
                gain = (slid.prizes_at(cell) & wanted).bit_count()
                score = gain or -min([distance(cell, goal) for goal in goals], default=FAR) / 100
                turns.append(Turn(slide, slid, cell, gain, score))
        return turns

    def _look_ahead(self, view: Shown, maze: Maze, turns: list[Turn]) -> Turn:
        """Weigh what a turn collects, what it leaves to the next player, and what it prepares."""
        seat, players = view.turn, len(view.left)
        rival = (seat + 1) % players
        shares_board = view.puzzle is None
        must_block = shares_board and not view.left[rival]
        if turns[0].gain and not must_block:
            turns = [turn for turn in turns if turn.gain == turns[0].gain]
        by_slide: dict[Any, list[Turn]] = {}
        for turn in turns:
            if turn.slide in by_slide or len(by_slide) < self.effort.slides:
                by_slide.setdefault(turn.slide, []).append(turn)

        suspects = self.suspects(view, maze, rival)
        spite = 0 if len(self._met) > PATIENCE or not shares_board else 4 if must_block else 1 / (players - 1)
        rival_home = home_prize(homes_of(players)[rival])
        chosen: list[tuple[Turn, float]] = []
        for options in by_slide.values():
            turn, promise = self._best_stand(view, options)
            left_open = prospects(turn.maze.with_pawn(seat, turn.to), rival)
            danger = bool(left_open & rival_home) if must_block else self.chance_of_any(suspects, left_open)
            turn.blocks = must_block and not danger and bool(prospects(maze, rival) & rival_home)
            turn.score += promise - spite * danger
            chosen.append((turn, promise))

        chosen.sort(key=lambda pair: -pair[0].score)
        finalists = chosen[: self.effort.turns]
        if shares_board:
            for turn, promise in finalists:
                turn.score += self._promise_after_replies(view, turn) - 0.8 * promise
        return max((turn for turn, _ in finalists), key=_score)

    def _best_stand(self, view: Shown, options: list[Turn]) -> tuple[Turn, float]:
        """Of the moves after one slide, the best, with how promising the next turn would be from there."""
        first = options[0]
        if first.gain:
            return first, self._promise(view, first, first.maze.with_pawn(view.turn, first.to))
        ways = launchpads(first.maze, _wanted(view))
        turn = max(options, key=lambda turn: ways.get(turn.to, 0))
        count = ways.get(turn.to, 0)
        return turn, count / (count + 2)

    def _promise(self, view: Shown, turn: Turn, maze: Maze) -> float:
        """The chance to collect in this later maze, once `turn` has been played."""
        seat = view.turn
        taken = turn.maze.prizes_at(turn.to)
        cards = [card for card in view.cards if not taken >> card & 1]
        within_reach = prospects(maze, seat)
        if cards or view.left[seat] <= turn.gain:
            return bool(within_reach & wanted_prizes(cards, seat, len(view.left)))
        unseen = self.unseen(view)
        return sum(within_reach >> card & 1 for card in unseen) / len(unseen)

    def _promise_after_replies(self, view: Shown, turn: Turn) -> float:
        played = turn.maze.with_pawn(view.turn, turn.to)
        slides = played.slides()
        stride = len(slides) / self.effort.replies
        replies = [slides[int(number * stride)] for number in range(self.effort.replies)]
        return sum(self._promise(view, turn, played.after(reply)) for reply in replies) / len(replies)

    def unseen(self, view: Shown) -> list[int]:
        seen = {*view.cards, *(card for cards in view.found for card in cards)}
        return [card for card in range(self.treasures) if card not in seen]


def _wanted(view: RaceView) -> int:
    return wanted_prizes(view.cards, view.turn, len(view.left))


def _score(turn: Turn) -> float:
    return turn.score
