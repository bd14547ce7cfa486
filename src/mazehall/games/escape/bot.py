"""A teammate for challenges. It knows its own hand, the starting hands, and what is said and shown."""

from __future__ import annotations

from mazehall.engine import GameBot, Json
from mazehall.games.escape.cards import PLAYED, VALUES, Challenge
from mazehall.games.escape.odds import HIGH_FROM, Range, chances, fits
from mazehall.games.escape.state import Pick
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
        first_look = self._begin(view, challenge)
        team, hand = _team(view, challenge), view.hand
        # A person who had this seat may have picked two cards. The second counts like a teammate's.
        mates = [seat for place, seat in enumerate(team) if seat != me or place != team.index(me)]
        odds = self._odds(view, challenge, mates)
        # Low cards are the scarce ones, so a tie goes to the higher card.
        best: str = max(reversed(hand), key=lambda held: round(odds[held], 6))
        card = self.slip if self.slip and self.slip in hand else best
        plays = me in team or not any(action["type"] == "discard" for action in legal)
        if plays and view.pick and view.pick.plays:
            held = view.pick.cards[0]
            if self.changes >= _MOST_CHANGES or odds[card] < odds[held] + 0.05:
                card = held
            self.changes += card != held
        self.phrase = _phrase(challenge, VALUES[view.options.courts][card]) if plays else "discard"
        if first_look and (view.clock_ms or 0) > _HURRY_MS:
            return None
        if ability := self._ability(view, me, legal, plays and odds[card] < _HOPELESS):
            return ability
        pick = Pick((card if plays else hand[-1],), plays)
        return None if pick == view.pick else {"type": "play" if plays else "discard", "card": pick.cards[0]}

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

    def _odds(self, view: View, challenge: Challenge, mates: list[int]) -> dict[str, float]:
        values = VALUES[view.options.courts]
        others = tuple(self._range(view, seat) for seat in mates[: PLAYED - 1])
        mine = tuple(sorted({values[card] for card in view.hand}))
        odds = chances(challenge, mine, others, _DEPTH[self.level])
        return {card: odds[values[card]] for card in view.hand}

    def _range(self, view: View, seat: int) -> Range:
        values = VALUES[view.options.courts]
        start, phrase = view.characters[seat].hand, view.phrases[seat]
        gone = self.gone.get(seat, []) if view.pile_sizes[seat] else []
        left = [card for card in start if card not in gone] or [*start]
        shown = [shown.card for shown in view.shown if shown.seat == seat]
        said = [card for card in shown or left if fits(phrase, values[card])]
        return tuple(sorted({values[card] for card in said or left}))

    def _ability(self, view: View, me: int, legal: list[Json], stuck: bool) -> Json | None:
        wanted: list[Json] = [{"type": "extra_time"}] if (view.clock_ms or 0) < _HURRY_MS else []
        if stuck and self.level != "easy":
            wanted.append({"type": "redraw"})
            if view.pile_sizes[me] > 1:
                wanted.append({"type": "take_back", "seat": me})
        return next((action for action in wanted if action in legal), None)


def _team(view: View, challenge: Challenge) -> list[int]:
    """A seat for each of the four cards. All bots work out the same team, and people have first call."""
    intents, phrases, bots = view.intents, view.phrases, view.bots
    seats = [(view.leader + step) % len(intents) for step in range(len(intents))]

    def keenness(seat: int) -> int:
        if seat in bots or seat == view.seat or not bots:
            return 1
        return 2 if (intents[seat] or phrases[seat]) == "discard" else 0

    def order(seat: int) -> tuple[int, float]:
        if not bots and seat != view.seat and intents[seat]:
            # The library takes every seat for a person, so a pick that was made is all there is to go by.
            return 2 * (intents[seat] == "discard"), 0
        return keenness(seat), _misfit(view, challenge, seat)

    cards = [seat for seat in sorted(seats, key=order) for _ in range(1 + (intents[seat] == "play_two"))]
    return cards[:PLAYED]


def _misfit(view: View, challenge: Challenge, seat: int) -> float:
    """How far a starting hand lies from the average card that the challenge asks for."""
    low, high = challenge.min_total, challenge.max_total
    aim = 5.0 if low is None and high is None else ((low or 4) + (high or 52)) / (2 * PLAYED)
    values = [VALUES[view.options.courts][card] for card in view.characters[seat].hand]
    return abs(sum(values) / len(values) - aim)


def _phrase(challenge: Challenge, value: int) -> str:
    if challenge.odd_cards is not None or challenge.total_is:
        return "odd" if value % 2 else "even"
    return "high" if value >= HIGH_FROM else "low"
