"""How a bot works out, from what all can see, who will play the four cards and what they may hold."""

from __future__ import annotations

from mazehall.games.escape.cards import PLAYED, VALUES, Challenge
from mazehall.games.escape.editions import EDITIONS
from mazehall.games.escape.odds import Range, best_of, fits, worth
from mazehall.games.escape.view import View


def line_up(view: View, challenge: Challenge) -> list[int]:
    """A seat for each card on offer: the first four play. All bots agree, and people have first call."""
    intents, phrases, bots = view.intents, view.phrases, view.bots
    seats = [(view.leader + step) % len(intents) for step in range(len(intents))]
    by_hands = EDITIONS[view.options.edition].resourceful_bots

    def keenness(seat: int) -> int:
        if by_hands and intents[seat] == "play_two":
            return -1
        if seat in bots or seat == view.seat or not bots:
            return 2 if by_hands and phrases[seat] == "discard" else 1
        return 3 if (intents[seat] or phrases[seat]) == "discard" else 0

    def order(seat: int) -> tuple[int, float]:
        if not bots and seat != view.seat and intents[seat]:
            # The library takes every seat for a person, so a pick that was made is all there is to go by.
            return 3 * (intents[seat] == "discard"), 0
        return keenness(seat), (_unpromising if by_hands else _misfit)(view, challenge, seat)

    return [seat for seat in sorted(seats, key=order) for _ in range(1 + (intents[seat] == "play_two"))]


def starting_values(view: View, seat: int) -> Range:
    return tuple(sorted({VALUES[view.options.courts][card] for card in view.characters[seat].hand}))


def likely_values(view: View, seat: int, gone: list[str]) -> Range:
    """What a seat may play, given what it has said and shown, and the cards known to be on its pile."""
    values = VALUES[view.options.courts]
    start, phrase = view.characters[seat].hand, view.phrases[seat]
    left = [card for card in start if card not in gone] or [*start]
    shown = [shown.card for shown in view.shown if shown.seat == seat]
    said = [card for card in shown or left if fits(phrase, values[card])]
    return tuple(sorted({values[card] for card in said or left}))


def _misfit(view: View, challenge: Challenge, seat: int) -> float:
    """How far a starting hand lies from the average card that the challenge asks for."""
    low, high = challenge.min_total, challenge.max_total
    aim = 5.0 if low is None and high is None else ((low or 4) + (high or 52)) / (2 * PLAYED)
    values = [VALUES[view.options.courts][card] for card in view.characters[seat].hand]
    return abs(sum(values) / len(values) - aim)


def _unpromising(view: View, challenge: Challenge, seat: int) -> float:
    """Low for a seat whose best card is likely to help: more cards are more choice."""
    merit = worth(challenge)
    return -best_of([merit[value] for value in starting_values(view, seat)], view.hand_sizes[seat])
