"""What a computer player is. It gets a view and a legal list, never the state."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Any

from mazehall.engine.rng import Rng

LEVELS = ("easy", "normal", "hard")


class Bot(ABC):
    """Plays one seat of one match.

    The server pickles a bot to a worker process for each decision, so keep its memory small and plain.
    It may take over a seat in mid-game, and an action that it chose may be refused.
    """

    def __init__(self, level: str, seed: int) -> None:
        self.level = level
        self.random = Rng.seeded(seed, "bot").stream()

    @abstractmethod
    def choose(self, view: dict[str, Any], legal: list[dict[str, Any]]) -> dict[str, Any] | None:
        """One of `legal`, or None to wait."""

    def signal(self, view: dict[str, Any]) -> dict[str, Any] | None:
        """A signal to give before the action. Asked straight after `choose`, with the same view."""
        return None

    def hint(self, view: dict[str, Any], legal: list[dict[str, Any]]) -> dict[str, Any] | None:
        """Advice for a person in this seat: `actions`, and the `key` of a sentence that says why."""
        return None
