"""Turning the cells of one row, or the keys of one TOML table, into a checked card."""

from __future__ import annotations

import datetime
import re
import unicodedata
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import cache
from typing import Any

import msgspec
from msgspec.structs import replace

from mazehall.language import CARD_LANGUAGES, languages, translations
from mazehall.packs.cards import Card, Field, Kind
from mazehall.packs.limits import MAX_PROBLEMS, MAX_ROWS
from mazehall.packs.names import Slot, folded, header_of, needed_numbers, numbers_of
from mazehall.packs.problems import TOO_MANY, PackError, Place, Problem, excerpt, refusal

_OTHER_FLAGS = dict.fromkeys(("yes", "y", "true", "oui", "o", "vrai", "x", "1"), True) | dict.fromkeys(
    ("no", "n", "false", "non", "faux", "0"), False
)
# "1.000" may mean one or a thousand, so three decimals are refused.
_NUMBER = re.compile(r"'?([+-]?[0-9]{1,15}(?:[.,][0-9]{1,2}|(?:[.,][0-9]{1,15})?[eE][+-]?[0-9]{1,2})?)")
# As Excel, LibreOffice and Google Sheets write them, in English, French, German and Spanish.
_FAILED_FORMULA = re.compile(
    r"#[¡¿]?(NAME|NOM|REF|RÉF|VALUE|VALEUR|DIV/0|NUM|NOMBRE|NULL?|SPILL|PROPAGATION|[EÉ]PARS|CALC|FIELD|CHAMP|BLOCKED"
    r"|CONNECT|BUSY|UNKNOWN|PYTHON|ERROR|WERT|BEZUG|ZAHL|ÜBERLAUF|VALOR|NULO|DESBORDAMIENTO)\s?[!?]"
    r"|#(N/A|N/D|NV|GETTING_DATA)|(Err|Fehler)\s?:\s?[57][0-9]{2}"
)
_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u2060\ufeff\ufffe\uffff]|_x000D_"
)
# A no-break space stays where it holds two things together, as in "5 km" and French punctuation.
_SPACES = re.compile(r"(?<=«)([\xa0\u202f])|((?<=\S)[\xa0\u202f](?=\S)|[\xa0\u202f](?=[?!:;»%]))|\s+")


class Findings:
    """The cards, notices and problems of one file, as it is read."""

    def __init__(self) -> None:
        self.cards: list[Card] = []
        #: The cards with a mistake, each without the fields that could not be read.
        self.broken: list[Card] = []
        self.notices: list[Problem] = []
        self.problems: list[Problem] = []

    def notice(self, key: str, place: Place, /, **values: Any) -> None:
        if len(self.notices) < MAX_PROBLEMS:
            self.notices.append(Problem(f"pack.{key}", values, place))

    def fault(self, error: PackError) -> None:
        self.problems += error.problems
        if len(self.problems) > MAX_PROBLEMS:
            raise PackError(TOO_MANY)

    def add(
        self,
        kind: Kind,
        cells: dict[Slot, Any],
        place: Place,
        columns: dict[Slot, str],
        unread: Collection[str] = (),
    ) -> None:
        """A cell may be the `Problem` that it has. The fields `unread` have been found at fault already."""
        if len(self.cards) + len(self.broken) >= MAX_ROWS:
            raise refusal("too_many_rows")
        problems: list[Problem] = []
        card = Card(kind.name, {}, place, {slot.field: name for slot, name in reversed(columns.items())})
        for field in kind.fields:
            value, faults = _value(field, cells, place, columns)
            problems += [fault for fault in faults if fault.key != "pack.empty" or field.name not in unread]
            if not faults and field.name not in unread:
                card.values[field.name] = value
        whole = len(card.values) == len(kind.fields)
        if kind.check:
            try:
                # A check goes as far as it can without the fields that are missing.
                with suppress(*() if whole else (KeyError,)):
                    kind.check(card)
            except PackError as error:
                problems += error.problems
        (self.cards if whole and not problems else self.broken).append(card)
        self.fault(PackError(*problems))


def tidy(cell: Any) -> Any:
    """A cell without stray spaces and line breaks, or None if it is empty."""
    if isinstance(cell, float) and cell.is_integer():
        return int(cell)
    if not isinstance(cell, str):
        return cell
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", cell))
    return _SPACES.sub(lambda found: found[1] or found[2] or " ", text).strip() or None


def _value(
    field: Field, cells: dict[Slot, Any], place: Place, columns: dict[Slot, str]
) -> tuple[Any, list[Problem]]:
    found, problems = [], []
    for number in numbers_of(field):
        slots = [Slot(field.name, number, language) for language in ("", *CARD_LANGUAGES)]
        filled = [slot for slot in slots if cells.get(slot) is not None]
        if not filled and number in needed_numbers(field):
            column = columns.get(slots[0], header_of(field, number))
            problems.append(Problem("pack.empty", {}, replace(place, column=column)))
        given = {}
        for slot in filled:
            try:
                given[slot.language] = _read(field, cells[slot], replace(place, column=columns[slot]))
            except PackError as error:
                problems += error.problems
        if given:
            found.append(_translated(given) if field.type == "text" else given[""])
    return found if field.repeat else found[0] if found else field.default, problems


def _read(field: Field, cell: Any, place: Place) -> Any:
    if isinstance(cell, Problem):
        raise PackError(replace(cell, place=place))
    if isinstance(cell, str) and _FAILED_FORMULA.fullmatch(cell):
        raise refusal("formula", place, value=cell)
    return _READERS[field.type](field, cell, place)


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
    if len(text) > field.high:
        raise refusal("too_long", place, length=len(text), most=field.high)
    return text


def _word(field: Field, cell: Any, place: Place) -> str:
    return " ".join(_text(field, cell, place).split())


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
    "word": _word,
    "number": _number,
    "flag": _flag,
    "choice": _choice,
    "data": _data,
}
