"""A teammate for challenges. It knows its own hand, the starting hands, and what is said and shown."""

from __future__ import annotations

from mazehall.engine import GameBot, Json
from mazehall.games.escape.bot_abilities import Prospect, as_asked, unasked
from mazehall.games.escape.cards import PLAYED, VALUES, Challenge
from mazehall.games.escape.editions import EDITIONS
from mazehall.games.escape.odds import HIGH_FROM, Range, best_of, chances
from mazehall.games.escape.state import Pick
from mazehall.games.escape.team import likely_values, line_up
from mazehall.games.escape.view import View

_DEPTH = {"easy": 0, "normal": 1, "hard": 2}
_SLIPS = {"easy": 0.25, "normal": 0.0, "hard": 0.0}
_HOPELESS = 0.1
_MOST_CHANGES = 3
_HURRY_MS = 8000


class EscapeBot(GameBot[View]):
    """Speaks at its first look at a challenge and picks at the next, so that others can answer it."""

    view_type = View

    def __init__(self, level: str, seed: int) -> None:
        super().__init__(level, seed)
        self.trial: tuple[int, str] | None = None
        self.changes = 0
        self.slip: str | None = None
        self.phrase: str | None = None
        #: For each seat, the cards that were seen to go to its pile.
        self.gone: dict[int, list[str]] = {}
        self.remembered_round = 0

    def decide(self, view: View, legal: list[Json]) -> Json | None:
        self.phrase = None
        if not legal:
            return None
        if view.challenge and view.seat is not None:
            return self._in_challenge(view, view.challenge, view.seat, legal)
        if view.phase == "between" and self.level != "easy":
            return legal[-1]
        # The first on offer is to reveal, to end the talk, or to use an ability that helps.
        return self.random.pick(legal) if legal[0]["type"] == "choose_point" else legal[0]

    def decide_signal(self, view: View) -> Json | None:
        if self.phrase is None or view.seat is None or self.phrase == view.phrases[view.seat]:
            return None
        return {"type": "say", "phrase": self.phrase}

    def _in_challenge(self, view: View, challenge: Challenge, me: int, legal: list[Json]) -> Json | None:
        first_look, hand = self._begin(view, challenge), view.hand
        resourceful = EDITIONS[view.options.edition].resourceful_bots
        if resourceful and view.intents[me] == "play_two":
            return self._more_time(view, legal)
        order = line_up(view, challenge)
        # A person who had this seat may have picked two cards. The second counts like a teammate's.
        others = [seat for place, seat in enumerate(order) if place != order.index(me)]
        mates = others[: PLAYED - 1]
        ranges = tuple(self._range(view, seat) for seat in mates)
        odds = self._odds(view, challenge, ranges)
        plays = me in order[:PLAYED] or not any(action["type"] == "discard" for action in legal)
        speaks_only = first_look and (view.clock_ms or 0) > _HURRY_MS
        card = self._card(view, odds, plays, keeps_word=resourceful)
        offers = plays
        if resourceful and speaks_only and len(others) >= PLAYED and self.level != "easy":
            # It steps back only for a teammate who has not done so, and is likely to do better.
            reserve = others[PLAYED - 1]
            promise = self._promise(view, challenge, reserve, ranges)
            offers = view.phrases[reserve] == "discard" or odds[card] >= promise - 1e-6
        self.phrase = _phrase(challenge, VALUES[view.options.courts][card]) if offers else "discard"
        if speaks_only:
            return None
        if resourceful:
            chance = odds[card] if plays else self._promise(view, challenge, others[PLAYED - 1], ranges)
            depth = _DEPTH[self.level]
            prospect = Prospect(view, challenge, me, depth, card if plays else None, chance, mates, ranges)
            ability = self._any_ability(prospect, legal)
        else:
            ability = self._plain_ability(view, me, legal, plays and odds[card] < _HOPELESS)
        if ability := self._more_time(view, legal) or ability:
            return ability
        # The cards at both ends of a hand are those that a challenge may need.
        spare = hand[-2] if resourceful and len(hand) > 2 else hand[-1]
        pick = Pick((card if plays else spare,), plays)
        return None if pick == view.pick else {"type": "play" if plays else "discard", "card": pick.cards[0]}

    def _card(self, view: View, odds: dict[str, float], plays: bool, keeps_word: bool) -> str:
        """The card that it would play. Others count on one that it has shown or picked."""
        for shown in view.shown if keeps_word else ():
            if shown.seat == view.seat and shown.card in odds:
                return shown.card
        # Low cards are the scarce ones, so a tie goes to the higher card.
        best: str = max(reversed(view.hand), key=lambda held: round(odds[held], 6))
        card = self.slip if self.slip and self.slip in odds else best
        if plays and view.pick and view.pick.plays:
            held = view.pick.cards[0]
            if self.changes >= _MOST_CHANGES or odds[card] < odds[held] + 0.05:
                card = held
            self.changes += card != held
        return card

    def _begin(self, view: View, challenge: Challenge) -> bool:
        """Takes note of a challenge that it has not seen before."""
        trial = (view.round, challenge.title.en)
        if trial == self.trial:
            return False
        self.trial, self.changes = trial, 0
        self.slip = self.random.pick(view.hand) if self.random.chance(_SLIPS[self.level]) else None
        outcome = view.outcome
        if self.level == "hard" and outcome and outcome.round > self.remembered_round:
            self.remembered_round = outcome.round
            for played in outcome.played:
                self.gone.setdefault(played.seat, []).append(played.card)
        self.gone = {seat: cards for seat, cards in self.gone.items() if view.pile_sizes[seat]}
        return True

    def _odds(self, view: View, challenge: Challenge, ranges: tuple[Range, ...]) -> dict[str, float]:
        values = VALUES[view.options.courts]
        mine = tuple(sorted({values[card] for card in view.hand}))
        odds = chances(challenge, mine, ranges, _DEPTH[self.level])
        return {card: odds[values[card]] for card in view.hand}

    def _promise(self, view: View, challenge: Challenge, seat: int, ranges: tuple[Range, ...]) -> float:
        """The chance to expect if another seat plays in this bot's place."""
        odds = chances(challenge, self._range(view, seat), ranges, _DEPTH[self.level])
        return best_of([*odds.values()], view.hand_sizes[seat])

    def _range(self, view: View, seat: int) -> Range:
        return likely_values(view, seat, self.gone.get(seat, []) if view.pile_sizes[seat] else [])

    def _more_time(self, view: View, legal: list[Json]) -> Json | None:
        action = {"type": "extra_time"}
        return action if (view.clock_ms or 0) < _HURRY_MS and action in legal else None

    def _any_ability(self, prospect: Prospect, legal: list[Json]) -> Json | None:
        return as_asked(prospect, legal) or (None if self.level == "easy" else unasked(prospect, legal))

    def _plain_ability(self, view: View, me: int, legal: list[Json], stuck: bool) -> Json | None:
        wanted: list[Json] = []
        if stuck and self.level != "easy":
            wanted.append({"type": "redraw"})
            if view.pile_sizes[me] > 1:
                wanted.append({"type": "take_back", "seat": me})
        return next((action for action in wanted if action in legal), None)


def _phrase(challenge: Challenge, value: int) -> str:
    if challenge.odd_cards is not None or challenge.total_is:
        return "odd" if value % 2 else "even"
    return "high" if value >= HIGH_FROM else "low"
