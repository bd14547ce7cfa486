"""Computer players. Easy ones dither, normal ones weigh each choice, and hard ones plan for the duel."""

from __future__ import annotations

from collections.abc import Callable

from mazehall.engine import GameBot, Json
from mazehall.games.skilltree.bots import fighting, puzzles, travel
from mazehall.games.skilltree.bots.situation import Situation
from mazehall.games.skilltree.shown import View


def _any(seat: Situation) -> Json:
    return seat.random.pick(seat.legal)


def _first(seat: Situation) -> Json:
    return seat.legal[0]


def _bet(seat: Situation) -> Json:
    if seat.view.fight:
        return fighting.bet(seat)
    return puzzles.bet_on_lock(seat) if seat.offered("bet") else _any(seat)


def _party(seat: Situation) -> Json | None:
    """Reached only if the match takes this seat for a person. A bot never pretends to mime, draw or guess."""
    return next(iter(seat.offered("another") + seat.offered("pass")), None)


_DECISIONS: dict[str, Callable[[Situation], Json | None]] = {
    "pick": fighting.pick_trees,
    "lay": travel.lay,
    "prepare": _first,
    "cool": fighting.take_clock,
    "learn": fighting.learn,
    "relearn": fighting.learn,
    "roll": travel.take_turn,
    "end": travel.take_turn,
    "walk": travel.go,
    "jump": travel.go,
    "travel": travel.go,
    "heading": _first,
    "resolve": travel.resolve,
    "opponent": travel.pick_opponent,
    "duel": travel.call_duel,
    "chest": travel.open_chest,
    "card": travel.pick_card,
    "bet": _bet,
    "set_lock": _bet,
    "spell": fighting.cast,
    "lasting": _first,
    "pick_lock": puzzles.pick_lock,
    "arena_dice": puzzles.take_dice,
    "arena": puzzles.play_arena,
}


class SkilltreeBot(GameBot[View]):
    view_type = View

    def decide(self, view: View, legal: list[Json]) -> Json | None:
        if not legal:
            return None
        seat = Situation(view, legal, self.level, self.random)
        if view.prompt.name not in ("roll", "end") or (view.turn and view.turn.hero != seat.hero):
            if seat.offered("trade", "buy") and (deal := travel.deal(seat)):
                return deal
            seat.legal = [action for action in legal if action["type"] not in ("trade", "buy")]
        return _DECISIONS.get(view.prompt.name, _party)(seat) if seat.legal else None

    def _typed(self, view: View | Json) -> View:
        """Trees are most of a view, and a bot reads only its own."""
        if isinstance(view, dict):
            trees = [tree if seat == view["seat"] else None for seat, tree in enumerate(view["trees"])]
            catalogue = view["catalogue"] if self.level == "hard" else None
            view = view | {"catalogue": catalogue, "trees": trees, "own_trees": []}
        return super()._typed(view)
