"""How a game declares its kinds of card, and a card as it was read."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from mazehall.language import CARD_LANGUAGES, catalogue, languages
from mazehall.packs.problems import PackError, Place, Problem


class Field(Struct, frozen=True):
    """One column, or with `repeat` the numbered columns `question 1`, `question 2`... that make a list.

    `text` may be translated, `word` is never translated, `number` is whole, `flag` is yes or no,
    and `data` is any TOML value, for cards that only TOML can hold.
    Its header is the sentence `<game>.pack.column.<name>`, and a choice's is `<game>.pack.choice.<value>`.
    """

    game: str
    name: str
    type: Literal["text", "word", "number", "flag", "choice", "data"] = "text"
    required: bool = True
    #: The value of a field that is not required and was left empty.
    default: Any = None
    #: Other headers that people type.
    aliases: tuple[str, ...] = ()
    #: For a `choice`: each value, with any other names that people type.
    choices: Mapping[str, tuple[str, ...]] = {}
    low: int = 0
    #: The largest number, or the most characters.
    high: int = 600
    #: The fewest and the most numbered columns.
    repeat: tuple[int, int] | None = None
    #: The first of its numbered columns may go without its number.
    bare_first: bool = False

    def label(self, language: str = "en") -> str:
        return _named(f"{self.game}.pack.column.{self.name}", language)

    def choice_names(self, language: str) -> dict[str, str]:
        return {value: _named(f"{self.game}.pack.choice.{value}", language) for value in self.choices}


def only(*values: str) -> dict[str, tuple[str, ...]]:
    """`Field.choices`, where none has other names."""
    return dict.fromkeys(values, ())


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
        plain = {"kind": self.kind} | {k: worded(v, "en") for k, v in self.values.items() if v is not None}
        french = {k: fr for k, v in self.values.items() if (fr := worded(v, "fr")) != plain.get(k)}
        return plain | {"fr": french} if french else plain


class Kind(Struct, frozen=True):
    """A kind of card. `name` is its TOML table; its first field tells one card from another."""

    game: str
    name: str
    fields: tuple[Field, ...]
    aliases: tuple[str, ...] = ()
    #: Fewer cards than this do not last a game, and are topped up from the built-in ones.
    fewest: int = 0
    #: Raises `card.error(...)` for a card that cannot work. It may also tidy `card.values`.
    check: Callable[[Card], None] | None = None
    #: False keeps a kind out of spreadsheets and their template.
    in_sheets: bool = True
    #: An optional field whose column a sheet still needs, or any list of names would pass for this kind.
    told_by: str = ""

    @property
    def label(self) -> dict[str, str]:
        """The sentence `<game>.pack.kind.<name>`: its name in the plural, and that of its sheet."""
        return {language: _named(f"{self.game}.pack.kind.{self.name}", language) for language in languages()}


def _named(key: str, language: str) -> str:
    """Without a sentence, the last part of its key serves."""
    return catalogue(language).get(key) or key.rpartition(".")[2].replace("_", " ")


def worded(value: Any, language: str) -> Any:
    """A field's value in one language."""
    if isinstance(value, list):
        return [worded(item, language) for item in value]
    return value[language] if isinstance(value, dict) and value.keys() == {*CARD_LANGUAGES} else value
