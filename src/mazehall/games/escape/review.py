"""What a finished game says about itself: figures for simulations, and remarks for its replay."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from mazehall.descriptor import Mark
from mazehall.games.escape.state import Expedition


def figures(state: Expedition) -> dict[str, float]:
    fates = [room.fate for room in state.path if room.fate in ("met", "failed", "timed_out")]
    figures = {
        "marker": float(state.marker),
        "discussions": len(state.talked),
        "challenges": len(fates),
        "time_outs": fates.count("timed_out"),
        "abilities_used": state.holders.count(None),
    }
    # A small pack repeats its challenges, so one title may be played more than once.
    tries: dict[str, list[bool]] = {}
    for outcome in state.settled:
        tries.setdefault(state.challenge(outcome).title.en, []).append(outcome.met)
    figures |= {f"success_at_{title}": sum(met) / len(met) for title, met in tries.items()}
    return figures | {"share_of_challenges_met": fates.count("met") / len(fates)} if fates else figures


def remarks(states: Sequence[Expedition]) -> list[Mark]:
    return [
        Mark(step, "escape.remark.discussion", {"number": len(after.talked)})
        for step, (before, after) in enumerate(pairwise(states), 1)
        if len(after.talked) > len(before.talked)
    ]
