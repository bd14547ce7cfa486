"""The kinds of card that a content pack can hold, and how they become `Cards`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from mazehall.engine import Json
from mazehall.engine.packs import Card, CardSet, Field, Kind, Problem
from mazehall.games.skilltree import notation
from mazehall.games.skilltree.abilities import KINDS as FORMS
from mazehall.games.skilltree.board import HOMELANDS
from mazehall.games.skilltree.cards import BANDS, DIRECTIONS, QUEST_KINDS, SYMBOLS
from mazehall.games.skilltree.effects import CONDITIONS
from mazehall.games.skilltree.trees import SLOTS, TREES


def _choices(values: tuple[str, ...], french: str) -> dict[str, tuple[str, ...]]:
    return {value: (name,) for value, name in zip(values, french.split(", "), strict=True)}


def _number(name: str, french: str, low: int, high: int, default: int | None = None) -> Field:
    return Field(name, french, "number", required=default is None, default=default, low=low, high=high)


_SYMBOLS = _choices(SYMBOLS, "croc, aile, nageoire, os, corne")
_COMPASS = _choices(DIRECTIONS, "nord, nord-est, est, sud-est, sud, sud-ouest, ouest, nord-ouest")
_PLAYERS = _choices(("left", "right", "opposite"), "gauche, droite, en face")

NAME = Field("name", "nom", high=50)
PICTURE = Field("picture", "image", "word", required=False, default="", high=50)
SYMBOL = Field("symbol", "symbole", "choice", choices=_SYMBOLS)
FAMILY = Field("symbol", "symbole", "choice", required=False, default="", choices=_SYMBOLS)
STATS = (
    Field("lp", "pv", "number", low=1, high=30, repeat=(1, BANDS)),
    Field("dice", "dés", "word", high=40, repeat=(1, BANDS)),
)
DICE = Field("dice", "dés", "word", high=40)
PLAYER = Field("player", "joueur", "choice", required=False, default="left", choices=_PLAYERS)
STORY = Field("story", "histoire", high=300)
GOLD = _number("gold", "or", 1, 20, default=3)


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


def _kind(name: str, english: str, french: str, *fields: Field, **more: Any) -> Kind:
    return Kind(name, (english, french), fields, check=_check, **more)


def _quest(name: str, english: str, french: str, *fields: Field) -> Kind:
    return _kind(name, english, french, NAME, STORY, GOLD, *fields)


KINDS = (
    _kind("monster", "monsters", "monstres", NAME, SYMBOL, *STATS, PICTURE, fewest=20),
    _quest("mind", "mind readings", "télépathies", Field("question", "question", high=200), PLAYER,
           _number("tries", "essais", 1, 10, default=3)),
    _quest("mime_skill", "skill mimes", "mimes de talent", _number("row", "rangée", 1, 7),
           _number("column", "colonne", 1, 3)),
    _quest("mime_monster", "monster mimes", "mimes de monstre", FAMILY),
    _quest("draw_monster", "monster drawings", "dessins de monstre", FAMILY),
    _quest("map", "maps", "itinéraires",
           Field("waypoints", "étape", header="waypoint", high=40, repeat=(1, 4)),
           Field("directions", "direction", "choice", header="direction", choices=_COMPASS, repeat=(1, 4))),
    _quest("lock", "locks", "serrures", DICE, _number("tries", "essais", 2, 10), PLAYER),
    _quest("arena", "arenas", "arènes", _number("count", "nombre de dés", 2, 6),
           Field("goals", "objectif", "word", header="goal", high=30, repeat=(1, 4)),
           Field("rewards", "récompense", "word", header="reward", high=30, repeat=(1, 4))),
    _quest("boss", "bosses", "boss", SYMBOL, Field("double", "double", "flag", required=False, default=False),
           *STATS, PICTURE),
    _kind("ability", "abilities", "talents", Field("place", "place", "word", high=30), NAME, PICTURE,
          Field("form", "forme", "choice", required=False, default="spell", choices=dict.fromkeys(FORMS, ())),
          _number("mp", "pm", 0, 10), _number("cd", "recharge", 0, 9, 0), _number("lp", "pv", 0, 9, 0),
          _number("needs", "exige", 0, SLOTS, 0),
          Field("when", "si", "choice", required=False, choices=dict.fromkeys(CONDITIONS, ())),
          Field("effects", "effet", "word", header="effect", high=30, repeat=(1, 4)),
          in_sheets=False),
    _kind("weapon", "weapons", "armes", _number("rank", "rang", 0, 7), NAME, PICTURE, DICE,
          _number("level", "niveau", 1, SLOTS), _number("price", "prix", 0, 99),
          _number("lp", "pv", 0, 10, 0), _number("mp", "pm", 0, 10, 0), _number("cool", "recharge", 0, 9, 0),
          in_sheets=False),
    _kind("homeland", "homelands", "pays",
          Field("land", "pays", "choice", choices=dict.fromkeys(HOMELANDS, ())),
          Field("landmarks", "repère", header="landmark", high=40, repeat=(3, 3)), in_sheets=False),
)  # fmt: skip


class SkilltreeCards(CardSet):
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
