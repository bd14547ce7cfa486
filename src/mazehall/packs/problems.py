"""What is wrong with a pack, or worth a notice, and where it stands."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from mazehall.language import in_language, translate
from mazehall.packs.limits import MAX_PROBLEMS


class Place(Struct, frozen=True):
    """A sheet, row and column, or in TOML a kind of card, its number and a field."""

    sheet: str | None = None
    row: int | None = None
    column: str | None = None
    card: int | None = None

    def describe(self, language: str) -> str:
        if self.card is None:
            parts = {"sheet": self.sheet, "row": self.row, "column": self.column}
        else:
            parts = {"table": self.sheet, "card": self.card, "field": self.column}
        words = ", ".join(translate(f"pack.place.{part}", language, name=v) for part, v in parts.items() if v)
        return words[:1].upper() + words[1:]


class Problem(Struct, frozen=True):
    key: str
    values: dict[str, Any] = {}
    place: Place = Place()

    def describe(self, language: str = "en") -> str:
        """One line. A value that is a dictionary holds a wording for each language."""
        values = {k: in_language(v, language) if isinstance(v, dict) else v for k, v in self.values.items()}
        sentence = translate(self.key, language, **values)
        if where := self.place.describe(language):
            sentence = translate("pack.place.at", language, where=where, what=sentence)
        return "".join(
            letter if letter.isprintable() or letter in "\xa0\u202f" else " " for letter in sentence
        )


TOO_MANY = Problem("pack.too_many_problems", {"most": MAX_PROBLEMS})


class PackError(ValueError):
    """A pack that cannot be used. Its text is all of its `problems`, on one line."""

    def __init__(self, *problems: Problem, notices: Sequence[Problem] = ()) -> None:
        super().__init__(*problems)
        self.problems, self.notices = problems, notices

    def __str__(self) -> str:
        return " ".join(problem.describe() for problem in self.problems)


def in_order(problems: list[Problem]) -> list[Problem]:
    """Sheet by sheet from the top, and no more than a person will read."""
    sheets = list(dict.fromkeys(problem.place.sheet for problem in problems))

    def position(problem: Problem) -> tuple[int, float]:
        return sheets.index(problem.place.sheet), problem.place.row or problem.place.card or math.inf

    found = sorted((problem for problem in problems if problem != TOO_MANY), key=position)
    return [*found[:MAX_PROBLEMS], TOO_MANY] if len(found) > MAX_PROBLEMS else found


def refusal(key: str, place: Place | None = None, /, **values: Any) -> PackError:
    return PackError(Problem(f"pack.{key}", values, place or Place()))


def excerpt(value: object) -> str:
    text = " ".join(str(value).split())
    return text if len(text) <= 40 else text[:39] + "…"
