"""What the page's puzzle editor asks of the classic and the travel game."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Generic, Literal

import msgspec
from msgspec import Struct

from mazehall.engine import Json
from mazehall.engine.record_format import plain
from mazehall.engine.setup import make_setup
from mazehall.games.sliding.puzzles.draft import Draft, Shape, code_of, draft_in
from mazehall.games.sliding.race import Race, RaceRules, Shown
from mazehall.games.sliding.search import prospects
from mazehall.games.sliding.solver import TABLE_EFFORT, TABLE_TURNS, Solver, TooHard

Fault = Literal["on_home", "under_pawn"]


class Verdict(Struct, frozen=True):
    fault: Fault | None = None
    #: The fewest turns, if a solution was found.
    turns: int | None = None
    #: Otherwise, the most turns for which every line was tried.
    none_within: int = 0


class Made(Struct, frozen=True):
    """A draft, with the code of its link and what opens a table with it."""

    draft: Draft
    code: str
    position: Json
    options: Json


class Editing(Generic[Shown]):
    """Each game says how its views become drafts and positions."""

    shape: Shape

    def __init__(self, rules: RaceRules[Shown]) -> None:
        self._rules = rules

    def draft_of(self, view: Shown, treasure: int) -> Draft:
        """With the pawn of the seat that is to play."""
        raise NotImplementedError

    def position_of(self, view: Shown) -> Json:
        raise NotImplementedError

    def fault(self, draft: Draft) -> Fault | None:
        return None

    def tasks(self) -> dict[str, Callable[[Any], Any]]:
        return {
            "deal": lambda seed: _made(self._dealt(msgspec.convert(seed, int))),
            "check": lambda draft: plain(self._verdict(self.shape.checked(draft))),
            "write": lambda draft: _made(self.shape.checked(draft)),
            "read": lambda code: _made(draft_in(msgspec.convert(code, str), self.shape)),
            "from_view": lambda view: _made(self._read_view(view, self._seen_draft)),
            "play_on": lambda view: self._read_view(view, self.position_of),
        }

    def _dealt(self, seed: int) -> Draft:
        """The best start has a solution, and one turn is not enough."""
        race = self._rules.start(make_setup(self._rules, seed=seed))
        view, in_reach = self._rules.public_view(race), prospects(race.maze, 0)
        cards = sorted(race.hands[0], key=lambda card: in_reach >> card & 1)
        drafts = [self.draft_of(view, card) for card in cards]
        return next((draft for draft in drafts if self._verdict(draft).turns), drafts[0])

    def _seen_draft(self, view: Shown) -> Draft:
        """Whoever is heading home seeks their last treasure again."""
        sought = (view.hands or ())[view.turn] or view.found[view.turn][-1:]
        return self.shape.checked(plain(self.draft_of(view, sought[0])))

    def _read_view(self, given: Any, read: Callable[[Shown], Any]) -> Any:
        try:
            return read(msgspec.convert(given, self._rules.view_type))
        except IndexError:
            raise ValueError("That is not the view of a replay with all revealed.") from None

    def _verdict(self, draft: Draft) -> Verdict:
        if fault := self.fault(draft):
            return Verdict(fault)
        return _solved(self._rules.start(make_setup(self._rules, 2, 0, draft.options(), draft.position())))


def _made(draft: Draft) -> Any:
    return plain(Made(draft, code_of(draft), draft.position(), draft.options()))


def _solved(race: Race) -> Verdict:
    """Within a table's own bounds, so that its hints can follow whatever is found here."""
    solver = Solver(race.maze, race.wanted(0), TABLE_EFFORT)
    for turns in range(1, TABLE_TURNS + 1):
        try:
            if next(solver.lines(turns), None):
                return Verdict(turns=turns)
        except TooHard:
            return Verdict(none_within=turns - 1)
    return Verdict(none_within=TABLE_TURNS)
