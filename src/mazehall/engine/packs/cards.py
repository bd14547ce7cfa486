"""How a game declares its kinds of card, and a card as it was read."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from mazehall.engine.packs.problems import PackError, Place, Problem


class Text(Struct, frozen=True):
    """The shape of a `text` field in content. Where a card has one wording, both languages hold it."""

    en: str
    fr: str


class Field(Struct, frozen=True):
    """One column, or with `repeat` the numbered columns `question 1`, `question 2`... that make a list.

    `text` may be translated, `word` is never translated, `number` is whole, `flag` is yes or no,
    and `data` is any TOML value, for cards that only TOML can hold.
    """

    name: str
    french: str
    type: Literal["text", "word", "number", "flag", "choice", "data"] = "text"
    required: bool = True
    #: The value of a field that is not required and was left empty.
    default: Any = None
    #: The English header, where it is not `name`.
    header: str = ""
    aliases: tuple[str, ...] = ()
    #: For a `choice`: each value, with its French name and then any other names.
    choices: Mapping[str, tuple[str, ...]] = {}
    low: int = 0
    #: The largest number, or the most characters.
    high: int = 600
    #: The fewest and the most numbered columns.
    repeat: tuple[int, int] | None = None

    def label(self, language: str = "en") -> str:
        return self.french if language == "fr" else self.header or self.name.replace("_", " ")


class Card(Struct, frozen=True):
    """`values` has every field of the kind. A text is `{"en": ..., "fr": ...}`."""

    kind: str
    values: dict[str, Any]
    place: Place = Place()
    columns: dict[str, str] = {}

    def error(self, field: str, key: str, /, **values: Any) -> PackError:
        """An error to raise, which points at one field of this card."""
        return PackError(Problem(key, values, replace(self.place, column=self.columns.get(field, field))))

    def plain(self) -> dict[str, Any]:
        """The fields that have a value, with any French wording apart under `fr`."""
        plain = {"kind": self.kind} | {k: _worded(v, "en") for k, v in self.values.items() if v is not None}
        french = {k: fr for k, v in self.values.items() if (fr := _worded(v, "fr")) != plain.get(k)}
        return plain | {"fr": french} if french else plain


class Kind(Struct, frozen=True):
    """A kind of card. `name` is its TOML table; its first field tells one card from another."""

    name: str
    #: Its name in the plural, in English and French, which is also the name of its sheet.
    plural: tuple[str, str]
    fields: tuple[Field, ...]
    aliases: tuple[str, ...] = ()
    #: Fewer cards than this do not last a game, and are topped up from the built-in ones.
    fewest: int = 0
    #: Raises `card.error(...)` for a card that cannot work. It may also tidy `card.values`.
    check: Callable[[Card], None] | None = None
    #: False keeps a kind out of spreadsheets and their template.
    in_sheets: bool = True

    @property
    def label(self) -> dict[str, str]:
        return {"en": self.plural[0], "fr": self.plural[1]}


def _worded(value: Any, language: str) -> Any:
    if isinstance(value, list):
        return [_worded(item, language) for item in value]
    return value[language] if isinstance(value, dict) and value.keys() == {"en", "fr"} else value
