"""What a finished game says about itself: figures for simulations, and remarks for its replay."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations, pairwise, product

from mazehall.descriptor import Mark
from mazehall.games.escape.cards import PLAYED
from mazehall.games.escape.odds import completions
from mazehall.games.escape.state import Expedition, Faced


def figures(state: Expedition) -> dict[str, float]:
    fates = [room.fate for room in state.path if room.fate in ("met", "failed", "timed_out")]
    figures = {
        "marker": float(state.marker),
        "discussions": len(state.talked),
        "challenges": len(fates),
        "time_outs": fates.count("timed_out"),
        "abilities_used": state.holders.count(None),
    }
    figures |= {f"used_{state.character(seat).ability}": state.holders[seat] is None for seat in state.seats}
    if faced := state.faced:
        shares = {
            "with_one_card_each": [all(len(hand) == 1 for hand in each.hands) for each in faced],
            "that_no_cards_meet": [not _can_be_met(state, each) for each in faced],
            "that_bound_the_total": [state.box.challenge[each.challenge].bounds_total for each in faced],
        }
        figures |= {f"share_of_challenges_{name}": sum(hits) / len(faced) for name, hits in shares.items()}
    # A small pack repeats its challenges, so one title may be played more than once.
    tries: dict[str, list[bool]] = {}
    for outcome in state.settled:
        tries.setdefault(state.challenge(outcome).title.en, []).append(outcome.met)
    figures |= {f"success_at_{title}": sum(met) / len(met) for title, met in tries.items()}
    return figures | {"share_of_challenges_met": fates.count("met") / len(fates)} if fates else figures


def _can_be_met(state: Expedition, faced: Faced) -> bool:
    """By one card each from some four hands, with no ability."""
    hands = [{state.value(card) for card in hand} for hand in faced.hands]
    fourths = completions(state.box.challenge[faced.challenge])
    return any(
        fourths[three] & last for *rest, last in combinations(hands, PLAYED) for three in product(*rest)
    )


def remarks(states: Sequence[Expedition]) -> list[Mark]:
    return [
        Mark(step, "escape.remark.discussion", {"number": len(after.talked)})
        for step, (before, after) in enumerate(pairwise(states), 1)
        if len(after.talked) > len(before.talked)
    ]
