"""What a computer player is. It gets a view and a legal list, never the state."""

from __future__ import annotations

import inspect
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import lru_cache
from typing import Any, ClassVar, Generic, Literal, TypeVar, get_args

import msgspec

from mazehall.engine.rng import Rng

Level = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)
View = TypeVar("View")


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


def imagine_parameter(bot: Bot) -> inspect.Parameter | None:
    """The parameter `imagine` of a bot's `choose`, if it names one."""
    choose = bot.choose
    return _of_method(choose.__func__) if inspect.ismethod(choose) else _imagine_parameter(choose)


def _imagine_parameter(choose: Callable[..., Any]) -> inspect.Parameter | None:
    try:
        return inspect.signature(choose).parameters.get("imagine")
    except ValueError:  # Compiled code may have no signature.
        return None


# Reading a signature takes as long as a step of a game.
_of_method = lru_cache(maxsize=64)(_imagine_parameter)


class GameBot(Bot, Generic[View]):
    """Base of the built-in bots, which think in typed views. Programs may hand them plain JSON."""

    view_type: ClassVar[type]

    @abstractmethod
    def decide(self, view: View, legal: list[dict[str, Any]]) -> dict[str, Any] | None:
        """As `choose`."""

    def decide_signal(self, view: View) -> dict[str, Any] | None:
        return None

    def advise(self, view: View, legal: list[dict[str, Any]]) -> dict[str, Any] | None:
        """As `hint`."""
        return None

    def choose(self, view: View | dict[str, Any], legal: list[dict[str, Any]]) -> dict[str, Any] | None:
        return self.decide(self._typed(view), legal)

    def signal(self, view: View | dict[str, Any]) -> dict[str, Any] | None:
        return self.decide_signal(self._typed(view))

    def hint(self, view: View | dict[str, Any], legal: list[dict[str, Any]]) -> dict[str, Any] | None:
        return self.advise(self._typed(view), legal)

    def _typed(self, view: View | dict[str, Any]) -> View:
        typed: View = msgspec.convert(view, self.view_type) if isinstance(view, dict) else view
        return typed
