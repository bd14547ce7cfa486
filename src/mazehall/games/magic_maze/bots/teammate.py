"""One bot's manners: what it plays of the plan, when it holds back, and what it does with the pawn."""

from __future__ import annotations

from mazehall.engine import GameBot, Json
from mazehall.games.magic_maze.bots.scene import Leg, Scene
from mazehall.games.magic_maze.bots.traffic import plan
from mazehall.games.magic_maze.grid import DIRECTION, DWARF, OPPOSITE, Hero, Power
from mazehall.games.magic_maze.state import Nudge, low_sand_ms
from mazehall.games.magic_maze.view import View

#: The share of its looks in which a bot fails to notice that it is needed.
DAYDREAMING = {"easy": 0.55, "normal": 0.25, "hard": 0.0}
#: How long a bot leaves a person's move alone, even if it looks like a mistake.
RESPECT_MS = 4000
#: How long the plan waits for a person before the pawn comes, and before it comes again.
PATIENCE_MS = 4000
NAG_MS = 8000
#: Bots that follow: how long the table must be still before one takes a step of its own, and how long
#: a person may think before the pawn comes.
HESITATION_MS = 3000
THINKING_MS = 8000
_UNDOES = {DIRECTION[side]: DIRECTION[other] for side, other in OPPOSITE.items()} | {"escalator": "escalator"}


class Teammate(GameBot[View]):
    view_type = View

    def __init__(self, level: str, seed: int) -> None:
        super().__init__(level, seed)
        self._answered_ms = -1
        #: How many actions had been played when this bot last found nothing to do for the pawn.
        self._shrugged_at = -1
        #: A leg that only a person can play, and since when the plan has been waiting for it.
        self._awaited: tuple[Leg, int] | None = None
        self._pawn_to: int | None = None

    def decide(self, view: View, legal: list[Json]) -> Json | None:
        self._pawn_to = None
        if not any(view.heroes.values()) or not view.sand_ms:
            return None
        nudged = self._new_nudge(view)
        if nudged:
            self._answered_ms = nudged.at_ms
        elif self.random.chance(DAYDREAMING[self.level]):
            return None

        scene = Scene(view)
        legs = [leg for leg in plan(scene) if nudged or not _undoes_a_person(view, leg)]
        self._watch_people(view, legs)
        ready = (leg.as_action() for leg in legs if nudged or not _hesitates(scene, leg))
        if action := next((action for action in ready if action in legal), None):
            return action
        if nudged:
            return self._answer_pawn(scene, nudged, legs, legal)
        return {"type": "turn_card"} if legs and {"type": "turn_card"} in legal else None

    def decide_signal(self, view: View) -> Json | None:
        if self._pawn_to is None:
            return None
        return {"type": "pawn" if "pawn" in view.signals else "stare", "seat": self._pawn_to}

    def _new_nudge(self, view: View) -> Nudge | None:
        nudge = view.nudge or view.stare
        return nudge if nudge and nudge.seat == view.seat and nudge.at_ms > self._answered_ms else None

    def _watch_people(self, view: View, legs: list[Leg]) -> None:
        now, bots = view.clock_ms, {view.seat, *view.bots}
        theirs = [leg for leg in legs if (seats := _holders(view, leg)) and bots.isdisjoint(seats)]
        if not self._awaited or self._awaited[0] not in theirs:
            self._awaited = (theirs[0], now) if theirs else None
            return
        leg, since = self._awaited
        nudge = view.nudge
        pawn_is_free = not nudge or now - nudge.at_ms >= NAG_MS
        # A person who has just moved another hero is not asleep.
        seat = _holders(view, leg)[0]
        since = max([since, *(lead.at_ms for lead in view.leads.values() if lead.seat == seat)])
        if now - since >= (THINKING_MS if view.bots_follow else PATIENCE_MS) and pawn_is_free:
            self._pawn_to, self._awaited = seat, (leg, now)

    def _answer_pawn(self, scene: Scene, nudge: Nudge, legs: list[Leg], legal: list[Json]) -> Json | None:
        """With no part in the plan, pass the pawn to someone who has. If a person insists, guess."""
        view = scene.view
        insisted, self._shrugged_at = self._shrugged_at == sum(view.actions), sum(view.actions)
        if insisted and nudge.by not in view.bots and (guess := _guess(scene, legal)):
            return guess
        seats = [seat for leg in legs for seat in _holders(view, leg) if seat != view.seat]
        self._pawn_to = seats[0] if seats else None
        return None


def awaited_action(view: View) -> tuple[Hero, Power] | None:
    """The hero and the action that bots would want next."""
    legs = plan(Scene(view))
    return (legs[0].hero, legs[0].card) if legs else None


def _holders(view: View, leg: Leg) -> list[int]:
    return [seat for seat, card in enumerate(view.cards) if leg.card in card]


def _follows(view: View, leg: Leg) -> bool:
    """Whether a leg carries on what a person began. A hero is in hand until it has done its errand."""
    return leg.hero in view.leads or leg.making_way_for in view.leads


def _hesitates(scene: Scene, leg: Leg) -> bool:
    view = scene.view
    if not (view.bots_follow and scene.has_people) or _follows(view, leg):
        return False
    return view.clock_ms - view.acted_at_ms < HESITATION_MS and view.sand_ms > low_sand_ms(view.glass_ms)


def _undoes_a_person(view: View, leg: Leg) -> bool:
    lead = view.leads.get(leg.hero)
    if not lead or lead.seat == view.seat or view.clock_ms - lead.at_ms >= RESPECT_MS:
        return False
    return lead.to == leg.origin and leg.action in ("teleport", _UNDOES.get(lead.action))


def _guess(scene: Scene, legal: list[Json]) -> Json | None:
    """Explore, or take the hero whom a person touched last as far as it goes without flipping the glass."""
    if action := next((action for action in legal if action["type"] == "explore"), None):
        return action
    leads = scene.view.leads
    for hero in sorted(scene.heroes, key=lambda hero: -leads[hero].at_ms if hero in leads else 1):
        at = scene.heroes[hero]
        for line in scene.floor.lines(at, hero == DWARF, scene.timers | scene.taken_by(scene.others(hero))):
            if line.cells and (action := Leg(hero, line.action, at, line.cells).as_action()) in legal:
                return action
    return None
