"""Turning the cells of one row, or the keys of one TOML table, into a checked card."""

from __future__ import annotations

import datetime
import re
import unicodedata
from collections.abc import Callable
from functools import cache
from typing import Any

import msgspec
from msgspec.structs import replace

from mazehall.language import CARD_LANGUAGES, languages, translations
from mazehall.packs.cards import Card, Field, Kind
from mazehall.packs.limits import MAX_PROBLEMS, MAX_ROWS
from mazehall.packs.names import Slot, folded, header_of, needed_numbers, numbers_of
from mazehall.packs.problems import PackError, Place, Problem, excerpt, refusal

_OTHER_FLAGS = dict.fromkeys(("yes", "y", "true", "oui", "o", "vrai", "x", "1"), True) | dict.fromkeys(
    ("no", "n", "false", "non", "faux", "0"), False
)
# "1.000" may mean one or a thousand, so three decimals are refused.
_NUMBER = re.compile(r"'?([+-]?[0-9]{1,15}(?:[.,][0-9]{1,2}|(?:[.,][0-9]{1,15})?[eE][+-]?[0-9]{1,2})?)")
_FAILED_FORMULA = re.compile(r"#(NAME\?|NOM ?\?|REF!|VALUE!|VALEUR!|DIV/0!|N/A|ERROR!)")
_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u2060\ufeff\ufffe\uffff]|_x000D_"
)
# French keeps an unbreakable space inside its quotation marks and before some punctuation.
_SPACES = re.compile(r"(?<=«)([\xa0\u202f])|([\xa0\u202f])(?=[?!:;»%])|\s+")


class Findings:
    """The cards, notices and problems of one file, as it is read."""

    def __init__(self) -> None:
        self.cards: list[Card] = []
        self.notices: list[Problem] = []
        self.problems: list[Problem] = []

    def notice(self, key: str, place: Place, /, **values: Any) -> None:
        if len(self.notices) < MAX_PROBLEMS:
            self.notices.append(Problem(f"pack.{key}", values, place))

    def fault(self, error: PackError) -> None:
        self.problems += error.problems
        if len(self.problems) >= MAX_PROBLEMS:
            raise PackError(*self.problems)

    def add(self, kind: Kind, cells: dict[Slot, Any], place: Place, columns: dict[Slot, str]) -> None:
        if len(self.cards) >= MAX_ROWS:
            raise refusal("too_many_rows")
        try:
            self.cards.append(_card(kind, cells, place, columns))
        except PackError as error:
            self.fault(error)


def tidy(cell: Any) -> Any:
    """A cell without stray spaces and line breaks, or None if it is empty."""
    if isinstance(cell, float) and cell.is_integer():
        return int(cell)
    if not isinstance(cell, str):
        return cell
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", cell))
    return _SPACES.sub(lambda found: found[1] or found[2] or " ", text).strip() or None


def _card(kind: Kind, cells: dict[Slot, Any], place: Place, columns: dict[Slot, str]) -> Card:
    values: dict[str, Any] = {}
    for field in kind.fields:
        found = []
        for number in numbers_of(field):
            given = {}
            for language in ("", *CARD_LANGUAGES):
                slot = Slot(field.name, number, language)
                if cells.get(slot) is not None:
                    given[language] = _READERS[field.type](
                        field, cells[slot], replace(place, column=columns[slot])
                    )
            if given:
                found.append(_translated(given) if field.type == "text" else given[""])
            elif number in needed_numbers(field):
                column = columns.get(Slot(field.name, number, ""), header_of(field, number))
                raise refusal("empty", replace(place, column=column))
        values[field.name] = found if field.repeat else found[0] if found else field.default
    card = Card(kind.name, values, place, {slot.field: name for slot, name in reversed(columns.items())})
    if kind.check:
        kind.check(card)
    return card


def _translated(given: dict[str, str]) -> dict[str, str]:
    """A column that names no language serves each language that has no column of its own."""
    fallback = next(iter(given.values()))
    return {language: given.get(language, fallback) for language in CARD_LANGUAGES}


def _text(field: Field, cell: Any, place: Place) -> str:
    if isinstance(cell, datetime.date | datetime.time | datetime.timedelta):
        raise refusal("date", place, value=excerpt(cell))
    if isinstance(cell, list | dict):
        raise refusal("not_text", place, value=excerpt(cell))
    text = str(cell)
    if _FAILED_FORMULA.fullmatch(text):
        raise refusal("formula", place, value=text)
    if len(text) > field.high:
        raise refusal("too_long", place, length=len(text), most=field.high)
    return text


def _number(field: Field, cell: Any, place: Place) -> int:
    written = _NUMBER.fullmatch(unicodedata.normalize("NFKC", str(cell)).replace("−", "-"))
    number = float(written[1].replace(",", ".")) if written else 0.5
    if not number.is_integer() or not field.low <= number <= field.high:
        raise refusal("not_number", place, value=excerpt(cell), low=field.low, high=field.high)
    return int(number)


def _flag(field: Field, cell: Any, place: Place) -> bool:
    if folded(cell) not in _flags():
        raise refusal("not_flag", place, value=excerpt(cell))
    return _flags()[folded(cell)]


@cache
def _flags() -> dict[str, bool]:
    answers = {"yes": True, "no": False}
    worded = {
        folded(word): answers[key]
        for key in answers
        for word in translations(f"pack.template.{key}").values()
    }
    return worded | _OTHER_FLAGS


def _choice(field: Field, cell: Any, place: Place) -> str:
    if isinstance(cell, str) and cell in field.choices:
        return cell
    named = {language: field.choice_names(language) for language in languages()}
    for value, aliases in field.choices.items():
        names = [value, *aliases, *(names[value] for names in named.values())]
        if cell in names or (folded(cell) and folded(cell) in map(folded, names)):
            return value
    choices = {language: ", ".join(names.values()) for language, names in named.items()}
    raise refusal("not_choice", place, value=excerpt(cell), choices=choices)


def _data(field: Field, cell: Any, place: Place) -> Any:
    return msgspec.to_builtins(cell)


_READERS: dict[str, Callable[[Field, Any, Place], Any]] = {
    "text": _text,
    "word": _text,
    "number": _number,
    "flag": _flag,
    "choice": _choice,
    "data": _data,
}
