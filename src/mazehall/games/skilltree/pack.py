"""The kinds of card that a content pack can hold, and how they become `Cards`."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import Any

from mazehall.engine import Json
from mazehall.games.skilltree import notation
from mazehall.games.skilltree.abilities import KINDS as FORMS
from mazehall.games.skilltree.board import HOMELANDS
from mazehall.games.skilltree.cards import BANDS, DIRECTIONS, QUEST_KINDS, SYMBOLS
from mazehall.games.skilltree.effects import CONDITIONS
from mazehall.games.skilltree.trees import SLOTS, TREES
from mazehall.packs import Card, ContentFormat, Field, Kind, Problem, only

_field = partial(Field, "skilltree")


def _number(name: str, low: int, high: int, default: int | None = None) -> Field:
    return _field(name, "number", required=default is None, default=default, low=low, high=high)


NAME = _field("name", high=50)
PICTURE = _field("picture", "word", required=False, default="", high=50)
SYMBOL = _field("symbol", "choice", choices=only(*SYMBOLS))
FAMILY = _field("symbol", "choice", required=False, default="", choices=only(*SYMBOLS))
STATS = (
    _field("lp", "number", low=1, high=30, repeat=(1, BANDS)),
    _field("dice", "word", high=40, repeat=(1, BANDS)),
)
DICE = _field("dice", "word", high=40)
PLAYER = _field("player", "choice", required=False, default="left", choices=only("left", "right", "opposite"))
STORY = _field("story", high=300)
GOLD = _number("gold", 1, 20, default=3)


def shaped(card: Card) -> Json:
    """A card as `Cards` holds it. Raises the card's error if a cell makes no sense."""
    values = dict(card.values)
    match card.kind:
        case "monster" | "boss":
            del values["lp"], values["dice"]
            values["bands"] = notation.bands(card)
        case "mime_skill" if (values["row"], values["column"]) == (7, 2):
            raise card.error("column", "skilltree.pack.top_row")
        case "map":
            del values["directions"]
            values["waypoints"] = notation.waypoints(card)
            if not values["aim"]:
                del values["aim"]
        case "lock":
            values["dice"] = notation.lock_dice(card)
        case "arena":
            del values["goals"], values["rewards"]
            values["ladder"] = notation.ladder(card)
        case "ability":
            notation.place(card)
            del values["place"]
            values |= {"kind": values["form"], "effects": notation.effects(card)}
            del values["form"]
        case "weapon":
            del values["rank"]
            values["dice"] = notation.dice(card, values["dice"])
    return values | {"kind": card.kind} if card.kind in QUEST_KINDS else values


def _check(card: Card) -> None:
    shaped(card)


def _kind(name: str, *fields: Field, **more: Any) -> Kind:
    return Kind("skilltree", name, fields, check=_check, **more)


def _quest(name: str, *fields: Field) -> Kind:
    return _kind(name, NAME, STORY, GOLD, *fields)


KINDS = (
    _kind("monster", NAME, SYMBOL, *STATS, PICTURE, fewest=20),
    _quest("mind", _field("question", high=200), PLAYER,
           _number("tries", 1, 10, default=3)),
    _quest("mime_skill", _number("row", 1, 7),
           _number("column", 1, 3)),
    _quest("mime_monster", FAMILY),
    _quest("draw_monster", FAMILY),
    _quest("map",
           _field("waypoints", high=40, repeat=(1, 4)),
           _field("directions", "choice", choices=only(*DIRECTIONS), repeat=(1, 4)),
           _field("aim", required=False, high=40)),
    _quest("lock", DICE, _number("tries", 2, 10), PLAYER),
    _quest("arena", _number("count", 2, 6),
           _field("goals", "word", high=30, repeat=(1, 4)),
           _field("rewards", "word", high=30, repeat=(1, 4))),
    _quest("boss", SYMBOL, _field("double", "flag", required=False, default=False),
           *STATS, PICTURE),
    _kind("ability", _field("place", "word", high=30), NAME, PICTURE,
          _field("form", "choice", required=False, default="spell", choices=only(*FORMS)),
          _number("mp", 0, 10), _number("cd", 0, 9, 0), _number("lp", 0, 9, 0),
          _number("needs", 0, SLOTS, 0),
          _field("when", "choice", required=False, choices=only(*CONDITIONS)),
          _field("effects", "word", high=30, repeat=(1, 4)),
          in_sheets=False),
    _kind("weapon", _number("rank", 0, 7), NAME, PICTURE, DICE,
          _number("level", 1, SLOTS), _number("price", 0, 99),
          _number("lp", 0, 10, 0), _number("mp", 0, 10, 0), _number("cool", 0, 9, 0),
          in_sheets=False),
    _kind("homeland",
          _field("land", "choice", choices=only(*HOMELANDS)),
          _field("landmarks", high=40, repeat=(3, 3)), in_sheets=False),
)  # fmt: skip


class SkilltreeCards(ContentFormat):
    def build(self, decks: dict[str, list[Card]]) -> Json:
        abilities = {notation.place(card): shaped(card) for card in decks["ability"]}
        weapons = {card.values["rank"]: shaped(card) for card in decks["weapon"]}
        landmarks = {card.values["land"]: card.values["landmarks"] for card in decks["homeland"]}
        return {
            "trees": {tree: [abilities[tree, slot] for slot in range(SLOTS)] for tree in TREES},
            "monsters": [shaped(card) for card in decks["monster"]],
            "quests": [shaped(card) for kind in QUEST_KINDS for card in decks[kind]],
            "weapons": [weapons[rank] for rank in sorted(weapons)],
            "landmarks": [landmarks[homeland] for homeland in HOMELANDS],
        }

    def combine(self, kind: Kind, own: list[Card], mode: str, notices: list[Problem]) -> list[Card]:
        """Trees, the weapon wheel and homelands have fixed places, which a pack can only fill anew."""
        return super().combine(kind, own, mode if kind.in_sheets else "join", notices)


CARDS = SkilltreeCards("skilltree", KINDS, Path(__file__).parent / "content")
