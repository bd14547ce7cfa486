"""The kinds of card that a content pack can hold, and how they become `Cards`."""

from __future__ import annotations

from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from msgspec import convert, to_builtins
from msgspec.structs import replace

from mazehall.engine import Content, Json
from mazehall.games.skilltree import notation, own_looks
from mazehall.games.skilltree.abilities import KINDS as FORMS
from mazehall.games.skilltree.board import HOMELANDS
from mazehall.games.skilltree.cards import BANDS, DIRECTIONS, QUEST_KINDS, SYMBOLS, Ability
from mazehall.games.skilltree.effects import CONDITIONS
from mazehall.games.skilltree.example_tree import read_example, without_untouched
from mazehall.games.skilltree.own_trees import TREE_KINDS, OwnTrees
from mazehall.games.skilltree.trees import SLOTS, TREES
from mazehall.packs import Card, ContentFormat, Field, Kind, Pack, PackError, Problem, only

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
        case "tree":
            own_looks.written_colour(card)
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
    _kind("tree", _field("name", high=24), _field("id", "word", required=False, default="", high=24),
          _field("about", required=False, high=120, aliases=("description",)), PICTURE,
          _field("colour", "word", required=False, default="", high=20, aliases=("color",)),
          told_by="about"),
    _kind("ability", _field("place", "word", high=30), NAME, PICTURE,
          _field("form", "choice", required=False, default="spell", choices=only(*FORMS)),
          _number("mp", 0, 10), _number("cd", 0, 9, 0), _number("lp", 0, 9, 0),
          _number("needs", 0, SLOTS, 0),
          _field("when", "choice", required=False, choices=only(*CONDITIONS)),
          _field("effects", "word", high=30, repeat=(1, 4))),
    _kind("class", _field("name", high=30), _field("trees", "word", high=30, repeat=(2, 2))),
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
        own_trees = [card.values for card in decks["tree"]]
        trees = [*TREES, *(tree["id"] for tree in own_trees)]
        content = {
            "trees": {tree: [abilities[tree, slot] for slot in range(SLOTS)] for tree in trees},
            "monsters": [shaped(card) for card in decks["monster"]],
            "quests": [shaped(card) for kind in QUEST_KINDS for card in decks[kind]],
            "weapons": [weapons[rank] for rank in sorted(weapons)],
            "landmarks": [landmarks[homeland] for homeland in HOMELANDS],
        }
        # Without new trees, the content and its hash have no trace of them.
        return content | {"own_trees": own_trees} if own_trees else content

    def shown(self, pack: Pack, mode: str) -> list[Json]:
        """An ability also comes as a game words it, so that its effects can be checked."""
        return [
            card.values | {"ability": to_builtins(convert(shaped(card), Ability).worded())}
            if card.kind == "ability"
            else card.values
            for card in pack.cards
        ]

    def combine(self, kind: Kind, own: list[Card], mode: str, notices: list[Problem]) -> list[Card]:
        """Trees, the weapon wheel and homelands have fixed places, which a pack can only fill anew."""
        fixed = kind.name in (*TREE_KINDS, "weapon", "homeland")
        return super().combine(kind, own, "join" if fixed else mode, notices)

    def reconcile(self, decks: dict[str, list[Card]], own: list[Card], notices: list[Problem]) -> None:
        if any(card.kind in TREE_KINDS for card in own):
            decks["tree"], abilities = OwnTrees(own, notices).cards()
            decks["ability"] = self.built_in["ability"] + abilities

    def stand_in(self, broken: Card) -> Card | None:
        """A tree with one faulty card is not also called incomplete."""
        example = next(card for card in self._example_tree if card.kind == "ability")
        if broken.kind == "ability" and "place" in broken.values:
            card = replace(broken, values=example.values | {"place": broken.values["place"]})
            with suppress(PackError):
                notation.place(card)
                return card
        if broken.kind == "tree" and "name" in broken.values:
            return replace(
                broken, values={"id": "", "about": None} | broken.values | {"picture": "", "colour": ""}
            )
        return None

    @cached_property
    def _example_tree(self) -> list[Card]:
        return read_example(self)

    def template_cards(self, kind: Kind) -> list[Card]:
        return [card for card in self._example_tree if card.kind == kind.name] or super().template_cards(kind)

    def content(self, pack: Pack, mode: str = "join") -> tuple[Content, list[Problem]]:
        return super().content(without_untouched(pack, self._example_tree), mode)


CARDS = SkilltreeCards("skilltree", KINDS, Path(__file__).parent / "content")
