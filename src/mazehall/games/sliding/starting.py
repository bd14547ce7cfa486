"""Who begins a sliding game."""

from __future__ import annotations

from typing import Annotated, Literal

from msgspec import Meta

from mazehall.engine import Rng, Setup

First = Annotated[int, Meta(ge=0)] | Literal["random"]


def first_seat(setup: Setup) -> int:
    """It is drawn apart from the deal, which is thus the same whoever begins."""
    first: First = setup.options.first
    if isinstance(first, str):
        return Rng.seeded(setup.seed, "first").stream().below(setup.players)
    if first >= setup.players:
        raise ValueError(f'Bad option: `first` is a seat from 0 to {setup.players - 1}, or "random".')
    return first
