"""Cards written as TOML that `toml_file.py` reads back: a template, or what an editor exports."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable

import tomli_w

from mazehall.language import catalogue, translate
from mazehall.packs.cards import Card, Kind
from mazehall.packs.content_format import ContentFormat

_LINE = 108


def toml_template(pack_format: ContentFormat, language: str = "en") -> bytes:
    cards = [card for kind in pack_format.kinds for card in pack_format.template_cards(kind)]
    return as_toml(pack_format, cards, language).encode()


def as_toml(pack_format: ContentFormat, cards: Iterable[Card], language: str = "en") -> str:
    """Each kind is headed by the sentence `<game>.pack.help.<kind>`, if there is one."""
    cards = list(cards)
    blocks = [_comment(translate("pack.template.toml", language))]
    for kind in pack_format.kinds:
        if advice := catalogue(language).get(f"{pack_format.game}.pack.help.{kind.name}"):
            blocks.append(_comment(advice))
        blocks += [_table(kind, card) for card in cards if card.kind == kind.name]
    return "\n".join(blocks)


def _comment(text: str) -> str:
    return "".join(f"# {line}\n" for part in text.splitlines() for line in textwrap.wrap(part, _LINE))


def _table(kind: Kind, card: Card) -> str:
    """Written one by one, or else short cards would be packed into one inline list."""
    unsaid = {field.name for field in kind.fields if card.values.get(field.name) in (field.default, [], None)}
    plain = card.plain()
    values = {name: value for name, value in plain.items() if name != "kind" and name not in unsaid}
    written = tomli_w.dumps({kind.name: values}, multiline_strings=True)
    return f"[[{kind.name}]]\n" + written.removeprefix(f"[{kind.name}]\n")
