"""The co-op bot: it guards threatened portals, and leaves the next player something to collect."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from msgspec import Struct

from mazehall.engine import GameBot, Json
from mazehall.games.sliding.board import parse
from mazehall.games.sliding.coop.jumping import jumps
from mazehall.games.sliding.coop.view import CoopView
from mazehall.games.sliding.shifting import GRID, Insertion, ShiftingMaze

#: What collecting a card is worth, and one whose goblin is already there.
SAFE, THREATENED = 1.0, 4.0
GLANCES = 5
SHORTLIST = 400


class Plan(Struct):
    actions: list[Json]
    #: Afterwards. The portals are carried along as further pawns.
    maze: ShiftingMaze
    taken: int | None
    score: float = 0


class Survey:
    """A view, as the bot weighs it."""

    def __init__(self, view: CoopView) -> None:
        self.seat = view.turn
        self.players = len(view.pawns)
        portals = {colour: place for colour, place in view.portals.items() if place}
        #: By each portal's index among the maze's pawns.
        self.worth = {
            index: THREATENED if colour in view.goblins else SAFE
            for index, colour in enumerate(portals, self.players)
        }
        riders = tuple(map(GRID.cell_at, [*view.pawns, *portals.values()]))
        tiles = parse([*view.board, view.spare])
        self.maze = ShiftingMaze(tiles, view.tile_ids, riders, may_undo=True)
        self._launchpads: dict[object, dict[int, set[int]]] = {}
        self.tokens = [GRID.cell_at(place) for place in view.tokens if place]

    def portal_at(self, maze: ShiftingMaze, cell: int) -> int | None:
        return next((index for index in self.worth if maze.pawns[index] == cell), None)

    def at_a_glance(self, plan: Plan) -> float:
        """What a plan collects, and how near the team is left to what remains."""
        pawns = plan.maze.pawns
        left = [(pawns[index], worth) for index, worth in self.worth.items() if index != plan.taken]
        own = min((GRID.distance(pawns[self.seat], cell) / worth for cell, worth in left), default=0)
        shared = sum(
            worth * min(GRID.distance(p, cell) for p in pawns[: self.players]) for cell, worth in left
        )
        return (0 if plan.taken is None else self.worth[plan.taken]) - own / 100 - shared / 200

    def within_a_turn(self, maze: ShiftingMaze, seat: int, taken: int | None) -> list[float]:
        """The worth of each portal that a seat could reach from this maze, greatest first."""
        # Paths run both ways, so one search from the portals serves every pawn and every move.
        key = (maze.tiles, maze.pawns[self.players :])
        if key not in self._launchpads:
            self._launchpads[key] = self._find_launchpads(maze)
        pawn, pads = maze.pawns[seat], self._launchpads[key]
        return sorted((self.worth[i] for i in pads if i != taken and pawn in pads[i]), reverse=True)

    def _find_launchpads(self, maze: ShiftingMaze) -> dict[int, set[int]]:
        pads = {index: set(maze.reach(maze.pawns[index])) for index in self.worth}
        for slide in maze.slides():
            slid = maze.after(slide)
            for index, cells in pads.items():
                cells.update([slide.origin[cell] for cell in slid.reach(slid.pawns[index])])
        return pads

    def prepares(self, plan: Plan) -> float:
        """What the next player could then collect, and what this one could after that."""
        following = (self.seat + 1) % self.players
        theirs = self.within_a_turn(plan.maze, following, plan.taken)
        own = theirs if following == self.seat else self.within_a_turn(plan.maze, self.seat, plan.taken)
        # A second choice matters too: the next roll may put a goblin on it.
        value = 0.6 * sum(theirs[:1]) + 0.25 * len(theirs) + 0.12 * sum(own[:1]) + 0.08 * len(own)
        return value + 0.1 * self._stands_on_token(plan)

    def _stands_on_token(self, plan: Plan) -> bool:
        """A portal that opens under a pawn is collected for nothing."""
        was_at = self.maze.ids.index(plan.maze.ids[plan.maze.pawns[self.seat]])
        return was_at in self.tokens


class CoopBot(GameBot[CoopView]):
    view_type = CoopView

    def __init__(self, level: str, seed: int) -> None:
        super().__init__(level, seed)
        self._rest: tuple[int, list[Json]] = (-1, [])

    def decide(self, view: CoopView, legal: list[Json]) -> Json | None:
        if not legal:
            return None
        if view.asking:
            return legal[0] if self.level == "easy" else _answer(view, legal)
        if view.turn != view.seat:
            return None
        turn, actions = self._rest
        if turn != view.turns or not actions or actions[0] not in legal:
            actions = self._best_plan(view)[0].actions
        self._rest = (view.turns, actions[1:])
        return actions[0]

    def advise(self, view: CoopView, legal: list[Json]) -> Json | None:
        if view.asking or view.turn != view.seat:
            return None
        plan, survey = self._best_plan(view)
        if any(action["type"] == "jump" for action in plan.actions):
            why = "jumps"
        elif plan.taken is not None:
            why = "guards" if survey.worth[plan.taken] == THREATENED else "portal"
        else:
            following = (survey.seat + 1) % survey.players
            why = "sets_up_team" if survey.within_a_turn(plan.maze, following, None) else "closer"
        return {"actions": plan.actions, "key": f"sliding.hint.{why}"}

    def _best_plan(self, view: CoopView) -> tuple[Plan, Survey]:
        survey = Survey(view)
        slides = () if view.has_slid else self.random.shuffled(survey.maze.slides())
        plans = list(_plans(survey, slides[:GLANCES] if self.level == "easy" else slides, view.has_moved))
        if self.level != "easy" and not view.has_moved and _holds(view, "red"):
            plans = _rescue_by_jump(survey, slides, plans) or plans
        for plan in plans:
            plan.score = survey.at_a_glance(plan)
        plans.sort(key=lambda plan: -plan.score)
        if self.level == "hard":
            plans = plans[:SHORTLIST]
            for plan in plans:
                plan.score += survey.prepares(plan)
        return max(plans, key=lambda plan: plan.score), survey


def _holds(view: CoopView, colour: str) -> bool:
    return colour in view.tickets and view.characters[view.turn] == colour


def _plans(survey: Survey, slides: Sequence[Insertion], has_moved: bool) -> Iterator[Plan]:
    """Every way to play the rest of the turn, in either order."""
    maze, seat = survey.maze, survey.seat
    if has_moved:
        yield Plan([{"type": "end"}], maze, None)
        yield from (Plan([slide.action()], maze.after(slide), None) for slide in slides)
        return
    for cell in maze.reach(maze.pawns[seat]):
        moved, taken = maze.with_pawn(seat, cell), survey.portal_at(maze, cell)
        yield Plan([maze.move(cell), {"type": "end"}], moved, taken)
        yield from (Plan([maze.move(cell), slide.action()], moved.after(slide), taken) for slide in slides)
    for slide in slides:
        slid = maze.after(slide)
        for cell in slid.reach(slid.pawns[seat]):
            yield Plan(
                [slide.action(), slid.move(cell)], slid.with_pawn(seat, cell), survey.portal_at(slid, cell)
            )


def _rescue_by_jump(survey: Survey, slides: Sequence[Insertion], plans: list[Plan]) -> list[Plan]:
    """Red's ticket is for a threatened card that no plain turn can save."""
    if any(plan.taken is not None and survey.worth[plan.taken] == THREATENED for plan in plans):
        return []
    rescues = []
    for slide in (None, *slides):
        maze = survey.maze.after(slide) if slide else survey.maze
        for cell in jumps(maze, maze.pawns[survey.seat]):
            taken = survey.portal_at(maze, cell)
            if taken is not None and survey.worth[taken] == THREATENED:
                jump = {"type": "jump", "to": GRID.place(cell)}
                actions = [slide.action(), jump] if slide else [jump]
                rescues.append(Plan(actions, maze.with_pawn(survey.seat, cell), taken))
    return rescues


def _answer(view: CoopView, legal: list[Json]) -> Json:
    """Spend a ticket on a theft; and yellow's on a raid, or on a hindrance while a goblin is out."""
    threat = view.omen
    assert threat
    raids = threat.portal and "raid" in view.verbs_of(threat.kind)
    if threat.kind == "theft" or threat.thieves or raids or threat.hinders:
        return next(action for action in legal if action.get("goblin", threat.portal) == threat.portal)
    return {"type": "pass"}
